/* The store of all records. It is itself the record that holds the seed and the date.
 *
 * "changed" (guint64 kinds) follows each change, undo and redo, with a CHB_KIND_BIT for each kind it touched.
 */
#pragma once

#include "base/chb-date.h"
#include "model/store/chb-purse.h"
#include "model/store/chb-record.h"
#include "rules/tables/chb-tables.h"

#define CHB_MAX_PEOPLE 100000

typedef enum
{
  CHB_AUDIENCE_PLAYERS,
  CHB_AUDIENCE_GM
} ChbAudience;

/* Who is looking; play/chb-viewer.h says what he may see. All zeros is the players, today. */
typedef struct
{
  ChbAudience audience;
  ChbId reader;         /* one player's character; 0 for the whole table */
  ChbId tournament;     /* people appear as they entered it; 0 for as they are today */
  gboolean stays_today; /* even in the records of other tournaments */
  ChbId closed;         /* all stands as it did when this tournament closed; 0 for now */
} ChbViewer;

typedef struct _ChbStore ChbStore;

struct _ChbCampaign
{
  ChbRecord record;

  gint64 seed;
  ChbDate today;

  /*< private >*/
  ChbStore *store;
};

enum
{
  ChbCampaignLetter = CHB_KIND_CAMPAIGN
};

GType chb_campaign_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbCampaign, g_object_unref)

/* With nothing in it. @stock_tables must outlive it. */
ChbCampaign *chb_campaign_new (const ChbTables *stock_tables);

/* The stock tables under the campaign's house rules. */
const ChbTables *chb_campaign_tables (const ChbCampaign *self);
const ChbTables *chb_campaign_stock_tables (const ChbCampaign *self);

/* Who is looking at the window: the players while Hide Secrets is on. It is neither saved nor undone.
 * "changed" follows, for every kind. */
void chb_campaign_set_screen_audience (ChbCampaign *self, ChbAudience audience);
/* The window's viewer, for any record. It follows that audience for as long as the campaign lasts. Everyone
 * goes by the name that he has today, in old records too, so that no link leads from a name to an alias. */
const ChbViewer *chb_screen_viewer (gconstpointer record);

/* NULL if there is no such record. */
gpointer chb_campaign_find (const ChbCampaign *self, ChbId id);
gpointer chb_campaign_find_of_kind (const ChbCampaign *self, ChbKind kind, ChbId id);
/* The next record of @after's kind. */
gpointer chb_campaign_next (const ChbCampaign *self, ChbId after);
/* The same among those that are open: wounds, debts and ransoms, entrants who are owed a roll, and people who
 * have a pastime. A kind's index function says which they are. */
gpointer chb_campaign_next_open (const ChbCampaign *self, ChbId after);
void chb_record_set_open (ChbRecord *record, gboolean is_open);

guint chb_campaign_count (const ChbCampaign *self, ChbKind kind);
guint chb_campaign_last_serial (const ChbCampaign *self, ChbKind kind);
/* In the order of their ids. Not a new reference. */
GListModel *chb_campaign_list (const ChbCampaign *self, ChbKind kind);
/* @account is a person's id or a ChbAccount. */
ChbPurse *chb_campaign_purse (const ChbCampaign *self, ChbId account);

#define CHB_FIND(Type, campaign, id)                                                                         \
  ((Type *) chb_campaign_find_of_kind ((campaign), (ChbKind) Type##Letter, (id)))
#define CHB_FIRST(Type, campaign) ((Type *) chb_campaign_next ((campaign), CHB_ID (Type##Letter, 0)))
/* The body may add and change records, but not remove the one it is given. */
#define CHB_FOREACH(Type, item, campaign)                                                                    \
  for (Type *item = CHB_FIRST (Type, campaign); item; item = chb_campaign_next ((campaign), chb_id (item)))

#define CHB_FOREACH_OPEN(Type, item, campaign)                                                               \
  for (Type *item = chb_campaign_next_open ((campaign), CHB_ID (Type##Letter, 0)); item;                     \
       item = chb_campaign_next_open ((campaign), chb_id (item)))

/* The tables that hold for a record. */
static inline const ChbTables *
chb_tables_of (gconstpointer record)
{
  return chb_campaign_tables (chb_campaign_of (record));
}

gpointer chb_parent (gconstpointer record);
