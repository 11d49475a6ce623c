/* A window that reads the Chainmail charts for figures on a real table. It stays open from one call to the
 * next. */
#include <glib/gi18n.h>

#include "app/battles/chb-battle-acts.h"
#include "app/widgets/chb-editor.h"
#include "events/chainmail/chb-chainmail-referee.h"

/* One page. */
typedef struct
{
  const ChbRefereeCall *call;
  ChbCampaign *campaign; /* owned */
  GPtrArray *editors;
  GtkWidget *post_melee;
  GtkLabel *ruling;
} Desk;

static void
free_desk (gpointer data)
{
  Desk *desk = data;

  g_object_unref (desk->campaign);
  g_ptr_array_unref (desk->editors);
  g_free (desk);
}

/* @texts keeps what the case points to. */
static gboolean
read_case (const Desk *desk, ChbRefereeCase *facts, GPtrArray *texts, GError **error)
{
  for (guint i = 0; i < desk->editors->len; i++)
    {
      ChbEditor *editor = desk->editors->pdata[i];
      const ChbField *field = chb_editor_get_field (editor);
      char *text = g_strstrip (chb_editor_dup_text (editor));
      ChbValue value;
      gboolean ok = chb_field_parse (field, text, &value, error);

      g_ptr_array_add (texts, text);
      chb_editor_set_error (editor, *error);
      if (!ok)
        {
          g_prefix_error (error, "%s: ", _ (field->label));
          return FALSE;
        }
      chb_field_put (field, facts, value);
    }
  return TRUE;
}

static gboolean
consult (const Desk *desk, ChbRng *rng)
{
  const ChbChainmailTables *charts = &chb_tables_of (desk->campaign)->chainmail;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) ruling = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  ChbRefereeCase facts = { 0 };
  gboolean ok =
      read_case (desk, &facts, texts, &error) && desk->call->resolve (&facts, charts, rng, ruling, &error);

  gtk_label_set_text (desk->ruling, ok ? ruling->str : error->message);
  chb_set_class (desk->ruling, "error", !ok);
  chb_set_class (desk->ruling, "heading", ok && rng);
  if (desk->post_melee)
    gtk_widget_set_visible (desk->post_melee, charts->battle.post_melee);
  return ok;
}

static void
on_edited (const Desk *desk)
{
  consult (desk, NULL);
}

/* Nothing is recorded, so these dice come from no stream of the campaign's. Typed ones are used once. */
static void
on_resolve (GtkStack *pages)
{
  const Desk *desk = g_object_get_data (G_OBJECT (gtk_stack_get_visible_child (pages)), "desk");
  ChbRng rng = chb_rng_new (g_random_int (), "referee");

  if (consult (desk, &rng))
    for (guint i = 0; i < desk->editors->len; i++)
      if (chb_field_is_text (chb_editor_get_field (desk->editors->pdata[i])))
        chb_editor_set_value (desk->editors->pdata[i], (ChbValue){ .text = "" });
}

static GtkWidget *
make_list (Desk *desk, const ChbField *fields)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (const ChbField *field = fields; field->name; field++)
    {
      ChbEditor *editor = chb_editor_new (field);

      chb_editor_set_value (editor, chb_field_initial (field));
      g_signal_connect_swapped (editor, "edited", G_CALLBACK (on_edited), desk);
      g_ptr_array_add (desk->editors, editor);
      gtk_list_box_append (GTK_LIST_BOX (list), chb_editor_in_row (editor));
    }
  return list;
}

static GtkWidget *
make_page (ChbCampaign *campaign, const ChbRefereeCall *call)
{
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  Desk *desk = g_new (Desk, 1);

  *desk = (Desk){ call, g_object_ref (campaign), g_ptr_array_new (), NULL,
                  GTK_LABEL (chb_label_new ("", "card padded")) };
  g_object_set_data_full (G_OBJECT (page), "desk", desk, free_desk);
  gtk_widget_add_css_class (GTK_WIDGET (page), "padded");
  g_object_set (desk->ruling, "height-request", 104, "yalign", 0.0, NULL);
  gtk_box_append (page, GTK_WIDGET (desk->ruling));
  gtk_box_append (page, make_list (desk, call->fields));
  if (call->post_melee)
    gtk_box_append (page, desk->post_melee = make_list (desk, call->post_melee));
  gtk_box_append (
      page, chb_label_new (_ ("Type the dice with spaces between, or leave them for the program to roll."),
                           "caption dim-label"));
  on_edited (desk);
  return GTK_WIDGET (page);
}

void
chb_open_referee_panel (GtkWidget *window, gpointer campaign)
{
  static const ChbRefereeCall *const calls[] = { &chb_referee_melee, &chb_referee_volley,
                                                 &chb_referee_morale };
  GtkStack *pages = g_object_new (GTK_TYPE_STACK, "vhomogeneous", FALSE, NULL);
  GtkWidget *header = g_object_new (ADW_TYPE_HEADER_BAR, "title-widget",
                                    g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL), NULL);
  GtkWidget *resolve = gtk_button_new_with_mnemonic (_ ("_Resolve"));
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *panel = g_object_new (ADW_TYPE_WINDOW, "title", _ ("Chainmail Referee"), "transient-for",
                                   gtk_widget_get_root (window), "destroy-with-parent", TRUE, "default-width",
                                   560, "default-height", 640, "content", content, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    gtk_stack_add_titled (pages, make_page (campaign, calls[i]), calls[i]->key, _ (calls[i]->title));
  gtk_widget_add_css_class (resolve, "suggested-action");
  g_signal_connect_swapped (resolve, "clicked", G_CALLBACK (on_resolve), pages);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), resolve);
  gtk_box_append (content, header);
  gtk_box_append (content, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", pages, "vexpand", TRUE,
                                         "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (panel, keys);
  gtk_window_present (GTK_WINDOW (panel));
}
