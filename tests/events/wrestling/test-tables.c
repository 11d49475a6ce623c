/* Every cell of every table that wrestlers meet on, against the rule book's text. */
#include "events/wrestling/rules/chb-wrestling.h"
#include "support/chb-test-games.h"

typedef struct
{
  const char *name;
  int attack;
  ChbParry parry;
  const char *cells; /* by rows: CF, MF, MS, CS */
} Table;

/* clang-format off */
static const Table tables[] = {
  { "strike-v-block", CHB_STRIKE_PUNCH, CHB_PARRY_BLOCK,
    "BF3 AF4 TA TA DF4 - TA TA A*2 A*1 - TA A*3 A*2 A*1 -" },
  { "strike-v-counterstrike", CHB_STRIKE_PUNCH, CHB_PARRY_COUNTERSTRIKE,
    "BF3 AF4 D*2 D*3 DF4 - D*1 D*2 A*3 A*2 B*1 D*1 A*4 A*3 A*1 B*2" },
  { "strike-v-dodge", CHB_STRIKE_PUNCH, CHB_PARRY_DODGE,
    "BS3 AS4 TA TA DS4 - - TA A*2 A*1 - - A*3 A*2 A*1 -" },
  { "strike-v-grapple", CHB_STRIKE_PUNCH, CHB_PARRY_GRAPPLE,
    "BS3 TA Dh Dh DS4 BS3 TA Dh A*2 A*1 A*1 TA A*3 A*2 A*1 -" },
  { "grapple-v-dodge", CHB_ATTACK_GRAPPLE, CHB_PARRY_DODGE,
    "- AS4 TA TA DS4 - TA TA Ah Ah - TA Ah Ah Ah -" },
  { "grapple-v-grapple", CHB_ATTACK_GRAPPLE, CHB_PARRY_GRAPPLE,
    "- AS4 Dh Dh DS4 - Dh Dh Ah Ah Bh Dh Ah Ah Ah Bh" },
  { "grapple-v-counterstrike", CHB_ATTACK_GRAPPLE, CHB_PARRY_COUNTERSTRIKE,
    "- D*1 D*2 D*3 - - D*1 D*2 Ah Ah - D*1 Ah Ah Ah -" },
};
/* clang-format on */

static const int rolls[CHB_N_LEVELS] = { ROLL_CF, ROLL_MF, ROLL_MS, ROLL_CS };

typedef struct
{
  ChbCue cues[24];
  int count;
} Script;

static void
cue (Script *script, int code, int value)
{
  script->cues[script->count++] = (ChbCue){ code, value };
}

/* Adjacent, and so well padded that nothing wounds them. */
static ChbWrestling
padded_pair (void)
{
  ChbWrestling bout = { .contest.side = { yeoman (0), yeoman (0) },
                        .rounds = 1,
                        .hex = { CHB_HEX_INNER_WEST } };

  CHB_FOREACH_SIDE (side)
    for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
      bout.contest.side[side].armour[CHB_ASPECT_BLUNT][place] = 99;
  return bout;
}

static gboolean
names (const char *cell, ChbSide side)
{
  return cell[0] == 'B' || cell[0] == (side == CHB_SIDE_A ? 'A' : 'D');
}

/* The rest of the round: a hold is squeezed and kept, and nobody attacks again. */
static void
cue_sequel (Script *script, const char *cell)
{
  if (cell[1] != 'h')
    {
      CHB_FOREACH_SIDE (side)
        if (names (cell, side) && cell[1] == '*')
          {
            cue (script, CHB_CODE_LOCATION, AT_GROIN);
            cue (script, CHB_WRESTLING_IMPACT, 6);
          }
        else if (names (cell, side) && cell[1] == 'S')
          cue (script, CHB_CODE_STUMBLE, 6);
      if (cell[0] == 'T' || cell[1] == '*')
        cue (script, CHB_WRESTLING_ATTACK, CHB_ATTACK_NONE);
      cue (script, CHB_WRESTLING_ATTACK, CHB_ATTACK_NONE);
    }
  else
    {
      if (cell[0] == 'B')
        {
          cue (script, CHB_WRESTLING_STRENGTH, 3);
          cue (script, CHB_WRESTLING_RESIST, 3);
        }
      cue (script, CHB_WRESTLING_EXPLOIT, CHB_EXPLOIT_SQUEEZE);
      cue (script, CHB_CODE_FLANK, 1);
      cue (script, CHB_WRESTLING_IMPACT, 1);
      if (cell[0] == 'A')
        {
          cue (script, CHB_WRESTLING_STRENGTH, 3);
          cue (script, CHB_WRESTLING_RESIST, 3);
        }
      else if (cell[0] == 'D')
        {
          cue (script, CHB_WRESTLING_EXPLOIT, CHB_EXPLOIT_SQUEEZE);
          cue (script, CHB_WRESTLING_IMPACT, 1);
        }
    }
  cue (script, CHB_END_OF_SCRIPT, 0);
}

static void
assert_outcome (const ChbWrestling *bout, const GArray *lines, const char *cell)
{
  int nth = 0;

  CHB_FOREACH_SIDE (side)
    if (names (cell, side) && cell[1] == 'h')
      g_assert_cmpint (nth_line (lines, CHB_WRESTLING_HOLDS, nth++)->who, ==, side);
    else if (names (cell, side) && cell[1] != 'F')
      {
        const ChbLine *roll =
            nth_line (lines, cell[1] == '*' ? CHB_WRESTLING_IMPACT : CHB_CODE_STUMBLE, nth++);

        g_assert_cmpint (roll->who, ==, side);
        g_assert_cmpint (roll->count, ==, cell[2] - '0');
      }
  if (cell[0] == 'T' || cell[1] == '*' || cell[1] == 'h')
    g_assert_cmpint (line (lines, CHB_WRESTLING_ADVANTAGE)->who, ==,
                     names (cell, CHB_SIDE_A) ? CHB_SIDE_A : CHB_SIDE_B);
  else
    g_assert_false (has (lines, CHB_WRESTLING_ADVANTAGE));
  g_assert_cmpint (bout->hex[CHB_SIDE_B], ==, CHB_HEX_CENTRE);
  g_assert_cmpint (chb_hex_distance (bout->hex[CHB_SIDE_A], CHB_HEX_CENTRE), ==, cell[1] == 'h' ? 0 : 1);
}

static void
check_table (gconstpointer data)
{
  const Table *table = data;
  g_auto (GStrv) cells = g_strsplit (table->cells, " ", -1);

  for (int i = 0; i < CHB_N_LEVELS * CHB_N_LEVELS; i++)
    {
      int attack = i / CHB_N_LEVELS, defence = i % CHB_N_LEVELS;
      ChbWrestling bout = padded_pair ();
      Script script = { 0 };
      g_autoptr (GArray) lines = NULL;
      g_autofree char *result = NULL;

      cue (&script, CHB_WRESTLING_ATTACK, table->attack);
      cue (&script, CHB_WRESTLING_PARRY, (int) table->parry);
      cue (&script, CHB_WRESTLING_ATTACK_ROLL, rolls[attack]);
      cue (&script, CHB_WRESTLING_DEFENCE_ROLL, rolls[defence]);
      if (table->parry == CHB_PARRY_BLOCK && attack == defence && attack >= CHB_MS)
        {
          cue (&script, CHB_CODE_FLANK, 1);
          cue (&script, CHB_WRESTLING_IMPACT, 1);
        }
      cue_sequel (&script, cells[i]);
      lines = chb_test_play_step (&chb_wrestling_rules, &bout.contest, chb_test_tables (), script.cues);
      result = chb_result_to_string (line (lines, CHB_CODE_RESULT)->figures.n[2]);
      g_assert_cmpstr (result, ==, cells[i]);
      assert_outcome (&bout, lines, cells[i]);
    }
}

static void
test_ignore (void)
{
  static const char *const cells[CHB_N_LEVELS] = { "TA", "A*1", "A*3", "A*4" };

  for (ChbLevel level = 0; level < CHB_N_LEVELS; level++)
    {
      ChbWrestling bout = padded_pair ();
      Script script = { 0 };
      g_autoptr (GArray) lines = NULL;

      bout.hex[CHB_SIDE_A] = CHB_HEX_CENTRE;
      bout.holds[CHB_SIDE_A] = TRUE;
      cue (&script, CHB_WRESTLING_EXPLOIT, CHB_EXPLOIT_STRIKE);
      cue (&script, CHB_WRESTLING_ATTACK_ROLL, rolls[level]);
      cue_sequel (&script, cells[level]);
      lines = chb_test_play_step (&chb_wrestling_rules, &bout.contest, chb_test_tables (), script.cues);
      assert_outcome (&bout, lines, cells[level]);
      g_assert_false (bout.holds[CHB_SIDE_A]);
    }
}

static void
test_holds_are_written_with_an_h (void)
{
  static const char *const bad[] = { "", "h", "A", "Th", "Ah1", "Ahh" };
  ChbResult result;

  g_assert_true (chb_result_parse ("dH", &result, NULL));
  g_assert_cmpint (result, ==, CHB_RESULT (CHB_DEFENDER, CHB_RESULT_HOLD, 0));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (chb_result_parse (bad[i], &result, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wrestling-tables/ignore", test_ignore);
  g_test_add_func ("/wrestling-tables/holds-are-written-with-an-h", test_holds_are_written_with_an_h);
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autofree char *path = g_strconcat ("/wrestling-tables/", tables[i].name, NULL);

      g_test_add_data_func (path, &tables[i], check_table);
    }
  return g_test_run ();
}
