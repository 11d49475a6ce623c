/* The game's words that every rule system shares. */
#pragma once

#include "base/chb-terms.h"

typedef enum
{
  CHB_RANK_KING,
  CHB_RANK_EARL,
  CHB_RANK_BARON,
  CHB_RANK_LANDED,
  CHB_RANK_LANDLESS,
  CHB_RANK_SQUIRE,
  CHB_RANK_GENTLE, /* of gentle birth, and no knight: a lady, a herald, a child */
  CHB_RANK_COMMONER,
  CHB_N_RANKS
} ChbRank;

/* Those who ride in the lists. The King does not. */
static inline gboolean
chb_rank_is_knightly (ChbRank rank)
{
  return rank >= CHB_RANK_EARL && rank <= CHB_RANK_LANDLESS;
}

typedef enum
{
  CHB_SEX_MALE,
  CHB_SEX_FEMALE
} ChbSex;

/* The stock kits. A campaign's own follow them, in ChbTables. */
typedef enum
{
  CHB_KIT_NONE,
  CHB_KIT_POOR,
  CHB_KIT_BACHELOR,
  CHB_KIT_WEALTHY,
  CHB_N_KITS
} ChbKit;

typedef enum
{
  CHB_STRENGTH,
  CHB_ENDURANCE,
  CHB_DEXTERITY,
  CHB_AGILITY,
  CHB_EYESIGHT,
  CHB_INTELLIGENCE,
  CHB_WILL,
  CHB_N_ATTRIBUTES
} ChbAttribute;

typedef enum
{
  CHB_SKILL_INITIATIVE,
  CHB_SKILL_RIDING,
  CHB_SKILL_LANCE,
  CHB_SKILL_BROADSWORD,
  CHB_SKILL_MACE,
  CHB_SKILL_SHIELD,
  CHB_SKILL_DODGE,
  CHB_SKILL_UNARMED,
  CHB_SKILL_LONGBOW,
  CHB_SKILL_SPEAR,
  CHB_SKILL_THROWING,
  CHB_SKILL_PHYSICIAN,
  CHB_N_SKILLS
} ChbSkill;

typedef enum
{
  CHB_CF,
  CHB_MF,
  CHB_MS,
  CHB_CS,
  CHB_N_LEVELS
} ChbLevel;

typedef enum
{
  CHB_ASPECT_BLUNT,
  CHB_ASPECT_EDGE,
  CHB_ASPECT_POINT,
  CHB_N_ASPECTS,
  /* No blow has these, and no armour stops them: they are only kinds of injury. */
  CHB_ASPECT_BURN = CHB_N_ASPECTS,
  CHB_ASPECT_ILLNESS
} ChbAspect;

typedef enum
{
  CHB_SEVERITY_MINOR,
  CHB_SEVERITY_SERIOUS,
  CHB_SEVERITY_GRIEVOUS,
  CHB_N_SEVERITIES
} ChbSeverity;

typedef enum
{
  CHB_ZONE_HEAD,
  CHB_ZONE_ARMS,
  CHB_ZONE_BODY,
  CHB_ZONE_LEGS,
  CHB_N_ZONES
} ChbZone;

/* The stock materials, the weakest first. A campaign's own follow them, in ChbTables. */
typedef enum
{
  CHB_MATERIAL_CLOTH,
  CHB_MATERIAL_QUILT,
  CHB_MATERIAL_LEATHER,
  CHB_MATERIAL_KURBUL,
  CHB_MATERIAL_RING,
  CHB_MATERIAL_MAIL,
  CHB_MATERIAL_SCALE,
  CHB_MATERIAL_PLATE,
  CHB_N_MATERIALS
} ChbMaterial;

typedef enum
{
  CHB_BOW_LIGHT,
  CHB_BOW_MEDIUM,
  CHB_BOW_HEAVY,
  CHB_N_BOW_WEIGHTS
} ChbBowWeight;

/* In the order that they are shot. */
typedef enum
{
  CHB_RANGE_LONG,
  CHB_RANGE_MIDDLE,
  CHB_RANGE_SHORT,
  CHB_N_RANGES
} ChbRange;

typedef enum
{
  CHB_TARGET_BULLSEYE,
  CHB_TARGET_INNER,
  CHB_TARGET_OUTER,
  CHB_N_TARGET_RINGS
} ChbTargetRing;

/* A wrestler's strikes. */
typedef enum
{
  CHB_STRIKE_PUNCH,
  CHB_STRIKE_ELBOW,
  CHB_STRIKE_BARGE,
  CHB_STRIKE_KICK,
  CHB_STRIKE_KNEE,
  CHB_STRIKE_SWEEP,
  CHB_STRIKE_HEAD_BUTT,
  CHB_STRIKE_BITE,
  CHB_N_STRIKES
} ChbStrike;

typedef enum
{
  CHB_HANDS_TWO,
  CHB_HANDS_ONE,
  CHB_N_HANDS
} ChbHands;

typedef enum
{
  CHB_ENDING_NONE,
  CHB_ENDING_BYE,
  CHB_ENDING_WALKOVER,
  CHB_ENDING_UNHORSED,
  CHB_ENDING_WITHDRAWN,
  CHB_ENDING_ON_FOOT,
  CHB_ENDING_AWARDED,
  CHB_ENDING_SCORED, /* a contest for one, a battle or a chase */
  CHB_ENDING_FALLS,
  CHB_ENDING_OUT_OF_RING,
  CHB_ENDING_KNOCKED_OUT,
  CHB_ENDING_YIELDED,
  CHB_ENDING_DECISION,
  /* Only in a duel */
  CHB_ENDING_LANCES,
  CHB_ENDING_THROWN,
  CHB_ENDING_BLOOD,
  CHB_ENDING_DRAWN, /* it has no winner */
  CHB_ENDING_REFUSED,
  CHB_N_ENDINGS
} ChbEnding;

/* The two contestants of a bout, in the order that they are named. */
typedef enum
{
  CHB_SIDE_A,
  CHB_SIDE_B,
  CHB_N_SIDES
} ChbSide;

#define CHB_FOREACH_SIDE(side) for (ChbSide side = CHB_SIDE_A; side < CHB_N_SIDES; side++)

static inline ChbSide
chb_other (ChbSide side)
{
  return side == CHB_SIDE_A ? CHB_SIDE_B : CHB_SIDE_A;
}

extern const ChbTerm chb_ranks[];
extern const ChbTerm chb_sexes[];
extern const ChbTerm chb_kits[];
extern const ChbTerm chb_attributes[];
extern const ChbTerm chb_skills[];
extern const ChbTerm chb_levels[];
extern const ChbTerm chb_aspects[];
extern const ChbTerm chb_severities[];
extern const ChbTerm chb_zones[];
extern const ChbTerm chb_materials[];
extern const ChbTerm chb_bow_weights[];
extern const ChbTerm chb_ranges[];
extern const ChbTerm chb_target_rings[];
extern const ChbTerm chb_strikes[];
extern const ChbTerm chb_unit_letters[];
extern const ChbTerm chb_endings[];

/* Of one team, as the Grand Melee begins. */
#define CHB_MOST_MELEE_UNITS 10
/* That a house rule may ask for, to win an encounter there. */
#define CHB_LONGEST_LEAD 20

/* What a knight is after in the Grand Melee. One who has not said keeps with his unit. */
typedef enum
{
  CHB_MELEE_AIM_UNSAID,
  CHB_MELEE_AIM_KEEP,
  CHB_MELEE_AIM_GLORY,
  CHB_MELEE_AIM_FOE,
  CHB_MELEE_AIM_GUARD,
  CHB_N_MELEE_AIMS
} ChbMeleeAim;

extern const ChbTerm chb_melee_aims[];
