#include "campaign/chb-sample.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-agenda.h"
#include "campaign/chb-calendar.h"
#include "campaign/journal/chb-mention.h"
#include "campaign/months/chb-pastimes.h"
#include "campaign/months/chb-recurring-payments.h"
#include "events/contingents/chb-contingents-event.h"
#include "events/joust/chb-joust-event.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-debts.h"
#include "play/money/chb-outfit.h"
#include "play/money/chb-ransoms.h"
#include "play/odds/chb-betting.h"
#include "play/people/chb-generator.h"
#include "play/people/chb-wound-care.h"
#include "play/realm/chb-gentry.h"
#include "play/realm/chb-newcomers.h"
#include "play/realm/chb-settling.h"
#include "play/tournament/chb-battle.h"
#include "play/tournament/chb-draw.h"

/* If a change to the rules spoils the story, tests/campaign/test-sample.c says so: try the next seeds. */
#define SEED 7
#define GENERATED_KNIGHTS 60
#define GENERATED_COMMONERS 8
#define DAYS_SINCE_THE_BATTLE 8
#define DAYS_SINCE_THE_KICK 11
#define NEIGHBOURS_IN_THE_BATTLE 15

enum
{
  POOR_KNIGHT,
  RICH_KNIGHT,
  MASKED_KNIGHT,
  ARCHER,
  N_PLAYERS
};

static const struct
{
  const char *name, *alias, *home, *notes, *secret;
  ChbRank rank;
  ChbKit kit;
  ChbSkill best_skill;
  int mastery, age;
  const char *lordship; /* his liege's */
} players[N_PLAYERS] = {
  [POOR_KNIGHT] = { "Sir Osric Tarn", NULL, "Setrew",
                    N_ ("A younger son, who lives on what he wins in the lists."), NULL, CHB_RANK_LANDLESS,
                    CHB_KIT_BACHELOR, CHB_SKILL_LANCE, 88, 24, "Setrew" },
  [RICH_KNIGHT] = { "Sir Maelor Ashby", NULL, "Minarsas",
                    N_ ("His manor is a rich one, and he lends freely."), NULL, CHB_RANK_LANDED,
                    CHB_KIT_WEALTHY, CHB_SKILL_RIDING, 90, 38, "Vemion" },
  [MASKED_KNIGHT] = { "Dame Isaut Verrin", N_ ("The Knight of the Heron"), "Qualdris", NULL,
                      N_ ("She rides unknown, because her father has forbidden it."), CHB_RANK_LANDED,
                      CHB_KIT_BACHELOR, CHB_SKILL_LANCE, 94, 26, "Osel" },
  [ARCHER] = { "Wat Fletcher", NULL, "Setrew", N_ ("Sir Osric’s man, and the better shot."), NULL,
               CHB_RANK_COMMONER, CHB_KIT_NONE, CHB_SKILL_LONGBOW, 92, 31 },
};

typedef struct
{
  ChbCampaign *campaign;
  ChbKnight *party[N_PLAYERS];
} Sample;

static const char *
translate (const char *text)
{
  return text ? _ (text) : "";
}

static ChbOccasion *
coming (const Sample *sample, ChbBusiness business, const ChbEventKind *kind)
{
  const ChbTournament *tournament = chb_tournament_coming (sample->campaign);

  return chb_calendar_find (tournament, business, kind ? chb_event_find (tournament, kind->key) : NULL);
}

/* For that age in the second year. */
static ChbDate
birth_of (int age)
{
  return chb_date (CHB_USUAL_YEAR - age, 1 + age % 2, 1 + age % CHB_DAYS_IN_MONTH);
}

static gboolean
gather_the_party (Sample *sample, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (sample->campaign, "");

  for (int i = 0; i < N_PLAYERS; i++)
    {
      ChbKnight *person;
      ChbPersonDraft draft;

      chb_person_draft_init (&draft, players[i].name, players[i].rank);
      draft.born = birth_of (players[i].age);
      draft.kit = (int) players[i].kit;
      draft.skill[players[i].best_skill] = players[i].mastery;
      person = sample->party[i] = chb_generate_person (sample->campaign, &draft, error);
      if (!person)
        return FALSE;
      CHB_SET (person, player, TRUE);
      CHB_SET_TEXT (person, home, players[i].home);
      CHB_SET_TEXT (person, alias, translate (players[i].alias));
      CHB_SET_TEXT (person, notes, translate (players[i].notes));
      CHB_SET_TEXT (person, secret, translate (players[i].secret));
    }
  return chb_change_commit (change);
}

static ChbKnight *
find_lord (const ChbCampaign *campaign, const char *lordship)
{
  CHB_FOREACH (ChbFief, fief, campaign)
    if (g_str_equal (fief->name, lordship))
      return chb_fief_holder (fief);
  return NULL;
}

/* A brother, or the founder of a house for @player if he has none. */
static ChbKnight *
add_kinsman (const ChbKnight *player, const char *name, ChbRank rank, int age, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (player);
  ChbRng rng = chb_gentry_stream (campaign);
  ChbGentryDraft draft = { .name = name,
                           .rank = rank,
                           .days_old = campaign->today - birth_of (age),
                           .house = chb_house_of (player),
                           .parent = chb_parent_of (player),
                           .liege = chb_liege_of (player),
                           .home = player->home };

  return chb_gentry_add (campaign, &rng, &draft, error);
}

static gboolean
give_father (ChbKnight *player, const char *name, int age, GError **error)
{
  const ChbKnight *father = add_kinsman (player, name, CHB_RANK_GENTLE, age, error);

  return father && chb_realm_set_parent (player, father, error);
}

static gboolean
settle_the_party (const Sample *sample, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (sample->campaign, "");
  ChbKnight *const *party = sample->party;

  for (int i = 0; i < ARCHER; i++)
    CHB_SET (party[i], liege, chb_id (find_lord (sample->campaign, players[i].lordship)));
  return chb_realm_set_liege (party[ARCHER], party[POOR_KNIGHT], error)
         && give_father (party[POOR_KNIGHT], "Godric Tarn", 56, error)
         && add_kinsman (party[POOR_KNIGHT], "Edmer Tarn", CHB_RANK_LANDED, 31, error)
         && chb_realm_take_house_arms (party[POOR_KNIGHT], error)
         && give_father (party[MASKED_KNIGHT], "Aubrec Verrin", 54, error)
         && chb_realm_take_house_arms (party[MASKED_KNIGHT], error)
         && chb_realm_settle_people (sample->campaign, CHB_REALM_KALDOR, error)
         && chb_realm_add_squire (party[RICH_KNIGHT], "", error) && chb_change_commit (change);
}

static gboolean
is_plain_knight (const ChbKnight *person)
{
  return !person->player && person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person)
         && !chb_is_lord (person);
}

static gboolean
play_last_year (const Sample *sample, GError **error)
{
  if (!chb_calendar_play_year (sample->campaign, error))
    return FALSE;
  return chb_journal_sum_up (sample->campaign, NULL, _ ("A First Year in the Lists"), "", TRUE, error);
}

static gboolean
fight_at_the_ford (const Sample *sample, GError **error)
{
  ChbCampaign *campaign = sample->campaign;
  ChbDate date = coming (sample, CHB_BUSINESS_EVENT, &chb_joust_event)->date - DAYS_SINCE_THE_BATTLE;
  g_autoptr (GPtrArray) knights = g_ptr_array_new ();
  ChbRecord *halt;
  ChbEvent *battle;
  ChbBout *waiting;

  if (!chb_calendar_advance (campaign, date - campaign->today, CHB_TABLE_ABSENT, &halt, error))
    return FALSE;
  g_ptr_array_add (knights, sample->party[RICH_KNIGHT]);
  CHB_FOREACH (ChbKnight, person, campaign)
    if (knights->len <= NEIGHBOURS_IN_THE_BATTLE && is_plain_knight (person))
      g_ptr_array_add (knights, person);
  battle = chb_battle_plan (campaign, &chb_contingents_event, _ ("The Fight at the Ford"), date, error);
  return battle && chb_battle_place_all (battle, knights, error)
         && chb_run_event (battle, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &waiting, error);
}

static ChbWeapon *
tourney_sword_of (const ChbKnight *knight)
{
  CHB_FOREACH_OF (ChbWeapon, weapon, knight)
    if (chb_possession_role (weapon) == CHB_ROLE_BLUNTED_SWORD)
      return weapon;
  return NULL;
}

static gboolean
borrow_for_the_lists (const Sample *sample, GError **error)
{
  const ChbKnight *poor = sample->party[POOR_KNIGHT];
  ChbLoan loan = {
    .creditor = chb_id (sample->party[RICH_KNIGHT]),
    .debtor = chb_id (poor),
    .amount = 10 * CHB_SHILLING,
    .days = 3 * CHB_DAYS_IN_MONTH,
    .terms = { .instalments = 2, .interval = CHB_DAYS_IN_MONTH, .pledge = chb_id (tourney_sword_of (poor)) },
    .note = _ ("For lances and lodging")
  };

  return chb_loan_make (sample->campaign, &loan, error) != NULL;
}

/* The archer has his wage from the first of next month, and keeps his eye in. */
static gboolean
retain_the_archer (const Sample *sample, GError **error)
{
  ChbRecurringTerms wage = { .what = CHB_RECURRING_WAGE,
                             .from = chb_id (sample->party[POOR_KNIGHT]),
                             .to = chb_id (sample->party[ARCHER]),
                             .amount = CHB_SHILLING,
                             .period = CHB_EVERY_MONTH,
                             .next = chb_recurring_usual_start (sample->campaign),
                             .note = "" };

  return chb_recurring_add (sample->campaign, &wage, error)
         && chb_pastime_choose (sample->party[ARCHER], CHB_PASTIME_PRACTICE,
                                chb_skills[CHB_SKILL_LONGBOW].key, FALSE, error);
}

static gboolean
hurt_the_archer (const Sample *sample, GError **error)
{
  ChbNewWound kick = { .date =
                           coming (sample, CHB_BUSINESS_EVENT, &chb_joust_event)->date - DAYS_SINCE_THE_KICK,
                       .aspect = CHB_ASPECT_BLUNT,
                       .place = CHB_PLACE_THIGH,
                       .flank = CHB_FLANK_LEFT,
                       .severity = CHB_SEVERITY_SERIOUS,
                       .points = 14,
                       .cause = _ ("Kicked by Sir Osric’s war-horse") };

  return chb_wound_enter (sample->party[ARCHER], &kick, error) != NULL;
}

static gboolean
make_ready (const Sample *sample, GError **error)
{
  ChbCampaign *campaign = sample->campaign;
  ChbKnight *poor = sample->party[POOR_KNIGHT];
  ChbKnight *stranger = chb_campaign_next (campaign, chb_id (sample->party[N_PLAYERS - 1]));
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");

  while (!is_plain_knight (stranger))
    stranger = chb_campaign_next (campaign, chb_id (stranger));
  for (int i = 0; i < ARCHER; i++)
    chb_outfit (sample->party[i], players[i].kit);
  chb_add_note (campaign, _ ("Dame Isaut’s father arrives for the feast"),
                coming (sample, CHB_BUSINESS_CLOSE, NULL)->date, TRUE, NULL);
  return borrow_for_the_lists (sample, error) && retain_the_archer (sample, error)
         && hurt_the_archer (sample, error)
         && chb_ransom_enter (poor, stranger, chb_ransom_by_the_scale (poor), chb_ransom_usual_due (campaign),
                              _ ("Taken on the road, and freed on his word"), error)
         && chb_change_commit (change);
}

static gboolean
write_up_the_eve (const Sample *sample, GError **error)
{
  ChbCampaign *campaign = sample->campaign;
  g_autofree char *poor = chb_mention_write (sample->party[POOR_KNIGHT]);
  g_autofree char *rich = chb_mention_write (sample->party[RICH_KNIGHT]);
  g_autofree char *masked = chb_mention_write (sample->party[MASKED_KNIGHT]);
  g_autofree char *secret =
      g_strdup_printf (_ ("A groom has seen %s without her helm. He wants **a pound**."), masked);
  g_autofree char *lines =
      g_strdup_printf (_ ("You came down to the lists in the rain, and *not one inn* had a dry bed.\n\n"
                          "- %s owes a ransom, and must win to pay it.\n"
                          "- %s has lent him the price of his lances, against his sword.\n"
                          "- %s dines alone, and the heralds are curious."),
                       poor, rich, masked);

  return chb_journal_write (campaign, &(ChbNoteDraft){ secret, campaign->today }, error)
         && chb_journal_sum_up (campaign, NULL, _ ("The Eve of the Joust"), lines, TRUE, error);
}

static gboolean
begin_the_joust (const Sample *sample, GError **error)
{
  ChbOccasion *joust = coming (sample, CHB_BUSINESS_EVENT, &chb_joust_event);
  ChbWagerTerms wager = { .event = chb_occasion_event (joust),
                          .backed = sample->party[POOR_KNIGHT],
                          .backer = sample->party[ARCHER],
                          .stake = CHB_SHILLING,
                          .price = { 10, 1 } };
  ChbRecord *halt;
  ChbBout *waiting;

  if (!chb_calendar_reach (joust, CHB_TABLE_ABSENT, &halt, error)
      || !chb_draw (wager.event, CHB_DRAW_RANDOM, error) || !write_up_the_eve (sample, error))
    return FALSE;
  return chb_wager_place (&wager, error)
         && chb_run_event (wager.event, CHB_TABLE_ABSENT, CHB_RUN_ROUND, &waiting, error)
         && chb_run_event (wager.event, CHB_TABLE_PRESENT, CHB_RUN_ROUND, &waiting, error);
}

ChbCampaign *
chb_sample_new (const ChbTables *stock_tables, GError **error)
{
  g_autoptr (ChbCampaign) campaign = chb_campaign_start (stock_tables, SEED, CHB_USUAL_YEAR - 1);
  Sample sample = { campaign };

  chb_history_reset (campaign, FALSE);
  if (!gather_the_party (&sample, error)
      || !chb_generate_field (campaign, CHB_REALM_KALDOR, GENERATED_KNIGHTS, GENERATED_COMMONERS, error)
      || !settle_the_party (&sample, error) || !play_last_year (&sample, error)
      || !fight_at_the_ford (&sample, error) || !make_ready (&sample, error)
      || !begin_the_joust (&sample, error))
    return NULL;
  chb_history_reset (campaign, TRUE);
  return g_steal_pointer (&campaign);
}
