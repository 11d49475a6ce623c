#include "app/challenges/chb-challenge-panel.h"

#include <glib/gi18n.h>

#include "app/odds/chb-chart.h"
#include "app/odds/chb-simulation-progress.h"
#include "app/widgets/chb-ui.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/challenge/chb-duel.h"
#include "play/challenge/chb-pas.h"
#include "play/chb-shown-names.h"
#include "play/odds/chb-forecast.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-draw.h"

#define MOST_ROWS 60

struct _ChbChallengePanel
{
  ChbPage parent_instance;

  /* Template */
  GtkLabel *terms, *result;
  GtkWidget *terms_button, *result_part, *odds_part, *wager_button, *refuse_button, *pas_part, *holder_button,
      *comer_button;
  GtkMenuButton *weapons;
  GtkGrid *odds;
  GtkListBox *holders, *comers, *meetings;

  ChbId bout;
  GCancellable *reckoning;
};

G_DEFINE_FINAL_TYPE (ChbChallengePanel, chb_challenge_panel, CHB_TYPE_PAGE)

static const ChbBout *
bout_of (ChbChallengePanel *self)
{
  return CHB_FIND (ChbBout, chb_page_campaign (self), self->bout);
}

static void
show_chances (gpointer panel, const ChbSimulation *forecast)
{
  ChbChallengePanel *self = panel;
  const ChbBout *bout = bout_of (self);

  chb_chart_clear (self->odds);
  if (!bout || !chb_bout_has_odds (bout))
    return;
  CHB_FOREACH_SIDE (side)
    chb_chart_add (self->odds, chb_shown_name (chb_bout_person (bout, side)),
                   chb_forecast_reaching (forecast, chb_bout_person (bout, side), bout->round + 1), TRUE);
  chb_chart_add (self->odds, chb_terms_label (chb_endings, CHB_ENDING_DRAWN),
                 chb_forecast_drawing (forecast, bout), FALSE);
}

static void
stop_reckoning (ChbChallengePanel *self)
{
  g_cancellable_cancel (self->reckoning);
  g_clear_object (&self->reckoning);
}

/* The old bars stay until the new ones are ready, so that nothing jumps from roll to roll. */
static void
show_odds (ChbChallengePanel *self, const ChbBout *bout)
{
  g_autoptr (ChbSimulation) forecast = chb_bout_has_odds (bout) ? chb_forecast_new_for_bout (bout) : NULL;

  gtk_widget_set_visible (self->odds_part, forecast != NULL);
  chb_act_button_set (self->wager_button, "act.wager", bout);
  if (forecast)
    chb_simulate_for (self, forecast, self->reckoning = g_cancellable_new (), show_chances);
}

static void
show_terms (ChbChallengePanel *self, const ChbEvent *challenge, const ChbBout *bout)
{
  gboolean can_change = chb_challenge_can_change (challenge, NULL);
  gboolean may_dismount = challenge->terms.form == CHB_FORM_FOOT || challenge->terms.form == CHB_FORM_BOTH;
  g_autoptr (GMenu) menu = g_menu_new ();

  chb_label_take_text (self->terms, chb_challenge_describe_terms (chb_screen_viewer (challenge), challenge));
  chb_act_button_set (self->terms_button, "act.change-terms", challenge);
  chb_act_button_set (self->refuse_button, "act.refuse-challenge", bout);
  gtk_widget_set_visible (self->terms_button, can_change);
  gtk_widget_set_visible (self->refuse_button, can_change && chb_event_is_duel (challenge));
  CHB_FOREACH_SIDE (side)
    {
      const ChbKnight *person = chb_bout_person (bout, side);
      g_autoptr (GString) label = g_string_new (chb_shown_name (person));

      g_string_replace (label, "_", "__", 0);
      chb_menu_add_act (menu, label->str, "act.choose-weapon", chb_entrant_find (challenge, person));
    }
  chb_menu_button_offer (self->weapons, menu);
  gtk_widget_set_visible (GTK_WIDGET (self->weapons),
                          may_dismount && (can_change || !chb_bout_has_begun (bout)));
}

static void
list_party (GtkListBox *list, const ChbEvent *pas, ChbTeam team)
{
  g_autoptr (GPtrArray) entrants = chb_pas_list (pas, team);
  gboolean has_begun = chb_draw_has_begun (pas);

  chb_list_clear (list);
  for (guint i = 0; i < MIN (entrants->len, MOST_ROWS); i++)
    {
      const ChbKnight *person = chb_entrant_person (entrants->pdata[i]);
      g_autofree char *tally = has_begun ? chb_pas_describe_tally (entrants->pdata[i]) : NULL;
      AdwActionRow *row = chb_row_new (chb_shown_name (person), tally, person);

      if (!has_begun)
        {
          GMenu *menu = g_menu_new ();

          chb_menu_add_act (menu, _ ("_Strike Off"), "act.leave-pas", entrants->pdata[i]);
          chb_row_add_suffix (row, chb_menu_button_new (menu, chb_shown_name (person)));
        }
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
}

static void
show_pas (ChbChallengePanel *self, const ChbEvent *pas)
{
  int rows = 0;

  chb_act_button_set (self->holder_button, "act.add-holder", pas);
  chb_act_button_set (self->comer_button, "act.add-comer", pas);
  gtk_widget_set_visible (self->holder_button, pas->stage != CHB_STAGE_FINISHED);
  gtk_widget_set_visible (self->comer_button, pas->stage != CHB_STAGE_FINISHED);
  list_party (self->holders, pas, CHB_PAS_HOLDERS);
  list_party (self->comers, pas, CHB_PAS_COMERS);
  chb_list_clear (self->meetings);
  CHB_FOREACH_NEWEST_OF (ChbBout, bout, pas)
    if (!bout->voided && rows++ < MOST_ROWS)
      {
        g_autofree char *outcome = chb_describe_bout (chb_screen_viewer (bout), bout);
        g_autofree char *day = chb_event_format (pas)->round_name (pas, bout->round);

        gtk_list_box_append (self->meetings,
                             GTK_WIDGET (chb_row_new (outcome, pas->days > 1 ? day : NULL, bout)));
      }
}

static void
chb_challenge_panel_refresh (ChbPage *page)
{
  ChbChallengePanel *self = CHB_CHALLENGE_PANEL (page);
  const ChbBout *bout = bout_of (self);
  const ChbEvent *challenge = bout ? chb_parent (bout) : NULL;

  stop_reckoning (self);
  if (!challenge || !chb_belongs_to_challenge (challenge))
    return;
  show_terms (self, challenge, bout);
  show_odds (self, bout);
  gtk_widget_set_visible (self->result_part, chb_bout_has_ended (CHB_FIRST_OF (ChbBout, challenge)));
  chb_label_take_text (self->result,
                       chb_challenge_describe_result (chb_screen_viewer (challenge), challenge));
  gtk_widget_set_visible (self->pas_part, !chb_event_is_duel (challenge));
  if (!chb_event_is_duel (challenge))
    show_pas (self, challenge);
}

static void
chb_challenge_panel_dispose (GObject *object)
{
  stop_reckoning (CHB_CHALLENGE_PANEL (object));
  G_OBJECT_CLASS (chb_challenge_panel_parent_class)->dispose (object);
}

static void
chb_challenge_panel_class_init (ChbChallengePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = chb_challenge_panel_dispose;
  CHB_PAGE_CLASS (klass)->refresh = chb_challenge_panel_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("challenge-panel"));
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, terms);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, result);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, terms_button);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, result_part);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, odds_part);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, wager_button);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, refuse_button);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, pas_part);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, holder_button);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, comer_button);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, weapons);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, odds);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, holders);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, comers);
  gtk_widget_class_bind_template_child (widget_class, ChbChallengePanel, meetings);
}

static void
chb_challenge_panel_init (ChbChallengePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chb_challenge_panel_set_bout (ChbChallengePanel *self, gconstpointer bout)
{
  if (self->bout == chb_id (bout))
    return;
  self->bout = chb_id (bout);
  stop_reckoning (self);
  chb_chart_clear (self->odds);
  chb_page_invalidate (self);
}
