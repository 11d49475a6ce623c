#include "app/heraldry/chb-arms-editor.h"

#include <glib/gi18n.h>

#include "app/images/chb-image-source.h"
#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-page.h"
#include "app/widgets/chb-shield.h"
#include "base/chb-text.h"
#include "play/people/chb-heraldry.h"
#include "play/realm/chb-house-and-fief.h"
#include "play/text/chb-connections.h"
#include "rules/heraldry/chb-charges.h"

enum
{
  DIVISION,
  FIELD,
  SECOND,
  ORDINARY,
  ORDINARY_TINCTURE,
  CHARGE,
  CHARGE_TINCTURE,
  COUNT,
  ON_ORDINARY,
  DIFFERENCE,
  DIFFERENCE_TINCTURE,
  N_PARTS
};

struct _ChbArmsEditor
{
  AdwWindow parent_instance;

  /* Template */
  AdwWindowTitle *heading;
  ChbShield *shield;
  GtkEntry *entry;
  GtkLabel *translation, *remark, *charges;
  GtkStack *side;
  GtkListBox *rows;
  GtkWidget *confirm, *devise, *remove_picture, *picture_tools;

  ChbEditor *editors[N_PARTS];
  ChbCampaign *campaign; /* owned */
  ChbId bearer;
  ChbCoat coat;      /* what the rows show */
  char *picture;     /* owned; the code of one that stands for the arms, or "" */
  gboolean is_typed; /* the GM has typed in the blazon */
  gboolean is_loading;
  ChbRng rng;
};

G_DEFINE_FINAL_TYPE (ChbArmsEditor, chb_arms_editor, ADW_TYPE_WINDOW)

static const ChbField parts[N_PARTS] = {
  { CHB_FIELD (ChbCoat, division, "division", ENUM, N_ ("Division")), .terms = chb_divisions },
  { CHB_FIELD (ChbCoat, field, "field", ENUM, N_ ("Tincture of the field")), .terms = chb_plain_tinctures },
  { CHB_FIELD (ChbCoat, second, "second", ENUM, N_ ("Second tincture")), .terms = chb_plain_tinctures },
  { CHB_FIELD (ChbCoat, ordinary, "ordinary", ENUM, N_ ("Ordinary")), .terms = chb_ordinaries },
  { CHB_FIELD (ChbCoat, ordinary_tincture, "ordinary-tincture", ENUM, N_ ("Tincture of the ordinary")),
    .terms = chb_tinctures },
  { CHB_FIELD (ChbCoat, charge, "charge", ENUM, N_ ("Kind of charge")), .terms = chb_charges },
  { CHB_FIELD (ChbCoat, charge_tincture, "charge-tincture", ENUM, N_ ("Tincture of the charges")),
    .terms = chb_tinctures },
  { CHB_FIELD (ChbCoat, count, "count", INT, N_ ("Number of charges")), .min = 1,
    .max = CHB_MOST_FREE_CHARGES },
  { CHB_FIELD (ChbCoat, on_ordinary, "on-ordinary", BOOL, N_ ("Charges lie on the ordinary")) },
  { CHB_FIELD (ChbCoat, difference, "difference", ENUM, N_ ("Mark of difference")),
    .terms = chb_differences },
  { CHB_FIELD (ChbCoat, difference_tincture, "difference-tincture", ENUM, N_ ("Tincture of the mark")),
    .terms = chb_plain_tinctures },
};

/* NULL for a house or a fief, or if something outside the window has undone him. */
static ChbKnight *
person_of (ChbArmsEditor *self)
{
  return CHB_FIND (ChbKnight, self->campaign, self->bearer);
}

static void
offer (ChbArmsEditor *self, int part, gboolean matters)
{
  gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, part)), matters);
}

static const char *
typed (ChbArmsEditor *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

static char *
describe_fault (ChbArmsEditor *self, const char *arms, const ChbDesign *design)
{
  const ChbKnight *rival = person_of (self) ? chb_heraldry_find_rival (person_of (self), arms) : NULL;
  g_autofree char *doubts = chb_arms_describe_doubts (arms);

  if (doubts)
    return g_strdup_printf ("%s\n%s", doubts, _ ("Your words are kept, and the rest is painted."));
  if (rival)
    return g_strdup_printf (_ ("%s already bears these arms"), chb_text_isolate (rival->name));
  return g_strdup (chb_design_keeps_the_rule (design)
                       ? ""
                       : _ ("Heralds frown on metal upon metal, and on colour upon colour"));
}

static void
underline (ChbArmsEditor *self, const ChbDoubts *doubts)
{
  g_autoptr (PangoAttrList) marks = pango_attr_list_new ();

  for (int i = 0; i < doubts->count; i++)
    {
      PangoAttribute *both[] = { pango_attr_underline_new (PANGO_UNDERLINE_ERROR),
                                 pango_attr_weight_new (PANGO_WEIGHT_BOLD) };

      for (gsize j = 0; j < G_N_ELEMENTS (both); j++)
        {
          both[j]->start_index = (guint) doubts->at[i].start;
          both[j]->end_index = (guint) doubts->at[i].end;
          pango_attr_list_insert (marks, both[j]);
        }
    }
  gtk_entry_set_attributes (self->entry, marks);
}

/* Beside a picture, the blazon is only its description. */
static void
show_picture (ChbArmsEditor *self)
{
  g_autofree char *arms = chb_arms_tidy (typed (self));
  g_autoptr (GError) error = NULL;

  gtk_widget_set_sensitive (self->confirm, !*arms || chb_arms_check (arms, &error));
  chb_shield_show (self->shield, &(ChbBearing){ CHB_BEARING_COAT, "", chb_text_intern (self->picture) });
  gtk_entry_set_attributes (self->entry, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->translation), FALSE);
  gtk_label_set_text (self->remark, error ? error->message : "");
  chb_set_class (self->remark, "error", TRUE);
  chb_set_class (self->remark, "warning", FALSE);
  gtk_stack_set_visible_child_name (self->side, "picture");
}

/* @refusal is why the rows make no coat, if they were changed last. */
static void
update (ChbArmsEditor *self, const GError *refusal)
{
  g_autofree char *arms = chb_arms_tidy (typed (self)), *blazon = chb_arms_blazon (arms);
  g_autofree char *english = chb_arms_english_blazon (arms);
  g_autoptr (GError) error = NULL;
  const ChbCoat *coat = &self->coat;
  ChbDesign design;
  ChbDoubts doubts;
  gboolean is_read = chb_arms_read (typed (self), &design, &doubts, &error);
  const GError *fault = refusal ? refusal : error;

  gtk_widget_set_sensitive (self->confirm, !fault);
  chb_shield_show (self->shield, &(ChbBearing){ is_read ? CHB_BEARING_COAT : CHB_BEARING_BLANK,
                                                is_read ? chb_text_intern (arms) : NULL });
  underline (self, &doubts);
  gtk_label_set_text (self->translation, blazon);
  gtk_widget_set_visible (GTK_WIDGET (self->translation), !g_str_equal (blazon, english));
  chb_label_take_text (self->remark,
                       fault ? g_strdup (fault->message) : describe_fault (self, arms, &design));
  chb_set_class (self->remark, "error", fault && *arms);
  chb_set_class (self->remark, "warning", !fault);
  offer (self, SECOND, coat->division != CHB_DIVISION_NONE);
  offer (self, ORDINARY_TINCTURE, coat->ordinary != CHB_ORDINARY_NONE);
  offer (self, CHARGE_TINCTURE, coat->charge != CHB_CHARGE_NONE);
  offer (self, COUNT, coat->charge && !coat->ordinary);
  offer (self, ON_ORDINARY, coat->charge && coat->ordinary);
  offer (self, DIFFERENCE_TINCTURE, coat->difference != CHB_DIFFERENCE_NONE);
}

static void
write_blazon (ChbArmsEditor *self, const char *blazon)
{
  self->is_loading = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->entry), blazon);
  self->is_loading = FALSE;
}

/* The rows give way to the list of charges once a blazon says more than they can. */
static void
follow_blazon (ChbArmsEditor *self, gboolean is_finished)
{
  ChbDesign design;
  ChbDoubts doubts;
  gboolean is_read = chb_arms_read (typed (self), &design, &doubts, NULL);

  /* A word that is still being typed is no reason to. */
  gboolean says_more =
      doubts.count == 0 || (doubts.at[0].kind == CHB_DOUBT_UNKNOWN && typed (self)[doubts.at[0].end] != '\0');

  gtk_widget_set_visible (self->devise, !*self->picture);
  gtk_widget_set_visible (self->remove_picture, *self->picture != '\0');
  if (*self->picture)
    {
      show_picture (self);
      return;
    }
  if (chb_arms_to_coat (typed (self), &self->coat))
    {
      for (int part = 0; part < N_PARTS; part++)
        chb_editor_set_value (self->editors[part], chb_field_get (&parts[part], &self->coat));
      gtk_stack_set_visible_child_name (self->side, "rows");
    }
  else if (is_finished || (is_read && says_more))
    gtk_stack_set_visible_child_name (self->side, "words");
  else if (!*typed (self))
    gtk_stack_set_visible_child_name (self->side, "rows");
  update (self, NULL);
}

static void
load (ChbArmsEditor *self, const char *arms)
{
  g_autofree char *blazon = *arms ? chb_arms_english_blazon (arms) : g_strdup ("");

  write_blazon (self, blazon);
  follow_blazon (self, TRUE);
}

static void
on_typed (ChbArmsEditor *self)
{
  if (self->is_loading)
    return;
  self->is_typed = TRUE;
  follow_blazon (self, FALSE);
}

static void
on_edited (ChbArmsEditor *self, ChbEditor *editor)
{
  g_autofree char *text = chb_editor_dup_text (editor), *blazon = NULL;
  g_autoptr (GError) error = NULL;
  ChbValue value;

  if (chb_field_parse (chb_editor_get_field (editor), text, &value, NULL))
    chb_field_put (chb_editor_get_field (editor), &self->coat, value);
  blazon = chb_coat_english_blazon (&self->coat);
  write_blazon (self, blazon);
  chb_coat_check (&self->coat, &error);
  update (self, error);
}

static void
on_devise (ChbArmsEditor *self)
{
  ChbCoat coat = chb_heraldry_devise (self->campaign, &self->rng);
  g_autofree char *code = chb_coat_to_string (&coat);

  load (self, code);
}

static void
on_picture_taken (GtkWidget *editor, gpointer campaign, const char *code, const GError *error)
{
  ChbArmsEditor *self = CHB_ARMS_EDITOR (editor);

  if (error)
    {
      gtk_label_set_text (self->remark, error->message);
      chb_set_class (self->remark, "error", TRUE);
      chb_set_class (self->remark, "warning", FALSE);
      return;
    }
  /* The arms that he had before would not describe it. */
  if (!self->is_typed)
    write_blazon (self, "");
  g_free (self->picture);
  self->picture = g_strdup (code);
  follow_blazon (self, TRUE);
}

static ChbImageTaker
taker_for (ChbArmsEditor *self)
{
  return (ChbImageTaker){ GTK_WIDGET (self), self->campaign, on_picture_taken };
}

static void
on_choose_picture (ChbArmsEditor *self)
{
  chb_image_choose (taker_for (self), _ ("Choose a Picture of the Arms"));
}

static void
on_paste_picture (ChbArmsEditor *self)
{
  chb_image_paste (taker_for (self));
}

static void
on_remove_picture (ChbArmsEditor *self)
{
  *self->picture = '\0';
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  if (!*typed (self) && person_of (self))
    load (self, chb_heraldry_of (person_of (self)));
  else
    follow_blazon (self, TRUE);
}

static void
on_confirm (ChbArmsEditor *self)
{
  g_autoptr (GError) error = NULL;
  gpointer bearer = chb_campaign_find (self->campaign, self->bearer);

  if (person_of (self))
    chb_heraldry_assume_picture (bearer, typed (self), self->picture, &error);
  else if (bearer)
    chb_realm_grant_arms (bearer, typed (self), &error);
  if (chb_went_well (self, error))
    gtk_window_close (GTK_WINDOW (self));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
list_charges (void)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (int charge = 1; charge <= chb_charges_count (); charge++)
    g_ptr_array_add (names, chb_charge_get (charge)->names[0]);
  g_ptr_array_sort (names, compare_names);
  return g_strjoinv (", ", (char **) names->pdata);
}

static void
chb_arms_editor_finalize (GObject *object)
{
  g_clear_object (&CHB_ARMS_EDITOR (object)->campaign);
  g_free (CHB_ARMS_EDITOR (object)->picture);
  G_OBJECT_CLASS (chb_arms_editor_parent_class)->finalize (object);
}

static void
chb_arms_editor_class_init (ChbArmsEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_arms_editor_finalize;
  g_type_ensure (CHB_TYPE_SHIELD);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("arms-editor"));
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, heading);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, shield);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, entry);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, translation);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, charges);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, side);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, remark);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, confirm);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, devise);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, remove_picture);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, picture_tools);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_devise);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_picture);
  gtk_widget_class_bind_template_callback (widget_class, on_paste_picture);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_picture);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
chb_arms_editor_init (ChbArmsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->coat.count = 1;
  chb_label_take_text (self->charges, list_charges ());
  for (int part = 0; part < N_PARTS; part++)
    {
      self->editors[part] = chb_editor_new (&parts[part]);
      g_signal_connect_object (self->editors[part], "edited", G_CALLBACK (on_edited), self,
                               G_CONNECT_SWAPPED);
      gtk_list_box_append (self->rows, chb_editor_in_row (self->editors[part]));
    }
}

static void
begin_for_person (ChbArmsEditor *self, const ChbKnight *person)
{
  self->rng = chb_rng_branch_named (chb_rng_new (chb_id (person), "devise"), person->arms);
  adw_window_title_set_subtitle (self->heading, person->name);
  self->picture = g_strdup (person->arms_picture);
  load (self, *self->picture ? person->arms : chb_heraldry_of (person));
  chb_image_accept_drops (taker_for (self));
}

/* A picture could take no mark of difference, so these have none. */
static void
begin_for_house_or_fief (ChbArmsEditor *self, gconstpointer bearer)
{
  ChbBearing bearing = chb_viewer_bearing_of (&chb_gm_viewer, bearer);
  const char *arms = bearing.arms ? bearing.arms : "";

  self->rng = chb_rng_branch_named (chb_rng_new (chb_id (bearer), "devise"), arms);
  adw_window_title_set_subtitle (self->heading, chb_kind (bearer) == CHB_KIND_HOUSE
                                                    ? chb_house_title (bearer)
                                                    : chb_fief_title (bearer));
  self->picture = g_strdup ("");
  gtk_widget_set_visible (self->picture_tools, FALSE);
  load (self, arms);
}

GtkWindow *
chb_arms_editor_new (GtkWidget *parent, gconstpointer bearer)
{
  ChbArmsEditor *self =
      g_object_new (CHB_TYPE_ARMS_EDITOR, "transient-for", gtk_widget_get_root (parent), NULL);

  self->campaign = g_object_ref (chb_campaign_of (bearer));
  self->bearer = chb_id (bearer);
  if (person_of (self))
    begin_for_person (self, bearer);
  else
    begin_for_house_or_fief (self, bearer);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  return GTK_WINDOW (self);
}
