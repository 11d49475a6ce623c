#include "app/ledgers/chb-injury-ledger.h"

#include <glib/gi18n.h>

#include "app/ledgers/chb-harm-ledger.h"
#include "app/tables/chb-record-view.h"
#include "app/widgets/chb-person-filter.h"
#include "app/widgets/chb-recovery-view.h"
#include "base/chb-text.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-treatment.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"
#include "play/text/chb-wound-text.h"

/* The states' filter offers these before each ChbWoundState. */
enum
{
  OPEN,
  ALL,
  FIRST_STATE
};

struct _ChbInjuryLedger
{
  ChbPage parent_instance;

  GtkStack *stack;
  AdwBin *view_slot, *chart_slot, *harm_slot;
  GtkWidget *card, *edit_button, *close_button, *treat_button, *treat_all_button;
  GtkLabel *summary, *care, *rolls;

  ChbRecordView *view;
  ChbPersonFilter *person;
  GtkDropDown *severities, *states;
  ChbId in_hand; /* the chosen wound stays listed when the GM closes it */
};

G_DEFINE_FINAL_TYPE (ChbInjuryLedger, chb_injury_ledger, CHB_TYPE_PAGE)

static gboolean
shows (gpointer item, gpointer ledger)
{
  const ChbInjuryLedger *self = ledger;
  const ChbInjury *injury = item;
  const ChbKnight *master = chb_patient_master (chb_parent (injury));
  guint state = gtk_drop_down_get_selected (self->states),
        wanted = gtk_drop_down_get_selected (self->severities);

  /* A horse's name would give its master away. */
  if (chb_kind (chb_parent (injury)) == CHB_KIND_HORSE && master
      && !chb_viewer_knows (chb_screen_viewer (master), master))
    return FALSE;
  return chb_id (injury) == self->in_hand
         || ((wanted == 0 || injury->severity == wanted - 1)
             && (state == ALL
                 || (state == OPEN ? chb_wound_state (injury) < CHB_WOUND_CLOSED
                                   : chb_wound_state (injury) == state - FIRST_STATE))
             && chb_person_filter_passes (self->person, master));
}

static GPtrArray *
narrow (gpointer ledger)
{
  const ChbInjuryLedger *self = ledger;
  ChbInjury *in_hand = CHB_FIND (ChbInjury, chb_page_campaign (ledger), self->in_hand);
  GPtrArray *wounds;

  if (gtk_drop_down_get_selected (self->states) != OPEN)
    return NULL;
  wounds = g_ptr_array_new ();
  CHB_FOREACH_OPEN (ChbInjury, injury, chb_page_campaign (ledger))
    g_ptr_array_add (wounds, injury);
  if (in_hand && !g_ptr_array_find (wounds, in_hand, NULL))
    g_ptr_array_add (wounds, in_hand);
  return wounds;
}

static const ChbViewSpec spec = {
  .list = &chb_injury_list,
  .keys = "date patient site severity left_of_taken level healing_rate closing cause",
  .shows = shows,
  .narrow = narrow,
  .sort_column = -8,
  .report = "injuries"
};

static char *
describe_care (const ChbInjury *injury)
{
  g_autofree char *physician =
      g_strdup_printf (_ ("Physician: %s"), chb_describe_physician (chb_screen_viewer (injury), injury));
  g_autofree char *prognosis = chb_describe_prognosis (injury);

  return g_strjoin (" · ", chb_terms_label (chb_injury_aspects, injury->aspect), physician, prognosis, NULL);
}

/* The newest first. */
static char *
describe_rolls (const ChbInjury *injury)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rolls = chb_wound_rolls (injury, &error);
  GString *text = g_string_new (injury->cause ? injury->note : "");

  if (!rolls)
    g_string_assign (text, error->message);
  else if (rolls->len == 0 && !injury->treated && injury->points_left > 0)
    g_string_assign (text, _ ("It will be treated this evening."));
  for (guint i = rolls ? rolls->len : 0; i > 0; i--)
    {
      const ChbLine *roll = &g_array_index (rolls, ChbLine, i - 1);
      g_autofree char *day = chb_date_describe_day (
          CLAMP ((gint64) injury->date + roll->figures.n[CHB_HEALING_AGE], 0, CHB_LAST_DATE));
      g_autofree char *dice = chb_line_describe_dice (roll);
      g_autofree char *what = chb_describe_wound_roll (injury, roll);

      g_string_append_printf (chb_text_separate (text, "\n"), "%s · %s (%s)", day, what, dice);
    }
  return g_string_free (text, FALSE);
}

static void
show_selected (ChbInjuryLedger *self)
{
  const ChbInjury *injury = chb_record_view_get_selected (self->view);
  gboolean is_open = injury && chb_wound_state (injury) < CHB_WOUND_CLOSED;
  g_autofree char *who = NULL, *wound = NULL, *safe = NULL, *summary = NULL;
  g_autoptr (GPtrArray) wounds = NULL;

  self->in_hand = chb_id (injury);
  gtk_widget_set_visible (self->card, injury != NULL);
  chb_act_button_offer (self->edit_button, "act.edit", injury, injury != NULL);
  chb_act_button_offer (self->close_button, "act.close-wound", injury, is_open);
  chb_act_button_offer (self->treat_button, "act.treat", injury, is_open);
  if (!injury)
    return;
  wounds = chb_wounds_to_treat (chb_parent (injury));
  gtk_widget_set_visible (self->treat_all_button, wounds->len > 1);
  chb_act_button_set (self->treat_all_button, "act.treat", chb_parent (injury));
  adw_bin_set_child (self->chart_slot, chb_recovery_view_new (chb_parent (injury)));
  who = chb_link (injury->record.parent,
                  chb_shown_name_of (chb_campaign_of (injury), CHB_RECORD (injury)->parent));
  wound = chb_describe_injury (injury);
  safe = g_markup_escape_text (wound, -1);
  summary = g_strdup_printf (_ ("%s: %s"), who, safe);
  gtk_label_set_markup (self->summary, summary);
  chb_label_take_text (self->care, describe_care (injury));
  chb_label_take_text (self->rolls, !chb_viewer_sees_secrets (chb_screen_viewer (injury))
                                        ? g_strdup ("")
                                        : describe_rolls (injury));
}

static void
on_filter_changed (ChbInjuryLedger *self)
{
  self->in_hand = 0;
  chb_record_view_refresh (self->view);
}

static void
on_harm_wanted (ChbInjuryLedger *self)
{
  if (self->view && !adw_bin_get_child (self->harm_slot))
    adw_bin_set_child (self->harm_slot, chb_page_new (CHB_TYPE_HARM_LEDGER, chb_page_campaign (self)));
}

static void
chb_injury_ledger_start (ChbPage *page)
{
  ChbInjuryLedger *self = CHB_INJURY_LEDGER (page);
  ChbCampaign *campaign = chb_page_campaign (page);

  self->person = chb_person_filter_new (_ ("Whose Wounds"));
  self->severities = chb_term_filter_new (_ ("Severity"), _ ("Any severity"), chb_severities);
  self->states = chb_term_filter_new (_ ("State"), _ ("All"), chb_wound_states);
  gtk_string_list_splice (GTK_STRING_LIST (gtk_drop_down_get_model (self->states)), OPEN, 0,
                          (const char *const[]){ C_ ("wounds", "Open"), NULL });
  gtk_drop_down_set_selected (self->states, OPEN);
  self->view = chb_record_view_new (chb_page_campaign (self), chb_campaign_list (campaign, CHB_KIND_INJURY),
                                    &spec, self);
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->person));
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->severities));
  chb_record_view_add_tool (self->view, GTK_WIDGET (self->states));
  chb_record_view_add_tool (self->view, chb_act_button_new (_ ("Fit By…"), "act.fit-by", campaign));
  chb_record_view_add_tool (self->view, chb_act_button_new (_ ("Add…"), "act.wound", campaign));
  adw_bin_set_child (self->view_slot, GTK_WIDGET (self->view));
  chb_label_follow_links (self->summary);
  g_signal_connect_object (self->person, "changed", G_CALLBACK (on_filter_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->severities, "notify::selected", G_CALLBACK (on_filter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->states, "notify::selected", G_CALLBACK (on_filter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "selected", G_CALLBACK (show_selected), self, G_CONNECT_SWAPPED);
}

static void
chb_injury_ledger_refresh (ChbPage *page)
{
  ChbInjuryLedger *self = CHB_INJURY_LEDGER (page);

  chb_person_filter_update (self->person, chb_page_campaign (page), CHB_KIND_INJURY);
  if (CHB_FIRST (ChbInjury, chb_page_campaign (page)))
    chb_record_view_set_empty (self->view, _ ("No Such Wounds"),
                               _ ("Choose another person, severity or state"));
  else
    chb_record_view_set_empty (self->view, _ ("Nobody Is Hurt"),
                               _ ("Each bout’s wounds are entered here when its result is accepted"));
  chb_record_view_refresh (self->view);
  show_selected (self);
}

static gboolean
chb_injury_ledger_show (ChbPage *page, gpointer record)
{
  ChbInjuryLedger *self = CHB_INJURY_LEDGER (page);

  if (chb_kind (record) != CHB_KIND_INJURY)
    return FALSE;
  self->in_hand = chb_id (record);
  gtk_stack_set_visible_child_name (self->stack, "wounds");
  chb_record_view_select (self->view, record);
  return TRUE;
}

static void
chb_injury_ledger_class_init (ChbInjuryLedgerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->start = chb_injury_ledger_start;
  CHB_PAGE_CLASS (klass)->refresh = chb_injury_ledger_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_injury_ledger_show;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("injury-ledger"));
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, view_slot);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, chart_slot);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, harm_slot);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, card);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, treat_all_button);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, edit_button);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, close_button);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, treat_button);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, summary);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, care);
  gtk_widget_class_bind_template_child (widget_class, ChbInjuryLedger, rolls);
  gtk_widget_class_bind_template_callback (widget_class, on_harm_wanted);
}

static void
chb_injury_ledger_init (ChbInjuryLedger *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
