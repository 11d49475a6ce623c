/* The players' book. Whoever asks for it, it is made for all the players. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-annals.h"
#include "campaign/chb-chronicle.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/text/chb-connections.h"
#include "report/book/chb-book-pages.h"
#include "report/documents/chb-builders.h"

/* In a larger realm, the roll has only those who have a page and the champions. */
#define LONGEST_WHOLE_ROLL 150

/* A list of links under a caption. Its first bearing is the caption's. */
static ChbBlock *
add_index (ChbDocument *book, const char *caption)
{
  ChbBlock *index = chb_document_add (book, CHB_BLOCK_NAMES, caption, "", NULL);

  chb_block_add_bearing (index, (ChbBearing){ CHB_BEARING_NONE });
  return index;
}

static const char *
anchor_of (ChbDocument *book, const ChbPersona *persona)
{
  return chb_document_keep (book, g_strdup (persona->anchor));
}

static void
add_to_roll (ChbDocument *book, ChbBlock *roll, const ChbPersona *persona, const char *line,
             const char *remark)
{
  chb_block_add_row (roll, chb_viewer_styled_name (&persona->viewer, persona->person), line, remark);
  chb_block_add_bearing (roll, chb_viewer_bearing (&persona->viewer, persona->person));
  chb_block_link_cell (roll, 0, anchor_of (book, persona));
}

static void
write_company (ChbDocument *book, const ChbPersonas *cast)
{
  ChbBlock *roll = NULL;

  for (guint i = 0; i < cast->all->len; i++)
    if (((const ChbPersona *) cast->all->pdata[i])->role == CHB_ROLE_IN_COMPANY)
      {
        const ChbPersona *persona = cast->all->pdata[i];

        roll = roll ? roll : chb_document_add (book, CHB_BLOCK_ROLL, NULL);
        add_to_roll (book, roll, persona, chb_viewer_rank (&persona->viewer, persona->person),
                     chb_document_keep (book, chb_describe_age (&persona->viewer, persona->person,
                                                                chb_campaign_of (persona->person)->today)));
      }
}

/* The titles of the nights that ended in it. */
static const char *
sum_up_year (ChbDocument *book, const ChbCampaign *campaign, int year)
{
  const char *titles = "";

  CHB_FOREACH (ChbNight, night, campaign)
    if (chb_date_year (night->mark.date) == year)
      titles = chb_document_join (book, titles, chb_text_isolate (night->title));
  return titles;
}

/* Takes back the blocks from @first on. */
static void
take_back (ChbDocument *book, guint first)
{
  g_ptr_array_set_size (book->blocks, (int) first);
}

static void
add_link (ChbDocument *book, const char *text, const char *anchor)
{
  chb_block_add_span (chb_document_add (book, CHB_BLOCK_NOTE, text, NULL),
                      (ChbTextSpan){ 0, 0, (guint) strlen (text), .link = anchor });
}

/* Each year's page ends with a link to the next. */
static void
write_story (ChbDocument *book, const ChbCampaign *campaign, ChbBlock *index)
{
  for (int year = chb_annals_first_year (campaign); year <= chb_date_year (campaign->today); year++)
    {
      const char *anchor = CHB_PRINTF (book, "year-%d", year),
                 *title = CHB_PRINTF (book, _ ("The Year %d"), year);
      gboolean is_first = chb_block_count_rows (index) == 1;
      guint start = book->blocks->len;

      if (is_first)
        chb_document_add (book, CHB_BLOCK_NEW_PAGE, NULL);
      else
        add_link (book, CHB_PRINTF (book, _ ("The story goes on in %d"), year), anchor);
      chb_book_begin_page (book, anchor, is_first ? _ ("Story") : NULL, title, "");
      if (!chb_write_year (book, campaign, year))
        {
          take_back (book, start);
          continue;
        }
      chb_block_add_row (index, title, sum_up_year (book, campaign, year));
      chb_block_link_cell (index, 0, anchor);
    }
}

static gboolean
has_begun (const ChbTournament *tournament)
{
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    if (event->stage != CHB_STAGE_OPEN)
      return !tournament->is_apart;
  return FALSE;
}

static void
list_tournament (ChbDocument *book, ChbBlock *index, const ChbTournament *tournament, const char *anchor)
{
  ChbViewer then = chb_report_viewer (&(ChbReportRequest){ tournament });
  const ChbEvent *first = CHB_FIRST_OF (ChbEvent, tournament);
  const ChbKnight *champion = chb_event_champion (first);

  chb_block_add_row (index, chb_report_tournament_name (book, tournament),
                     champion ? CHB_PRINTF (book, _ ("%s: %s"), _ (chb_event_kind (first)->champion),
                                            chb_viewer_styled_name (&then, champion))
                              : "");
  chb_block_add_bearing (index,
                         champion ? chb_viewer_bearing (&then, champion) : (ChbBearing){ CHB_BEARING_NONE });
  chb_block_link_cell (index, 0, anchor);
}

static void
write_tournaments (ChbDocument *book, const ChbPersonas *cast, const ChbCampaign *campaign)
{
  ChbBlock *index = NULL;

  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (has_begun (tournament))
      {
        const char *anchor = CHB_PRINTF (book, "tournament-%u", index ? chb_block_count_rows (index) : 1);

        if (!index)
          {
            chb_document_add (book, CHB_BLOCK_NEW_PAGE, NULL);
            chb_book_begin_page (book, "tournaments", _ ("Tournaments"), _ ("The Tournaments"), "");
            index = add_index (book, _ ("Year by year"));
          }
        list_tournament (book, index, tournament, anchor);
        chb_book_write_tournament (book, cast, tournament, anchor);
      }
}

static const char *
describe_acquaintance (ChbDocument *book, const ChbPersona *persona)
{
  guint count = persona->meetings->len;

  if (persona->role == CHB_ROLE_IN_COMPANY)
    return "";
  if (persona->remark)
    return persona->remark;
  return count > 1 ? CHB_PRINTF (book, ngettext ("met %u time", "met %u times", count), count) : "";
}

static void
write_people (ChbDocument *book, const ChbPersonas *cast)
{
  static const char *const captions[CHB_N_BOOK_ROLES] = { N_ ("The company"), N_ ("Kin, lieges and rivals"),
                                                          N_ ("Met along the way"), N_ ("Spoken of"),
                                                          N_ ("Champions and finalists") };

  if (cast->all->len == 0)
    return;
  chb_document_add (book, CHB_BLOCK_NEW_PAGE, NULL);
  chb_book_begin_page (book, "people", _ ("People"), _ ("Who Is Who"), "");
  for (ChbBookRole role = 0; role < CHB_N_BOOK_ROLES; role++)
    {
      ChbBlock *index = add_index (book, _ (captions[role]));

      for (guint i = 0; i < cast->all->len; i++)
        {
          const ChbPersona *persona = cast->all->pdata[i];

          if (persona->role != role)
            continue;
          chb_block_add_row (index, persona->name, describe_acquaintance (book, persona));
          chb_block_add_bearing (index, chb_viewer_bearing (&persona->viewer, persona->person));
          chb_block_link_cell (index, 0, anchor_of (book, persona));
        }
    }
  for (guint i = 0; i < cast->all->len; i++)
    chb_book_write_person (book, cast, cast->all->pdata[i]);
}

static const char *
name_of (ChbDocument *book, gconstpointer persona)
{
  return ((const ChbPersona *) persona)->name;
}

/* Of ChbPersona: those in play who bear arms openly and have no page, unless there are too many. */
static GArray *
list_strangers (const ChbPersonas *cast, const ChbCampaign *campaign)
{
  const ChbViewer today = { 0 };
  GArray *strangers = g_array_new (FALSE, FALSE, sizeof (ChbPersona));
  g_autoptr (GPtrArray) won = chb_roll_of_champions (campaign);
  g_autoptr (GHashTable) champions = g_hash_table_new (NULL, NULL);
  guint in_play = 0;

  for (guint i = 0; i < won->len; i++)
    {
      ChbViewer then = chb_players_at (won->pdata[i]);

      if (chb_viewer_knows (&then, chb_event_champion (won->pdata[i])))
        g_hash_table_add (champions, chb_event_champion (won->pdata[i]));
    }
  CHB_FOREACH (ChbKnight, person, campaign)
    in_play += person->state == CHB_STATE_ACTIVE ? 1 : 0;
  CHB_FOREACH (ChbKnight, person, campaign)
    if (chb_viewer_knows (&today, person) && !chb_personas_find (cast, person, NULL)
        && ((in_play <= LONGEST_WHOLE_ROLL && person->state == CHB_STATE_ACTIVE)
            || g_hash_table_contains (champions, person)))
      g_array_append_vals (strangers, &(ChbPersona){ person, .name = chb_viewer_name (&today, person) }, 1);
  return strangers;
}

static void
write_arms (ChbDocument *book, const ChbPersonas *cast, const ChbCampaign *campaign)
{
  g_autoptr (GArray) strangers = list_strangers (cast, campaign);
  g_autoptr (GPtrArray) bearers = g_ptr_array_new ();
  ChbBlock *roll = NULL;

  g_ptr_array_extend (bearers, cast->all, NULL, NULL);
  for (guint i = 0; i < strangers->len; i++)
    g_ptr_array_add (bearers, &g_array_index (strangers, ChbPersona, i));
  chb_document_sort (book, bearers, name_of);
  for (guint i = 0; i < bearers->len; i++)
    {
      const ChbPersona *persona = bearers->pdata[i];
      ChbBearing bearing = chb_viewer_bearing (&persona->viewer, persona->person);

      if (bearing.kind == CHB_BEARING_NONE)
        continue;
      if (!roll)
        {
          chb_document_add (book, CHB_BLOCK_NEW_PAGE, NULL);
          chb_book_begin_page (book, "arms", _ ("Arms"), _ ("The Roll of Arms"), "");
          roll = chb_document_add (book, CHB_BLOCK_ROLL, NULL);
        }
      add_to_roll (book, roll, persona, chb_viewer_home (&persona->viewer, persona->person),
                   chb_document_keep (book, chb_bearing_describe (&bearing)));
    }
}

ChbBlock *
chb_book_begin_page (ChbDocument *book, const char *anchor, const char *tab, const char *title,
                     const char *subtitle)
{
  ChbBlock *block = chb_document_add (book, CHB_BLOCK_TITLE, title, subtitle, NULL);

  block->anchor = chb_document_keep (book, g_strdup (anchor));
  block->tab = tab;
  return block;
}

ChbDocument *
chb_report_book (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbDocument *book = chb_document_new (&(ChbViewer){ 0 }, _ ("The Players’ Book"), NULL);
  g_autoptr (ChbPersonas) cast = chb_personas_new (campaign);
  ChbBlock *years;
  guint cover;

  chb_book_begin_page (book, "cover", C_ ("book", "Cover"), book->title,
                       CHB_PRINTF (book, _ ("As of %s"), chb_document_date (book, campaign->today, 0)));
  write_company (book, cast);
  years = add_index (book, _ ("The story so far"));
  chb_write_promises (book, campaign);
  cover = book->blocks->len;
  write_story (book, campaign, years);
  write_tournaments (book, cast, campaign);
  if (book->blocks->len == cover)
    chb_document_add (book, CHB_BLOCK_PARAGRAPH, _ ("Nothing has happened yet."), NULL);
  write_people (book, cast);
  write_arms (book, cast, campaign);
  chb_book_link_names (book, cast, campaign);
  return book;
}
