#include "app/today/chb-month-view.h"

#include <glib/gi18n.h>

#include "campaign/chb-agenda.h"
#include "play/bouts/chb-event-kind.h"

#define LINES_IN_A_DAY 2

typedef struct
{
  GtkToggleButton *button;
  GtkLabel *number, *sky, *lines[LINES_IN_A_DAY];
  char *tooltip;
} Day;

struct _ChbMonthView
{
  ChbPage parent_instance;

  GtkLabel *title;
  GtkWidget *home;
  GtkGrid *grid;

  Day days[CHB_DAYS_IN_MONTH];
  ChbDate chosen, chosen_on;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (ChbMonthView, chb_month_view, CHB_TYPE_PAGE)

static ChbDate
first_of_month (ChbMonthView *self)
{
  ChbDate day = chb_month_view_get_day (self);

  return day - chb_date_day (day) + 1;
}

static void
show_sky (const Day *day, const ChbCampaign *campaign, ChbDate date)
{
  static const char *const winds[] = { "", "~", "≈" };
  int of_the_month = chb_date_day (date);

  chb_label_take_text (day->sky, g_strconcat (winds[chb_windforce_of_day (campaign, date)],
                                              of_the_month == CHB_FULL_MOON_DAY  ? " ○"
                                              : of_the_month == CHB_NEW_MOON_DAY ? " ●"
                                                                                 : "",
                                              NULL));
}

static void
show_day (Day *day, const ChbCampaign *campaign, ChbDate date, const ChbNewsItem *news, guint count)
{
  g_autofree char *heading = chb_describe_day (campaign, date);
  GString *tooltip = g_string_new (heading);

  show_sky (day, campaign, date);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (tooltip, "\n%s", news[i].text);
  for (guint i = 0; i < LINES_IN_A_DAY; i++)
    {
      gboolean sums_up = i == LINES_IN_A_DAY - 1 && count > LINES_IN_A_DAY;

      chb_label_take_text (day->lines[i],
                           sums_up ? g_strdup_printf (ngettext ("%u more", "%u more", count - i), count - i)
                                   : g_strdup (i < count ? news[i].text : ""));
      chb_set_class (day->lines[i], "accent", i < count && news[i].topic == CHB_TOPIC_TOURNAMENT);
      chb_set_class (day->lines[i], "warning", i < count && news[i].topic == CHB_TOPIC_MONEY);
    }
  g_free (day->tooltip);
  day->tooltip = g_string_free (tooltip, FALSE);
  chb_set_accessible_name (day->button, day->tooltip);
  chb_set_class (day->number, "today", date == campaign->today);
  chb_set_class (day->button, "past", date < campaign->today);
}

/* Setting a widget's own tooltip asks the X server where the pointer is, and waits for the answer. */
static gboolean
on_tooltip (GtkWidget *button, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip, const Day *day)
{
  gtk_tooltip_set_text (tooltip, day->tooltip);
  return day->tooltip != NULL;
}

static void
on_day (ChbMonthView *self, GtkWidget *button)
{
  int column, row;

  gtk_grid_query_child (self->grid, button, &column, &row, NULL, NULL);
  chb_month_view_set_day (self, first_of_month (self) + row * CHB_DAYS_IN_TENDAY + column);
}

static void
on_home (ChbMonthView *self)
{
  chb_month_view_set_day (self, chb_page_campaign (self)->today);
}

static void
on_previous (ChbMonthView *self)
{
  chb_month_view_set_day (self, chb_month_view_get_day (self) - CHB_DAYS_IN_MONTH);
}

static void
on_next (ChbMonthView *self)
{
  chb_month_view_set_day (self, chb_month_view_get_day (self) + CHB_DAYS_IN_MONTH);
}

static GtkLabel *
add_label (GtkWidget *box, const char *classes)
{
  GtkWidget *label = chb_label_new ("", classes);

  gtk_label_set_wrap (GTK_LABEL (label), FALSE);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
add_day (ChbMonthView *self, int index)
{
  Day *day = &self->days[index];
  GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (face), top);
  day->number = add_label (top, "number");
  day->sky = add_label (top, "dim-label");
  g_object_set (day->sky, "hexpand", TRUE, "xalign", 1.0, NULL);
  chb_label_take_text (day->number, g_strdup_printf ("%d", index + 1));
  for (int i = 0; i < LINES_IN_A_DAY; i++)
    g_object_set (day->lines[i] = add_label (face, "caption"), "ellipsize", PANGO_ELLIPSIZE_END,
                  "max-width-chars", 1, NULL);
  day->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE, "has-tooltip", TRUE,
                              "group", index > 0 ? self->days[0].button : NULL, NULL);
  g_signal_connect_swapped (day->button, "clicked", G_CALLBACK (on_day), self);
  g_signal_connect (day->button, "query-tooltip", G_CALLBACK (on_tooltip), day);
  gtk_grid_attach (self->grid, GTK_WIDGET (day->button), index % CHB_DAYS_IN_TENDAY,
                   index / CHB_DAYS_IN_TENDAY, 1, 1);
}

static void
chb_month_view_refresh (ChbPage *page)
{
  ChbMonthView *self = CHB_MONTH_VIEW (page);
  const ChbCampaign *campaign = chb_page_campaign (page);
  ChbDate first = first_of_month (self);
  g_autoptr (GArray) agenda =
      chb_agenda (campaign, first, first + CHB_DAYS_IN_MONTH - 1, chb_screen_viewer (campaign));
  guint end = 0;

  /* Translators: month, year */
  chb_label_take_text (self->title, g_strdup_printf (C_ ("month", "%s %d"),
                                                     chb_terms_label (chb_months, chb_date_month (first) - 1),
                                                     chb_date_year (first)));
  gtk_widget_set_visible (self->home, chb_month_view_get_day (self) != campaign->today);
  gtk_toggle_button_set_active (self->days[chb_month_view_get_day (self) - first].button, TRUE);
  for (int i = 0; i < CHB_DAYS_IN_MONTH; i++)
    {
      guint start = end;

      while (end < agenda->len && g_array_index (agenda, ChbNewsItem, end).date == first + i)
        end++;
      show_day (&self->days[i], campaign, first + i,
                end > start ? &g_array_index (agenda, ChbNewsItem, start) : NULL, end - start);
    }
}

static void
chb_month_view_finalize (GObject *object)
{
  for (int i = 0; i < CHB_DAYS_IN_MONTH; i++)
    g_free (CHB_MONTH_VIEW (object)->days[i].tooltip);
  G_OBJECT_CLASS (chb_month_view_parent_class)->finalize (object);
}

static void
chb_month_view_class_init (ChbMonthViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_month_view_finalize;
  CHB_PAGE_CLASS (klass)->refresh = chb_month_view_refresh;
  chosen_signal =
      g_signal_new ("chosen", CHB_TYPE_MONTH_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("month-view"));
  gtk_widget_class_bind_template_child (widget_class, ChbMonthView, title);
  gtk_widget_class_bind_template_child (widget_class, ChbMonthView, home);
  gtk_widget_class_bind_template_child (widget_class, ChbMonthView, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_home);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
chb_month_view_init (ChbMonthView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < CHB_DAYS_IN_MONTH; i++)
    add_day (self, i);
}

ChbDate
chb_month_view_get_day (ChbMonthView *self)
{
  ChbDate today = chb_page_campaign (self)->today;

  return self->chosen_on == today ? self->chosen : today;
}

void
chb_month_view_set_day (ChbMonthView *self, ChbDate day)
{
  self->chosen = CLAMP (day, CHB_DAYS_IN_YEAR, CHB_LAST_DATE);
  self->chosen_on = chb_page_campaign (self)->today;
  chb_page_invalidate (self);
  g_signal_emit (self, chosen_signal, 0);
}

char *
chb_describe_day (const ChbCampaign *campaign, ChbDate date)
{
  static const char *const winds[] = { N_ ("no wind"), N_ ("wind force 1"), N_ ("wind force 2") };
  g_autofree char *day = chb_date_describe_day (date);
  const char *moon = chb_date_day (date) == CHB_FULL_MOON_DAY  ? _ ("full moon")
                     : chb_date_day (date) == CHB_NEW_MOON_DAY ? _ ("new moon")
                                                               : NULL;

  return g_strjoin (" · ", day, _ (winds[chb_windforce_of_day (campaign, date)]), moon, NULL);
}
