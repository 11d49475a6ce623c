#include "campaign/chb-loose-ends.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-news-filter.h"
#include "campaign/chb-owed-rolls.h"
#include "play/chb-titles.h"
#include "play/money/chb-obligation.h"
#include "play/people/chb-prognosis.h"
#include "play/people/chb-wound-care.h"

static void
tell_of_rolls (GArray *news, const ChbCampaign *campaign, const ChbViewer *viewer)
{
  gconstpointer record = chb_owed_rolls_next (campaign);
  g_auto (ChbOwedRoll) owed = record ? chb_owed_roll_describe (record) : (ChbOwedRoll){ 0 };

  if (record)
    chb_news_add (news, CHB_TOPIC_REMINDERS, 0, campaign,
                  g_strdup_printf (_ ("%s has a roll to make"),
                                   chb_viewer_styled_name_of (viewer, campaign, chb_id (owed.who))));
}

static gboolean
is_to_be_told (gconstpointer owed, ChbDate horizon, GHashTable *told)
{
  return chb_obligation_read (owed).next_due <= horizon
         && !g_hash_table_contains (told, GUINT_TO_POINTER (chb_id (owed)));
}

/* @told has the ids of those that a matter for the GM has named already. */
static void
tell_of_debts (GArray *news, const ChbCampaign *campaign, ChbDate horizon, const ChbViewer *viewer,
               GHashTable *told)
{
  ChbRansomTotals crowd = { 0 };
  const ChbRansom *example = NULL;
  g_autofree char *owed = NULL;

  CHB_FOREACH_OPEN (ChbDebt, debt, campaign)
    if (is_to_be_told (debt, horizon, told))
      chb_tell_of_debt (news, viewer, debt);
  CHB_FOREACH_OPEN (ChbRansom, ransom, campaign)
    if (is_to_be_told (ransom, horizon, told) && chb_viewer_singles_out_ransom (viewer, ransom))
      chb_tell_of_debt (news, viewer, ransom);
    else if (is_to_be_told (ransom, horizon, told) && chb_viewer_sees_terms (viewer, ransom))
      chb_ransom_totals_add (&crowd, example = ransom);
  if (example)
    chb_news_add (
        news, CHB_TOPIC_MONEY, 0, example,
        g_strdup_printf (ngettext ("%d ransom in the field is unpaid, with %s owing",
                                   "%d ransoms in the field are unpaid, with %s owing", (gulong) crowd.open),
                         crowd.open, owed = chb_money_describe (crowd.outstanding)));
}

static ChbInjury *
first_open_wound (gconstpointer patient)
{
  CHB_FOREACH_WOUND (injury, patient)
    if (injury->points_left > 0)
      return injury;
  return NULL;
}

static void
tell_of_the_hurt (GArray *news, const ChbCampaign *campaign, const ChbViewer *viewer)
{
  g_autoptr (GArray) prognoses = chb_prognoses (campaign);
  gconstpointer example = NULL;
  int crowd = 0;

  CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
    if (chb_wound_state (injury) == CHB_WOUND_INFECTED && chb_patient_master (chb_parent (injury)))
      chb_news_add (news, CHB_TOPIC_WOUNDS, 0, injury,
                    g_strdup_printf (_ ("%s: %s is infected"),
                                     chb_viewer_styled_name_of (viewer, campaign, injury->record.parent),
                                     chb_injury_describe (injury)));
  for (guint i = 0; i < prognoses->len; i++)
    {
      const ChbPrognosis *each = &g_array_index (prognoses, ChbPrognosis, i);
      const char *name = chb_viewer_styled_name_of (viewer, campaign, chb_id (each->patient));
      int points = chb_open_wounds (each->patient).points;
      g_autofree char *fit = chb_date_describe_day (each->fit);

      if (chb_viewer_singles_out (viewer, each->patient))
        chb_news_add (news, CHB_TOPIC_WOUNDS, 0, first_open_wound (each->patient),
                      each->fit ? g_strdup_printf (
                          _ ("%s is badly hurt, with %d IP, and should be fit about %s"), name, points, fit)
                                : g_strdup_printf (_ ("%s is badly hurt, with %d IP"), name, points));
      else if (chb_kind (each->patient) == CHB_KIND_KNIGHT && crowd++ == 0)
        example = first_open_wound (each->patient);
    }
  if (crowd > 0)
    chb_news_add (news, CHB_TOPIC_WOUNDS, 0, example,
                  g_strdup_printf (ngettext ("%d of the field is too badly hurt to ride",
                                             "%d of the field are too badly hurt to ride", (gulong) crowd),
                                   crowd));
}

static GArray *
tell_of_all (const ChbViewer *viewer, gconstpointer data)
{
  const ChbNewsSpan *span = data;
  GArray *news = chb_news_new ();
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  CHB_FOREACH_OPEN (ChbDeed, deed, span->campaign)
    {
      guint before = news->len;

      chb_tell_of_matter (news, viewer, deed);
      if (news->len > before)
        g_hash_table_add (told, GUINT_TO_POINTER (deed->cause));
    }
  tell_of_rolls (news, span->campaign, viewer);
  tell_of_debts (news, span->campaign, span->last, viewer, told);
  tell_of_the_hurt (news, span->campaign, viewer);
  chb_news_sort_by_topic (news);
  return news;
}

GArray *
chb_loose_ends (const ChbCampaign *campaign, ChbDate horizon, const ChbViewer *viewer)
{
  return chb_news_gather (viewer, campaign, tell_of_all, &(ChbNewsSpan){ campaign, 0, horizon });
}
