#include "app/today/chb-today-page.h"

#include <glib/gi18n.h>

#include "app/today/chb-next.h"
#include "model/chb-debt.h"
#include "model/chb-injury.h"
#include "model/chb-ransom.h"
#include "play/chb-calendar.h"
#include "play/chb-event-kind.h"
#include "play/chb-harness.h"
#include "play/chb-registration.h"
#include "play/chb-story.h"

#define DAYS_IN_TENDAY 10
#define DEBT_WARNING_DAYS 10
#define MOST_OF_A_KIND 4

struct _ChbTodayPage
{
  ChbPage parent_instance;

  GtkLabel *date, *field, *next_title, *next_explanation, *month_title;
  GtkWidget *next_button, *no_people, *all_well;
  GtkGrid *month;
  GtkListBox *programme, *attention;
};

G_DEFINE_FINAL_TYPE (ChbTodayPage, chb_today_page, CHB_TYPE_PAGE)

static void
describe_field (ChbTodayPage *self, const ChbCampaign *campaign)
{
  int knights = 0, commoners = 0;
  g_autofree char *first = NULL, *second = NULL;

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state == CHB_STATE_ACTIVE)
      (*(chb_knight_is_gentle (person) ? &knights : &commoners))++;
  first = g_strdup_printf (ngettext ("%d knight", "%d knights", (gulong) knights), knights);
  second = g_strdup_printf (ngettext ("%d commoner", "%d commoners", (gulong) commoners), commoners);
  chb_label_take_text (self->field, g_strdup_printf ("%s · %s", first, second));
}

static void
show_next (ChbTodayPage *self, const ChbCampaign *campaign)
{
  const ChbOccasion *next = chb_calendar_next (campaign);
  gboolean has_people = chb_campaign_count (campaign, CHB_KIND_KNIGHT) > 0;

  gtk_widget_set_visible (self->no_people, !has_people);
  gtk_widget_set_visible (self->next_button, has_people && next);
  if (has_people && next)
    {
      g_autofree char *day = chb_date_describe (next->date);

      chb_label_take_text (self->next_title,
                           g_strdup_printf ("%s · %s", chb_occasion_title (next),
                                            next->date <= campaign->today ? _ ("today") : day));
      gtk_label_set_text (self->next_explanation, chb_next_step (next).explanation);
      gtk_button_set_label (GTK_BUTTON (self->next_button), chb_next_step (next).button);
    }
  else
    {
      gtk_label_set_text (self->next_title,
                          has_people ? _ ("The calendar has run out") : _ ("Bring in your knights"));
      gtk_label_set_text (self->next_explanation,
                          has_people ? ""
                                     : _ ("Import a roster from a spreadsheet, generate a field, or both."));
    }
}

static GtkWidget *
make_day (const ChbCampaign *campaign, ChbDate date)
{
  int day = chb_date_day (date);
  g_autoptr (GString) tooltip = g_string_new (day == CHB_FULL_MOON_DAY  ? _ ("Full moon")
                                              : day == CHB_NEW_MOON_DAY ? _ ("New moon")
                                                                        : "");
  g_autofree char *text = NULL;
  gboolean has_business = FALSE;
  GtkWidget *label;

  CHB_FOREACH (ChbOccasion, occasion, campaign)
    if (occasion->date == date)
      {
        g_string_append_printf (tooltip, "%s%s", tooltip->len ? "\n" : "", chb_occasion_title (occasion));
        has_business = TRUE;
      }
  text = g_strdup_printf ("%d\n%s", day,
                          has_business               ? "◆"
                          : day == CHB_FULL_MOON_DAY ? "○"
                          : day == CHB_NEW_MOON_DAY  ? "●"
                                                     : " ");
  label = g_object_new (GTK_TYPE_LABEL, "label", text, "justify", GTK_JUSTIFY_CENTER, "tooltip-text",
                        tooltip->len ? tooltip->str : NULL, NULL);
  chb_set_class (label, "today", date == campaign->today);
  chb_set_class (label, "past", date < campaign->today);
  chb_set_class (label, "busy", has_business);
  return label;
}

static void
show_month (ChbTodayPage *self, const ChbCampaign *campaign)
{
  ChbDate first = campaign->today - chb_date_day (campaign->today) + 1;

  gtk_label_set_text (self->month_title, chb_terms_label (chb_months, chb_date_month (first) - 1));
  while (gtk_widget_get_first_child (GTK_WIDGET (self->month)))
    gtk_grid_remove (self->month, gtk_widget_get_first_child (GTK_WIDGET (self->month)));
  for (int i = 0; i < CHB_DAYS_IN_MONTH; i++)
    gtk_grid_attach (self->month, make_day (campaign, first + i), i % DAYS_IN_TENDAY, i / DAYS_IN_TENDAY, 1,
                     1);
}

static void
show_programme (ChbTodayPage *self, const ChbTournament *tournament)
{
  chb_list_clear (self->programme);
  CHB_FOREACH_OF (ChbOccasion, occasion, tournament)
    {
      const ChbEvent *event = chb_occasion_event (occasion);
      const ChbKnight *champion = event ? chb_event_champion (event) : NULL;
      g_autofree char *day = chb_date_describe (occasion->date);
      g_autofree char *subtitle =
          champion ? g_strdup_printf (_ ("%s · won by %s"), day, champion->name) : g_strdup (day);
      AdwActionRow *row =
          chb_row_new (chb_occasion_title (occasion), subtitle,
                       event || occasion->business == CHB_BUSINESS_REGISTRATION ? occasion : NULL);
      GtkWidget *tick =
          gtk_image_new_from_icon_name (chb_occasion_is_done (occasion) ? "object-select-symbolic" : NULL);

      if (chb_occasion_is_done (occasion))
        chb_set_accessible_name (tick, _ ("Done"));
      adw_action_row_add_prefix (row, tick);
      gtk_list_box_append (self->programme, GTK_WIDGET (row));
    }
}

/* Takes the detail. */
static void
add_attention (ChbTodayPage *self, const char *title, char *detail, gconstpointer target)
{
  gtk_list_box_append (self->attention, GTK_WIDGET (chb_row_new (title, detail, target)));
  g_free (detail);
}

static void
attend_to_event (ChbTodayPage *self, const ChbEvent *event)
{
  int others = 0;

  CHB_FOREACH_OF (ChbBout, bout, event)
    if (chb_bout_is_under_way (bout))
      add_attention (self, _ ("A bout is under way"), chb_story_bout (bout), bout);
  if (event->stage != CHB_STAGE_OPEN)
    return;

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (event))
    {
      guint refusals = chb_exception_for_event (event, person);
      g_autofree char *reasons =
          refusals && person->player ? chb_terms_join_labels (chb_refusals, refusals, ". ") : NULL;

      if (reasons)
        add_attention (self, person->name, g_strdup_printf (_ ("%s: %s"), chb_event_title (event), reasons),
                       event);
      else if (refusals)
        others++;
    }
  if (others > 0)
    add_attention (self, chb_event_title (event),
                   g_strdup_printf (ngettext ("%d knight would fail inspection",
                                              "%d knights would fail inspection", (gulong) others),
                                    others),
                   event);
}

static void
attend_to_debts (ChbTodayPage *self, const ChbCampaign *campaign)
{
  int shown = 0;

  CHB_FOREACH (ChbDebt, debt, campaign)
    if (chb_debt_outstanding (debt) > 0 && debt->due <= campaign->today + DEBT_WARNING_DAYS
        && shown++ < MOST_OF_A_KIND)
      {
        g_autofree char *amount = chb_money_describe (chb_debt_outstanding (debt));
        g_autofree char *due = chb_date_describe (debt->due);

        add_attention (self, chb_account_name (campaign, debt->debtor),
                       g_strdup_printf (_ ("Owes %s to %s, due %s"), amount,
                                        chb_account_name (campaign, debt->creditor), due),
                       debt);
      }
}

/* A player character's are named while they are near; the others are counted once they are due. */
static void
attend_to_ransoms (ChbTodayPage *self, const ChbCampaign *campaign)
{
  const ChbRansom *example = NULL;
  int shown = 0, others = 0;

  CHB_FOREACH (ChbRansom, ransom, campaign)
    if (chb_ransom_outstanding (ransom) > 0 && chb_ransom_involves_player (ransom)
        && ransom->due <= campaign->today + DEBT_WARNING_DAYS && shown++ < MOST_OF_A_KIND)
      {
        g_autofree char *amount = chb_money_describe (chb_ransom_outstanding (ransom));
        g_autofree char *due = chb_date_describe (ransom->due);

        add_attention (self, chb_ransom_captive (ransom)->name,
                       g_strdup_printf (_ ("Owes %s of a ransom to %s, due %s"), amount,
                                        chb_ransom_captor (ransom)->name, due),
                       ransom);
      }
    else if (chb_ransom_is_due (ransom) && others++ == 0)
      example = ransom;
  if (others > 0)
    add_attention (
        self, _ ("Ransoms"),
        g_strdup_printf (ngettext ("%d ransom is due", "%d ransoms are due", (gulong) others), others),
        example);
}

static void
attend_to_wounds (ChbTodayPage *self, const ChbCampaign *campaign)
{
  const ChbInjury *example = NULL;
  int others = 0;

  CHB_FOREACH (ChbKnight, person, campaign)
    {
      if (person->state != CHB_STATE_ACTIVE || !chb_knight_is_unfit (person))
        continue;
      if (person->player || person->starred)
        add_attention (self, person->name,
                       g_strdup_printf (_ ("Badly hurt, with %d IP"), chb_open_wounds (person).points),
                       person);
      else if (others++ == 0)
        example = CHB_FIRST_OF (ChbInjury, person);
    }
  if (others > 0)
    add_attention (self, _ ("The wounded"),
                   g_strdup_printf (ngettext ("%d is too badly hurt to ride", "%d are too badly hurt to ride",
                                              (gulong) others),
                                    others),
                   example);
}

static void
chb_today_page_refresh (ChbPage *page)
{
  ChbTodayPage *self = CHB_TODAY_PAGE (page);
  const ChbCampaign *campaign = chb_page_campaign (page);
  const ChbTournament *tournament = chb_tournament_for_year (campaign, chb_date_year (campaign->today));
  gboolean needs_attention;

  chb_label_take_text (self->date, chb_date_describe (campaign->today));
  describe_field (self, campaign);
  show_next (self, campaign);
  show_month (self, campaign);
  tournament = tournament ? tournament : chb_calendar_current_tournament (campaign);
  show_programme (self, tournament);

  chb_list_clear (self->attention);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    attend_to_event (self, event);
  attend_to_debts (self, campaign);
  attend_to_ransoms (self, campaign);
  attend_to_wounds (self, campaign);
  needs_attention = gtk_list_box_get_row_at_index (self->attention, 0) != NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->attention), needs_attention);
  gtk_widget_set_visible (self->all_well, !needs_attention);
}

static void
chb_today_page_class_init (ChbTodayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->refresh = chb_today_page_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("today-page"));
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, date);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, field);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, next_title);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, next_explanation);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, month_title);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, no_people);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, all_well);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, month);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, programme);
  gtk_widget_class_bind_template_child (widget_class, ChbTodayPage, attention);
}

static void
chb_today_page_init (ChbTodayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
