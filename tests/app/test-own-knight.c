/* A player's own knight, entered by keyboard alone, who fights on foot with his axe and is printed. */
#include "campaign/chb-house-rules.h"
#include "chb-driver.h"
#include "play/people/chb-fighter-builder.h"

#define MOST_PRESSES 150
#define MOST_ANSWERS 30
#define ARMS "Argent, a cross engrailed sable"

/* By its label, or by the tooltip of the menu button that it is part of. */
static gboolean
is_called (GtkWidget *widget, const char *name)
{
  GtkWidget *menu = gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON);

  if (g_strcmp0 (gtk_widget_get_tooltip_text (menu ? menu : widget), name) == 0)
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child) ? g_str_equal (gtk_label_get_text (GTK_LABEL (child)), name)
                             : is_called (child, name))
      return TRUE;
  return FALSE;
}

/* Presses @key until the focus is on that control, and then works it. */
static void
reach (const char *key, const char *name)
{
  for (int i = 0; i < MOST_PRESSES; i++)
    {
      GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (chb_drive_topmost ()));

      if (focus && is_called (focus, name))
        {
          chb_drive_keys ("Return");
          chb_drive_wait_for_frame ();
          return;
        }
      chb_drive_keys (key);
    }
  g_error ("%s does not lead to “%s”", key, name);
}

static void
choose_from_menu (const char *key, const char *menu, const char *item)
{
  reach (key, menu);
  chb_drive_see (item);
  reach ("Down", item);
}

static gboolean
is_topmost (gconstpointer window)
{
  return chb_drive_topmost () == window;
}

static void
confirm (ChbWindow *window, const char *keys)
{
  chb_drive_keys (keys);
  chb_drive_wait (is_topmost, window, "the dialog to close");
  chb_drive_wait_for_frame ();
}

static void
add_skill (ChbWindow *window, const char *name, const char *level)
{
  chb_drive_keys ("alt+k");
  chb_drive_see ("Type a new name");
  chb_drive_type (name);
  chb_drive_keys ("Tab");
  chb_drive_type (level);
  confirm (window, "Return");
}

static const ChbKnight *
enter_the_knight (ChbWindow *window)
{
  chb_drive_keys ("alt+2");
  choose_from_menu ("Tab", "Add People", "Add a Person…");
  chb_drive_see ("Figures, kit and purse are generated");
  chb_drive_type ("Sir Aldo");
  confirm (window, "Tab Tab space alt+a");
  chb_drive_see ("Player character · ");
  add_skill (window, "Heraldry", "62");
  add_skill (window, "Axe", "91");
  return chb_drive_person (window, "Sir Aldo");
}

static void
give_him_a_face_and_arms (ChbWindow *window)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 123, 150);
  g_autoptr (GdkTexture) picture = NULL;

  gdk_pixbuf_fill (pixels, 0x8F5F2FFF);
  picture = gdk_texture_new_for_pixbuf (pixels);
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (window)), picture);
  choose_from_menu ("Tab", "Portrait", "Paste a Portrait");
  chb_drive_see ("Sir Aldo has a new portrait");

  choose_from_menu ("Tab", "More Actions", "Change the Arms…");
  chb_drive_see ("Grant");
  chb_drive_type (ARMS);
  confirm (window, "Return");
}

static void
arm_him (ChbWindow *window)
{
  choose_from_menu ("Tab", "More Actions", "Equip As…");
  chb_drive_see ("no money moves");
  chb_drive_keys ("space Home Down Down Return");
  confirm (window, "alt+e");

  choose_from_menu ("Tab", "More Actions", "Buy…");
  chb_drive_see ("Price of each");
  chb_drive_keys ("space");
  chb_drive_find ("GtkSearchEntry");
  chb_drive_type ("battleaxe");
  confirm (window, "Return alt+b");

  reach ("Tab", "Gear");
  choose_from_menu ("Tab", "Gear of Your Own Design", "New Kind of Armour…");
  chb_drive_see ("Sir Aldo gets one for nothing");
  chb_drive_type ("Quilted coif");
  confirm (window, "Tab Tab Tab space Down Return Tab 2 Tab 2 0 d Tab space Tab Tab Tab space alt+a");
  chb_drive_see ("Quilt · Skull, Neck");
  chb_drive_shoot ("own-knight");
}

/* The fees, the draw and the bout. Both miss in the one pass that the house allows. */
static void
fight_on_foot (const ChbKnight *aldo)
{
  ChbFighter armed;
  g_autofree char *sum = NULL;

  chb_build_rider (aldo, &armed);
  sum = g_strdup_printf ("Axe 91 − penalty %d", chb_fighter_penalty (&armed));
  chb_drive_keys ("ctrl+r ctrl+r ctrl+r");
  chb_drive_see ("A player is up");
  for (int i = 0; i < MOST_ANSWERS && !chb_drive_shows (sum); i++)
    {
      if (chb_drive_shows (": d100 against"))
        chb_drive_type ("mf");
      chb_drive_keys ("Return");
    }
  chb_drive_shoot ("on-foot");
  chb_drive_see (sum);
  chb_drive_keys ("Return");
  chb_drive_see ("Sir Aldo takes up a weapon: Battleaxe");
}

static char *
run (const char **words)
{
  char *text = NULL;

  g_assert_true (
      g_spawn_sync (NULL, (char **) words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  return text;
}

static void
print_his_sheet (void)
{
  static const char *const patterns[] = { "Heraldry\\s+62", "Axe\\s+91", "Battleaxe", "Quilted\\s+coif",
                                          ARMS };
  g_autofree char *path = chb_drive_path ("aldo.pdf"), *text = NULL, *images = NULL;

  chb_drive_keys ("alt+2");
  choose_from_menu ("shift+Tab", "More Actions", "Print the Character Sheet");
  chb_drive_see ("Page 1 of ");
  chb_drive_shoot ("own-sheet");
  reach ("Tab", "Save as PDF…");
  chb_drive_choose_file (path);
  chb_drive_see ("Saved aldo.pdf");
  text = run ((const char *[]){ "pdftotext", "-layout", path, "-", NULL });
  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    if (!g_regex_match_simple (patterns[i], text, 0, 0))
      g_error ("“%s” is not in: %s", patterns[i], text);
  images = run ((const char *[]){ "pdfimages", "-list", path, NULL });
  g_assert_true (g_regex_match_simple (" image +\\d+ +\\d+ +rgb", images, 0, 0));
}

static void
test_own_knight (void)
{
  g_autofree char *path =
      chb_drive_make_campaign ("own.chelebin", "name,kit,purse,player\nBren,wealthy,£20,yes\n", 0);
  ChbWindow *window = chb_drive_open (path);
  ChbCampaign *campaign = chb_drive_campaign (window);
  const ChbKnight *aldo;
  ChbCell passes;

  gtk_window_set_default_size (GTK_WINDOW (window), CHB_DRIVE_WIDTH, CHB_DRIVE_HEIGHT);
  g_assert_true (chb_cell_find (chb_campaign_tables (campaign), "joust.passes", &passes, NULL));
  g_assert_true (chb_set_house_rule (campaign, &passes, "1", NULL));
  aldo = enter_the_knight (window);
  give_him_a_face_and_arms (window);
  arm_him (window);
  fight_on_foot (aldo);
  print_his_sheet ();
  chb_drive_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/own-knight", test_own_knight);
  return chb_drive_run ();
}
