/* A person's page in the players' book. */
#include <glib/gi18n-lib.h>

#include "campaign/chb-news.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/people/chb-portraits.h"
#include "play/text/chb-connections.h"
#include "play/text/chb-transcript-text.h"
#include "report/book/chb-book-pages.h"
#include "report/documents/chb-builders.h"

/* Of those that mention him, the latest. The rest are in the story. */
#define MOST_ENTRIES 5

static const char *
describe_standing (ChbDocument *book, const ChbPersona *persona)
{
  const ChbViewer *viewer = &persona->viewer;
  g_autofree char *age = chb_describe_age (viewer, persona->person, chb_campaign_of (persona->person)->today);

  if (persona->is_alias)
    return _ ("True name unknown");
  return chb_document_join (book,
                            chb_document_join (book, chb_viewer_rank (viewer, persona->person),
                                               chb_viewer_home (viewer, persona->person)),
                            age);
}

static void
write_title (ChbDocument *book, const ChbPersona *persona)
{
  ChbBearing bearing = chb_viewer_bearing (&persona->viewer, persona->person);
  g_autofree char *blazon = chb_bearing_describe (&bearing);
  const char *standing = describe_standing (book, persona);
  ChbBlock *title = chb_book_begin_page (
      book, persona->anchor, NULL, chb_viewer_formal_name (&persona->viewer, persona->person),
      CHB_PRINTF (book, "%s%s%s", standing, *standing && *blazon ? "\n" : "", blazon));

  chb_block_add_bearing (title, bearing);
  chb_block_add_portrait (title, chb_viewer_portrait (&persona->viewer, persona->person));
  if (*chb_viewer_notes (&persona->viewer, persona->person))
    chb_document_add (book, CHB_BLOCK_PARAGRAPH, chb_viewer_notes (&persona->viewer, persona->person), NULL);
}

static void
write_tally (ChbDocument *book, const ChbPersona *persona)
{
  const char *remark = persona->role == CHB_ROLE_IN_COMPANY ? "" : _ ("against the company");
  ChbBlock *figures;

  if (persona->won + persona->lost < 2)
    return;
  figures = chb_document_add (book, CHB_BLOCK_FIGURES, NULL);
  chb_block_add_row (figures, _ ("Bouts won"), CHB_PRINTF (book, "%d", persona->won), remark);
  chb_block_add_row (figures, _ ("Bouts lost"), CHB_PRINTF (book, "%d", persona->lost), remark);
}

static void
write_connections (ChbDocument *book, const ChbPersonas *cast, const ChbPersona *persona)
{
  g_autoptr (GArray) connections = chb_connections (&persona->viewer, persona->person);
  ChbBlock *list =
      connections->len > 0 ? chb_document_add (book, CHB_BLOCK_NAMES, _ ("Kin and Ties"), "", NULL) : NULL;
  gconstpointer then = chb_campaign_find (chb_campaign_of (persona->person), persona->viewer.tournament);

  for (guint i = 0; i < connections->len; i++)
    {
      const ChbConnection *each = &g_array_index (connections, ChbConnection, i);
      const ChbPersona *other =
          chb_kind (each->record) == CHB_KIND_KNIGHT ? chb_personas_find (cast, each->record, then) : NULL;

      chb_block_add_row (list, each->name, each->label);
      chb_block_link_cell (
          list, 0, other && !other->is_alias ? chb_document_keep (book, g_strdup (other->anchor)) : NULL);
    }
}

static void
tell_of_debt (GArray *news, const ChbViewer *viewer, const ChbDebt *debt)
{
  g_autofree char *amount = chb_money_describe (debt->amount);

  chb_news_add (news, CHB_TOPIC_MONEY, debt->date, debt,
                g_strdup_printf (
                    chb_debt_outstanding (debt) > 0 ? _ ("%s runs up a debt of %s to %s, which is still open")
                                                    : _ ("%s runs up a debt of %s to %s, since closed"),
                    chb_viewer_styled_name_of (viewer, chb_campaign_of (debt), debt->debtor), amount,
                    chb_viewer_styled_name_of (viewer, chb_campaign_of (debt), debt->creditor)));
}

static void
tell_of_meeting (GArray *news, gconstpointer record)
{
  ChbViewer then = chb_players_at (record);
  g_autofree char *outcome = NULL;

  if (chb_kind (record) == CHB_KIND_RANSOM)
    chb_tell_of_capture (news, &then, record);
  else if (chb_kind (record) == CHB_KIND_DEBT)
    tell_of_debt (news, &then, record);
  else if (chb_kind (record) == CHB_KIND_ENTRY)
    chb_tell_of_favour (news, &then, record);
  else
    chb_news_add (news, CHB_TOPIC_BOUTS, ((const ChbBout *) record)->date, record,
                  g_strdup_printf (_ ("%s: %s"), chb_event_title (chb_parent (record)),
                                   outcome = chb_describe_bout (&then, record)));
}

static void
write_lines (ChbDocument *book, const char *heading, GArray *news)
{
  static const ChbDocumentColumn columns[] = { { N_ ("Date"), 1 }, { N_ ("What Happened"), 4 }, { 0 } };
  ChbBlock *table;

  if (news->len == 0)
    return;
  chb_news_sort_by_date (news);
  chb_document_add (book, CHB_BLOCK_SUBHEADING, heading, NULL);
  table = chb_document_add_table (book, columns);
  for (guint i = 0; i < news->len; i++)
    chb_block_add_row (table, chb_document_date (book, g_array_index (news, ChbNewsItem, i).date, 0),
                       g_array_index (news, ChbNewsItem, i).text);
}

static void
write_meetings (ChbDocument *book, const ChbPersona *persona)
{
  g_autoptr (GArray) news = chb_news_new ();

  for (guint i = 0; i < persona->meetings->len; i++)
    tell_of_meeting (news, persona->meetings->pdata[i]);
  write_lines (book, persona->role == CHB_ROLE_IN_COMPANY ? _ ("Meetings") : _ ("With the Company"), news);
}

/* Whom he inherits from or serves would give a disguise away, so an alias has none. */
static void
write_life (ChbDocument *book, const ChbPersonas *cast, const ChbPersona *persona)
{
  const ChbKnight *person = persona->person;
  g_autoptr (GArray) news = chb_news_new ();

  CHB_FOREACH_OF (ChbDeed, deed, person)
    {
      ChbViewer then = chb_players_at (deed);
      gboolean is_a_turn = deed->what == CHB_DEED_DEATH || deed->what == CHB_DEED_RETIREMENT
                           || deed->what == CHB_DEED_SUCCESSION
                           || (deed->what >= CHB_DEED_KNIGHTING && deed->what <= CHB_DEED_GRANT);

      if (deed->subject == chb_id (person) && is_a_turn && !persona->is_alias
          && chb_personas_find (cast, person, deed) == persona && chb_viewer_knows (&book->viewer, person))
        chb_tell_of_deed (news, &then, deed);
    }
  write_lines (book, _ ("Life"), news);
}

/* Under this name, whoever bore it. */
static GPtrArray *
list_entrants (const ChbPersonas *cast, const ChbPersona *persona)
{
  GPtrArray *entrants = g_ptr_array_new ();

  if (persona->is_alias)
    {
      CHB_FOREACH (ChbEntry, entry, chb_campaign_of (persona->person))
        if (*entry->alias
            && chb_personas_find (cast, CHB_FIND (ChbKnight, chb_campaign_of (entry), entry->person), entry)
                   == persona)
          CHB_FOREACH_OF (ChbEntrant, entrant, chb_campaign_find (chb_campaign_of (entry), entry->person))
            if (entrant->person == entry->person && chb_parent (chb_parent (entrant)) == chb_parent (entry))
              g_ptr_array_add (entrants, entrant);
      return entrants;
    }
  CHB_FOREACH_OF (ChbEntrant, entrant, persona->person)
    if (entrant->person == chb_id (persona->person) && !chb_is_held_apart (entrant)
        && chb_personas_find (cast, persona->person, entrant) == persona)
      g_ptr_array_add (entrants, entrant);
  return entrants;
}

/* Of the company and of an alias, how he fared in the main events too. */
static void
write_honours (ChbDocument *book, const ChbPersonas *cast, const ChbPersona *persona)
{
  g_autoptr (GPtrArray) entrants = list_entrants (cast, persona);
  gboolean is_followed = persona->is_alias || persona->role == CHB_ROLE_IN_COMPANY;
  ChbBlock *list = NULL;

  for (guint i = 0; i < entrants->len; i++)
    {
      const ChbEntrant *entrant = entrants->pdata[i];
      const ChbEvent *event = chb_parent (entrant);

      if (entrant->place != 1 && !(entrant->place == 2 && chb_event_is_knockout (event))
          && !(is_followed && chb_event_kind (event)->is_main && event->stage != CHB_STAGE_OPEN))
        continue;
      list = list ? list
                  : chb_document_add (book, CHB_BLOCK_NAMES, is_followed ? _ ("In the Lists") : _ ("Honours"),
                                      "", NULL);
      chb_block_add_row (list, chb_document_keep (book, chb_event_full_title (event)),
                         chb_book_describe_result (book, entrant));
    }
}

static void
write_entries (ChbDocument *book, const ChbPersona *persona)
{
  if (persona->entries->len > 0)
    chb_document_add (book, CHB_BLOCK_SUBHEADING, _ ("From the Journal"), NULL);
  for (guint i = MAX (persona->entries->len, MOST_ENTRIES) - MOST_ENTRIES; i < persona->entries->len; i++)
    chb_write_journal_entry (book, persona->entries->pdata[i]);
}

void
chb_book_write_person (ChbDocument *book, const ChbPersonas *cast, const ChbPersona *persona)
{
  write_title (book, persona);
  write_tally (book, persona);
  write_honours (book, cast, persona);
  write_connections (book, cast, persona);
  write_entries (book, persona);
  write_life (book, cast, persona);
  write_meetings (book, persona);
}
