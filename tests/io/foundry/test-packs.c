/* Packs, worlds and modules, made of the actors in tests/fuzz/inputs/foundry. */
#include "io/foundry/chb-foundry-choice.h"
#include "support/chb-test-io.h"
#include "support/chb-test-packs.h"

#define ACTORS CHB_SOURCE_DIR "/tests/fuzz/inputs/foundry/"
#define KNIGHT_ID "Knight0000000001"
#define ARCHER_ID "Archer0000000002"
#define GUARD                                                                                                \
  "{'name':'Guard','type':'character','folder':'f1','items':[%s],'system':{'abilities':{'strength':%d}}}"

static leveldb_t *
open_with_two (const char *name)
{
  g_autofree char *knight = chb_test_read (ACTORS "knight.json"),
                  *archer = chb_test_read (ACTORS "archer.json");
  leveldb_t *pack = chb_test_pack_open (chb_test_path (name));

  chb_test_pack_put_actor (pack, KNIGHT_ID, knight);
  chb_test_pack_put_actor (pack, ARCHER_ID, archer);
  return pack;
}

static void
put_guard (leveldb_t *pack, const char *key, const char *items, int strength)
{
  g_autofree char *json = g_strdup_printf (GUARD, items, strength);

  chb_test_pack_put (pack, key, g_strdelimit (json, "'", '"'));
}

static gboolean
import_chosen (ChbCampaign *campaign, const char *name, const char *const *wanted, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();

  chb_roster_choose_actors (roster, wanted);
  chb_roster_read_path (roster, chb_test_path (name));
  chb_roster_check_chosen (roster);
  return chb_roster_import (roster, campaign, FALSE, NULL, error);
}

static guint
count_in (const char *name)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_OK (import_chosen, campaign, name, NULL);
  return chb_campaign_count (campaign, CHB_KIND_KNIGHT);
}

static void
assert_refused (const char *name, const char *words)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

  CHB_ASSERT_INVALID (words, import_chosen, campaign, name, NULL);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 0);
}

static char *
describe_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GString *text = g_string_new (NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      ChbStamp stamp = chb_file_stamp (path);

      g_string_append_printf (text, "%s %" G_GUINT64_FORMAT " %" G_GINT64_FORMAT "\n", name, stamp.size,
                              stamp.modified);
    }
  return g_string_free (text, FALSE);
}

static void
the_log_and_the_tables_give_the_actor_whole (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  leveldb_t *pack = open_with_two ("pack");
  const ChbKnight *knight;
  guint64 revision;

  CHB_ASSERT_OK (import_chosen, campaign, "pack", CHB_ARGV (KNIGHT_ID));
  knight = CHB_FIRST (ChbKnight, campaign);
  g_assert_cmpstr (knight->actor_id, ==, KNIGHT_ID);
  g_assert_cmpint (knight->skill[CHB_SKILL_RIDING], ==, 77);
  g_assert_cmpint (chb_open_wounds (knight).points, ==, 15);
  revision = chb_history_revision (campaign);
  chb_test_pack_compact (pack);
  CHB_ASSERT_OK (import_chosen, campaign, "pack", CHB_ARGV (KNIGHT_ID));
  g_assert_cmpuint (chb_history_revision (campaign), ==, revision);
}

static void
the_log_overrules_the_tables (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  leveldb_t *pack = open_with_two ("pack");

  put_guard (pack, "!actors!g", "", 9);
  chb_test_pack_compact (pack);
  pack = chb_test_pack_open (chb_test_path ("pack"));
  chb_test_pack_put (pack, "!actors!" KNIGHT_ID, NULL);
  chb_test_pack_put (pack, "!actors!" ARCHER_ID, NULL);
  put_guard (pack, "!actors!g", "", 17);
  CHB_ASSERT_OK (import_chosen, campaign, "pack", NULL);
  leveldb_close (pack);
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 1);
  g_assert_cmpint (CHB_FIRST (ChbKnight, campaign)->attribute[CHB_STRENGTH], ==, 17);
}

static gboolean
has_copy_left (void)
{
  g_autofree char *files = describe_folder (g_get_tmp_dir ());

  return strstr (files, "chelebin-pack-") != NULL;
}

static void
a_locked_and_read_only_pack_is_read_and_left_alone (void)
{
  leveldb_t *pack = open_with_two ("pack");
  g_autofree char *before = describe_folder (chb_test_path ("pack"));

  g_chmod (chb_test_path ("pack"), 0500);
  g_assert_cmpuint (count_in ("pack"), ==, 2);
  g_chmod (chb_test_path ("pack"), 0700);
  CHB_ASSERT_GIVES (describe_folder (chb_test_path ("pack")), before);
  g_assert_false (has_copy_left ());
  leveldb_close (pack);
}

static void
any_of_its_files_or_folders_names_it (void)
{
  static const char *const names[] = { "w/data/actors/CURRENT",
                                       "w/data/actors/LOCK",
                                       "w/data/actors/LOG",
                                       "w/data/actors/",
                                       "w/data",
                                       "w",
                                       "w/world.json",
                                       "m",
                                       "m/module.json",
                                       "m/packs" };
  leveldb_t *compendium = chb_test_pack_open (chb_test_path ("w/packs/guards"));

  put_guard (compendium, "!actors!g", "", 9);
  leveldb_close (compendium);
  chb_test_pack_compact (open_with_two ("w/data/actors"));
  chb_test_write ("w/data/actors.db", "stale", -1);
  chb_test_write ("w/world.json", "{}", -1);
  leveldb_close (open_with_two ("m/packs/folk"));
  leveldb_close (chb_test_pack_open (chb_test_path ("m/packs/maps")));
  chb_test_write ("m/module.json", "{\"packs\":[{\"path\":\"packs/folk.db\",\"type\":\"Actor\"}]}", -1);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpuint (count_in (names[i]), ==, 2);
  g_assert_cmpuint (count_in ("w/packs"), ==, 1);
  chb_test_write ("m/module.json", "{\"packs\":[{\"path\":\"packs/maps\",\"type\":\"Scene\"}]}", -1);
  assert_refused ("m", "no pack of actors");
}

static void
an_actor_that_is_not_chosen_keeps_nobody_out (void)
{
  g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);
  leveldb_t *pack = open_with_two ("pack");
  g_autoptr (GPtrArray) offers = NULL;
  const ChbActorOffer *guard = NULL;

  chb_test_pack_put (pack, "!folders!f1", "{\"name\":\"Garrison\"}");
  put_guard (pack, "!actors!g", "'lost'", 9);
  leveldb_close (pack);
  CHB_ASSERT_OK (offers = chb_foundry_list_actors, CHB_ARGV (chb_test_path ("pack")));
  g_assert_cmpuint (offers->len, ==, 3);
  for (guint i = 0; i < offers->len; i++)
    guard = g_str_equal (((ChbActorOffer *) offers->pdata[i])->id, "g") ? offers->pdata[i] : guard;
  g_assert_cmpstr (guard ? guard->place : NULL, ==, "Garrison");
  assert_refused ("pack", "Guard, !actors.items!g.lost: The pack lacks this record");
  CHB_ASSERT_INVALID ("Odo: No actor has", import_chosen, campaign, "pack", CHB_ARGV (ARCHER_ID, "Odo"));
  CHB_ASSERT_OK (import_chosen, campaign, "pack", CHB_ARGV (ARCHER_ID, "orsin D'ÊLM"));
  g_assert_cmpuint (chb_campaign_count (campaign, CHB_KIND_KNIGHT), ==, 2);
}

/* Wherever it is hit, a pack is refused or gives just what it gave whole. */
static void
assert_no_silent_loss (const char *part)
{
  g_autofree char *path = chb_test_pack_find (chb_test_path ("pack"), part), *data = NULL, *whole = NULL;
  g_autoptr (ChbCampaign) intact = chb_test_campaign (1);
  gsize size, refusals = 0, tries = 0;

  CHB_ASSERT_OK (import_chosen, intact, "pack", NULL);
  whole = chb_test_xml (intact);
  CHB_ASSERT_OK (g_file_get_contents, path, &data, &size);
  for (gsize at = 4; at < size; at += at < 8 || size - at < 52 ? 1 : MIN (size / 12, size - at - 51), tries++)
    {
      g_autoptr (ChbCampaign) campaign = chb_test_campaign (1);

      data[at] ^= 0x7F;
      CHB_ASSERT_OK (g_file_set_contents_full, path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600);
      data[at] ^= 0x7F;
      if (import_chosen (campaign, "pack", NULL, NULL))
        chb_test_assert_same_lines (chb_test_xml (campaign), whole);
      else
        refusals++;
    }
  g_assert_cmpuint (refusals, >, tries / 3);
  CHB_ASSERT_OK (g_file_set_contents, path, data, (gssize) size - 3);
  assert_refused ("pack", "The pack is damaged");
  CHB_ASSERT_OK (g_file_set_contents, path, data, (gssize) size);
  g_assert_false (has_copy_left ());
}

static void
damage_is_refused_and_never_skipped (void)
{
  leveldb_t *pack;

  chb_test_pack_compact (open_with_two ("pack"));
  pack = chb_test_pack_open (chb_test_path ("pack"));
  put_guard (pack, "!actors!g", "", 9);
  leveldb_close (pack);
  assert_no_silent_loss (".ldb");
  assert_no_silent_loss (".log");
  assert_no_silent_loss ("MANIFEST");
  chb_test_write ("pack/000999.ldb", "half written, and not yet in use", -1);
  g_assert_cmpuint (count_in ("pack"), ==, 3);
  g_unlink (chb_test_path ("pack/CURRENT"));
  assert_refused ("pack", "lacks its file CURRENT");
}

static void
a_record_that_is_no_document_is_a_fault (void)
{
  leveldb_t *pack = open_with_two ("pack");

  chb_test_pack_put (pack, "!actors!x", "{\"name\":");
  leveldb_close (pack);
  assert_refused ("pack", "!actors!x: The JSON is cut short");
}

static void
the_limit_counts_what_is_unpacked (void)
{
  chb_test_pack_write_filler (chb_test_path ("pack"), 257, 1 << 20, TRUE);
  assert_refused ("pack", "over the limit of 256 MB");
}

int
main (int argc, char **argv)
{
  /* Of its own, so that no other program's copy is taken for one that was left. */
  g_autofree char *temporary = g_build_filename (CHB_BUILD_DIR, "packs-XXXXXX", NULL);
  int status;

  g_setenv ("TMPDIR", g_mkdtemp (temporary), TRUE);
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (the_log_and_the_tables_give_the_actor_whole);
  CHB_ADD_TEST (the_log_overrules_the_tables);
  CHB_ADD_TEST (a_locked_and_read_only_pack_is_read_and_left_alone);
  CHB_ADD_TEST (any_of_its_files_or_folders_names_it);
  CHB_ADD_TEST (an_actor_that_is_not_chosen_keeps_nobody_out);
  CHB_ADD_TEST (damage_is_refused_and_never_skipped);
  CHB_ADD_TEST (a_record_that_is_no_document_is_a_fault);
  CHB_ADD_TEST (the_limit_counts_what_is_unpacked);
  status = g_test_run ();
  g_rmdir (temporary);
  return status;
}
