#include "app/widgets/chb-years.h"

#include "campaign/chb-calendar.h"

/* Battles have a page of their own. */
static GPtrArray *
list_tournaments (const ChbCampaign *campaign)
{
  GPtrArray *tournaments = g_ptr_array_new ();

  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (!tournament->is_apart)
      g_ptr_array_add (tournaments, tournament);
  return tournaments;
}

static void
select_tournament (GtkDropDown *years, const ChbTournament *wanted)
{
  g_autoptr (GPtrArray) tournaments = list_tournaments (chb_campaign_of (wanted));
  guint position;

  if (g_ptr_array_find (tournaments, wanted, &position))
    gtk_drop_down_set_selected (years, position);
}

ChbTournament *
chb_years_update (GtkDropDown *years, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) tournaments = list_tournaments (campaign);
  const ChbTournament *current = chb_calendar_current_tournament (campaign);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  gboolean is_stale;

  for (guint i = 0; i < tournaments->len; i++)
    gtk_string_list_take (labels, chb_tournament_label (tournaments->pdata[i]));
  is_stale = chb_drop_down_offer (years, labels);
  if (is_stale || GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (years), "current")) != chb_id (current))
    select_tournament (years, current);
  g_object_set_data (G_OBJECT (years), "current", GUINT_TO_POINTER (chb_id (current)));
  gtk_widget_set_visible (GTK_WIDGET (years), tournaments->len > 1);
  return tournaments->pdata[MIN (gtk_drop_down_get_selected (years), tournaments->len - 1)];
}

void
chb_years_choose (GtkDropDown *years, const ChbTournament *tournament)
{
  chb_years_update (years, chb_campaign_of (tournament));
  select_tournament (years, tournament);
}
