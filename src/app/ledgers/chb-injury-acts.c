#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "app/widgets/chb-news-dialog.h"
#include "app/widgets/chb-news-list.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-campaign.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-prognosis.h"
#include "play/people/chb-wound-care.h"
#include "play/text/chb-transcript-text.h"

#define MOST_PATIENTS 300

enum
{
  PLACE,
  FLANK,
  ASPECT,
  SEVERITY,
  POINTS,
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
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Add a Wound"));
  ChbInjury *injury =
      chb_add_injury (patient, (ChbPlace) values[PLACE].number, (ChbFlank) values[FLANK].number,
                      (ChbAspect) values[ASPECT].number, (ChbSeverity) values[SEVERITY].number,
                      (int) values[POINTS].number, NULL);

  CHB_SET_TEXT (injury, how, values[CAUSE].text);
  CHB_SET (injury, physician, values[PHYSICIAN].number);
  chb_change_commit (change);
  if (was_picked)
    chb_show (form, injury);
  return TRUE;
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
add_wound (GtkWidget *window, gpointer record)
{
  static const ChbField fields[] = {
    { CHB_ASK ("place", ENUM, N_ ("Location")), .terms = chb_places },
    { CHB_ASK ("flank", ENUM, N_ ("Side")), .terms = chb_flanks },
    { CHB_ASK ("aspect", ENUM, N_ ("Aspect")), .terms = chb_aspects },
    { CHB_ASK ("severity", ENUM, N_ ("Severity")), .terms = chb_severities },
    { CHB_ASK ("points", INT, N_ ("Injury Points")), .min = 1, .max = 200, .initial = 5 },
    { CHB_ASK ("how", LINE, N_ ("Cause")) },
    { 0 },
  };
  ChbForm *form;

  if (chb_kind (record) == CHB_KIND_CAMPAIGN && !anyone_lives (record))
    {
      chb_toast (window, _ ("Bring in your knights first"));
      return;
    }
  form = chb_form_new (window, _ ("Add a Wound"), _ ("_Add"), apply_wound, record);
  if (chb_kind (record) == CHB_KIND_CAMPAIGN)
    add_patient_picker (form, record);
  chb_form_add_all (form, fields);
  if (chb_kind (record) == CHB_KIND_CAMPAIGN)
    g_signal_connect_object (chb_form_get_control (form, 0), "picked", G_CALLBACK (on_patient_picked),
                             chb_form_get_control (form, 1 + PLACE), 0);
  else
    chb_editor_set_terms (chb_form_get_control (form, PLACE), chb_patient_places (record));
  add_physician_picker (form, chb_campaign_of (record), CHB_PHYSICIAN_PEONI);
  chb_form_present (form);
}

static gboolean
apply_treatment (ChbForm *form, gpointer injury, const ChbValue *values, GError **error)
{
  return chb_wound_treat (injury, (ChbId) values[0].number, values[1].number != 0, values[2].text, error);
}

static void
treat (GtkWidget *window, gpointer record)
{
  static const ChbField now = { CHB_ASK ("now", BOOL, N_ ("Make the treatment roll now")) };
  static const ChbField roll = { CHB_ASK ("roll", LINE, N_ ("The d100, if you roll it")) };
  const ChbInjury *injury = record;
  g_autofree char *title = chb_describe_injury (injury);
  ChbForm *form = chb_form_new (window, title, _ ("_Treat"), apply_treatment, record);
  ChbEditor *rolls_now;

  chb_form_set_description (
      form,
      _ ("The physician adds half his skill to each healing roll. His treatment roll sets the healing rate, in place of any that the wound has."));
  add_physician_picker (form, chb_campaign_of (injury), injury->physician);
  rolls_now = chb_form_add (form, &now, (ChbValue){ .number = !injury->treated });
  g_object_bind_property (adw_bin_get_child (ADW_BIN (rolls_now)), "active",
                          chb_form_add (form, &roll, chb_field_initial (&roll)), "sensitive",
                          G_BINDING_SYNC_CREATE);
  chb_form_present (form);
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
  { "treat", CHB_KINDS (CHB_KIND_INJURY), treat },
  { "close-wound", CHB_KINDS (CHB_KIND_INJURY), close_wound, TRUE },
  { "fit-by", CHB_KINDS (CHB_KIND_CAMPAIGN), show_fit_by, TRUE },
  { 0 },
};
