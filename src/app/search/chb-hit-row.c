#include "app/search/chb-hit-row.h"

#include "app/widgets/chb-page.h"
#include "app/widgets/chb-shield.h"

struct _ChbHitRow
{
  GtkListBoxRow parent_instance;

  /* Template */
  ChbShield *shield;
  GtkLabel *title, *detail, *kind;

  /* Owned */
  char *action;
};

G_DEFINE_FINAL_TYPE (ChbHitRow, chb_hit_row, GTK_TYPE_LIST_BOX_ROW)

/* A label lays its words out anew even if they are the same. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
chb_hit_row_finalize (GObject *object)
{
  g_free (CHB_HIT_ROW (object)->action);
  G_OBJECT_CLASS (chb_hit_row_parent_class)->finalize (object);
}

static void
chb_hit_row_class_init (ChbHitRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = chb_hit_row_finalize;
  g_type_ensure (CHB_TYPE_SHIELD);
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("hit-row"));
  gtk_widget_class_bind_template_child (widget_class, ChbHitRow, shield);
  gtk_widget_class_bind_template_child (widget_class, ChbHitRow, title);
  gtk_widget_class_bind_template_child (widget_class, ChbHitRow, detail);
  gtk_widget_class_bind_template_child (widget_class, ChbHitRow, kind);
}

static void
chb_hit_row_init (ChbHitRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
chb_hit_row_show (ChbHitRow *self, const ChbHit *hit, char *action)
{
  const char *kind = chb_terms_label (chb_hit_kinds, (int) hit->kind);
  gboolean has_arms = hit->kind == CHB_HIT_PERSON || hit->kind == CHB_HIT_HOUSE || hit->kind == CHB_HIT_FIEF;
  g_autofree char *name = g_strjoin (", ", hit->title, kind, *hit->detail ? hit->detail : NULL, NULL);

  g_free (self->action);
  self->action = action;
  set_text (self->title, hit->title);
  set_text (self->detail, hit->detail);
  set_text (self->kind, kind);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), *hit->detail != '\0');
  chb_shield_show_on_screen (self->shield, has_arms ? hit->record : NULL);
  chb_set_accessible_name (self, name);
}

const char *
chb_hit_row_get_action (ChbHitRow *self)
{
  return self->action;
}
