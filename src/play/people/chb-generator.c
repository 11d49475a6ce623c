#include "play/people/chb-generator.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "play/chb-names.h"
#include "play/money/chb-breeding.h"
#include "play/money/chb-payments.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-edits.h"
#include "play/people/chb-heraldry.h"
#include "play/people/chb-taken-names.h"

#define LEAST_ATTRIBUTE 9
#define YOUNGEST_SQUIRE 14
#define YOUNGEST_KNIGHT 21
#define HIGHEST_SKILL 200
#define MEAN_SHORTFALL 40 /* of generated knights, in percent of the penalty at 21 */

static int
known_or (int known, int rolled)
{
  return known == CHB_UNKNOWN ? rolled : known;
}

/* The best three of 4d6. */
static int
roll_attribute (ChbRng *rng)
{
  int total = 0, lowest = 6;

  for (int i = 0; i < 4; i++)
    {
      int die = chb_rng_die (rng, 6);

      total += die;
      lowest = MIN (lowest, die);
    }
  return MAX (total - lowest, LEAST_ATTRIBUTE);
}

/* A bit for each of the one or two skills that a commoner is good at. */
static guint
roll_specialities (ChbRng *rng, const ChbTables *tables)
{
  ChbSkill candidates[CHB_N_SKILLS];
  int count = 0;
  guint chosen = 0;

  for (ChbSkill skill = 0; skill < CHB_N_SKILLS; skill++)
    if (tables->skills[skill].specialist > 0)
      candidates[count++] = skill;
  for (int wanted = chb_rng_die (rng, 2); wanted > 0 && count > 0; wanted--)
    {
      int pick = chb_rng_die (rng, count) - 1;

      chosen |= CHB_BIT (candidates[pick]);
      candidates[pick] = candidates[--count];
    }
  return chosen;
}

/* What his age adds to the skills of the table, which are those of the whole field. He is the full penalty
 * short of his prime at 21, and a boy is more. */
static int
skill_for_age (const ChbKnight *person)
{
  const struct ChbRealmFigures *figures = &chb_tables_of (person)->realm;
  int age = chb_knight_age (person, chb_campaign_of (person)->today);
  int short_of_prime = figures->youth_penalty * (figures->prime - age) / (figures->prime - YOUNGEST_KNIGHT);

  if (age < 0 || !chb_knight_is_gentle (person))
    return 0;
  return figures->youth_penalty * MEAN_SHORTFALL / 100
         - CLAMP (short_of_prime, 0, 2 * figures->youth_penalty);
}

static int
roll_skill (ChbRng *rng, const ChbKnight *person, ChbSkill skill, gboolean speciality)
{
  const struct ChbSkillRow *row = &chb_tables_of (person)->skills[skill];
  int base = (person->attribute[row->base[0]] + person->attribute[row->base[1]]
              + person->attribute[row->base[2]] + 1)
             / 3;
  int multiple = person->rank <= CHB_RANK_SQUIRE                   ? row->knight
                 : speciality && person->rank == CHB_RANK_COMMONER ? row->specialist
                                                                   : row->commoner;
  int level = base * multiple + chb_rng_dice (rng, 2, 10) - 2;

  return CLAMP (level + skill_for_age (person), MIN (base, level), MAX (level, HIGHEST_SKILL));
}

static ChbKit
roll_kit (ChbRng *rng, ChbRank rank)
{
  gboolean one_in_three = chb_rng_die (rng, 3) == 1;

  if (!chb_rank_is_knightly (rank))
    return CHB_KIT_NONE;
  if (rank == CHB_RANK_LANDLESS)
    return one_in_three ? CHB_KIT_POOR : CHB_KIT_BACHELOR;
  return rank != CHB_RANK_LANDED || one_in_three ? CHB_KIT_WEALTHY : CHB_KIT_BACHELOR;
}

static ChbRank
roll_rank (ChbRng *rng, const ChbTables *tables)
{
  int roll = chb_rng_die (rng, 100);
  ChbRank rank = CHB_RANK_EARL;

  while (rank < CHB_RANK_LANDLESS && (roll -= tables->ranks[rank].share) > 0)
    rank++;
  return rank;
}

static void
outfit (ChbRng *rng, ChbKnight *person, const ChbPersonDraft *draft)
{
  static const ChbRole for_the_ring[] = { CHB_ROLE_RIDING_HORSE, CHB_ROLE_RIDING_SADDLE, CHB_ROLE_LANCE };
  ChbPossession *saddle;

  chb_equip (person, (ChbKit) known_or (draft->kit, roll_kit (rng, person->rank)));
  if (person->rank == CHB_RANK_SQUIRE && draft->kit == CHB_UNKNOWN)
    for (gsize i = 0; i < G_N_ELEMENTS (for_the_ring); i++)
      chb_grant (person, chb_tables_first_with_role (chb_tables_of (person), for_the_ring[i]), 1, NULL);
  saddle = chb_possessions_find_role (person, CHB_ROLE_WAR_SADDLE);
  /* A kit that was asked for is given exactly. */
  if (draft->kit == CHB_UNKNOWN)
    chb_stable_vary (person);
  if (draft->kit == CHB_UNKNOWN && person->kit == CHB_KIT_BACHELOR && saddle && chb_rng_die (rng, 3) == 1)
    CHB_SET_TEXT (saddle, kind,
                  chb_tables_first_with_role (chb_tables_of (person), CHB_ROLE_RIDING_SADDLE)->row.key);
}

/* Every baron has the wealthy kit, so it tells nothing of one unless it was asked for. */
static gboolean
roll_wealth (ChbRng rng, const ChbKnight *person, const ChbPersonDraft *draft)
{
  if (person->rank == CHB_RANK_BARON && draft->kit == CHB_UNKNOWN)
    return chb_rng_die (&rng, 2) == 1;
  return person->kit == CHB_KIT_WEALTHY;
}

gboolean
chb_check_room (const ChbCampaign *campaign, int newcomers, GError **error)
{
  return (gint64) chb_campaign_count (campaign, CHB_KIND_KNIGHT) + newcomers <= CHB_MAX_PEOPLE
         || chb_refuse (error, _ ("A campaign holds at most 100,000 people"));
}

static ChbRng
dice_for (const ChbCampaign *campaign, const char *purpose, const ChbPersonDraft *draft)
{
  ChbRng rng = chb_rng_branch_named (chb_rng_new (campaign->seed, purpose), draft->name);

  return draft->namesakes > 0 ? chb_rng_branch (rng, draft->namesakes) : rng;
}

static ChbRng
stranger_stream (const ChbCampaign *campaign)
{
  return chb_rng_branch (chb_rng_new (campaign->seed, "stranger"),
                         chb_campaign_last_serial (campaign, CHB_KIND_KNIGHT));
}

static ChbKnight *
generate_stranger (ChbCampaign *campaign, ChbRng *rng, ChbRank rank, int known_sex, int days_old,
                   GError **error)
{
  ChbRng life = chb_rng_branch_named (*rng, "life");
  ChbSex rolled = rank <= CHB_RANK_SQUIRE ? chb_roll_sex (campaign, &life) : CHB_SEX_MALE;
  ChbSex sex = (ChbSex) known_or (known_sex, (int) rolled);

  days_old = known_or (days_old, chb_roll_days_old (campaign, &life, rank));
  for (int attempt = 0;; attempt++)
    {
      g_autofree char *name = chb_name_person (rng, sex, rank != CHB_RANK_COMMONER, attempt);
      ChbPersonDraft draft;
      ChbKnight *person;

      if (chb_name_is_taken (campaign, name))
        continue;
      chb_person_draft_init (&draft, name, rank);
      draft.sex = sex;
      draft.born = chb_birth_date (campaign->today, days_old);
      person = chb_generate_person (campaign, &draft, error);
      if (person)
        CHB_SET_TEXT (person, home, chb_name_home (rng, chb_rng_die (rng, 12) == 1));
      return person;
    }
}

ChbSex
chb_roll_sex (const ChbCampaign *campaign, ChbRng *rng)
{
  int one_in = chb_campaign_tables (campaign)->realm.women;

  return chb_rng_die (rng, one_in) == one_in ? CHB_SEX_FEMALE : CHB_SEX_MALE;
}

int
chb_roll_days_between (const ChbCampaign *campaign, ChbRng *rng, int youngest, int oldest)
{
  int span = (oldest - youngest) * CHB_DAYS_IN_YEAR + campaign->today % CHB_DAYS_IN_YEAR;

  return youngest * CHB_DAYS_IN_YEAR + chb_rng_die (rng, span + 1) - 1;
}

int
chb_roll_days_old (const ChbCampaign *campaign, ChbRng *rng, ChbRank rank)
{
  int oldest = chb_campaign_tables (campaign)->realm.oldest, first, second;

  if (rank == CHB_RANK_SQUIRE)
    return chb_roll_days_between (campaign, rng, YOUNGEST_SQUIRE, YOUNGEST_KNIGHT - 1);
  first = chb_roll_days_between (campaign, rng, YOUNGEST_KNIGHT, oldest);
  second = chb_roll_days_between (campaign, rng, YOUNGEST_KNIGHT, oldest);
  return MIN (first, second);
}

void
chb_person_draft_init (ChbPersonDraft *self, const char *name, ChbRank rank)
{
  *self = (ChbPersonDraft){
    .name = name, .rank = rank, .weight = CHB_UNKNOWN, .kit = CHB_UNKNOWN, .purse = CHB_UNKNOWN
  };
  self->sex = chb_name_is_womans (name) ? CHB_SEX_FEMALE : CHB_SEX_MALE;
  for (ChbAttribute attribute = 0; attribute < CHB_N_ATTRIBUTES; attribute++)
    self->attribute[attribute] = CHB_UNKNOWN;
  for (ChbSkill skill = 0; skill < CHB_N_SKILLS; skill++)
    self->skill[skill] = CHB_UNKNOWN;
}

ChbKnight *
chb_generate_person (ChbCampaign *campaign, const ChbPersonDraft *draft, GError **error)
{
  const ChbTables *tables = chb_campaign_tables (campaign);
  ChbRng rng = dice_for (campaign, "person", draft);
  guint specialities = roll_specialities (&rng, tables);
  ChbPayment opening = { CHB_REASON_OPENING, CHB_ACCOUNT_WORLD, 0,
                         draft->purse == CHB_UNKNOWN ? tables->ranks[draft->rank].purse : draft->purse };
  ChbKnight *person;

  if (!chb_check_room (campaign, 1, error))
    return NULL;
  person = CHB_ADD (ChbKnight, campaign, NULL);
  CHB_SET_TEXT (person, name, draft->name);
  CHB_SET (person, rank, draft->rank);
  CHB_SET (person, sex, draft->sex);
  CHB_SET (person, born, draft->born);
  if (draft->arms)
    CHB_SET_TEXT (person, arms, draft->arms);
  else
    chb_heraldry_grant (person);
  CHB_SET (person, weight,
           known_or (draft->weight, (draft->sex == CHB_SEX_FEMALE ? 120 : 144) + chb_rng_die (&rng, 56)));
  for (ChbAttribute i = 0; i < CHB_N_ATTRIBUTES; i++)
    CHB_SET (person, attribute[i], known_or (draft->attribute[i], roll_attribute (&rng)));
  for (ChbSkill i = 0; i < CHB_N_SKILLS; i++)
    CHB_SET (person, skill[i],
             known_or (draft->skill[i], roll_skill (&rng, person, i, (specialities & CHB_BIT (i)) != 0)));
  outfit (&rng, person, draft);
  CHB_SET (person, wealthy, roll_wealth (dice_for (campaign, "wealth", draft), person, draft));

  opening.to = chb_id (person);
  return chb_pay (campaign, &opening, error) ? person : NULL;
}

ChbKnight *
chb_generate_stranger (ChbCampaign *campaign, int days_old, GError **error)
{
  ChbRng rng = stranger_stream (campaign);
  ChbRank rank = roll_rank (&rng, chb_campaign_tables (campaign));

  return generate_stranger (campaign, &rng, rank, CHB_UNKNOWN, days_old, error);
}

gboolean
chb_generate_people (ChbCampaign *campaign, int knights, int commoners, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Generate People"));

  if (!chb_check_room (campaign, knights + commoners, error))
    return FALSE;
  for (int i = 0; i < knights + commoners; i++)
    {
      ChbRng rng = stranger_stream (campaign);
      ChbRank rank = i < knights ? roll_rank (&rng, chb_campaign_tables (campaign)) : CHB_RANK_COMMONER;

      if (!generate_stranger (campaign, &rng, rank, CHB_UNKNOWN, CHB_UNKNOWN, error))
        return FALSE;
    }
  return chb_change_commit (change);
}

ChbKnight *
chb_add_person (ChbCampaign *campaign, const char *name, ChbRank rank, gboolean player, GError **error)
{
  return chb_add_person_of (campaign, name, rank, CHB_UNKNOWN, CHB_UNKNOWN, player, error);
}

ChbKnight *
chb_add_person_of (ChbCampaign *campaign, const char *name, ChbRank rank, int sex, int age, gboolean player,
                   GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Add Person"));
  g_autofree char *clean = g_strstrip (chb_text_clean (name, FALSE));
  ChbRng rng = stranger_stream (campaign), birth = chb_rng_branch_named (rng, "birth");
  int days_old = age == CHB_UNKNOWN ? CHB_UNKNOWN : chb_roll_days_between (campaign, &birth, age, age);
  ChbKnight *person = NULL;

  if (*clean == '\0')
    person = generate_stranger (campaign, &rng, rank, sex, days_old, error);
  else if (chb_check_name (campaign, NULL, clean, error))
    {
      ChbPersonDraft draft;

      chb_person_draft_init (&draft, clean, rank);
      draft.sex = sex == CHB_SEX_FEMALE ? CHB_SEX_FEMALE : draft.sex;
      draft.born = age == CHB_UNKNOWN ? 0 : chb_birth_date (campaign->today, days_old);
      person = chb_generate_person (campaign, &draft, error);
    }
  if (person)
    {
      CHB_SET (person, player, player);
      if (person->kit == CHB_KIT_POOR)
        chb_equip (person, CHB_KIT_BACHELOR);
      chb_change_commit (change);
    }
  return person;
}
