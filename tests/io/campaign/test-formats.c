/* A campaign of each format version opens whole. The files in formats/ are never rewritten. */
#include "campaign/journal/chb-journal.h"
#include "io/campaign/chb-campaign-file.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-former.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-transfer.h"
#include "model/records/chb-turn.h"
#include "model/records/chb-wager.h"
#include "model/store/chb-kinds.h"
#include "play/chb-skills.h"
#include "support/chb-test-io.h"

static char *
path_of (int version)
{
  return g_strdup_printf ("%s/tests/io/campaign/formats/%d.chelebin", CHB_SOURCE_DIR, version);
}

static ChbCampaign *
load (int version)
{
  g_autofree char *path = path_of (version);
  ChbCampaign *campaign;

  CHB_ASSERT_OK (campaign = chb_campaign_load, path, CHB_READ_THOROUGHLY, NULL);
  return campaign;
}

static guint
count_elements (const char *xml, const char *element)
{
  g_autofree char *opening = g_strdup_printf ("<%s id=", element);
  guint count = 0;

  for (; (xml = strstr (xml, opening)); xml++)
    count++;
  return count;
}

static void
no_record_of_any_version_is_lost (void)
{
  for (int version = 1; version <= CHB_FORMAT_VERSION; version++)
    {
      g_autoptr (ChbCampaign) campaign = load (version);
      g_autofree char *path = path_of (version);
      g_autofree char *xml = chb_test_read (path);

      /* A migration may add former values. */
      for (const ChbKind *kind = chb_kinds; *kind; kind++)
        if (*kind != CHB_KIND_FORMER || version == CHB_FORMAT_VERSION)
          g_assert_cmpuint (chb_campaign_count (campaign, *kind), ==,
                            count_elements (xml, chb_kind_info (*kind)->element));
      chb_test_assert_sound (campaign);
    }
}

static void
a_note_of_version_1_is_a_secret_entry_that_reads_as_it_did (void)
{
  g_autofree char *path = path_of (1), *old = chb_test_read (path), *saved = NULL;
  g_autofree char *xml =
      chb_test_replace (old, "The earl comes", "1. *Pay* &lt;b&gt; _2_ \\ @Aldo @[Aldo](p1)");
  g_autoptr (ChbCampaign) campaign = NULL, again = NULL;
  const ChbNote *entry;

  CHB_ASSERT_OK (campaign = chb_test_load_xml, xml);
  CHB_ASSERT_OK (again = chb_test_load_xml, saved = chb_test_xml (campaign));
  entry = CHB_FIRST (ChbNote, again);
  CHB_ASSERT_GIVES (chb_journal_text (&chb_gm_viewer, entry), "1. *Pay* <b> _2_ \\ @Aldo @[Aldo](p1)");
  g_assert_true (!entry->is_public && entry->reminds && entry->date == chb_date (721, 6, 27));
}

static void
version_1_keeps_its_meaning_and_plays_on (void)
{
  g_autoptr (ChbCampaign) campaign = load (1);
  const ChbWager *wager = CHB_FIRST (ChbWager, campaign);

  g_assert_cmpint (campaign->today, ==, chb_date (720, 8, 17));
  g_assert_cmpint (chb_campaign_tables (campaign)->ranks[CHB_RANK_EARL].fee, ==, 300 * CHB_PENNY);
  g_assert_cmpstr (CHB_FIND (ChbKnight, campaign, wager->backed)->alias, ==, "The Grey Knight");
  g_assert_cmpstr (CHB_FIND (ChbKnight, campaign, wager->backer)->secret, ==, "Owes <much> & more");
  g_assert_cmpint (chb_wager_winnings (wager), ==, 36 * CHB_PENNY);

  /* A battle of each field system waits for a roll. */
  g_assert_nonnull (CHB_FIRST (ChbTurn, campaign));
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_null (CHB_FIRST (ChbTurn, campaign));
  chb_test_assert_sound (campaign);
}

static void
version_1_finishes_its_joust_and_melee_from_the_roll_that_waits (void)
{
  g_autoptr (ChbCampaign) campaign = NULL;
  int resumed = 0;

  CHB_ASSERT_OK (campaign = chb_campaign_load,
                 CHB_SOURCE_DIR "/tests/io/campaign/formats/1-under-way.chelebin", CHB_READ_THOROUGHLY, NULL);
  CHB_FOREACH (ChbBout, bout, campaign)
    if (chb_bout_is_under_way (bout))
      {
        g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, NULL);

        g_assert_true (live->waiting);
        g_assert_cmpuint (live->n_dropped, ==, 0);
        resumed++;
      }
  g_assert_cmpint (resumed, ==, 2);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  g_assert_nonnull (chb_event_champion (chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee")));
  chb_test_assert_sound (campaign);
}

static void
version_1_learns_how_its_closed_year_stood (void)
{
  g_autoptr (ChbCampaign) campaign = load (1);
  const ChbTournament *closed = CHB_FIRST (ChbTournament, campaign);
  int later_rises = 0;

  g_assert_cmpint (closed->closing, ==, 1);
  CHB_FOREACH (ChbTransfer, transfer, campaign)
    g_assert_cmpint (chb_existed_at (transfer, closed), ==, transfer->date <= chb_date (720, 5, 17));
  CHB_FOREACH (ChbDeed, deed, campaign)
    if (deed->what == CHB_DEED_IMPROVEMENT && !chb_existed_at (deed, closed))
      {
        const ChbKnight *person = CHB_FIND (ChbKnight, campaign, deed->subject);

        g_assert_cmpint (CHB_AS_OF (person, skill[deed->figure], closed).number, <, deed->value);
        later_rises++;
      }
  g_assert_cmpint (later_rises, >, 0);
}

static void
version_2_keeps_the_gms_own_things (void)
{
  g_autoptr (ChbCampaign) campaign = load (2);
  const ChbKnight *tam = chb_knight_lookup (campaign, "Sir Tam", NULL);

  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    g_assert_cmpuint (chb_campaign_count (campaign, *kind), >, 0);
  g_assert_cmpstr (tam->arms, ==, "Argent, a cross engrailed sable");
  g_assert_cmpint (chb_skill_level (tam, "heraldry"), ==, 62);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  chb_test_assert_sound (campaign);
}

static void
a_wound_of_version_1_has_no_care_unless_it_says_so (void)
{
  g_autofree char *path = path_of (1), *old = chb_test_read (path), *saved = NULL;
  g_autoptr (GString) xml = g_string_new (old);
  g_autoptr (ChbCampaign) campaign = NULL, again = NULL;

  g_assert_cmpuint (g_string_replace (xml, " physician=\"peoni\" treated=\"yes\"", "", 0), >, 0);
  CHB_ASSERT_OK (campaign = chb_test_load_xml, xml->str);
  CHB_ASSERT_OK (again = chb_test_load_xml, saved = chb_test_xml (campaign));
  g_assert_false (CHB_FIRST (ChbInjury, again)->treated);
  g_assert_cmpuint (CHB_FIRST (ChbInjury, again)->physician, ==, 0);
}

static void
the_one_chance_of_retiring_of_version_1_goes_to_each_age_under_sixty (void)
{
  g_autofree char *path = path_of (1), *old = chb_test_read (path);
  g_autofree char *xml =
      chb_test_replace (old, "\"ranks.earl.fee\" value=\"300d\"", "\"years.retiring\" value=\"37\"");
  g_autoptr (ChbCampaign) campaign = NULL;

  CHB_ASSERT_OK (campaign = chb_test_load_xml, xml);
  for (int band = 0; band < 4; band++)
    g_assert_cmpint (chb_campaign_tables (campaign)->ages[band].retires == 37, ==, band < 3);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (no_record_of_any_version_is_lost);
  CHB_ADD_TEST (a_note_of_version_1_is_a_secret_entry_that_reads_as_it_did);
  CHB_ADD_TEST (version_1_keeps_its_meaning_and_plays_on);
  CHB_ADD_TEST (version_1_finishes_its_joust_and_melee_from_the_roll_that_waits);
  CHB_ADD_TEST (version_1_learns_how_its_closed_year_stood);
  CHB_ADD_TEST (version_2_keeps_the_gms_own_things);
  CHB_ADD_TEST (a_wound_of_version_1_has_no_care_unless_it_says_so);
  CHB_ADD_TEST (the_one_chance_of_retiring_of_version_1_goes_to_each_age_under_sixty);
  return g_test_run ();
}
