#include "chb-fuzz.h"
#include "io/export/chb-listing.h"
#include "io/foundry/chb-foundry-writer.h"
#include "io/import/chb-roster.h"
#include "support/chb-test-io.h"

/* More would only slow the fuzzer. */
#define MOST_PEOPLE 20

static void
assert_changes_nothing (const ChbRoster *roster, ChbCampaign *campaign)
{
  g_autoptr (GString) report = g_string_new (NULL);
  guint64 revision = chb_history_revision (campaign);

  CHB_ASSERT_OK (chb_roster_import, roster, campaign, FALSE, report);
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
}

static void
assert_export_changes_nothing (ChbCampaign *campaign)
{
  g_autoptr (ChbListing) listing = chb_listing_new (campaign, "people");
  g_autofree char *csv = chb_listing_format (listing, CHB_FORMAT_CSV);
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  chb_roster_read_text (roster, "exported.csv", csv);
  /* A note may have a line that looks like a row. */
  if (roster->faults->len > 0 && strstr (roster->faults->pdata[0], "can be read two ways"))
    return;
  g_assert_cmpuint (roster->rows->len, ==, chb_campaign_count (campaign, CHB_KIND_KNIGHT));
  assert_changes_nothing (roster, campaign);
}

static void
assert_actors_return_unchanged (ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (*person->actor_source)
      {
        g_autoptr (json_object) actor = chb_foundry_write_actor (person, NULL);
        g_autoptr (ChbRoster) roster = chb_roster_new ();

        chb_roster_read_text (roster, "exported.json", chb_json_to_string (actor));
        assert_changes_nothing (roster, campaign);
      }
}

static gboolean
has_id (gconstpointer row, gconstpointer unused)
{
  return ((const ChbRosterRow *) row)->id != 0;
}

/* Gives each creature to the first person, if there is one, or takes them all back. */
static void
set_owners (ChbRoster *roster, gboolean owned)
{
  guint first = 0;

  while (first < roster->rows->len && chb_roster_row_is_creature (roster->rows->pdata[first]))
    first++;
  for (guint i = 0; i < roster->rows->len && first < roster->rows->len; i++)
    {
      ChbRosterRow *row = roster->rows->pdata[i];

      row->owner_row = owned && chb_roster_row_is_creature (row) ? roster->rows->pdata[first] : NULL;
    }
}

void
chb_fuzz_check_roster (ChbRoster *roster, const char *file)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  g_autoptr (ChbCampaign) copy = NULL;
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *xml = NULL;
  guint64 revision = chb_history_revision (campaign);

  set_owners (roster, TRUE);
  if (!chb_roster_import (roster, campaign, roster->rows->len > MOST_PEOPLE, report, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_true (g_str_has_prefix (error->message, file)
                     || g_str_equal (error->message, "There is nobody to import."));
      g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
      return;
    }
  g_assert_true (g_utf8_validate (report->str, -1, NULL));
  if (roster->rows->len > MOST_PEOPLE)
    return;

  xml = chb_test_xml (campaign);
  CHB_ASSERT_OK (copy = chb_test_load_xml, xml);
  set_owners (roster, FALSE);
  /* An id that was nobody's may now be somebody's. */
  if (!g_ptr_array_find_with_equal_func (roster->rows, NULL, has_id, NULL))
    assert_changes_nothing (roster, copy);
  assert_export_changes_nothing (copy);
  assert_actors_return_unchanged (copy);
}

void
chb_fuzz_import (const char *file, const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  chb_roster_read_bytes (roster, file, bytes);
  chb_fuzz_check_roster (roster, file);
}
