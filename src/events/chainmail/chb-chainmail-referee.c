#include "events/chainmail/chb-chainmail-referee.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"

#define MOST_MEN 200
#define LAST_MAN_CLASS 8

#define CASE(member, name, type, label) CHB_FIELD (ChbRefereeCase, member, name, type, label)
#define COUNT(member, name, label, least, usual)                                                             \
  {                                                                                                          \
    CASE (member, name, INT, label), .min = (least), .max = MOST_MEN, .initial = (usual)                     \
  }

static const ChbTerm flanks[] = {
  { "neither", N_ ("Neither side") },
  { "attackers", N_ ("The attackers") },
  { "defenders", N_ ("The defenders") },
  { NULL, NULL },
};

static const ChbTerm mounts[] = {
  { "none", N_ ("On foot") },
  { "horse", N_ ("9: horse") },
  { "barded", N_ ("10: barded horse") },
  { NULL, NULL },
};

static const ChbField melee_fields[] = {
  { CASE (sides[CHB_SIDE_A].troop, "attackers", ENUM, N_ ("Attackers")), .terms = chb_troops,
    .initial = CHB_TROOP_HH },
  COUNT (sides[CHB_SIDE_A].men, "attacking", N_ ("Attackers in the front rank"), 1, 8),
  { CASE (sides[CHB_SIDE_B].troop, "defenders", ENUM, N_ ("Defenders")), .terms = chb_troops,
    .initial = CHB_TROOP_HF },
  COUNT (sides[CHB_SIDE_B].men, "defending", N_ ("Defenders in the front rank"), 1, 12),
  { CASE (flanked, "flanked", ENUM, N_ ("Taken in flank or rear")), .terms = flanks },
  { CASE (sides[CHB_SIDE_A].dice, "attack-dice", LINE, N_ ("Attackers’ dice")) },
  { CASE (sides[CHB_SIDE_B].dice, "defence-dice", LINE, N_ ("Defenders’ dice")) },
  { 0 },
};

static const ChbField post_melee_fields[] = {
  COUNT (sides[CHB_SIDE_A].figures, "all-attackers", N_ ("Attackers in all"), 1, 8),
  COUNT (sides[CHB_SIDE_B].figures, "all-defenders", N_ ("Defenders in all"), 1, 18),
  { CASE (post_melee_die, "post-melee-die", LINE, N_ ("Die for morale after the melee")) },
  { 0 },
};

static const ChbField volley_fields[] = {
  { CASE (weapon, "weapon", ENUM, N_ ("Weapon")), .terms = chb_missiles + 1 },
  COUNT (shooters, "shooters", N_ ("Shooters"), 1, 12),
  COUNT (inches, "range", N_ ("Range in inches, rounded up"), 0, 10),
  { CASE (armour, "armour", ENUM, N_ ("Target’s armour")), .terms = chb_armour_classes, .initial = 5 },
  { CASE (mount, "mount", ENUM, N_ ("Target’s mounts")), .terms = mounts },
  { CASE (is_indirect, "indirect", BOOL, N_ ("Indirect fire")) },
  { CASE (shots, "shots", LINE, N_ ("Totals of 2d6")) },
  { 0 },
};

static const ChbField morale_fields[] = {
  { CASE (quality, "quality", ENUM, N_ ("Quality")), .terms = chb_qualities, .initial = CHB_QUALITY_REGULAR },
  COUNT (figures, "figures", N_ ("Figures at the start"), 1, 18),
  COUNT (lost, "lost", N_ ("Figures lost"), 0, 6),
  { CASE (was_tested, "tested", BOOL, N_ ("It has already passed its test")) },
  { CASE (roll, "roll", LINE, N_ ("Total of 2d6")) },
  { 0 },
};

static void say (GString *out, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (GString *out, const char *format, ...)
{
  va_list args;

  chb_text_separate (out, "\n");
  va_start (args, format);
  g_string_append_vprintf (out, format, args);
  va_end (args);
}

/* @count totals of @dice d6 each. Single dice may be typed without spaces. */
static GArray *
throw_dice (const char *typed, int count, int dice, ChbRng *rng, GError **error)
{
  g_autoptr (GArray) rolls = g_array_new (FALSE, FALSE, sizeof (int));

  for (const char *p = typed ? typed : ""; *(p += strspn (p, " ,;"));)
    {
      gsize length = dice == 1 && g_ascii_isdigit (*p) ? 1 : strcspn (p, " ,;");
      g_autofree char *word = g_strndup (p, length);
      guint64 roll;

      if (!g_ascii_string_to_unsigned (word, 10, (guint64) dice, 6 * (guint64) dice, &roll, NULL))
        {
          chb_invalid (error, _ ("%dd6 cannot roll “%s”"), dice, word);
          return NULL;
        }
      g_array_append_vals (rolls, &(int){ (int) roll }, 1);
      p += length;
    }
  if (rolls->len > 0 && (int) rolls->len != count)
    {
      chb_invalid (error,
                   ngettext ("This needs %d roll, not %u", "This needs %d rolls, not %u", (gulong) count),
                   count, rolls->len);
      return NULL;
    }
  while ((int) rolls->len < count)
    g_array_append_vals (rolls, &(int){ chb_rng_dice (rng, dice, 6) }, 1);
  return g_steal_pointer (&rolls);
}

/* Appends the rolls, and returns how many reach the @score. */
static int
count_kills (const int *rolls, int count, int score, GString *out)
{
  g_autoptr (GString) shown = g_string_new (NULL);
  int kills = 0;

  for (int i = 0; i < count; i++)
    {
      g_string_append_printf (shown, "%s%d", i > 0 ? ", " : "", rolls[i]);
      kills += rolls[i] >= score ? 1 : 0;
    }
  say (out, ngettext ("Rolled %s: %d kill.", "Rolled %s: %d kills.", (gulong) kills), shown->str, kills);
  return kills;
}

static gboolean
resolve_post_melee (const ChbRefereeCase *self, const ChbChainmailTables *charts, const int *kills,
                    ChbRng *rng, GString *out, GError **error)
{
  g_autoptr (GArray) die = throw_dice (self->post_melee_die, 1, 1, rng, error);
  ChbMeleeTally tallies[CHB_N_SIDES];
  int totals[CHB_N_SIDES];

  if (!die)
    return FALSE;
  CHB_FOREACH_SIDE (side)
    {
      int losses = MIN (kills[chb_other (side)], self->sides[side].figures),
          left = self->sides[side].figures - losses;

      if (self->sides[side].figures < self->sides[side].men)
        return chb_invalid (error, _ ("A unit cannot have fewer figures than its front rank"));
      tallies[side] = (ChbMeleeTally){ left, losses, left * charts->troops[self->sides[side].troop].rating };
    }
  CHB_FOREACH_SIDE (side)
    totals[side] =
        chb_chart_post_melee (tallies[side], tallies[chb_other (side)], g_array_index (die, int, 0));
  if (tallies[CHB_SIDE_A].survivors > 0 && tallies[CHB_SIDE_B].survivors > 0)
    say (out, _ ("With a die of %d, morale is %d for the attackers and %d for the defenders. %s"),
         g_array_index (die, int, 0), totals[CHB_SIDE_A], totals[CHB_SIDE_B],
         chb_terms_label (chb_recoils, (int) chb_chart_recoil (totals[CHB_SIDE_A] - totals[CHB_SIDE_B])));
  return TRUE;
}

static gboolean
resolve_melee (const ChbRefereeCase *self, const ChbChainmailTables *charts, ChbRng *rng, GString *out,
               GError **error)
{
  int kills[CHB_N_SIDES] = { 0 };

  CHB_FOREACH_SIDE (side)
    {
      int men = self->flanked == (int) side + 1 ? chb_chart_flanked_men (self->sides[side].men)
                                                : self->sides[side].men;
      ChbMeleeDice attack = chb_chart_melee (charts, (ChbTroop) self->sides[side].troop, men,
                                             (ChbTroop) self->sides[chb_other (side)].troop,
                                             self->flanked == (int) chb_other (side) + 1);
      g_autoptr (GArray) rolls = rng ? throw_dice (self->sides[side].dice, attack.dice, 1, rng, error) : NULL;

      say (out,
           side == CHB_SIDE_A ? _ ("The attackers throw %dd6, and kill on %d or more.")
                              : _ ("The defenders throw %dd6, and kill on %d or more."),
           attack.dice, attack.kills_on);
      if (rng && !rolls)
        {
          g_prefix_error (error, "%s: ", side == CHB_SIDE_A ? _ ("Attackers’ dice") : _ ("Defenders’ dice"));
          return FALSE;
        }
      kills[side] = rolls ? count_kills ((const int *) rolls->data, attack.dice, attack.kills_on, out) : 0;
    }
  return !rng || !charts->battle.post_melee || resolve_post_melee (self, charts, kills, rng, out, error);
}

static void
tell_shots (int count, int score, gboolean is_at_mounts, GString *out)
{
  if (score == CHB_NO_SCORE)
    say (out, "%s", is_at_mounts ? _ ("No shot can hurt the mounts.") : _ ("No shot can hurt the men."));
  else
    say (out,
         is_at_mounts ? _ ("At the mounts: %d × 2d6, killing on %d or more.")
                      : _ ("At the men: %d × 2d6, killing on %d or more."),
         count, score);
}

/* The shots at the men are typed first. Those that cannot hurt are not rolled. */
static gboolean
resolve_volley (const ChbRefereeCase *self, const ChbChainmailTables *charts, ChbRng *rng, GString *out,
                GError **error)
{
  const int classes[] = { self->armour + 1, LAST_MAN_CLASS + self->mount };
  int at_mounts = self->mount > 0 ? self->shooters / 2 : 0,
      counts[] = { self->shooters - at_mounts, at_mounts };
  g_autoptr (GArray) rolls = NULL;
  int scores[2];

  if (self->is_indirect && self->weapon + 1 != CHB_MISSILE_SHORT_BOW)
    return chb_invalid (error, _ ("Only bows can shoot indirectly"));
  for (int i = 0; i < 2; i++)
    {
      scores[i] = chb_chart_missile (charts, (ChbMissile) (self->weapon + 1), self->inches, classes[i],
                                     self->is_indirect);
      counts[i] = scores[i] == CHB_NO_SCORE ? 0 : counts[i];
    }
  if (rng && !(rolls = throw_dice (self->shots, counts[0] + counts[1], 2, rng, error)))
    return FALSE;
  for (int i = 0; i < (at_mounts > 0 ? 2 : 1); i++)
    {
      tell_shots (counts[i], scores[i], i == 1, out);
      if (rolls && counts[i] > 0)
        count_kills (&g_array_index (rolls, int, i == 0 ? 0 : counts[0]), counts[i], scores[i], out);
    }
  return TRUE;
}

static gboolean
resolve_morale (const ChbRefereeCase *self, const ChbChainmailTables *charts, ChbRng *rng, GString *out,
                GError **error)
{
  int threshold = chb_chart_threshold (charts, (ChbQuality) self->quality, self->figures),
      score = charts->qualities[self->quality].score;
  ChbMorale morale = chb_chart_morale (charts, (ChbQuality) self->quality, self->figures, self->lost);
  g_autoptr (GArray) roll = NULL;

  if (self->lost > self->figures)
    return chb_invalid (error, _ ("A unit cannot lose more figures than it had"));
  if (morale == CHB_MORALE_BROKEN)
    say (out, "%s", _ ("The unit is removed without a roll."));
  else if (morale == CHB_MORALE_NO_TEST)
    say (out, _ ("No test is due until its losses reach %d."), threshold);
  else if (self->was_tested)
    say (out, _ ("It tests only once, and is removed when its losses reach %d."),
         MIN (self->figures, 2 * threshold));
  else
    {
      say (out, _ ("It tests on 2d6, and stays on %d or more."), score);
      if (rng && !(roll = throw_dice (self->roll, 1, 2, rng, error)))
        return FALSE;
    }
  if (roll)
    say (out,
         g_array_index (roll, int, 0) >= score ? _ ("Rolled %d: the unit stays.")
                                               : _ ("Rolled %d: the unit is removed."),
         g_array_index (roll, int, 0));
  return TRUE;
}

const ChbRefereeCall chb_referee_melee = { "melee", N_ ("Melee"), melee_fields, post_melee_fields,
                                           resolve_melee };
const ChbRefereeCall chb_referee_volley = { "volley", N_ ("Volley"), volley_fields, NULL, resolve_volley };
const ChbRefereeCall chb_referee_morale = { "morale", N_ ("Morale"), morale_fields, NULL, resolve_morale };
