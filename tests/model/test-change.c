#include "model/records/chb-horse.h"
#include "model/records/chb-knight.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-change.h"
#include "support/chb-test-common.h"

static ChbKnight *
add (ChbCampaign *campaign, const char *name)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, name);
  ChbKnight *knight = CHB_ADD (ChbKnight, campaign, NULL);

  CHB_SET_TEXT (knight, name, name);
  chb_change_commit (change);
  return knight;
}

static void
type_notes (ChbKnight *knight, const char *notes)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (knight), "Type");

  CHB_SET_TEXT (knight, notes, notes);
  chb_change_commit_merging (change);
}

static void
an_uncommitted_change_leaves_no_trace (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());
  ChbKnight *knight = add (campaign, "Aldo");
  guint64 revision = chb_history_revision (campaign);
  ChbChange *change = chb_change_begin (campaign, "Abandoned");

  CHB_SET_TEXT (knight, name, "Other");
  CHB_ADD (ChbHorse, campaign, knight);
  add (campaign, "Committed within");
  chb_change_free (change);
  g_assert_cmpstr (knight->name, ==, "Aldo");
  g_assert_null (CHB_FIRST_OF (ChbHorse, knight));
  g_assert_cmpint (chb_campaign_last_serial (campaign, CHB_KIND_KNIGHT), ==, 1);
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
  g_assert_cmpstr (chb_history_undo_name (campaign), ==, "Aldo");
}

static void
nested_changes_are_one_step_and_roll_back_singly (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());
  g_autoptr (ChbChange) outer = chb_change_begin (campaign, "Outer");
  ChbKnight *knight = add (campaign, "Aldo");
  ChbChange *inner = chb_change_begin (campaign, "Inner");

  CHB_SET (knight, renown, 5);
  chb_change_free (inner);
  add (campaign, "Bren");
  chb_change_commit (outer);
  g_assert_cmpint (knight->renown, ==, 0);
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 2);
  g_assert_cmpstr (chb_history_undo_name (campaign), ==, "Outer");
  chb_history_undo (campaign);
  g_assert_cmpint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 0);
  g_assert_null (chb_history_undo_name (campaign));
}

static void
undo_gives_ids_back_and_a_new_change_ends_redo (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());
  ChbId id = chb_id (add (campaign, "Aldo"));
  guint64 revision = chb_history_revision (campaign);

  chb_history_undo (campaign);
  chb_history_redo (campaign);
  g_assert_cmpstr (CHB_FIND (ChbKnight, campaign, id)->name, ==, "Aldo");
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
  chb_history_undo (campaign);
  g_assert_cmpint (chb_id (add (campaign, "Bren")), ==, id);
  g_assert_null (chb_history_redo_name (campaign));
  g_assert_cmpuint (chb_history_revision (campaign), !=, revision);
}

static void
removal_takes_children_and_undo_brings_them_back (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());
  ChbKnight *knight = add (campaign, "Aldo");
  g_autoptr (ChbChange) stable = chb_change_begin (campaign, "Stable");
  g_autoptr (ChbChange) removal = NULL;
  ChbHorse *horse = CHB_ADD (ChbHorse, campaign, knight);

  CHB_SET (horse, load, 123);
  chb_change_commit (stable);
  removal = chb_change_begin (campaign, "Remove");
  chb_remove (knight);
  chb_change_commit (removal);
  g_assert_null (CHB_FIRST (ChbHorse, campaign));
  chb_history_undo (campaign);
  g_assert_cmpint (CHB_FIRST_OF (ChbHorse, CHB_FIRST (ChbKnight, campaign))->load, ==, 123);
}

static void
typing_in_one_field_is_undone_as_one (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());
  ChbKnight *aldo = add (campaign, "Aldo"), *bren = add (campaign, "Bren");

  type_notes (aldo, "a");
  type_notes (bren, "b");
  type_notes (bren, "br");
  chb_history_undo (campaign);
  g_assert_cmpstr (bren->notes, ==, "");
  g_assert_cmpstr (aldo->notes, ==, "a");
  chb_history_redo (campaign);
  g_assert_cmpstr (bren->notes, ==, "br");
}

static void
a_change_of_nothing_is_no_step (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());

  type_notes (add (campaign, "Aldo"), "");
  g_assert_cmpstr (chb_history_undo_name (campaign), ==, "Aldo");
}

static void
history_can_be_switched_off (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());

  add (campaign, "Aldo");
  chb_history_reset (campaign, FALSE);
  add (campaign, "Bren");
  g_assert_null (chb_history_undo_name (campaign));
}

static void
people_are_found_by_id_or_by_any_clear_spelling (void)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_new (chb_test_tables ());
  ChbKnight *knight = add (campaign, "Hârn");

  g_assert_true (chb_knight_lookup (campaign, "p1", NULL) == knight);
  g_assert_true (chb_knight_lookup (campaign, "harn", NULL) == knight);
  add (campaign, "Härn");
  g_assert_true (chb_knight_lookup (campaign, "HÂRN", NULL) == knight);
  CHB_ASSERT_REFUSED ("harn", chb_knight_lookup, campaign, "harn");
}

static void
records_end_with_their_campaign_unless_held (void)
{
  ChbCampaign *campaign = chb_campaign_new (chb_test_tables ());
  gpointer loose = add (campaign, "Aldo");
  ChbRecord *held = g_object_ref (CHB_RECORD (add (campaign, "Bren")));

  g_object_add_weak_pointer (loose, &loose);
  g_assert_finalize_object (campaign);
  g_assert_null (loose);
  g_assert_null (held->campaign);
  g_assert_finalize_object (held);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (an_uncommitted_change_leaves_no_trace);
  CHB_ADD_TEST (nested_changes_are_one_step_and_roll_back_singly);
  CHB_ADD_TEST (undo_gives_ids_back_and_a_new_change_ends_redo);
  CHB_ADD_TEST (removal_takes_children_and_undo_brings_them_back);
  CHB_ADD_TEST (typing_in_one_field_is_undone_as_one);
  CHB_ADD_TEST (a_change_of_nothing_is_no_step);
  CHB_ADD_TEST (history_can_be_switched_off);
  CHB_ADD_TEST (people_are_found_by_id_or_by_any_clear_spelling);
  CHB_ADD_TEST (records_end_with_their_campaign_unless_held);
  return g_test_run ();
}
