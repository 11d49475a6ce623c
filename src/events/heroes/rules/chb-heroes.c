/* The battle around the heroes, and how it ends for them. */
#include "events/heroes/rules/chb-heroes-private.h"

#define LARGE 9999
#define SLOT(member, name, min, max) CHB_SLOT (ChbHeroes, member, name, min, max)

static const ChbSlot slots[] = {
  SLOT (setup.turns, "turns", 1, CHB_MOST_HERO_TURNS),
  SLOT (setup.breakpoint, "breakpoints", 1, 100),
  SLOT (setup.veterans, "veterans", 0, 6),
  SLOT (setup.armour, "unit-armour", 0, 20),
  SLOT (turn, "turn", 0, CHB_MOST_HERO_TURNS + 1),
  SLOT (losses, "losses", 0, 100),
  SLOT (turns_in_contact, "contact", 0, CHB_MOST_HERO_TURNS),
  SLOT (n_men, "men", 0, CHB_MAX_HEROES),
  SLOT (player, "player", 0, 1),
  SLOT (can_die, "can-die", 0, 1),
  SLOT (tactics, "tactics", -LARGE, LARGE),
  SLOT (glory, "glory", -LARGE, LARGE),
  SLOT (glory_mounted, "glory-mounted", -LARGE, LARGE),
  SLOT (combat, "combat", -LARGE, LARGE),
  SLOT (armour, "armour", 0, LARGE),
  SLOT (horse, "horse", 0, G_MAXINT),
  SLOT (state, "state", 0, CHB_HERO_DEAD),
  SLOT (position, "position", 0, CHB_N_POSITIONS - 1),
  SLOT (worst, "worst", CHB_UNHURT, CHB_GRADE_CRITICAL),
  SLOT (is_escorting, "escorting", 0, 1),
  SLOT (feats, "feats", 0, LARGE),
  SLOT (poor_turns, "poor", 0, LARGE),
  SLOT (renown, "renown", -LARGE, LARGE),
  SLOT (experience, "experience", 0, LARGE),
  { 0 },
};

/* To the nearest half point, with ties going up. */
static int
halves_of (int figure, int divisor)
{
  return (4 * figure + divisor) / (2 * divisor);
}

static void
draw_up (const ChbHeroTurn *turn)
{
  const ChbHeroes *self = turn->battle;

  chb_hero_note (turn, CHB_HEROES_MUSTER,
                 CHB_FIGURES (self->setup.turns, self->setup.breakpoint[CHB_SIDE_A],
                              self->setup.breakpoint[CHB_SIDE_B]));
  for (int man = 0; man < self->n_men; man++)
    if (self->state[man] == CHB_HERO_FIGHTING)
      chb_hero_note (turn, CHB_HEROES_POSTED, CHB_FIGURES (man, self->position[man]));
}

/* The dice give the suggested loss, which the GM may change. */
static int
decide_loss (const ChbHeroTurn *turn, int code, int extra)
{
  int loss = chb_dice_roll_unseen (turn->dice, 6) - 2 + extra;

  loss += chb_dice_roll_unseen (turn->dice, 6);
  loss += turn->situation == CHB_SITUATION_CHARGE ? turn->tables->heroes.battle.charge_losses : 0;
  return chb_dice_ask_number (turn->dice, CHB_SIDE_B, code, 100, MIN (loss, 100), NULL);
}

static void
choose_situation (ChbHeroTurn *turn)
{
  int roll = chb_dice_roll_unseen (turn->dice, 6);
  gboolean veterans = chb_dice_roll_unseen (turn->dice, 6) > 6 - turn->battle->setup.veterans;
  ChbSituation rolled = roll == 1   ? CHB_SITUATION_MISSILES
                        : roll <= 4 ? CHB_SITUATION_MELEE
                                    : CHB_SITUATION_CHARGE;

  turn->situation =
      (ChbSituation) chb_dice_choose (turn->dice, CHB_SIDE_B, CHB_HEROES_SITUATION,
                                      CHB_BIT (CHB_SITUATION_CHARGE + 1) - 1, (int) rolled, NULL);
  turn->veterans =
      turn->situation != CHB_SITUATION_MISSILES
      && chb_dice_choose (turn->dice, CHB_SIDE_B, CHB_HEROES_VETERANS, CHB_NO_OR_YES, veterans, NULL);
  chb_hero_note (turn, CHB_HEROES_MISSILES + (int) turn->situation, CHB_FIGURES (turn->veterans));
  turn->loss = decide_loss (turn, CHB_HEROES_OWN_LOSS, 0);
}

/* Each feat rescues one who has just fallen, or else may take a prisoner. */
static void
spend_feat (const ChbHeroTurn *turn, int man, guint fallen)
{
  const struct ChbHeroCampaignFigures *figures = &turn->tables->heroes.campaign;
  ChbHeroes *self = turn->battle;

  for (int other = 0; other < self->n_men; other++)
    if ((fallen & CHB_BIT (other)) && self->state[other] == CHB_HERO_DOWN)
      {
        self->state[other] = CHB_HERO_SAFE;
        self->is_escorting[man] = TRUE;
        self->renown[man] += figures->rescue_renown;
        chb_hero_note (turn, CHB_HEROES_RESCUES, CHB_FIGURES (man, other));
        return;
      }
  if (chb_hero_roll (turn, CHB_HEROES_PRISONER, 1, CHB_FIGURES (man, figures->prisoner_from))
      >= figures->prisoner_from)
    chb_hero_note (turn, CHB_HEROES_TAKES_PRISONER, CHB_FIGURES (man));
}

static void
fight_turn (ChbHeroTurn *turn)
{
  ChbHeroes *self = turn->battle;
  guint fought = 0, feats = 0;
  int n_feats = 0, enemy_loss;

  chb_hero_note (turn, CHB_HEROES_TURN, CHB_FIGURES (self->turn));
  choose_situation (turn);
  for (int man = 0; man < self->n_men; man++)
    if (self->state[man] == CHB_HERO_FIGHTING)
      {
        gboolean feat = chb_hero_fight (turn, man);

        fought |= CHB_BIT (man);
        feats |= feat ? CHB_BIT (man) : 0;
        n_feats += feat ? 1 : 0;
      }
  for (int man = 0; man < self->n_men; man++)
    if ((feats & CHB_BIT (man)) && self->state[man] == CHB_HERO_FIGHTING)
      spend_feat (turn, man, fought);

  enemy_loss = decide_loss (turn, CHB_HEROES_ENEMY_LOSS, n_feats);
  self->losses[CHB_SIDE_A] = MIN (self->losses[CHB_SIDE_A] + turn->loss, 100);
  self->losses[CHB_SIDE_B] = MIN (self->losses[CHB_SIDE_B] + enemy_loss, 100);
  chb_hero_note (turn, CHB_HEROES_LOSSES,
                 CHB_FIGURES (turn->loss, self->losses[CHB_SIDE_A], enemy_loss, self->losses[CHB_SIDE_B]));
  if (self->turns_in_contact > 0 || turn->situation != CHB_SITUATION_MISSILES)
    self->turns_in_contact = MIN (self->turns_in_contact + 1, CHB_MOST_HERO_TURNS);
}

static gboolean
is_broken (const ChbHeroes *self, ChbSide side)
{
  return self->losses[side] >= self->setup.breakpoint[side];
}

/* If both break in one turn, or neither does, the lower losses win. */
static ChbDay
judge (const ChbHeroes *self)
{
  if (is_broken (self, CHB_SIDE_A) != is_broken (self, CHB_SIDE_B))
    return is_broken (self, CHB_SIDE_B) ? CHB_DAY_NORTH : CHB_DAY_SOUTH;
  if (self->losses[CHB_SIDE_A] == self->losses[CHB_SIDE_B])
    return CHB_DAY_DRAWN;
  return self->losses[CHB_SIDE_A] < self->losses[CHB_SIDE_B] ? CHB_DAY_NORTH : CHB_DAY_SOUTH;
}

static void
find_the_fallen (const ChbHeroTurn *turn, int man, ChbDay day)
{
  const struct ChbHeroCampaignFigures *figures = &turn->tables->heroes.campaign;
  ChbHeroes *self = turn->battle;

  if (day != CHB_DAY_SOUTH)
    {
      self->state[man] = CHB_HERO_SAFE;
      chb_hero_note (turn, CHB_HEROES_RECOVERED, CHB_FIGURES (man));
    }
  else if (self->can_die[man]
           && chb_hero_roll (turn, CHB_HEROES_FATE, 1, CHB_FIGURES (man, figures->slain_on))
                  <= figures->slain_on)
    {
      self->state[man] = CHB_HERO_DEAD;
      chb_hero_note (turn, CHB_HEROES_KILLED, CHB_FIGURES (man));
    }
  else
    {
      self->state[man] = CHB_HERO_CAPTIVE;
      self->renown[man] += figures->captive_renown;
      chb_hero_note (turn, CHB_HEROES_CAPTURED, CHB_FIGURES (man));
    }
}

static void
end_battle (const ChbHeroTurn *turn)
{
  static const int for_the_result[] = { [CHB_DAY_NORTH] = 3, [CHB_DAY_DRAWN] = 2, [CHB_DAY_SOUTH] = 1 };
  ChbHeroes *self = turn->battle;
  ChbDay day = judge (self);
  ChbSide winner = day == CHB_DAY_SOUTH ? CHB_SIDE_B : CHB_SIDE_A;

  chb_hero_note (turn, CHB_HEROES_DUSK, NULL);
  CHB_FOREACH_SIDE (side)
    if (is_broken (self, side))
      chb_dice_note (turn->dice, side, CHB_HEROES_BREAKS, NULL);
  chb_dice_note (turn->dice, winner, day == CHB_DAY_DRAWN ? CHB_HEROES_DRAWN : CHB_HEROES_WON, NULL);
  for (int man = 0; man < self->n_men; man++)
    {
      if (self->state[man] == CHB_HERO_DOWN)
        find_the_fallen (turn, man, day);
      if (self->state[man] == CHB_HERO_ABSENT || self->state[man] == CHB_HERO_DEAD)
        continue;
      self->experience[man] = for_the_result[day] + self->feats[man] + (self->poor_turns[man] == 0 ? 1 : 0);
      chb_hero_note (
          turn, CHB_HEROES_EXPERIENCE,
          CHB_FIGURES (man, for_the_result[day], self->feats[man], self->poor_turns[man] == 0 ? 1 : 0));
    }
  self->contest.score = (int) day;
  chb_contest_finish (&self->contest, winner, CHB_ENDING_SCORED);
}

static void
step (ChbContest *contest, const ChbTables *tables, ChbDice *dice)
{
  ChbHeroes *self = (ChbHeroes *) contest;
  ChbHeroTurn turn = { self, tables, dice };

  if (self->turn > self->setup.turns || is_broken (self, CHB_SIDE_A) || is_broken (self, CHB_SIDE_B))
    {
      end_battle (&turn);
      return;
    }
  if (self->turn == 0)
    draw_up (&turn);
  else
    fight_turn (&turn);
  self->turn++;
}

const ChbRules chb_heroes_rules = { sizeof (ChbHeroes), slots, chb_heroes_phrases, step, .massed = TRUE,
                                    .most_prompts = 4 };

int
chb_hero_penalty (const ChbHeroes *self, int man, const ChbTables *tables)
{
  return (self->worst[man] == CHB_UNHURT ? 0 : 2 * tables->heroes.grades[self->worst[man]].penalty)
         + tables->heroes.tiredness[MIN (self->turns_in_contact, CHB_N_TIREDNESS - 1)];
}

void
chb_heroes_enlist (ChbHeroes *self, int man, const ChbFighter *fighter, int weapon, gboolean on_war_horse,
                   const ChbTables *tables)
{
  const struct ChbHeroCampaignFigures *figures = &tables->heroes.campaign;
  const int *skill = fighter->skill, *attribute = fighter->attribute;
  int old = fighter->injury_points;

  /* Half of what an attribute has over 10 is that many half points. */
  self->tactics[man] =
      halves_of (skill[CHB_SKILL_INITIATIVE], figures->tactics_divisor) + attribute[CHB_INTELLIGENCE] - 10;
  self->glory[man] = halves_of (skill[CHB_SKILL_BROADSWORD], figures->melee_divisor)
                     + attribute[CHB_DEXTERITY] - 10 + 2 * weapon;
  self->glory_mounted[man] =
      halves_of (skill[CHB_SKILL_BROADSWORD] + skill[CHB_SKILL_RIDING], 2 * figures->melee_divisor)
      + attribute[CHB_DEXTERITY] - 10 + 2 * (on_war_horse ? 1 : weapon);
  self->combat[man] =
      halves_of (skill[CHB_SKILL_INITIATIVE], figures->combat_divisor) + attribute[CHB_STRENGTH] - 10;
  self->armour[man] =
      halves_of (MIN (fighter->armour[CHB_ASPECT_EDGE][CHB_PLACE_THORAX], 999), figures->armour_divisor);
  self->horse[man] = fighter->horse.tag;
  self->can_die[man] = fighter->can_die;
  self->worst[man] = old >= figures->serious_from  ? CHB_GRADE_SERIOUS
                     : old >= figures->medium_from ? CHB_GRADE_MEDIUM
                     : old > 0                     ? CHB_GRADE_LIGHT
                                                   : CHB_UNHURT;
}
