#include "app/heraldry/chb-arms-editor.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-editor.h"
#include "app/widgets/chb-page.h"
#include "app/widgets/chb-shield.h"
#include "base/chb-text.h"
#include "play/people/chb-heraldry.h"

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
  N_PARTS
};

struct _ChbArmsEditor
{
  AdwWindow parent_instance;

  /* Template */
  AdwWindowTitle *heading;
  ChbShield *shield;
  GtkLabel *blazon, *remark;
  GtkListBox *rows;
  GtkWidget *confirm;

  ChbEditor *editors[N_PARTS];
  ChbCampaign *campaign; /* owned */
  ChbId person;
  ChbCoat coat;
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
};

/* NULL if something outside the window has undone him. */
static ChbKnight *
person_of (ChbArmsEditor *self)
{
  return CHB_FIND (ChbKnight, self->campaign, self->person);
}

static void
enable (ChbArmsEditor *self, int part, gboolean matters)
{
  gtk_widget_set_sensitive (GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, part)), matters);
}

static char *
describe_fault (ChbArmsEditor *self, const GError *error)
{
  const ChbKnight *rival = person_of (self) ? chb_heraldry_find_rival (person_of (self), &self->coat) : NULL;

  if (error)
    return g_strdup (error->message);
  if (rival)
    return g_strdup_printf (_ ("%s already bears these arms"), chb_text_isolate (rival->name));
  return g_strdup (chb_coat_keeps_the_rule (&self->coat)
                       ? ""
                       : _ ("Heralds frown on metal upon metal, and on colour upon colour"));
}

static void
update (ChbArmsEditor *self)
{
  const ChbCoat *coat = &self->coat;
  g_autoptr (GError) error = NULL;

  gtk_widget_set_sensitive (self->confirm, chb_coat_check (coat, &error));
  chb_shield_show (self->shield, &(ChbBearing){ CHB_BEARING_COAT, *coat });
  chb_label_take_text (self->blazon, chb_coat_blazon (coat));
  chb_label_take_text (self->remark, describe_fault (self, error));
  chb_set_class (self->remark, "error", error != NULL);
  chb_set_class (self->remark, "warning", error == NULL);
  enable (self, SECOND, coat->division != CHB_DIVISION_NONE);
  enable (self, ORDINARY_TINCTURE, coat->ordinary != CHB_ORDINARY_NONE);
  enable (self, CHARGE_TINCTURE, coat->charge != CHB_CHARGE_NONE);
  enable (self, COUNT, coat->charge && !coat->ordinary);
  enable (self, ON_ORDINARY, coat->charge && coat->ordinary);
}

static void
load (ChbArmsEditor *self, ChbCoat coat)
{
  self->coat = coat;
  for (int part = 0; part < N_PARTS; part++)
    chb_editor_set_value (self->editors[part], chb_field_get (&parts[part], &coat));
  update (self);
}

static void
on_edited (ChbArmsEditor *self, ChbEditor *editor)
{
  g_autofree char *text = chb_editor_dup_text (editor);
  ChbValue value;

  if (chb_field_parse (chb_editor_get_field (editor), text, &value, NULL))
    chb_field_put (chb_editor_get_field (editor), &self->coat, value);
  update (self);
}

static void
on_devise (ChbArmsEditor *self)
{
  load (self, chb_heraldry_devise (self->campaign, &self->rng));
}

static void
on_confirm (ChbArmsEditor *self)
{
  g_autoptr (GError) error = NULL;

  if (person_of (self))
    chb_heraldry_assume (person_of (self), &self->coat, &error);
  if (chb_went_well (self, error))
    gtk_window_close (GTK_WINDOW (self));
}

static void
chb_arms_editor_finalize (GObject *object)
{
  g_clear_object (&CHB_ARMS_EDITOR (object)->campaign);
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
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, blazon);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, remark);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, ChbArmsEditor, confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_devise);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
chb_arms_editor_init (ChbArmsEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int part = 0; part < N_PARTS; part++)
    {
      self->editors[part] = chb_editor_new (&parts[part]);
      g_signal_connect_object (self->editors[part], "edited", G_CALLBACK (on_edited), self,
                               G_CONNECT_SWAPPED);
      gtk_list_box_append (self->rows, chb_editor_in_row (self->editors[part]));
    }
}

GtkWindow *
chb_arms_editor_new (GtkWidget *parent, const ChbKnight *person)
{
  ChbArmsEditor *self =
      g_object_new (CHB_TYPE_ARMS_EDITOR, "transient-for", gtk_widget_get_root (parent), NULL);

  self->campaign = g_object_ref (chb_campaign_of (person));
  self->person = chb_id (person);
  self->rng = chb_rng_branch_named (chb_rng_new (chb_id (person), "devise"), person->arms);
  adw_window_title_set_subtitle (self->heading, person->name);
  load (self, chb_heraldry_of (person));
  gtk_widget_grab_focus (GTK_WIDGET (self->editors[DIVISION]));
  return GTK_WINDOW (self);
}
