#include "rules/tables/chb-cells.h"
#include "support/chb-test-common.h"

static void
attack_tables_are_the_rule_books (void)
{
  const char *const books[CHB_N_DEFENCES] = {
    "BF3 AF4 TA TA DF4 - TA TA A*2 A*1 - TA A*3 A*2 A*1 -",
    "BF3 AF4 D*2 D*3 DF4 - D*1 D*2 A*3 A*2 B*1 D*1 A*4 A*3 A*1 B*2",
    "BS3 AS4 TA TA DS4 - - TA A*2 A*1 - - A*3 A*2 A*1 -",
  };

  for (ChbDefence defence = 0; defence < CHB_N_DEFENCES; defence++)
    {
      g_auto (GStrv) cells = g_strsplit (books[defence], " ", -1);

      for (int i = 0; i < 16; i++)
        CHB_ASSERT_GIVES (chb_result_to_string (chb_test_tables ()->attacks[defence][i / 4][i % 4]),
                          cells[i]);
    }
}

static void
every_location_roll_lands_where_the_rules_say (void)
{
  const int last[CHB_N_ZONES][CHB_N_PLACES] = {
    { 16, 21, 32, 48, 80, 84, 86, 90, 94, 97, 98, 0, 100 },
    { 1, 0, 6, 8, 22, 34, 40, 70, 90, 95, 98, 0, 100 },
    { 5, 6, 10, 15, 27, 33, 35, 39, 43, 60, 70, 74, 80, 88, 90, 96, 100 },
    { 0, 0, 0, 0, 0, 0, 0, 6, 12, 19, 29, 35, 49, 70, 78, 92, 100 },
  };
  const int costs[] = { 10, 15, 0, 10 };

  for (ChbZone zone = 0; zone < CHB_N_ZONES; zone++)
    {
      g_assert_cmpint (chb_test_tables ()->aim_costs[zone], ==, costs[zone]);
      for (int place = 0, roll = 1; place < CHB_N_PLACES; place++)
        for (; roll <= last[zone][place]; roll++)
          g_assert_cmpint (chb_tables_locate (chb_test_tables (), zone, roll), ==, place);
    }
}

static void
materials_protect_as_listed (void)
{
  const int listed[CHB_N_MATERIALS][CHB_N_ASPECTS] = { { 1, 1, 1 }, { 5, 3, 2 }, { 2, 4, 3 }, { 4, 5, 4 },
                                                       { 3, 6, 4 }, { 2, 8, 5 }, { 5, 9, 4 }, { 6, 10, 6 } };

  for (ChbMaterial material = 0; material < CHB_N_MATERIALS; material++)
    g_assert_cmpmem (chb_test_tables ()->materials[material].protection, sizeof listed[0], listed[material],
                     sizeof listed[0]);
}

static void
each_kits_armour_has_its_weight_and_price (void)
{
  const int tenths[CHB_N_KITS] = { 0, 485, 665, 931 }, pence[CHB_N_KITS] = { 0, 815, 1560, 2499 };

  for (ChbKit kit = 0; kit < CHB_N_KITS; kit++)
    {
      int weight = 0;
      ChbMoney price = 0;

      for (const ChbGear *gear = chb_test_tables ()->gear[CHB_SHELF_ARMOUR]; *gear->row.key; gear++)
        {
          weight += gear->in_kit[kit] * gear->weight;
          price += gear->in_kit[kit] * gear->price;
        }
      g_assert_cmpint (weight, ==, tenths[kit]);
      g_assert_cmpint (price, ==, pence[kit] * CHB_PENNY);
    }
}

static void
weapons_saddles_and_horses_are_as_listed (void)
{
  const struct
  {
    const char *key;
    int pence, pounds, quality, attack, defence, blunt, load, initiative;
  } listed[] = {
    { "jousting-lance", 60, 8, 8, 5, 1, 4 },
    { "whalebone-sword", 100, 3, 13, 3, 2, 3 },
    { "mace", 84, 4, 11, 3, 1, 6 },
    { "broadsword", 150, 3, 12, 3, 2, 3 },
    { "knight-shield", 60, 5, 13, 0, 3 },
    { "kite-shield", 72, 7, 14, 0, 4 },
    { "spear", 60, 5, 11, 4, 2, 4 },
    { "medium-longbow", 36, 3, 11 },
    { "war-saddle", 240, 20 },
    { "riding-saddle", 80, 10 },
    { "war-horse", 600, .load = 300, 43 },
    { "riding-horse", 360, .load = 220, 40 },
    { "baggage-horse", 180, .load = 220, 30 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (listed); i++)
    {
      const ChbGear *gear = chb_tables_find_gear (chb_test_tables (), listed[i].key, NULL);

      g_assert_cmpint (gear->price / CHB_PENNY, ==, listed[i].pence);
      g_assert_cmpint (gear->weight / 10, ==, listed[i].pounds);
      g_assert_cmpint (gear->quality, ==, listed[i].quality);
      g_assert_cmpint (gear->attack_class, ==, listed[i].attack);
      g_assert_cmpint (gear->defence_class, ==, listed[i].defence);
      g_assert_cmpint (gear->blunt, ==, listed[i].blunt);
      g_assert_cmpint (gear->load, ==, listed[i].load);
      g_assert_cmpint (gear->initiative, ==, listed[i].initiative);
    }
}

static void
a_cell_is_marked_as_from_the_source_or_a_default (void)
{
  ChbCell cell;

  CHB_ASSERT_OK (chb_cell_find, chb_test_tables (), "ranks.earl.fee", &cell);
  g_assert_cmpint (chb_cell_origin (chb_test_tables (), &cell), ==, CHB_ORIGIN_STATED);
  CHB_ASSERT_OK (chb_cell_find, chb_test_tables (), "joust.passes", &cell);
  g_assert_cmpint (chb_cell_origin (chb_test_tables (), &cell), ==, CHB_ORIGIN_HOUSE);
  g_assert_false (chb_cell_find (chb_test_tables (), "ranks.duke.fee", &cell, NULL));
}

static void
no_table_has_more_columns_than_there_is_room_for (void)
{
  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    for (int i = 0; table->columns[i].name; i++)
      g_assert_cmpint (i, <, CHB_MAX_COLUMNS);
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (attack_tables_are_the_rule_books);
  CHB_ADD_TEST (every_location_roll_lands_where_the_rules_say);
  CHB_ADD_TEST (materials_protect_as_listed);
  CHB_ADD_TEST (each_kits_armour_has_its_weight_and_price);
  CHB_ADD_TEST (weapons_saddles_and_horses_are_as_listed);
  CHB_ADD_TEST (a_cell_is_marked_as_from_the_source_or_a_default);
  CHB_ADD_TEST (no_table_has_more_columns_than_there_is_room_for);
  return g_test_run ();
}
