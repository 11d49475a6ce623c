#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-news-dialog.h"
#include "app/widgets/chb-news-list.h"
#include "base/chb-text.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-campaign.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-lasting-harm.h"
#include "play/people/chb-prognosis.h"
#include "play/people/chb-treatment.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"

#define MOST_PATIENTS 300

enum
{
  ASPECT,
  PLACE,
  FLANK,
  SEVERITY,
  POINTS,
  DATE,
  CATCHES_UP,
  CAUSE,
  PHYSICIAN
};

/* The best physicians first. */
static int
compare_physicians (gconstpointer a, gconstpointer b)
{
  return (*(ChbKnight *const *) b)->skill[CHB_SKILL_PHYSICIAN]
         - (*(ChbKnight *const *) a)->skill[CHB_SKILL_PHYSICIAN];
}

static void
offer_physician (ChbPicker *picker, ChbId id, const char *name, int skill)
{
  g_autofree char *label = g_strdup_printf ("%s (%d)", name, skill);

  chb_picker_add (picker, id, label);
}

static void
add_physician_picker (ChbForm *form, const ChbCampaign *campaign, ChbId chosen)
{
  ChbPicker *picker = chb_form_add_picker (form, _ ("Physician"));
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  offer_physician (picker, CHB_PHYSICIAN_PEONI, chb_terms_label (chb_physicians, 0),
                   chb_campaign_tables (campaign)->healing.peoni_skill);
  chb_picker_add (picker, 0, _ ("Nobody"));
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state != CHB_STATE_DEAD)
      g_ptr_array_add (people, person);
  g_ptr_array_sort (people, compare_physicians);
  for (guint i = 0; i < people->len; i++)
    {
      const ChbKnight *person = people->pdata[i];

      offer_physician (picker, chb_id (person), chb_shown_name (person), person->skill[CHB_SKILL_PHYSICIAN]);
    }
  chb_picker_set_value (picker, chosen);
}

static void
add_patient_picker (ChbForm *form, const ChbCampaign *campaign)
{
  ChbPicker *picker = chb_form_add_picker (form, _ ("Patient"));

  chb_picker_add_people (picker, campaign, NULL);
  CHB_FOREACH (ChbHorse, horse, campaign)
    {
      const ChbKnight *owner = chb_parent (horse);
      g_autofree char *label = owner && !horse->dead
                                   ? g_strdup_printf (_ ("%s, a horse of %s"), chb_possession_title (horse),
                                                      chb_shown_name (owner))
                                   : NULL;

      if (label)
        chb_picker_add (picker, chb_id (horse), label);
    }
}

static gboolean
apply_wound (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (record);
  gboolean was_picked = record == campaign;
  gpointer patient = was_picked ? chb_campaign_find (campaign, (ChbId) values++->number) : record;
  ChbInjury *injury = chb_wound_enter (
      patient,
      &(ChbNewWound){ (ChbDate) values[DATE].number, (ChbAspect) values[ASPECT].number,
                      (ChbPlace) values[PLACE].number, (ChbFlank) values[FLANK].number,
                      (ChbSeverity) values[SEVERITY].number, (int) values[POINTS].number, values[CAUSE].text,
                      (ChbId) values[PHYSICIAN].number, values[CATCHES_UP].number != 0 },
      error);

  if (injury && was_picked)
    chb_show (form, injury);
  return injury != NULL;
}

static gboolean
anyone_lives (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->state != CHB_STATE_DEAD)
      return TRUE;
  return FALSE;
}

static void
on_patient_picked (ChbPicker *patient, ChbEditor *place)
{
  gboolean is_horse = CHB_ID_LETTER ((ChbId) chb_picker_get_value (patient)) == CHB_KIND_HORSE;

  chb_editor_set_terms (place, is_horse ? chb_horse_places : chb_places);
}

static void
on_kind_edited (ChbEditor *kind, ChbForm *form)
{
  g_autofree char *key = chb_editor_dup_text (kind);
  guint first = chb_form_get_control (form, ASPECT) == kind ? 0 : 1;
  gboolean has_place = !g_str_equal (key, chb_injury_aspects[CHB_ASPECT_ILLNESS].key);

  chb_form_show_row (form, first + PLACE, has_place);
  chb_form_show_row (form, first + FLANK, has_place);
}

static void
on_date_edited (ChbEditor *date, ChbForm *form)
{
  g_autofree char *text = chb_editor_dup_text (date);
  const char *today = g_object_get_data (G_OBJECT (date), "today");

  chb_form_show_row (form, chb_form_get_control (form, DATE) == date ? CATCHES_UP : 1 + CATCHES_UP,
                     !g_str_equal (text, today));
}

/* For the campaign, it begins with a picker of patients. NULL if there is nobody to pick. */
static ChbForm *
begin_form (GtkWidget *window, const char *title, ChbFormApply apply, gpointer record)
{
  ChbForm *form;

  if (chb_kind (record) == CHB_KIND_CAMPAIGN && !anyone_lives (record))
    {
      chb_toast (window, _ ("Bring in your knights first"));
      return NULL;
    }
  form = chb_form_new (window, title, _ ("_Add"), apply, record);
  if (chb_kind (record) == CHB_KIND_CAMPAIGN)
    add_patient_picker (form, record);
  return form;
}

static void
add_wound (GtkWidget *window, gpointer record)
{
  static const ChbField fields[] = {
    { CHB_ASK ("aspect", ENUM, N_ ("Kind")), .terms = chb_injury_aspects },
    { CHB_ASK ("place", ENUM, N_ ("Location")), .terms = chb_places },
    { CHB_ASK ("flank", ENUM, N_ ("Side")), .terms = chb_flanks },
    { CHB_ASK ("severity", ENUM, N_ ("Severity")), .terms = chb_severities },
    { CHB_ASK ("points", INT, N_ ("Injury Points")), .min = 1, .max = 200, .initial = 5 },
    { CHB_ASK ("date", DATE, N_ ("Date")), .required = TRUE },
    { CHB_ASK ("catch-up", BOOL, N_ ("Roll its healing since then")), .initial = TRUE },
    { CHB_ASK ("how", LINE, N_ ("Cause")) },
    { 0 },
  };
  ChbForm *form = begin_form (window, _ ("Add a Wound"), apply_wound, record);
  guint first = chb_kind (record) == CHB_KIND_CAMPAIGN ? 1 : 0;
  ChbEditor *date;

  if (!form)
    return;
  chb_form_add_all (form, fields);
  date = chb_form_get_control (form, first + DATE);
  chb_editor_set_value (date, (ChbValue){ .number = chb_campaign_of (record)->today });
  g_object_set_data_full (G_OBJECT (date), "today", chb_editor_dup_text (date), g_free);
  g_signal_connect_object (date, "edited", G_CALLBACK (on_date_edited), form, 0);
  on_date_edited (date, form);
  g_signal_connect_object (chb_form_get_control (form, first + ASPECT), "edited", G_CALLBACK (on_kind_edited),
                           form, 0);
  if (chb_kind (record) == CHB_KIND_CAMPAIGN)
    g_signal_connect_object (chb_form_get_control (form, 0), "picked", G_CALLBACK (on_patient_picked),
                             chb_form_get_control (form, 1 + PLACE), 0);
  else
    chb_editor_set_terms (chb_form_get_control (form, PLACE), chb_patient_places (record));
  add_physician_picker (form, chb_campaign_of (record), CHB_PHYSICIAN_PEONI);
  chb_form_present (form);
}

static gboolean
apply_treatment (ChbForm *form, gpointer subject, const ChbValue *values, GError **error)
{
  ChbTreatmentRolls rolls = chb_kind (subject) != CHB_KIND_INJURY ? (ChbTreatmentRolls) values[1].number
                            : values[1].number                    ? CHB_TREAT_ALL
                                                                  : CHB_TREAT_NONE;

  return chb_treat (subject,
                    &(ChbTreatment){ (ChbId) values[0].number, rolls,
                                     rolls == CHB_TREAT_NONE ? NULL : values[2].text, values[3].number },
                    error);
}

static void
treat_one (GtkWidget *window, ChbInjury *injury)
{
  static const ChbField now = { CHB_ASK ("now", BOOL, N_ ("Make the treatment roll now")) };
  static const ChbField roll = { CHB_ASK ("roll", LINE, N_ ("The d100, if you roll it")) };
  static const ChbField fee = { CHB_ASK ("fee", MONEY, N_ ("Fee")) };
  g_autofree char *title = chb_describe_injury (injury);
  ChbForm *form = chb_form_new (window, title, _ ("_Treat"), apply_treatment, injury);
  ChbEditor *rolls_now;

  chb_form_set_description (
      form,
      _ ("The physician adds half his skill to each healing roll. His treatment roll sets the healing rate, in place of any that the wound has."));
  add_physician_picker (form, chb_campaign_of (injury), injury->physician);
  rolls_now = chb_form_add (form, &now, (ChbValue){ .number = !injury->treated });
  g_object_bind_property (adw_bin_get_child (ADW_BIN (rolls_now)), "active",
                          chb_form_add (form, &roll, chb_field_initial (&roll)), "sensitive",
                          G_BINDING_SYNC_CREATE);
  chb_form_add (form, &fee, chb_field_initial (&fee));
  chb_form_present (form);
}

static void
treat_all (GtkWidget *window, gpointer patient, const GPtrArray *wounds)
{
  static const ChbField fields[] = {
    { CHB_ASK ("rolls", ENUM, N_ ("Roll")), .terms = chb_treatment_rolls },
    { CHB_ASK ("roll", LINE, N_ ("The d100s, in order, if you roll them")) },
    { CHB_ASK ("fee", MONEY, N_ ("Fee for each wound")) },
    { 0 },
  };
  g_autofree char *title =
      g_strdup_printf (_ ("Treat %s"), chb_shown_name_of (chb_campaign_of (patient), chb_id (patient)));
  g_autoptr (GString) list = g_string_new (NULL);
  ChbForm *form = chb_form_new (window, title, _ ("_Treat"), apply_treatment, patient);

  for (guint i = 0; i < wounds->len; i++)
    {
      const ChbInjury *injury = wounds->pdata[i];
      g_autofree char *wound = chb_describe_injury (injury);

      g_string_append_printf (chb_text_separate (list, "\n"), _ ("%s: %s"), wound,
                              chb_terms_label (chb_wound_states, chb_wound_state (injury)));
    }
  chb_form_set_description (form, list->str);
  add_physician_picker (form, chb_campaign_of (patient), ((const ChbInjury *) wounds->pdata[0])->physician);
  chb_form_add_all (form, fields);
  chb_form_present (form);
}

static void
treat (GtkWidget *window, gpointer subject)
{
  g_autoptr (GPtrArray) wounds = chb_wounds_to_treat (subject);

  if (wounds->len == 0)
    chb_toast (window, _ ("There is no open wound to treat"));
  else if (wounds->len == 1)
    treat_one (window, wounds->pdata[0]);
  else
    treat_all (window, subject, wounds);
}

static gboolean
apply_harm (ChbForm *form, gpointer record, const ChbValue *values, GError **error)
{
  const ChbInjury *wound = chb_kind (record) == CHB_KIND_INJURY ? record : NULL;
  gpointer patient = chb_kind (record) == CHB_KIND_CAMPAIGN
                         ? chb_campaign_find (record, (ChbId) values++->number)
                     : wound ? chb_parent (wound)
                             : record;

  return chb_harm_enter (patient, (ChbAttribute) values[0].number, wound, error) != NULL;
}

static void
add_harm (GtkWidget *window, gpointer record)
{
  static const ChbField attribute = { CHB_ASK ("attribute", ENUM, N_ ("Takes 1 from")),
                                      .terms = chb_attributes };
  const ChbInjury *wound = chb_kind (record) == CHB_KIND_INJURY ? record : NULL;
  ChbForm *form = begin_form (window, _ ("Add Lasting Harm"), apply_harm, record);

  if (!form)
    return;
  chb_form_add (form, &attribute,
                (ChbValue){ .number = wound && !chb_injury_is_of_horse (wound)
                                          ? chb_attribute_harmed_at (wound->place)
                                          : CHB_ENDURANCE });
  chb_form_present (form);
}

static void
remove_harm (GtkWidget *window, gpointer harm)
{
  g_autoptr (GError) error = NULL;

  chb_harm_remove (harm, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, _ ("The harm has been removed, and its point given back"));
}

static void
close_wound (GtkWidget *window, gpointer injury)
{
  g_autoptr (GError) error = NULL;

  chb_wound_close (injury, &error);
  if (chb_went_well (window, error))
    chb_toast_done (window, _ ("The wound has been closed"));
}

static void
list_patients (GtkBox *box, const GArray *prognoses, ChbDate date, gboolean fit)
{
  GtkListBox *list = chb_boxed_list_new (_ ("Nobody"));
  g_autofree char *heading = NULL;
  guint count = 0;

  for (int notable = TRUE; notable >= FALSE; notable--)
    for (guint i = 0; i < prognoses->len; i++)
      {
        const ChbPrognosis *each = &g_array_index (prognoses, ChbPrognosis, i);
        const char *master = chb_shown_name (chb_patient_master (each->patient));
        gboolean is_masked = !chb_viewer_knows (chb_screen_viewer (chb_patient_master (each->patient)),
                                                chb_patient_master (each->patient));
        g_autofree char *text = NULL;

        if ((each->fit != 0 && each->fit <= date) != fit
            || (chb_is_notable (each->patient) && !is_masked) != notable
            || (is_masked && chb_kind (each->patient) == CHB_KIND_HORSE) || count++ >= MOST_PATIENTS)
          continue;
        text = chb_kind (each->patient) == CHB_KIND_HORSE
                   ? g_strdup_printf (_ ("%s, a horse of %s"), chb_possession_title (each->patient), master)
                   : g_strconcat (chb_patient_master (each->patient)->player && notable ? "◆ " : "", master,
                                  NULL);
        gtk_list_box_append (
            list, GTK_WIDGET (chb_news_row_new (
                      chb_campaign_of (each->patient),
                      &(ChbNewsItem){ CHB_TOPIC_WOUNDS, each->fit, text, chb_id (each->patient) }, TRUE)));
      }
  heading = g_strdup_printf (fit ? _ ("Fit by Then: %u") : _ ("Still Unfit: %u"), count);
  gtk_box_append (box, chb_label_new (heading, fit ? "heading later" : "heading"));
  gtk_box_append (box, GTK_WIDGET (list));
}

static void
on_fit_date_edited (ChbEditor *editor, ChbNewsDialog *news)
{
  g_autoptr (GArray) prognoses = NULL;
  g_autofree char *text = chb_editor_dup_text (editor);
  g_autoptr (GError) error = NULL;
  ChbDate date;

  chb_date_read (text, &date, &error);
  chb_editor_set_error (editor, error);
  if (error)
    return;
  prognoses = chb_prognoses (g_object_get_data (G_OBJECT (news), "campaign"));
  chb_box_clear (chb_news_dialog_get_lists (news));
  list_patients (chb_news_dialog_get_lists (news), prognoses, date, FALSE);
  list_patients (chb_news_dialog_get_lists (news), prognoses, date, TRUE);
}

static void
show_fit_by (GtkWidget *window, gpointer record)
{
  static const ChbField date = { CHB_ASK ("date", DATE, N_ ("Who will be fit by")), .required = TRUE };
  const ChbCampaign *campaign = record;
  ChbNewsDialog *news = chb_news_dialog_new (window, _ ("Who Will Be Fit"),
                                             _ ("Of those who are unfit today, with average rolls"));
  ChbEditor *editor = chb_editor_new (&date);
  GtkListBox *foot = chb_boxed_list_new ("");

  g_object_set_data (G_OBJECT (news), "campaign", record);
  chb_editor_set_value (editor,
                        (ChbValue){ .number = MIN (campaign->today + CHB_DAYS_IN_TENDAY, CHB_LAST_DATE) });
  g_signal_connect (editor, "edited", G_CALLBACK (on_fit_date_edited), news);
  gtk_list_box_append (foot, chb_editor_in_row (editor));
  gtk_widget_add_css_class (GTK_WIDGET (foot), "inset");
  chb_news_dialog_set_foot (news, GTK_WIDGET (foot));
  on_fit_date_edited (editor, news);
  gtk_window_present (GTK_WINDOW (news));
  gtk_widget_grab_focus (GTK_WIDGET (editor));
}

const ChbAct chb_injury_acts[] = {
  { "wound", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_HORSE, CHB_KIND_KNIGHT), add_wound },
  { "treat", CHB_KINDS (CHB_KIND_HORSE, CHB_KIND_INJURY, CHB_KIND_KNIGHT), treat },
  { "harm", CHB_KINDS (CHB_KIND_CAMPAIGN, CHB_KIND_HORSE, CHB_KIND_INJURY, CHB_KIND_KNIGHT), add_harm },
  { "remove-harm", CHB_KINDS (CHB_KIND_DEED), remove_harm },
  { "close-wound", CHB_KINDS (CHB_KIND_INJURY), close_wound, TRUE },
  { "fit-by", CHB_KINDS (CHB_KIND_CAMPAIGN), show_fit_by, TRUE },
  { 0 },
};
