/* Every cell that House Rules offers must change what happens. Each is set to either end of its range, and
 * games are played from one seed after another until one goes differently than it does with the stock value.
 * That takes minutes, so without -m thorough only a cell of each table is tried.
 */
#include "campaign/chb-owed-rolls.h"
#include "campaign/lives/chb-lenders.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-pastimes.h"
#include "campaign/months/chb-recurring-payments.h"
#include "events/archery/rules/chb-archery.h"
#include "events/chainmail/rules/chb-chainmail-charts.h"
#include "model/realm/chb-tie.h"
#include "model/store/chb-kinds.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/challenge/chb-rival-challenge.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-skill-rolls.h"
#include "play/people/chb-wound-care.h"
#include "play/realm/chb-founding.h"
#include "play/realm/chb-newcomers.h"
#include "play/realm/chb-realm.h"
#include "rules/contest/chb-transcript.h"
#include "rules/tables/chb-cells.h"
#include "support/chb-test-acts.h"
#include "support/chb-test-play.h"

#define MOST_SEEDS 3000
#define MOST_STEPS 400

typedef struct
{
  ChbCampaign *campaign;
  const char *system;
  int seed;
  ChbRng rng;
  guint64 digest;
} Trial;

typedef struct
{
  void (*play) (Trial *trial);
  const char *system;
  int seeds;
  const char *tables; /* a pattern for the keys of the cells that it tries */
  guint64 stock[MOST_SEEDS];
} Scenario;

static void
add (Trial *self, gint64 number)
{
  self->digest = (self->digest ^ (guint64) number) * 0x100000001B3U + 1;
}

static int
below (Trial *self, int count)
{
  return chb_rng_die (&self->rng, count) - 1;
}

/* A figure that is only copied to a horse, a weapon or a saved state has had no effect yet. */
static void
add_records (Trial *self)
{
  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    for (gpointer record = chb_campaign_next (self->campaign, CHB_ID (*kind, 0)); record;
         record = chb_campaign_next (self->campaign, chb_id (record)))
      for (const ChbField *field = chb_record_info (record)->fields; field->name; field++)
        if (!chb_field_is_text (field)
            && (!chb_is_possession (record) || field->type != CHB_FIELD_INT
                || g_str_equal (field->name, "quantity")))
          add (self, chb_field_get (field, record).number);
}

/* Nor has one that is only shown in a sum. */
static void
add_contest (Trial *self, const ChbRules *rules, ChbContest *contest, int chosen_steps)
{
  const ChbTables *tables = chb_campaign_tables (self->campaign);
  ChbRng rng = { chb_rng_next (&self->rng) };

  for (int step = 0; contest->ending == CHB_ENDING_NONE; step++)
    {
      g_autoptr (GArray) lines = step < chosen_steps ? chb_test_step_at_random (rules, contest, tables, &rng)
                                                     : chb_transcript_new ();

      g_assert_cmpint (step, <, MOST_STEPS);
      if (step >= chosen_steps)
        rules->step (contest, tables, &(ChbDice){ .rng = { chb_rng_next (&rng) }, .transcript = lines });
      for (guint i = 0; i < lines->len; i++)
        {
          const ChbLine *line = &g_array_index (lines, ChbLine, i);

          add (self, line->code);
          add (self, line->count * 1000 + line->sides);
          add (self, line->target);
          add (self, line->value);
          add (self, line->code == CHB_CODE_WOUND ? line->figures.wound.place : 0);
          /* A range's yards only name it. */
          add (self, rules == &chb_archery_rules && line->code == CHB_ARCHERY_NOCK ? line->figures.n[1] : 0);
        }
    }
  add (self, contest->score);
  add (self, contest->winner);
  g_free (contest);
}

static GPtrArray *
gather (Trial *self, int knights, int commoners)
{
  GPtrArray *people = g_ptr_array_new ();

  CHB_ASSERT_OK (chb_generate_people, self->campaign, knights, commoners);
  CHB_FOREACH (ChbKnight, person, self->campaign)
    g_ptr_array_add (people, person);
  return people;
}

/* Gear that is in no kit in place of some of his own, and old wounds. */
static void
vary_people (Trial *self, const GPtrArray *people)
{
  const ChbTables *tables = chb_campaign_tables (self->campaign);
  g_autoptr (ChbChange) change = chb_change_begin (self->campaign, "Vary");

  for (guint i = 0; i < people->len; i++)
    {
      ChbKnight *person = people->pdata[i];

      CHB_SET (person, player, i % 3 == 0);
      for (ChbSkill skill = 0; skill < CHB_N_SKILLS && i % 2 == 0; skill++)
        CHB_SET (person, skill[skill], below (self, 150));
      if (below (self, 3) == 0)
        {
          ChbInjury *injury =
              chb_add_injury (person, CHB_PLACE_HIP, CHB_FLANK_LEFT, CHB_ASPECT_EDGE,
                              (ChbSeverity) (i % CHB_N_SEVERITIES), 1 + below (self, 35), NULL);

          if (i % 4 == 0)
            CHB_SET (injury, physician, 0);
        }
      for (ChbShelf shelf = 0; shelf < CHB_N_SHELVES; shelf++)
        for (const ChbGear *gear = tables->gear[shelf]; *gear->row.key; gear++)
          {
            int roll = below (self, 5);
            gpointer own = roll < 2 && gear->role && gear->role != CHB_ROLE_HAND_WEAPON
                               ? chb_possessions_find_role (person, gear->role)
                               : NULL;

            if (own)
              CHB_ASSERT_OK (chb_hand_over, own, chb_possession_count (own), NULL, 0);
            if (roll == 0)
              add (self, chb_possession_price (
                             chb_grant (person, gear, gear->role == CHB_ROLE_LANCE ? 9 : 1, NULL)));
          }
      CHB_FOREACH_OF (ChbWeapon, weapon, person)
        if (chb_weapon_serves_on_foot (weapon) && below (self, 4) == 0)
          chb_prefer (weapon);
      CHB_FOREACH_OF (ChbWeapon, weapon, person)
        if (below (self, 4) == 0)
          CHB_SET (weapon, quality, 1 + below (self, 20));
    }
  chb_change_commit (change);
}

static void
play_games (Trial *self)
{
  g_autoptr (GPtrArray) people = gather (self, 4, 2);

  vary_people (self, people);
  /* Only a player character rolls for Grand Champion. */
  for (guint i = 0; i < people->len && g_strcmp0 (self->system, "melee") == 0; i++)
    chb_test_edit (people->pdata[i], "player", "yes");
  for (const ChbEventKind *const *kind = chb_event_kinds; *kind; kind++)
    for (guint i = 0; i < people->len && (!self->system || g_str_equal ((*kind)->key, self->system)); i++)
      add_contest (self, (*kind)->rules,
                   chb_event_kind_set_up (*kind, (ChbConditions){ below (self, 4), i % 2 == 1 },
                                          people->pdata[i], people->pdata[(i + 1) % people->len]),
                   below (self, 2) * MOST_STEPS);
}

static void
play_years (Trial *self)
{
  g_autoptr (GPtrArray) people = gather (self, 24, 6);

  vary_people (self, people);
  CHB_ASSERT_OK (chb_practice_begin, people->pdata[0], "will");
  for (int year = 0; year < 2; year++)
    CHB_ASSERT_OK (chb_calendar_play_year, self->campaign);
  add_records (self);
}

/* They seek glory, and ride to each other's rescue. */
static void
give_players_aims (ChbCampaign *campaign)
{
  ChbEvent *melee = chb_event_find (CHB_FIRST (ChbTournament, campaign), "melee");

  CHB_ASSERT_OK (chb_register_everyone, chb_parent (melee));
  CHB_ASSERT_OK (chb_draw, melee, CHB_DRAW_RANDOM);
  for (int man = 0; man < MIN (40, chb_entrants_count (melee)); man++)
    {
      chb_test_edit (chb_entrant_person (chb_entrant_at (melee, man)), "player", "yes");
      chb_test_edit (chb_entrant_at (melee, man), "aim", "glory");
    }
}

/* With enough knights for several units. */
static void
play_large_year (Trial *self)
{
  CHB_ASSERT_OK (chb_generate_people, self->campaign, 400, 0);
  give_players_aims (self->campaign);
  CHB_ASSERT_OK (chb_calendar_play_year, self->campaign);
  add_records (self);
}

/* A realm, with a squire and some newcomers. */
static void
play_realm_year (Trial *self)
{
  CHB_ASSERT_OK (chb_generate_field, self->campaign, CHB_REALM_KALDOR, 70, 0);
  CHB_ASSERT_OK (chb_realm_add_squire, CHB_FIRST_OF (ChbKnight, CHB_FIRST (ChbFief, self->campaign)), "");
  for (int i = 0; i < 6; i++)
    CHB_ASSERT_OK (chb_realm_add_newcomer, self->campaign);
  CHB_ASSERT_OK (chb_calendar_play_year, self->campaign);
  CHB_ASSERT_OK (chb_calendar_advance, self->campaign, CHB_DAYS_IN_YEAR / 2, CHB_TABLE_ABSENT,
                 &(ChbRecord *){ NULL });
  add_records (self);
}

/* Under a King, with people of every age and few kin. */
static void
play_reign (Trial *self)
{
  g_autoptr (ChbChange) change = chb_change_begin (self->campaign, "Reign");

  CHB_ASSERT_OK (chb_generate_field, self->campaign, CHB_REALM_KALDOR, 60, 0);
  CHB_FOREACH (ChbKnight, person, self->campaign)
    if (person->rank != CHB_RANK_KING)
      chb_test_set_age (person, 21 + below (self, 55));
  chb_change_commit (change);
  for (int year = 0; year < 2; year++)
    CHB_ASSERT_OK (chb_calendar_play_year, self->campaign);
  add_records (self);
}

/* The referee may be asked about any troops and any shot. */
static void
ask_referee (Trial *self)
{
  const ChbChainmailTables *charts = &chb_campaign_tables (self->campaign)->chainmail;

  for (ChbTroop striker = 0; striker < CHB_N_TROOPS; striker++)
    for (ChbTroop target = 0; target < CHB_N_TROOPS; target++)
      {
        ChbMeleeDice melee = chb_chart_melee (charts, striker, 12, target, FALSE);

        add (self, melee.dice * 10 + melee.kills_on);
      }
  for (ChbMissile missile = 0; missile < CHB_N_MISSILES; missile++)
    for (int armour = 1; armour <= CHB_N_ARMOUR_CLASSES; armour++)
      for (int inches = 0; inches <= 30; inches++)
        add (self, chb_chart_missile (charts, missile, inches, armour, FALSE));
}

/* Changes it at random, for as long as it stays valid. */
static void
vary_setup (Trial *self, ChbEvent *battle)
{
  const ChbBattleSystem *system = chb_battle_system (battle);
  g_autofree char *setup = chb_battle_read_setup (battle, NULL);

  for (const ChbSlot *slot = system->setup.slots; slot->name; slot++)
    for (gsize i = 0; i < slot->size / sizeof (int); i++)
      {
        int *figure = (int *) (setup + slot->offset) + i;
        int before = *figure;

        *figure = below (self, 2) ? before : slot->min + below (self, slot->max - slot->min + 1);
        if (system->setup.check && !system->setup.check (setup, NULL))
          *figure = before;
      }
  CHB_ASSERT_OK (chb_battle_set_up, battle, setup);
}

static void
play_battle (Trial *self)
{
  const ChbEventKind *kind = chb_battle_kind_find (self->system);
  g_autoptr (GPtrArray) people = gather (self, 1 + self->seed % 8, self->seed % 3);
  ChbEvent *battle = NULL;
  ChbBout *waiting;

  vary_people (self, people);
  CHB_ASSERT_OK (battle = chb_battle_plan, self->campaign, kind, "", self->campaign->today);
  for (guint i = 0; i < people->len; i++)
    chb_battle_place (battle, people->pdata[i], kind->system->is_one_sided ? CHB_SIDE_A : (ChbSide) (i % 2),
                      kind->system->posts ? below (self, chb_terms_count (kind->system->posts)) : 0, NULL);
  if (self->seed % 3 > 0)
    vary_setup (self, battle);
  add_contest (self, chb_bout_rules (chb_event_team_bout (battle)),
               chb_bout_set_up (chb_event_team_bout (battle)), self->seed % 2 * 3);
  CHB_ASSERT_OK (chb_run_event, battle, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &waiting);
  add_records (self);
}

static void
play_challenges (Trial *self)
{
  g_autoptr (GPtrArray) people = gather (self, 4, 0);
  ChbKnight *first = people->pdata[0], *second = people->pdata[1];
  ChbChallengeTerms terms = { { (ChbDuelForm) (self->seed % CHB_N_FORMS), (ChbDuelArms) below (self, 2),
                                (ChbDuelEnd) below (self, CHB_N_UNTILS) },
                              .date = self->campaign->today };
  g_autoptr (ChbChange) change = chb_change_begin (self->campaign, "Challenges");
  ChbBout *refused = chb_duel_issue (first, second, &terms, NULL);
  ChbRecord *halt;

  if (refused)
    chb_duel_refuse (refused, NULL);
  chb_duel_fight_today (first, second, &terms, NULL);
  chb_duel_fight_today (first, chb_duel_make_stranger (self->campaign, CHB_STRANGER_CHAMPION, "", NULL),
                        &terms, NULL);
  chb_pas_plan (self->campaign, &(ChbPasPlan){ "", { .date = terms.date }, 2, 0, people->pdata[2], 2 }, NULL);
  CHB_ASSERT_OK (chb_calendar_advance, self->campaign, 2, CHB_TABLE_ABSENT, &halt);
  add_records (self);
  chb_change_commit (change);
}

static void
await_rival (Trial *self)
{
  g_autoptr (GPtrArray) people = gather (self, 2, 0);
  g_autoptr (ChbChange) change = chb_change_begin (self->campaign, "Look ahead");
  ChbTie *tie = CHB_ADD (ChbTie, self->campaign, NULL);

  CHB_SET (tie, one, chb_id (people->pdata[0]));
  CHB_SET (tie, other, chb_id (people->pdata[1]));
  CHB_SET ((ChbKnight *) people->pdata[0], player, TRUE);
  for (int day = 0; day < CHB_DAYS_IN_YEAR; day++)
    {
      CHB_SET (self->campaign, today, self->campaign->today + 1);
      add (self, chb_id (chb_rival_would_challenge (people->pdata[1])));
    }
}

static void
play_debts (Trial *self)
{
  g_autoptr (GPtrArray) people = gather (self, 6, 0);
  ChbKnight *borrower = people->pdata[0];

  chb_test_edit (borrower, "player", "yes");
  chb_realm_set_liege (borrower, people->pdata[1], NULL);
  add (self, chb_liege_would_lend (borrower));
  add (self, chb_usurer_interest (self->campaign));
  for (int i = 0; i < 60; i++)
    chb_test_deal_at_random (self->campaign, &self->rng);
  CHB_ASSERT_OK (chb_calendar_advance, self->campaign, 90, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
  add_records (self);
}

/* Players with every pastime, debts and a wage that they cannot pay. Each happening is taken on its last day.
 */
static void
play_months (Trial *self)
{
  ChbCampaign *campaign = self->campaign;
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "Months");
  int players = 0;

  CHB_ASSERT_OK (chb_generate_field, campaign, CHB_REALM_KALDOR, 60, 0);
  CHB_ASSERT_OK (chb_calendar_play_year, campaign);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->rank == CHB_RANK_LANDLESS && chb_pastime_lord (person) && players < 8
        && chb_pastime_choose (person, (ChbPastime) (1 + players++ % 4), "lance", FALSE, NULL))
      {
        CHB_SET (person, player, TRUE);
        chb_test_cut (person, CHB_SEVERITY_SERIOUS, 15, "");
        if (players > 4)
          chb_ransom_enter (person, chb_pastime_lord (person), 99 * CHB_POUND, campaign->today + 30, "",
                            NULL);
        if (players == 1)
          chb_recurring_add (campaign,
                             &(ChbRecurringTerms){ CHB_RECURRING_WAGE, chb_id (person), CHB_ACCOUNT_WORLD,
                                                   99 * CHB_POUND, .next = campaign->today + 1, .note = "" },
                             NULL);
      }
  for (int day = 0; day < CHB_DAYS_IN_YEAR / 2; day++)
    {
      ChbDeed *first;

      CHB_ASSERT_OK (chb_calendar_advance, campaign, 1, CHB_TABLE_ABSENT, &(ChbRecord *){ NULL });
      chb_happenings_arise (campaign);
      first = chb_campaign_next_open (campaign, CHB_ID (CHB_KIND_DEED, 0));
      if (first && chb_happening_last_day (first) == campaign->today)
        chb_happening_take (first, NULL, NULL);
    }
  add_records (self);
  chb_change_commit (change);
}

/* The cheapest first. */
static Scenario scenarios[] = {
  { ask_referee, NULL, 1, "^chainmail-" },
  { play_games, "joust", 500, "^(switches|joust|seat|counterstrike|block|dodge|aim|materials|weapons)\\." },
  { play_games, "wrestling", MOST_SEEDS, "^(wrestling|strike|grapple|ignore|counterstrike|block|dodge)" },
  { play_games, "archery", 150, "^(archery|ranges|target|spotting)\\." },
  { play_games, "melee", MOST_SEEDS, "^acclaim\\." },
  { play_games, NULL, 150, "^(runs|log|locations|wounds|harm|materials|armour|weapons|horses|items)\\." },
  { play_challenges, NULL, 60, "^duels\\." },
  { play_debts, NULL, 20, "^debts\\." },
  { await_rival, NULL, 5, "^duels\\." },
  { play_battle, "heroes", 150, "^(hero|ranks|materials|weapons)" },
  { play_battle, "contingents", 150, "^contingent" },
  { play_battle, "chainmail", 150, "^chainmail" },
  { play_battle, "chase", 150, "^(chase|horses)" },
  { play_years, NULL, 40,
    "^(switches|ranks|events|days|exchequer|joust|harm|armour|weapons|horses|items|skills|runs|melee|ransoms|"
    "treatment|healing|years)\\." },
  { play_years, NULL, 40, "^stable\\." },
  { play_realm_year, NULL, 5, "^(realm|ranks)\\." },
  { play_reign, NULL, 20, "^(ages|advancement)\\." },
  { play_months, NULL, 20, "^(months\\.|travel\\.|happenings\\.|switches\\.happenings)" },
  { play_large_year, NULL, 5, "^melee\\." },
};

/* The stock tables, with the house rules that some cells need before they count or can be changed. */
static ChbTables *
new_tables (int seed)
{
  ChbTables *tables = g_memdup2 (chb_test_tables (), sizeof (ChbTables));

  ((ChbProgrammeRow *) chb_programme_rows_find (tables->days, "close"))->month++;
  ((ChbProgrammeRow *) chb_programme_rows_find (tables->days, "invitations"))->month--;
  for (ChbPlace place = 0; place < CHB_PLACE_FOOT; place++)
    for (ChbZone zone = 0; zone < CHB_N_ZONES; zone++)
      tables->locations[place][zone] = 6 * ((int) place + 1);
  for (ChbGear *piece = tables->gear[CHB_SHELF_ARMOUR]; *piece->row.key && seed % 3 > 0; piece++)
    piece->material =
        (ChbMaterial) ((seed / 3 + (piece - tables->gear[CHB_SHELF_ARMOUR]) / 4) % CHB_N_MATERIALS);
  tables->switches.favours_help = seed % 2;
  tables->chainmail.battle.post_melee = seed % 2;
  for (int troop = 0; troop < CHB_N_TROOPS && seed % 4 > 0; troop++)
    tables->chainmail.troops[troop].armour = 1 + (seed / 4 + 3 * troop) % CHB_N_ARMOUR_CLASSES;
  return tables;
}

/* 0 if the value is refused. With no @cell it plays the stock rules. */
static guint64
play (const Scenario *scenario, int seed, const ChbCell *cell, const char *value)
{
  g_autofree ChbTables *tables = new_tables (seed);
  g_autoptr (ChbCampaign) campaign = NULL;
  Trial trial = { NULL, scenario->system, seed, chb_rng_new (seed, "trial") };

  if (cell && !(chb_cell_set (tables, cell, value, NULL) && chb_tables_check (tables, NULL)))
    return 0;
  trial.campaign = campaign = chb_campaign_start (tables, seed, CHB_USUAL_YEAR);
  scenario->play (&trial);
  if (cell && seed == 0)
    chb_test_assert_sound (campaign);
  return trial.digest;
}

/* The new values that are allowed and lie nearest to each end of its range. */
static GStrv
values_to_try (const ChbCell *cell)
{
  const ChbField *column = cell->column;
  g_autofree ChbTables *tables = new_tables (0);
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  gint64 stock = chb_cell_get (tables, cell).number;
  gint64 ends[] = { column->min, column->max };

  if (chb_cell_names_skill (cell))
    return g_strsplit ("physician", " ", -1);
  if (column->type == CHB_FIELD_RESULT)
    return g_strsplit ("B*9 BS9", " ", -1);
  if (column->type == CHB_FIELD_MONEY || column->type == CHB_FIELD_BOOL)
    ends[1] = column->type == CHB_FIELD_MONEY ? CHB_RULE_MONEY_MAX : TRUE;
  else if (column->terms)
    ends[1] = column->type == CHB_FIELD_FLAGS ? CHB_BIT (chb_terms_count (column->terms)) - 1
                                              : chb_terms_count (column->terms) - 1U;
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    for (gint64 number = ends[i]; number >= ends[0] && number <= ends[1]; number += i == 0 ? 1 : -1)
      {
        g_autofree char *text = chb_field_to_string (column, (ChbValue){ .number = number });

        if (number != stock && chb_cell_set (tables, cell, text, NULL) && chb_tables_check (tables, NULL))
          {
            g_strv_builder_add (values, text);
            break;
          }
      }
  return g_strv_builder_end (values);
}

static gboolean
differs_in (Scenario *scenario, int seed, const ChbCell *cell, GStrv values)
{
  gboolean differs = FALSE;

  if (!scenario->stock[seed])
    scenario->stock[seed] = play (scenario, seed, NULL, NULL);
  for (char **value = values; *value; value++)
    {
      guint64 digest = play (scenario, seed, cell, *value);

      differs |= digest != 0 && digest != scenario->stock[seed];
    }
  return differs;
}

static gboolean
has_effect (const ChbCell *cell, const char *key)
{
  g_auto (GStrv) values = values_to_try (cell);
  gboolean is_tried[G_N_ELEMENTS (scenarios)];

  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    is_tried[i] = g_regex_match_simple (scenarios[i].tables, key, 0, 0);
  for (int seed = 0; seed < MOST_SEEDS; seed++)
    for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
      if (is_tried[i] && seed < scenarios[i].seeds && differs_in (&scenarios[i], seed, cell, values))
        return TRUE;
  return FALSE;
}

static gboolean
is_offered (const ChbCell *cell)
{
  return cell->column->label && chb_cell_origin (chb_test_tables (), cell) != CHB_ORIGIN_NONE;
}

static void
try_table (gconstpointer data)
{
  const ChbTableSpec *table = data;
  int rows = chb_table_count_rows (chb_test_tables (), table);

  /* From the middle, since the rare cases of a table are at its edges. */
  for (int i = 0; i < rows; i++)
    for (const ChbField *column = table->columns; column->name; column++)
      {
        ChbCell cell = { table, (rows / 2 + i) % rows, column };
        g_autofree char *key = chb_cell_key (chb_test_tables (), &cell);

        if (!is_offered (&cell))
          continue;
        if (!has_effect (&cell, key))
          {
            g_test_message ("%s changes nothing", key);
            g_test_fail ();
          }
        if (!g_test_thorough ())
          return;
      }
}

/* A lance never parries, and the search must be able to say so. */
static void
an_idle_cell_is_found_out_and_is_not_offered (void)
{
  g_auto (GStrv) values = NULL;
  ChbCell cell;

  CHB_ASSERT_OK (chb_cell_find, chb_test_tables (), "weapons.jousting-lance.defence", &cell);
  values = values_to_try (&cell);
  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    g_assert_false (differs_in (&scenarios[i], 0, &cell, values));
  g_assert_false (is_offered (&cell));
}

int
main (int argc, char **argv)
{
  chb_test_init (&argc, &argv);
  CHB_ADD_TEST (an_idle_cell_is_found_out_and_is_not_offered);
  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    {
      g_autofree char *path = g_strconcat ("/every-cell-has-an-effect/", table->key, NULL);

      g_test_add_data_func (path, table, try_table);
    }
  return g_test_run ();
}
