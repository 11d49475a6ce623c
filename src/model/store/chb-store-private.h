/* What the files that make up the store share. Nothing outside src/model includes this. */
#pragma once

#include "model/store/chb-campaign.h"
#include "model/store/chb-change.h"
#include "model/store/chb-record-private.h"

#define CHB_TYPE_RECORD_LIST (chb_record_list_get_type ())
G_DECLARE_FINAL_TYPE (ChbRecordList, chb_record_list, CHB, RECORD_LIST, GObject)

struct _ChbRecordList
{
  GObject parent_instance;

  GPtrArray *records; /* by id; owned */
  guint last_serial;
  guint announced_length;
  guint first_changed; /* G_MAXUINT when nothing has been added or removed since the last announcement */
};

typedef struct _ChbHistory ChbHistory;

struct _ChbStore
{
  ChbRecordList *lists[CHB_N_LETTERS];
  GHashTable *purses;
  GTree *open; /* the ids of records that the passing day must look at */
  ChbHistory *history;
  const ChbTables *stock_tables;
  ChbTables tables;
  gboolean tables_are_current;
  ChbViewer screen;
  guint64 touched_kinds;
};

/* The position of the first record in a sorted array whose id is at least @id. */
guint chb_records_search (const GPtrArray *records, ChbId id);

void chb_record_list_insert (ChbRecordList *self, ChbRecord *record);
void chb_record_list_remove (ChbRecordList *self, ChbRecord *record);
void chb_record_list_announce (ChbRecordList *self);

ChbRecordList *chb_campaign_records (const ChbCampaign *self, ChbKind kind);
ChbRecord *chb_campaign_create (ChbCampaign *self, ChbId id);
void chb_campaign_apply (ChbCampaign *self, const ChbStep *step);
/* Tells the lists and the campaign's own listeners what has changed since the last time. */
void chb_campaign_announce (ChbCampaign *self);

ChbPurse *chb_purse_new (ChbCampaign *campaign, ChbId account);
void chb_purse_post (ChbPurse *self, ChbMoney paid_in, ChbMoney paid_out);

/* The steps of an open change so far. A step's texts last as long as the change. */
guint chb_change_count_steps (const ChbChange *self);
ChbStep chb_change_get_step (const ChbChange *self, guint index);

ChbHistory *chb_history_new (void);
void chb_history_free (ChbHistory *self);
