#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/lists/chb-lists.h"
#include "play/text/chb-ransom-text.h"

static char *
captive_and_note (gconstpointer item, const ChbListContext *context)
{
  const ChbRansom *ransom = item;
  g_autofree char *name = chb_list_name (context, ransom, ransom->captive);

  return chb_text_join (name, chb_text_isolate (chb_viewer_note (context->viewer, ransom->note)));
}

CHB_TEXT_CELL (cause_or_note, const ChbRansom *ransom,
               g_strdup (*chb_viewer_note (context->viewer, ransom->note) && !ransom->cause
                             ? ransom->note
                             : chb_describe_ransom_cause (ransom)))

static char *
taken_in (gconstpointer item, const ChbListContext *context)
{
  const ChbRansom *ransom = item;
  const char *cause = chb_describe_ransom_cause (ransom);
  int year = chb_date_year (ransom->date);

  return year == context->year ? g_strdup (cause) : g_strdup_printf (_ ("%s, %d"), cause, year);
}

CHB_SEEN_IF (sees_terms, const ChbRansom *ransom, chb_viewer_sees_terms (context->viewer, ransom))
CHB_TEXT_CELL (paid_with, const ChbRansom *ransom, chb_describe_ransom_payments (context->viewer, ransom))
CHB_NUMBER_CELL (owed, const ChbRansom *ransom, chb_ransom_outstanding (ransom))
CHB_NUMBER_CELL (state, const ChbRansom *ransom, chb_ransom_state (ransom))

/* Its date while it is open, and afterwards how it ended. */
static char *
standing (gconstpointer item, const ChbListContext *context)
{
  const ChbRansom *ransom = item;
  g_autofree char *date = chb_date_describe (ransom->due);

  if (chb_ransom_state (ransom) != CHB_RANSOM_OPEN)
    return g_markup_printf_escaped ("<span alpha='65%%'>%s</span>",
                                    chb_terms_label (chb_ransom_states, chb_ransom_state (ransom)));
  return g_markup_printf_escaped (chb_ransom_is_due (ransom) ? "<b>%s</b>" : "%s", date);
}

/* The open ones first, and the players' first among those of one day. */
CHB_NUMBER_CELL (standing_order, const ChbRansom *ransom,
                 ((gint64) chb_ransom_state (ransom) << 32 | ransom->due) * 2
                     + (chb_ransom_involves_player (ransom) ? 0 : 1))

static const ChbListColumn columns[] = {
  { N_ ("Captive"), 0, NULL, "captive", CHB_PUBLIC },
  { N_ ("Captive"), 0, captive_and_note, "captive_and_note", CHB_PUBLIC, .share = 7 },
  { N_ ("Captor"), 0, NULL, "captor", CHB_PUBLIC, .share = 6 },
  { N_ ("For"), 15, cause_or_note, "for", CHB_PUBLIC },
  { N_ ("Taken In"), 0, taken_in, "taken_in", CHB_PUBLIC },
  { N_ ("Ransom"), 8, NULL, "amount", .is_seen = sees_terms, .says_private = TRUE },
  { N_ ("Paid"), 9, NULL, "paid", .is_seen = sees_terms },
  { N_ ("Paid With"), 0, paid_with, "paid_with", .is_seen = sees_terms, .share = 7 },
  { N_ ("Owed"), 9, NULL, "owed", owed, CHB_FIELD_MONEY, .is_seen = sees_terms },
  { N_ ("Due"), 13, NULL, "due", CHB_PUBLIC },
  { N_ ("Due"), 13, standing, "standing", standing_order, CHB_PUBLIC, .is_markup = TRUE },
  { .key = "state", state, CHB_FIELD_ENUM, chb_ransom_states },
  { 0 },
};

const ChbList chb_ransom_list = { CHB_KIND_RANSOM, columns };
