#include "play/text/chb-wound-text.h"

#include <glib/gi18n-lib.h>

#include "play/people/chb-prognosis.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"
#include "rules/contest/chb-transcript.h"

static const char *
outcome_of (const ChbLine *roll)
{
  int rate = roll->figures.n[CHB_HEALING_RATE];

  switch (roll->code)
    {
    case CHB_HEALING_TREATMENT:
      return rate == 0 ? N_ ("it will close the next day") : N_ ("it heals at rate {4}");
    case CHB_HEALING_RECOVERY:
      return rate > 0                                  ? N_ ("it is infected")
             : roll->figures.n[CHB_HEALING_POINTS] > 0 ? N_ ("{5} IP left")
                                                       : N_ ("it closes");
    case CHB_HEALING_INFECTION:
      return rate < 0    ? N_ ("it kills")
             : rate == 0 ? N_ ("the infection is over")
                         : N_ ("the rate is now {4}");
    default:
      return roll->value > roll->target ? N_ ("{who} falls by 1") : N_ ("no harm is left");
    }
}

GArray *
chb_wound_rolls (const ChbInjury *injury, GError **error)
{
  return chb_transcript_parse (chb_healing_phrases, injury->rolls, error);
}

char *
chb_describe_wound_roll (const ChbInjury *injury, const ChbLine *roll)
{
  ChbTranscriptText wording = { chb_healing_phrases, { "", "" } };
  g_autofree char *what = chb_line_describe (&wording, roll);
  g_autofree char *answer = roll->kind == CHB_LINE_NOTE ? NULL : chb_line_describe_answer (&wording, roll);
  g_autofree char *outcome =
      chb_fill_phrase (outcome_of (roll), &roll->figures,
                       chb_terms_label (chb_attributes, chb_attribute_harmed_at (injury->place)), "");

  if (roll->code == CHB_HEALING_BY_HAND)
    return g_steal_pointer (&what);
  /* Translators: what a roll was for, what it gave, and what came of it */
  return g_strdup_printf (_ ("%s, %s: %s"), what, answer, outcome);
}

const char *
chb_describe_physician (const ChbViewer *viewer, const ChbInjury *injury)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, chb_campaign_of (injury), injury->physician);

  return person              ? chb_viewer_name (viewer, person)
         : injury->physician ? chb_terms_label (chb_physicians, 0)
                             : _ ("Nobody");
}

char *
chb_describe_prognosis (const ChbInjury *injury)
{
  ChbDate closing = chb_wound_expected_closing (injury);
  g_autofree char *date = NULL;

  switch (chb_wound_state (injury))
    {
    case CHB_WOUND_CLOSED:
      return g_strdup_printf (_ ("Closed %s"), date = chb_date_describe (closing));
    case CHB_WOUND_INFECTED:
      return g_strdup_printf (_ ("Infected, at rate %d"), injury->infection);
    case CHB_WOUND_DIED:
      return g_strdup (chb_terms_label (chb_wound_states, CHB_WOUND_DIED));
    default:
      date = chb_date_describe_in (closing, chb_date_year (chb_campaign_of (injury)->today));
      return g_strdup_printf (_ ("Closes about %s"), date);
    }
}
