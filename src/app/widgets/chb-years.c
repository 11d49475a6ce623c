#include "app/widgets/chb-years.h"

#include "play/chb-calendar.h"

static void
select_tournament (GtkDropDown *years, const ChbTournament *wanted)
{
  guint position = 0;

  CHB_FOREACH (ChbTournament, tournament, chb_campaign_of (wanted))
    position += chb_id (tournament) < chb_id (wanted) ? 1 : 0;
  gtk_drop_down_set_selected (years, position);
}

ChbTournament *
chb_years_update (GtkDropDown *years, const ChbCampaign *campaign)
{
  GListModel *tournaments = chb_campaign_list (campaign, CHB_KIND_TOURNAMENT);
  const ChbTournament *current = chb_calendar_current_tournament (campaign);
  gboolean is_stale =
      !gtk_drop_down_get_model (years)
      || g_list_model_get_n_items (gtk_drop_down_get_model (years)) != g_list_model_get_n_items (tournaments);
  g_autoptr (GObject) chosen = NULL;

  if (is_stale)
    {
      g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

      CHB_FOREACH (ChbTournament, tournament, campaign)
        gtk_string_list_take (labels, chb_tournament_label (tournament));
      gtk_drop_down_set_model (years, G_LIST_MODEL (labels));
    }
  if (is_stale || GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (years), "current")) != chb_id (current))
    select_tournament (years, current);
  g_object_set_data (G_OBJECT (years), "current", GUINT_TO_POINTER (chb_id (current)));
  gtk_widget_set_visible (GTK_WIDGET (years), g_list_model_get_n_items (tournaments) > 1);
  chosen = g_list_model_get_item (tournaments, gtk_drop_down_get_selected (years));
  return (ChbTournament *) chosen;
}

void
chb_years_choose (GtkDropDown *years, const ChbTournament *tournament)
{
  chb_years_update (years, chb_campaign_of (tournament));
  select_tournament (years, tournament);
}
