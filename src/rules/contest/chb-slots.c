/* A contest's state, and a set-up, as text. */
#include "rules/contest/chb-contest.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "rules/contest/chb-transcript.h"

#define LARGE 10000000

#define FIGHTER(member, name, min, max) CHB_SLOT (ChbFighter, member, name, min, max)
#define ARMS(member, name)                                                                                   \
  FIGHTER (member.tag, name "-tag", 0, G_MAXINT), FIGHTER (member.quality, name "-quality", 0, 99),          \
      FIGHTER (member.attack_class, name "-attack", 0, 99),                                                  \
      FIGHTER (member.defence_class, name "-defence", 0, 99),                                                \
      FIGHTER (member.impact, name "-impact", 0, 99),                                                        \
      FIGHTER (member.aspect, name "-aspect", 0, CHB_N_ASPECTS - 1)

#define OPTIONAL(member, name, max) CHB_OPTIONAL_SLOT (ChbFighter, member, name, max)

static const ChbSlot fighter_slots[] = {
  FIGHTER (attribute, "attributes", 1, 99),
  FIGHTER (skill, "skills", 0, 999),
  FIGHTER (load, "load", 0, LARGE),
  FIGHTER (fatigue, "fatigue", 0, 999),
  FIGHTER (special, "special", -999, 999),
  FIGHTER (injury_points, "injury-points", 0, LARGE),
  FIGHTER (points_taken, "points-taken", 0, LARGE),
  FIGHTER (grievous, "grievous", 0, 1),
  FIGHTER (unconscious, "unconscious", 0, 1),
  FIGHTER (dead, "dead", 0, 1),
  FIGHTER (can_die, "can-die", 0, 1),
  FIGHTER (armour[CHB_ASPECT_BLUNT], "blunt", 0, LARGE),
  FIGHTER (armour[CHB_ASPECT_EDGE], "edge", 0, LARGE),
  FIGHTER (armour[CHB_ASPECT_POINT], "point", 0, LARGE),
  ARMS (lance, "lance"),
  ARMS (shield, "shield"),
  ARMS (sidearm[CHB_SIDEARM_MACE], "mace"),
  ARMS (sidearm[CHB_SIDEARM_SWORD], "sword"),
  OPTIONAL (sidearm[CHB_SIDEARM_OTHER].tag, "other-tag", CHB_LARGEST_FIGURE),
  OPTIONAL (sidearm[CHB_SIDEARM_OTHER].quality, "other-quality", 99),
  OPTIONAL (sidearm[CHB_SIDEARM_OTHER].attack_class, "other-attack", 99),
  OPTIONAL (sidearm[CHB_SIDEARM_OTHER].defence_class, "other-defence", 99),
  OPTIONAL (sidearm[CHB_SIDEARM_OTHER].impact, "other-impact", 99),
  OPTIONAL (sidearm[CHB_SIDEARM_OTHER].aspect, "other-aspect", CHB_N_ASPECTS - 1),
  OPTIONAL (other_skill, "other-skill", 999),
  OPTIONAL (helm, "helm", 999),
  OPTIONAL (favourite, "favourite", CHB_N_SIDEARMS - 1),
  FIGHTER (shield_covers, "shield-covers", 0, LARGE),
  FIGHTER (horse.tag, "horse-tag", 0, G_MAXINT),
  FIGHTER (horse.initiative, "horse-initiative", 0, 999),
  FIGHTER (horse.endurance, "horse-endurance", 1, 99),
  FIGHTER (horse.dodge, "horse-dodge", 0, 999),
  FIGHTER (horse.overload, "horse-overload", 0, 2 * LARGE),
  FIGHTER (horse.protection, "horse-protection", 0, 999),
  FIGHTER (horse.injury_points, "horse-injury-points", 0, LARGE),
  FIGHTER (horse.grievous, "horse-grievous", 0, 1),
  FIGHTER (horse.dead, "horse-dead", 0, 1),
  FIGHTER (horse.war_saddle, "war-saddle", 0, 1),
  { 0 },
};

static const ChbSlot contest_slots[] = {
  CHB_SLOT (ChbContest, ending, "ending", 0, CHB_N_ENDINGS - 1),
  CHB_SLOT (ChbContest, winner, "winner", 0, 1),
  CHB_SLOT (ChbContest, score, "score", 0, LARGE),
  CHB_OPTIONAL_SLOT (ChbContest, terms.form, "form", CHB_N_FORMS - 1),
  CHB_OPTIONAL_SLOT (ChbContest, terms.arms, "arms", CHB_ARMS_OF_WAR),
  CHB_OPTIONAL_SLOT (ChbContest, terms.until, "until", CHB_N_UNTILS - 1),
  CHB_OPTIONAL_SLOT (ChbContest, terms.courses, "courses", CHB_MOST_COURSES),
  { 0 },
};

/* The text has a row for each part: "name=1,2,3 name=4". */
typedef struct
{
  const ChbSlot *slots;
  gsize offset;
} Part;

#define N_PARTS 4

static int
count_parts (const ChbRules *rules)
{
  return N_PARTS - (rules->massed ? 2 : rules->solo ? 1 : 0);
}

static Part
part (const ChbRules *rules, int index)
{
  const Part parts[N_PARTS] = {
    { fighter_slots, offsetof (ChbContest, side[CHB_SIDE_A]) },
    { fighter_slots, offsetof (ChbContest, side[CHB_SIDE_B]) },
    { contest_slots, 0 },
    { rules->slots, 0 },
  };

  return parts[rules->solo && index == 0 ? 0 : index + N_PARTS - count_parts (rules)];
}

/* A long run that may hold zeros is written without those at its end. */
static gsize
least_written (const ChbSlot *slot)
{
  return slot->min == 0 && slot->size > 64 * sizeof (int) ? 1 : slot->size / sizeof (int);
}

static gboolean
parse_slot (const ChbSlot *slot, char **words, char *base)
{
  g_autofree char *prefix = g_strconcat (slot->name, "=", NULL);
  g_auto (GStrv) numbers = NULL;

  while (*words && !g_str_has_prefix (*words, prefix))
    words++;
  if (!*words)
    return slot->is_optional;
  numbers = g_strsplit (*words + strlen (prefix), ",", -1);
  if (g_strv_length (numbers) > slot->size / sizeof (int) || g_strv_length (numbers) < least_written (slot))
    return FALSE;
  for (int i = 0; numbers[i]; i++)
    {
      gint64 number;

      if (!g_ascii_string_to_signed (numbers[i], 10, slot->min, slot->max, &number, NULL))
        return FALSE;
      ((int *) (base + slot->offset))[i] = (int) number;
    }
  return TRUE;
}

static gboolean
are_all_zero (const int *numbers, gsize count)
{
  while (count > 0 && numbers[count - 1] == 0)
    count--;
  return count == 0;
}

void
chb_slots_append (const ChbSlot *slots, gconstpointer base, GString *out)
{
  for (const ChbSlot *slot = slots; slot->name; slot++)
    {
      const int *numbers = (const int *) ((const char *) base + slot->offset);
      gsize count = slot->size / sizeof (int);

      if (slot->is_optional && are_all_zero (numbers, count))
        continue;
      while (count > least_written (slot) && numbers[count - 1] == 0)
        count--;
      g_string_append (out, slot == slots ? "" : " ");
      g_string_append (out, slot->name);
      for (gsize j = 0; j < count; j++)
        g_string_append_printf (out, "%c%d", j == 0 ? '=' : ',', numbers[j]);
    }
}

const ChbSlot *
chb_slots_parse (const ChbSlot *slots, const char *text, gpointer base)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (const ChbSlot *slot = slots; slot->name; slot++)
    if (!parse_slot (slot, words, base))
      return slot;
  return NULL;
}

char *
chb_contest_to_string (const ChbRules *rules, const ChbContest *self)
{
  GString *out = g_string_new (NULL);

  for (int i = 0; i < count_parts (rules); i++)
    {
      chb_slots_append (part (rules, i).slots, (const char *) self + part (rules, i).offset, out);
      g_string_append_c (out, '\n');
    }
  return g_strchomp (g_string_free (out, FALSE));
}

ChbContest *
chb_contest_parse (const ChbRules *rules, const char *text, GError **error)
{
  g_autofree ChbContest *self = g_malloc0 (rules->size);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_auto (GStrv) rows = g_strsplit (trimmed, "\n", count_parts (rules));

  for (int i = 0; i < count_parts (rules); i++)
    {
      const ChbSlot *bad =
          chb_slots_parse (part (rules, i).slots, i < (int) g_strv_length (rows) ? rows[i] : "",
                           (char *) self + part (rules, i).offset);

      if (bad)
        {
          chb_invalid (error, _ ("The state of an unfinished bout has no good value for “%s”"), bad->name);
          return NULL;
        }
    }
  return g_steal_pointer (&self);
}
