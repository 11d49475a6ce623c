#include "play/text/chb-battle-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-horse.h"
#include "play/bouts/chb-battle-system.h"
#include "play/text/chb-transcript-text.h"

static int
renown_from (const ChbBout *bout, const ChbKnight *person)
{
  gint64 renown = 0;
  ChbValue from, to;

  CHB_FOREACH_OF (ChbEffect, effect, bout)
    if (effect->target == chb_id (person) && g_str_equal (effect->field, "renown")
        && chb_effect_read (effect, &from, &to, NULL))
      renown += to.number - from.number;
  return (int) renown;
}

/* Takes the item. */
static void
add_item (GString *text, char *item)
{
  g_string_append (chb_text_separate (text, " · "), item);
  g_free (item);
}

ChbFortune
chb_battle_fortune (const ChbEntrant *entrant)
{
  const ChbBout *bout = chb_event_team_bout (chb_parent (entrant));
  const ChbKnight *person = chb_entrant_person (entrant);
  ChbFortune fortune = { .slain = chb_effects_killed (bout, person),
                         .captor = CHB_FIND (ChbKnight, chb_campaign_of (entrant), entrant->captor),
                         .renown = renown_from (bout, person) };

  CHB_FOREACH_OF (ChbInjury, injury, bout)
    if (chb_parent (injury) == person)
      {
        fortune.wounds++;
        fortune.points += chb_injury_points (injury);
      }
  CHB_FOREACH_OF (ChbRansom, ransom, bout)
    fortune.prisoners += ransom->captor == chb_id (person) ? 1 : 0;
  CHB_FOREACH_OF (ChbHorse, horse, person)
    fortune.lost_horse |= chb_effects_killed (bout, horse);
  return fortune;
}

char *
chb_battle_describe_fortune (const ChbEntrant *entrant)
{
  ChbFortune fortune = chb_battle_fortune (entrant);
  GString *text = NULL;

  if (!chb_battle_takes_part (entrant))
    return g_strdup (_ ("absent"));
  text = g_string_new (fortune.slain ? _ ("slain") : fortune.captor ? _ ("taken prisoner") : "");
  if (!fortune.slain)
    add_item (text, fortune.wounds == 0 ? g_strdup (_ ("unhurt"))
                                        : g_strdup_printf (ngettext ("%d wound, %d IP", "%d wounds, %d IP",
                                                                     (gulong) fortune.wounds),
                                                           fortune.wounds, fortune.points));
  if (fortune.lost_horse)
    add_item (text, g_strdup (_ ("horse killed")));
  if (fortune.prisoners > 0)
    add_item (text,
              g_strdup_printf (ngettext ("took %d prisoner", "took %d prisoners", (gulong) fortune.prisoners),
                               fortune.prisoners));
  if (fortune.renown != 0)
    add_item (text, chb_fill_phrase (N_ ("renown {0:signed}"), CHB_FIGURES (fortune.renown), "", ""));
  return g_string_free (text, FALSE);
}

char *
chb_battle_describe_part (const ChbViewer *viewer, const ChbEntrant *entrant)
{
  const ChbEvent *battle = chb_parent (entrant);
  g_autofree char *title = chb_event_full_title (battle);
  g_autofree char *result = NULL, *fortune = NULL;

  if (battle->stage != CHB_STAGE_FINISHED)
    return g_strdup_printf (_ ("%s: called to the field"), title);
  result = chb_describe_bout (viewer, chb_event_team_bout (battle));
  fortune = chb_battle_describe_fortune (entrant);
  /* Translators: a battle, what it brought one knight, and who won */
  return g_strdup_printf (_ ("%s: %s. %s"), title, fortune, result);
}

gboolean
chb_battle_line_is_told (const ChbPhrase *phrases, const ChbLine *line)
{
  ChbTone tone = chb_phrase_for_code (phrases, line->code)->tone;

  return line->kind == CHB_LINE_NOTE && tone != CHB_TONE_ARITHMETIC && tone != CHB_TONE_UNTOLD;
}
