/* Every control on every page has a name for a screen reader, and can take the keyboard's focus.
 *
 * GTK 4.8 gives AT-SPI a widget's "label" property, or else that of the widget that it is "labelled-by", and
 * failing those the name of its type. The walk reads the same two attributes, in this process. */
#include "chb-tour.h"

typedef struct
{
  GString *faults;
  int controls;
} Walk;

static gboolean
has_label (GtkWidget *widget)
{
  g_autofree char *differs = NULL;

  if (!gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  differs = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "");
  return differs != NULL;
}

static gboolean
holds_label_among (GtkWidget *widget, const char *addresses)
{
  g_autofree char *address = g_strdup_printf ("<%p>", (void *) widget);

  if (strstr (addresses, address) && has_label (widget))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (holds_label_among (child, addresses))
      return TRUE;
  return FALSE;
}

/* A relation cannot be read, but a failed check of it prints the addresses of its widgets. */
static gboolean
is_labelled_by_another (GtkWidget *widget)
{
  g_autofree char *addresses = NULL;

  if (!gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return FALSE;
  addresses = gtk_test_accessible_check_relation (GTK_ACCESSIBLE (widget),
                                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, widget, NULL);
  return addresses && holds_label_among (GTK_WIDGET (gtk_widget_get_root (widget)), addresses);
}

static gboolean
is_operated (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_SCALE (widget) || GTK_IS_TEXT_VIEW (widget);
}

/* These are focusable only to hand the focus on to what they hold. */
static gboolean
is_container (GtkWidget *widget)
{
  return GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_PANED (widget) || GTK_IS_LIST_BOX (widget)
         || GTK_IS_LIST_VIEW (widget)
         || (GTK_IS_COLUMN_VIEW (gtk_widget_get_parent (widget))
             && g_str_equal (gtk_widget_get_css_name (widget), "header"));
}

static gboolean
needs_a_name (GtkWidget *widget)
{
  /* An entry speaks for its GtkText and a menu button for its toggle, and a label is its own name. */
  if (GTK_IS_TEXT (widget) || GTK_IS_LABEL (widget) || is_container (widget)
      || (GTK_IS_TOGGLE_BUTTON (widget) && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget))))
    return FALSE;
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_PRESENTATION
      && !gtk_widget_get_focusable (widget))
    return FALSE;
  return is_operated (widget) || gtk_widget_get_focusable (widget) || GTK_IS_ENTRY (widget)
         || GTK_IS_SEARCH_ENTRY (widget) || GTK_IS_SPIN_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)
         || GTK_IS_MENU_BUTTON (widget) || GTK_IS_DRAWING_AREA (widget) || GTK_IS_PICTURE (widget);
}

static gboolean
takes_the_focus (GtkWidget *widget)
{
  for (GtkWidget *each = widget; each; each = gtk_widget_get_parent (each))
    if (!gtk_widget_get_can_focus (each))
      return FALSE;
  return gtk_widget_get_focusable (widget);
}

static void
report (Walk *walk, GtkWidget *widget, const char *fault)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  g_string_append_printf (walk->faults, "%s: “%s”", fault, tooltip ? tooltip : "");
  for (; widget; widget = gtk_widget_get_parent (widget))
    {
      const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

      g_string_append_printf (walk->faults, " %s%s%s", G_OBJECT_TYPE_NAME (widget), id ? "#" : "",
                              id ? id : "");
    }
  g_string_append_c (walk->faults, '\n');
}

static void
visit (Walk *walk, GtkWidget *widget)
{
  /* The keyboard has its own way to the title bar's buttons, which GTK names. */
  if (!gtk_widget_get_mapped (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;
  /* A spin button speaks for its two steppers, and takes Up and Down in their place. */
  if (GTK_IS_BUTTON (widget) && GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (widget)))
    return;
  if (needs_a_name (widget))
    {
      walk->controls++;
      if (!has_label (widget) && !is_labelled_by_another (widget))
        report (walk, widget, "No name");
    }
  if (is_operated (widget) && !takes_the_focus (widget))
    report (walk, widget, "Out of the keyboard’s reach");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    visit (walk, child);
}

static void
inspect (const char *place)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  Walk walk = { faults };

  visit (&walk, chb_drive_topmost ());
  if (walk.controls == 0)
    g_string_append (faults, "No control at all\n");
  if (faults->len > 0)
    {
      g_printerr ("In %s:\n%s", place, faults->str);
      g_test_fail ();
    }
}

static void
the_walk_finds_what_is_wrong (void)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_image_new (), "focusable", FALSE, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", button, NULL);

  gtk_window_present (window);
  chb_drive_wait_for_frame ();
  visit (&(Walk){ faults }, button);
  g_assert_nonnull (strstr (faults->str, "No name"));
  g_assert_nonnull (strstr (faults->str, "Out of the keyboard"));
  gtk_window_destroy (window);
}

static void
the_start_and_an_empty_campaign (void)
{
  chb_tour_empty_campaign (inspect);
}

static void
the_pages_of_the_sample (void)
{
  chb_tour_sample (inspect);
}

static void
the_dialogs (void)
{
  chb_tour_dialogs (inspect);
}

static gboolean
focus_is_in (gconstpointer type)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (chb_drive_topmost ()));

  return focus && gtk_widget_get_ancestor (focus, g_type_from_name (type));
}

static void
tab_leaves_a_sidebar_without_choosing_from_it (void)
{
  ChbWindow *window = chb_tour_open_sample ();

  chb_drive_keys ("Down Down Down Down Down Tab");
  chb_drive_wait (focus_is_in, "ChbReportsPage", "the focus on Reports");
  chb_drive_keys ("Tab");
  chb_drive_wait (focus_is_in, "GtkDropDown", "the focus past the list of reports");
  chb_drive_close (window);
}

static void
tab_goes_from_a_table_to_what_is_beside_it_and_back (void)
{
  ChbWindow *window = chb_tour_open_sample ();

  chb_drive_keys ("alt+2 ctrl+f Tab Tab Tab Tab");
  chb_drive_wait (focus_is_in, "GtkColumnView", "the focus in the table");
  chb_drive_keys ("Down Tab");
  chb_drive_wait (focus_is_in, "ChbSheet", "the focus on the sheet");
  chb_drive_see ("Minarsas · House Ashby");
  chb_drive_keys ("shift+Tab");
  chb_drive_wait (focus_is_in, "GtkColumnView", "the focus back in the table");
  chb_drive_keys ("ctrl+a");
  chb_drive_see ("Equip");
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/access/the-walk-finds-what-is-wrong", the_walk_finds_what_is_wrong);
  g_test_add_func ("/app/access/the-start-and-an-empty-campaign", the_start_and_an_empty_campaign);
  g_test_add_func ("/app/access/the-pages-of-the-sample", the_pages_of_the_sample);
  g_test_add_func ("/app/access/the-dialogs", the_dialogs);
  g_test_add_func ("/app/access/tab-leaves-a-sidebar-without-choosing-from-it",
                   tab_leaves_a_sidebar_without_choosing_from_it);
  g_test_add_func ("/app/access/tab-goes-from-a-table-to-what-is-beside-it-and-back",
                   tab_goes_from_a_table_to_what_is_beside_it_and_back);
  return chb_drive_run ();
}
