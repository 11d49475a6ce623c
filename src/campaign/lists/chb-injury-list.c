#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-ledger-as-of.h"
#include "campaign/lists/chb-lists.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-possession.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-event-kind.h"
#include "play/people/chb-prognosis.h"
#include "play/text/chb-transcript-text.h"

const ChbKnight *
chb_injury_person (const ChbInjury *injury)
{
  const ChbBout *bout;

  if (!chb_injury_is_of_horse (injury))
    return chb_parent (injury);
  bout = CHB_FIND (ChbBout, chb_campaign_of (injury), injury->cause);
  CHB_FOREACH_SIDE (side)
    if (bout && bout->mount[side] == injury->record.parent)
      return chb_bout_person (bout, side);
  CHB_FOREACH_OF (ChbDeed, deed, chb_parent (injury))
    if (deed->what == CHB_DEED_NEW_OWNER && deed->subject == injury->record.parent
        && deed->date >= injury->date)
      return CHB_FIND (ChbKnight, chb_campaign_of (injury), deed->from);
  return chb_patient_master (chb_parent (injury));
}

char *
chb_injury_patient_cell (gconstpointer injury, const ChbListContext *context)
{
  const ChbKnight *person = chb_injury_person (injury);
  g_autofree char *name = person ? chb_list_name (context, injury, chb_id (person)) : NULL;
  ChbViewer then = chb_viewer_at (context->viewer, injury);

  if (!chb_injury_is_of_horse (injury))
    return g_steal_pointer (&name);
  if (!chb_viewer_knows (&then, person))
    return g_strdup_printf (_ ("The horse of %s"), name);
  if (!context->is_printed)
    return g_strdup_printf (_ ("%s (a horse)"), chb_possession_title (chb_parent (injury)));
  return name ? g_strdup_printf (_ ("%s (%s)"), chb_possession_title (chb_parent (injury)), name)
              : g_strdup (chb_possession_title (chb_parent (injury)));
}

char *
chb_injury_event_cell (gconstpointer item, const ChbListContext *context)
{
  const ChbInjury *injury = item;
  const ChbBout *bout = CHB_FIND (ChbBout, context->campaign, injury->cause);
  const ChbEvent *event = bout ? chb_parent (bout) : NULL;
  g_autofree char *title = !event ? g_strdup ("")
                           : event->record.parent == context->viewer->tournament
                               ? g_strdup (chb_event_title (event))
                               : chb_event_full_title (event);
  g_autofree char *cause = chb_text_join (title, chb_text_isolate (injury->how));
  const char *note = chb_text_isolate (chb_viewer_note (context->viewer, injury->note));

  return *cause || *note ? chb_text_join (cause, note) : g_strdup (_ ("Outside the lists"));
}

CHB_LINK_CELL (patient_link, const ChbInjury *injury, injury->record.parent)
CHB_NUMBER_CELL (person_hurt, const ChbInjury *injury,
                 chb_injury_is_of_horse (injury) ? 0 : injury->record.parent)
CHB_NUMBER_CELL (horse_hurt, const ChbInjury *injury,
                 chb_injury_is_of_horse (injury) ? injury->record.parent : 0)
CHB_NUMBER_CELL (place, const ChbInjury *injury, chb_injury_has_place (injury) ? (int) injury->place : -1)
CHB_NUMBER_CELL (flank, const ChbInjury *injury, injury->flank)
CHB_TEXT_CELL (wound, const ChbInjury *injury,
               g_strdup_printf (C_ ("wound", "%s, %s"), chb_terms_label (chb_severities, injury->severity),
                                chb_injury_name (injury)))
CHB_TEXT_CELL (cause, const ChbInjury *injury, chb_describe_injury_cause (context->viewer, injury))
CHB_LINK_CELL (cause_link, const ChbInjury *injury, injury->cause)
CHB_NUMBER_CELL (taken, const ChbInjury *injury, chb_injury_points (injury))
CHB_NUMBER_CELL (left, const ChbInjury *injury, injury->points_left)
CHB_NUMBER_CELL (level, const ChbInjury *injury, chb_injury_level (injury))
CHB_NUMBER_CELL (state, const ChbInjury *injury, chb_wound_state_as_of (injury, CHB_LIST_CLOSED (context)))
CHB_NUMBER_CELL (closes, const ChbInjury *injury, chb_wound_expected_closing (injury))
CHB_TEXT_CELL (wound_place, const ChbInjury *injury,
               g_strdup (chb_injury_has_place (injury) ? chb_injury_place_name (injury) : ""))
CHB_TEXT_CELL (site, const ChbInjury *injury, g_strdup (chb_injury_name (injury)))
CHB_TEXT_CELL (points, const ChbInjury *injury,
               g_strdup_printf ("%d/%d", injury->points_left, chb_injury_points (injury)))
CHB_TEXT_CELL (rate, const ChbInjury *injury,
               injury->treated && injury->rate > 0 ? g_strdup_printf ("%d", injury->rate) : g_strdup ("–"))

static char *
closing (gconstpointer injury, const ChbListContext *context)
{
  ChbWoundState state = chb_wound_state (injury);
  g_autofree char *day = chb_date_describe_day (chb_wound_expected_closing (injury));

  if (state == CHB_WOUND_UNTREATED || state == CHB_WOUND_HEALING)
    return g_markup_escape_text (day, -1);
  return g_markup_printf_escaped (state == CHB_WOUND_INFECTED ? "<b>%s</b>" : "<span alpha='65%%'>%s</span>",
                                  chb_terms_label (chb_wound_states, state));
}

/* The infected first, then those that will take longest. */
CHB_NUMBER_CELL (closing_order, const ChbInjury *injury,
                 chb_wound_state (injury) == CHB_WOUND_INFECTED ? CHB_LAST_DATE + 1
                                                                : chb_wound_expected_closing (injury))

static char *
describe_prognosis (const ChbInjury *injury, const ChbListContext *context)
{
  ChbWoundState then = chb_wound_state_as_of (injury, CHB_LIST_CLOSED (context));
  g_autofree char *date = chb_date_describe_in (chb_wound_expected_closing (injury), context->year);

  if (then == CHB_WOUND_CLOSED)
    return g_strdup_printf (_ ("Closed %s"), date);
  if (!CHB_LIST_CLOSED (context) && chb_wound_expected_closing (injury) != 0)
    return g_strdup_printf (_ ("Until about %s"), date);
  return g_strdup (chb_terms_label (chb_wound_states, then));
}

static char *
care (gconstpointer item, const ChbListContext *context)
{
  const ChbInjury *injury = item;
  g_autofree char *prognosis = describe_prognosis (injury, context);
  g_autofree char *physician = NULL;

  if (CHB_ID_LETTER (injury->physician) == CHB_KIND_KNIGHT)
    return g_strdup_printf (_ ("%s; tended by %s"), prognosis,
                            physician = chb_list_name (context, injury, injury->physician));
  return injury->physician ? g_steal_pointer (&prognosis) : g_strdup_printf (_ ("%s; untended"), prognosis);
}

static const ChbListColumn columns[] = {
  { N_ ("Date"), 13, NULL, "date", CHB_PUBLIC },
  { N_ ("Patient"), 0, chb_injury_patient_cell, "patient", CHB_PUBLIC, .link = patient_link, .share = 7 },
  { N_ ("Location"), 16, site, "site", CHB_PUBLIC },
  { N_ ("Severity"), 8, NULL, "severity", CHB_PUBLIC },
  { N_ ("Wound"), 0, wound, "wound", CHB_PUBLIC, .share = 11 },
  { N_ ("IP"), 5, points, "left_of_taken", left, CHB_PUBLIC },
  { N_ ("IP"), 0, NULL, "taken", taken, CHB_PUBLIC },
  { N_ ("IP Left"), 0, NULL, "points_left", left, CHB_PUBLIC },
  { N_ ("Level"), 2, NULL, "level", level, CHB_PUBLIC, .omits_zero = TRUE },
  { N_ ("Rate"), 2, rate, "healing_rate", CHB_PUBLIC },
  { N_ ("Closes"), 10, closing, "closing", closing_order, CHB_PUBLIC, .is_markup = TRUE },
  { N_ ("Healing"), 0, care, "care", CHB_PUBLIC, .share = 11 },
  { N_ ("Cause"), 0, cause, "cause", CHB_PUBLIC, .link = cause_link },
  { N_ ("Cause"), 0, chb_injury_event_cell, "event", CHB_PUBLIC, .share = 9 },
  { .key = "location", place, CHB_FIELD_ENUM, chb_places, .may_be_null = TRUE },
  { .key = "where", .text = wound_place, .may_be_null = TRUE },
  { .key = "side", flank, CHB_FIELD_ENUM, chb_flanks },
  { .key = "person", person_hurt, CHB_FIELD_ID },
  { .key = "horse", horse_hurt, CHB_FIELD_ID },
  { .key = "state", state, CHB_FIELD_ENUM, chb_wound_states },
  { .key = "closes", closes, CHB_FIELD_DATE },
  { 0 },
};

const ChbList chb_injury_list = { CHB_KIND_INJURY, columns };
