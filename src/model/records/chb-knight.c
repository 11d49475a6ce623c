#include "model/records/chb-knight.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"

#define ATTRIBUTE(index, name, label)                                                                        \
  {                                                                                                          \
    CHB_FIELD (ChbKnight, attribute[index], name, INT, label),                                               \
        .is_kept = TRUE, .min = 1, .max = 30, .initial = 10, .group = "attributes", .required = TRUE         \
  }
#define SKILL(index, name, label)                                                                            \
  {                                                                                                          \
    CHB_FIELD (ChbKnight, skill[index], name, INT, label), .is_kept = TRUE, .max = 200, .group = "skills",   \
                                                           .required = TRUE                                  \
  }

const ChbTerm chb_pastimes[] = {
  { "none", N_ ("Nothing in particular") },      { "practice", N_ ("Practice") },
  { "service", N_ ("Service with a liege") },    { "rest", N_ ("Resting") },
  { "travel", N_ ("Travel to small tourneys") }, { NULL, NULL },
};

const ChbTerm chb_rollings[] = {
  { "what-matters", N_ ("What matters") },
  { "everything", N_ ("Everything") },
  { "nothing", N_ ("Nothing") },
  { NULL, NULL },
};

const ChbTerm chb_states[] = {
  { "active", N_ ("Active") },
  { "retired", N_ ("Retired") },
  { "dead", N_ ("Dead") },
  { NULL, NULL },
};

const ChbTerm chb_posts[] = {
  { "none", N_ ("None") },       { "sheriff", N_ ("Sheriff") }, { "herald", N_ ("Chief Herald") },
  { "marshal", N_ ("Marshal") }, { "usurer", N_ ("Usurer") },   { NULL, NULL },
};

static void
forget_keys (ChbRecord *record)
{
  ChbKnight *self = (ChbKnight *) record;

  g_clear_pointer (&self->sort_key, g_free);
  g_clear_pointer (&self->search_text, g_free);
}

static void
index_person (ChbRecord *record, int sign)
{
  forget_keys (record);
  if (sign > 0)
    chb_record_set_open (record, chb_knight_pastime ((const ChbKnight *) record) != CHB_PASTIME_NONE);
}

static const ChbField fields[] = {
  { CHB_FIELD (ChbKnight, name, "name", LINE, N_ ("Name")), .required = TRUE },
  { CHB_FIELD (ChbKnight, alias, "alias", LINE, N_ ("Alias")), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, home, "home", LINE, N_ ("Home")), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, arms, "arms", KEY, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, actor_id, "foundry-id", KEY, NULL) },
  { CHB_FIELD (ChbKnight, rank, "rank", ENUM, N_ ("Rank")), .is_kept = TRUE, .terms = chb_ranks,
    .initial = CHB_RANK_LANDLESS, .required = TRUE },
  { CHB_FIELD (ChbKnight, sex, "sex", ENUM, N_ ("Sex")), .is_kept = TRUE, .terms = chb_sexes },
  { CHB_FIELD (ChbKnight, title, "title", LINE, N_ ("Title")), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, born, "born", DATE, N_ ("Born")), .is_birth = TRUE, .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, house, "house", ID, NULL), .is_kept = TRUE, .refers = CHB_KINDS (CHB_KIND_HOUSE) },
  { CHB_FIELD (ChbKnight, fief, "fief", ID, NULL), .is_kept = TRUE, .refers = CHB_KINDS (CHB_KIND_FIEF) },
  { CHB_FIELD (ChbKnight, liege, "liege", ID, NULL), .is_kept = TRUE, .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbKnight, child_of, "child-of", ID, NULL), .is_kept = TRUE,
    .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbKnight, heir, "heir", ID, NULL), .is_kept = TRUE, .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbKnight, master, "squire-of", ID, NULL), .is_kept = TRUE,
    .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbKnight, post, "post", ENUM, N_ ("Post at court")), .is_kept = TRUE, .terms = chb_posts },
  { CHB_FIELD (ChbKnight, state, "state", ENUM, N_ ("State")), .is_kept = TRUE, .terms = chb_states },
  { CHB_FIELD (ChbKnight, player, "player", BOOL, N_ ("Player character")), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, rolls, "rolls", ENUM, N_ ("The player rolls")), .terms = chb_rollings },
  { CHB_FIELD (ChbKnight, starred, "starred", BOOL, N_ ("Starred")) },
  { CHB_FIELD (ChbKnight, wealthy, "wealthy", BOOL, N_ ("Wealthy")) },
  { CHB_FIELD (ChbKnight, kit, "kit", ENUM, NULL), .terms = chb_kits, .required = TRUE },
  { CHB_FIELD (ChbKnight, own_kit, "own-kit", KEY, NULL) },
  { CHB_FIELD (ChbKnight, weight, "weight", INT, N_ ("Body weight (lb)")), .min = 1, .max = 999,
    .initial = 165, .required = TRUE },
  { CHB_FIELD (ChbKnight, renown, "renown", INT, N_ ("Renown")), .min = -9999, .max = 9999 },
  { CHB_FIELD (ChbKnight, mount, "mount", ID, NULL), .refers = CHB_KINDS (CHB_KIND_HORSE) },
  { CHB_FIELD (ChbKnight, lance, "lance-in-use", ID, NULL), .refers = CHB_KINDS (CHB_KIND_WEAPON) },
  { CHB_FIELD (ChbKnight, weapon, "weapon-in-use", ID, NULL), .refers = CHB_KINDS (CHB_KIND_WEAPON) },
  ATTRIBUTE (CHB_STRENGTH, "strength", N_ ("Strength")),
  ATTRIBUTE (CHB_ENDURANCE, "endurance", N_ ("Endurance")),
  ATTRIBUTE (CHB_DEXTERITY, "dexterity", N_ ("Dexterity")),
  ATTRIBUTE (CHB_AGILITY, "agility", N_ ("Agility")),
  ATTRIBUTE (CHB_EYESIGHT, "eyesight", N_ ("Eyesight")),
  ATTRIBUTE (CHB_INTELLIGENCE, "intelligence", N_ ("Intelligence")),
  ATTRIBUTE (CHB_WILL, "will", N_ ("Will")),
  SKILL (CHB_SKILL_INITIATIVE, "initiative", N_ ("Initiative")),
  SKILL (CHB_SKILL_RIDING, "riding", N_ ("Riding")),
  SKILL (CHB_SKILL_LANCE, "lance", N_ ("Lance")),
  SKILL (CHB_SKILL_BROADSWORD, "broadsword", N_ ("Broadsword")),
  SKILL (CHB_SKILL_MACE, "mace", N_ ("Mace")),
  SKILL (CHB_SKILL_SHIELD, "shield", N_ ("Shield")),
  SKILL (CHB_SKILL_DODGE, "dodge", N_ ("Dodge")),
  SKILL (CHB_SKILL_UNARMED, "unarmed", N_ ("Unarmed")),
  SKILL (CHB_SKILL_LONGBOW, "longbow", N_ ("Longbow")),
  SKILL (CHB_SKILL_SPEAR, "spear", N_ ("Spear")),
  SKILL (CHB_SKILL_THROWING, "throwing", N_ ("Throwing")),
  SKILL (CHB_SKILL_PHYSICIAN, "physician", N_ ("Physician")),
  { CHB_FIELD (ChbKnight, practice, "practice", KEY, NULL) },
  { CHB_FIELD (ChbKnight, practice_days, "practice-days", INT, NULL), .max = 999 },
  { CHB_FIELD (ChbKnight, practice_rolls, "practice-rolls", INT, NULL), .max = 9999 },
  { CHB_FIELD (ChbKnight, practises_unasked, "practises-unasked", BOOL, NULL) },
  { CHB_FIELD (ChbKnight, pastime, "pastime", ENUM, NULL), .terms = chb_pastimes },
  { CHB_FIELD (ChbKnight, pastime_days, "pastime-days", INT, NULL), .max = CHB_DAYS_IN_MONTH - 1 },
  { CHB_FIELD (ChbKnight, skill_rolls, "skill-rolls", INT, NULL), .max = G_MAXINT },
  { CHB_FIELD (ChbKnight, fatigue, "fatigue", INT, N_ ("Fatigue")), .min = 0, .max = 200,
    .group = "modifiers" },
  { CHB_FIELD (ChbKnight, special, "special", INT, N_ ("Special modifier")), .min = -100, .max = 100,
    .group = "modifiers" },
  { CHB_FIELD (ChbKnight, retained, "retained", BOOL, N_ ("Of the King’s household")), .is_kept = TRUE,
    .group = "standing" },
  { CHB_FIELD (ChbKnight, outlaw, "outlaw", BOOL, N_ ("Outlaw")), .group = "standing" },
  { CHB_FIELD (ChbKnight, excommunicated, "excommunicated", BOOL, N_ ("Excommunicated")),
    .group = "standing" },
  { CHB_FIELD (ChbKnight, oath_breaker, "oath-breaker", BOOL, N_ ("Oath-breaker")), .group = "standing" },
  { CHB_FIELD (ChbKnight, barred, "barred", BOOL, N_ ("Barred by the host")), .group = "standing" },
  { CHB_FIELD (ChbKnight, unproven, "unproven", BOOL, N_ ("No proof of knighthood")), .group = "standing" },
  { CHB_FIELD (ChbKnight, pays_as_himself, "pays-as-himself", BOOL, N_ ("Pays by true rank in disguise")),
    .group = "standing" },
  { CHB_FIELD (ChbKnight, notes, "notes", TEXT, N_ ("Notes")), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, secret, "secret", TEXT, N_ ("Secret notes")), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, portrait, "portrait", CODES, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, arms_picture, "arms-picture", CODES, NULL), .is_kept = TRUE },
  { CHB_FIELD (ChbKnight, last_import, "foundry-import", CODES, NULL) },
  { CHB_FIELD (ChbKnight, actor_source, "foundry-actor", CODES, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbKnight, chb_knight, .element = "person", .section = "people", .index = index_person,
                   .dispose = forget_keys)

gboolean
chb_knight_rolls_his_own (const ChbKnight *self)
{
  return self->player && self->rolls != CHB_ROLLS_NOTHING;
}

ChbPastime
chb_knight_pastime (const ChbKnight *self)
{
  if (*self->practice)
    return CHB_PASTIME_PRACTICE;
  return self->pastime == CHB_PASTIME_PRACTICE ? CHB_PASTIME_NONE : self->pastime;
}

gboolean
chb_knight_is_gentle (const ChbKnight *self)
{
  return self->rank != CHB_RANK_COMMONER;
}

gboolean
chb_knight_is_knighted (const ChbKnight *self)
{
  return chb_rank_is_knightly (self->rank);
}

gboolean
chb_knight_is_onlooker (const ChbKnight *self)
{
  return self->rank == CHB_RANK_KING || self->rank == CHB_RANK_GENTLE;
}

int
chb_knight_age (const ChbKnight *self, ChbDate date)
{
  return self->born == 0 ? -1 : MAX (0, date - self->born) / CHB_DAYS_IN_YEAR;
}

static gboolean
passes_for_landless (const ChbKnight *self)
{
  return *self->alias && chb_knight_is_knighted (self) && !self->pays_as_himself;
}

ChbRank
chb_knight_seeming_rank (const ChbKnight *self)
{
  return passes_for_landless (self) ? CHB_RANK_LANDLESS : self->rank;
}

gboolean
chb_knight_seems_wealthy (const ChbKnight *self)
{
  return self->wealthy && !passes_for_landless (self);
}

ChbKit
chb_knight_kit (const ChbKnight *self)
{
  const ChbRowName *kits = chb_tables_of (self)->kits;

  for (ChbKit kit = CHB_N_KITS; *self->own_kit && *kits[kit].key; kit++)
    if (g_str_equal (kits[kit].key, self->own_kit))
      return kit;
  return self->kit;
}

ChbMoney
chb_knight_balance (const ChbKnight *self)
{
  return chb_account_balance (chb_campaign_of (self), chb_id (self));
}

ChbKnight *
chb_knight_lookup (const ChbCampaign *campaign, const char *name, GError **error)
{
  static char *(*const spellings[]) (const char *) = { chb_text_name_key, chb_text_fold };
  ChbKnight *found = CHB_FIND (ChbKnight, campaign, chb_id_parse (name));

  for (gsize i = 0; i < G_N_ELEMENTS (spellings) && !found; i++)
    {
      g_autofree char *wanted = spellings[i](name);

      CHB_FOREACH (ChbKnight, knight, campaign)
        {
          g_autofree char *key = spellings[i](knight->name);

          if (!g_str_equal (key, wanted))
            continue;
          if (found)
            {
              chb_refuse (error, _ ("More than one person is called “%s”: give the id"),
                          chb_text_isolate (name));
              return NULL;
            }
          found = knight;
        }
    }
  if (!found)
    chb_refuse (error, _ ("Nobody is called “%s”"), chb_text_isolate (name));
  return found;
}

GHashTable *
chb_knights_by_name (const ChbCampaign *campaign)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  CHB_FOREACH (ChbKnight, knight, campaign)
    g_hash_table_insert (names, chb_text_name_key (knight->name), knight);
  return names;
}

int
chb_captive_worth (const ChbKnight *captive)
{
  if (chb_knight_seeming_rank (captive) == CHB_RANK_EARL)
    return 3;
  if (chb_knight_seeming_rank (captive) == CHB_RANK_BARON)
    return chb_knight_seems_wealthy (captive) ? 3 : 2;
  return chb_knight_seeming_rank (captive) == CHB_RANK_LANDED && chb_knight_seems_wealthy (captive) ? 2 : 1;
}

int
chb_count_knights_in_play (const ChbCampaign *campaign)
{
  int count = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    count += person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person) ? 1 : 0;
  return count;
}

int
chb_count_commoners_in_play (const ChbCampaign *campaign)
{
  int count = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    count += person->state == CHB_STATE_ACTIVE && !chb_knight_is_gentle (person) ? 1 : 0;
  return count;
}

int
chb_knight_compare_renown (gconstpointer a, gconstpointer b)
{
  return (*(const ChbKnight *const *) b)->renown - (*(const ChbKnight *const *) a)->renown;
}
