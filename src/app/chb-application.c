#include "app/chb-application.h"

#include <glib/gi18n.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/chb-window.h"
#include "app/widgets/chb-accessible-parts.h"
#include "app/widgets/chb-icon-lifetime.h"
#include "app/widgets/chb-page.h"
#include "app/widgets/chb-path-chooser.h"
#include "io/campaign/chb-preload.h"
#include "io/chb-paths.h"

struct _ChbApplication
{
  AdwApplication parent_instance;

  GFile *first_file; /* of the command line, until the start-up */
};

G_DEFINE_FINAL_TYPE (ChbApplication, chb_application, ADW_TYPE_APPLICATION)

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  /* Each asks about its own unsaved work. */
  for (const GList *each = windows; each; each = each->next)
    gtk_window_close (each->data);
}

/* A help: address follows the user's language, but finds a manual only in the system's data folders. */
static char *
dup_manual_uri (void)
{
  g_autofree char *folder = chb_path_beside_program ("help/C/chelebin", "../help/C");

  for (const char *const *data = g_get_system_data_dirs (); folder && *data; data++)
    {
      g_autofree char *usual = g_build_filename (*data, "help", "C", "chelebin", NULL);

      if (g_str_equal (folder, usual))
        g_clear_pointer (&folder, g_free);
    }
  return folder ? g_strconcat ("ghelp:", folder, NULL) : g_strdup ("help:chelebin");
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *uri = dup_manual_uri ();

  gtk_show_uri (gtk_application_get_active_window (self), uri, GDK_CURRENT_TIME);
}

/* Not GtkApplication's help overlay, which is built with every window and would delay its first frame. */
static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CHB_TEMPLATE ("shortcuts"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, gtk_application_get_active_window (self));
  gtk_window_present (window);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", "Chelebin", "application-icon",
      CHB_APPLICATION_ID, "version", CHB_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "developer-name",
      _ ("The Chelebin contributors"),
      /* Translators: your names, one to a line */
      "translator-credits", _ ("translator-credits"), "comments",
      _ ("A campaign manager for HârnMaster’s Royal Chelebin Tournament. It is an unofficial fan tool, and nobody who publishes Hârn has endorsed it."),
      NULL);
}

static ChbWindow *
get_window (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  return window ? CHB_WINDOW (window) : chb_window_new (GTK_APPLICATION (application));
}

static void
chb_application_activate (GApplication *application)
{
  chb_window_begin (get_window (application), NULL);
}

static void
chb_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  ChbWindow *window = get_window (application);
  g_auto (GStrv) paths = NULL;

  for (int i = 0; i < n_files; i++)
    if (chb_local_path (window, files[i]))
      g_strv_builder_add (builder, g_file_peek_path (files[i]));
  paths = g_strv_builder_end (builder);
  chb_window_begin (window, paths);
}

/* Left alone, glibc grows a worker's heap by a system call for each page, which slows the reading of a file.
 */
static void
grow_heaps_in_strides (void)
{
#ifdef __GLIBC__
  mallopt (M_TOP_PAD, 32 * 1024 * 1024);
#endif
}

static void
chb_application_startup (GApplication *application)
{
  ChbApplication *self = CHB_APPLICATION (application);
  static const GActionEntry entries[] = {
    { "quit", on_quit }, { "help", on_help }, { "shortcuts", on_shortcuts }, { "about", on_about }
  };
  static const char *const shortcuts[][3] = {
    { "win.new", "<Control>n" },
    { "win.open", "<Control>o" },
    { "win.save", "<Control>s" },
    { "win.save-as", "<Control><Shift>s" },
    { "win.undo", "<Control>z" },
    { "win.redo", "<Control><Shift>z" },
    { "win.print", "<Control>p" },
    { "win.search", "<Control>f" },
    { "win.find", "<Control>k" },
    { "win.back", "<Alt>Left" },
    { "win.forward", "<Alt>Right" },
    { "window.close", "<Control>w" },
    { "app.quit", "<Control>q" },
    { "app.help", "F1" },
    { "app.shortcuts", "<Control>question" },
    { "act.next(uint32 0)", "<Control>r" },
    { "act.write-entry(uint32 0)", "<Control>j" },
    { "win.hide-secrets", "<Control>h" },
    { "win.screen", "F5" },
    { "win.screen-blank", "<Control>b" },
    { "win.page::today", "<Alt>1" },
    { "win.page::roster", "<Alt>2" },
    { "win.page::tournament", "<Alt>3" },
    { "win.page::field", "<Alt>4" },
    { "win.page::ledgers", "<Alt>5" },
    { "win.page::reports", "<Alt>6" },
    { "win.page::chronicle", "<Alt>7" },
    { "win.page::rules", "<Alt>8" },
  };

  grow_heaps_in_strides ();
  if (self->first_file && g_file_peek_path (self->first_file))
    chb_file_read_ahead (g_file_peek_path (self->first_file));
  G_APPLICATION_CLASS (chb_application_parent_class)->startup (application);
  chb_name_accessible_parts ();
  chb_keep_icons_from_workers ();
  gtk_window_set_default_icon_name (CHB_APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries), application);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i][0], &shortcuts[i][1]);
}

static gboolean
chb_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  const char *first = **arguments ? (*arguments)[1] : NULL;
  g_autoptr (GFile) file = first && *first != '-' ? g_file_new_for_commandline_arg (first) : NULL;
  gboolean is_handled;

  CHB_APPLICATION (application)->first_file = file;
  is_handled =
      G_APPLICATION_CLASS (chb_application_parent_class)->local_command_line (application, arguments, status);
  CHB_APPLICATION (application)->first_file = NULL;
  return is_handled;
}

static int
chb_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("chelebin %s\n", CHB_VERSION);
  return 0;
}

static void
chb_application_class_init (ChbApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->local_command_line = chb_application_local_command_line;
  G_APPLICATION_CLASS (klass)->handle_local_options = chb_application_handle_local_options;
  G_APPLICATION_CLASS (klass)->startup = chb_application_startup;
  G_APPLICATION_CLASS (klass)->activate = chb_application_activate;
  G_APPLICATION_CLASS (klass)->open = chb_application_open;
}

static void
chb_application_init (ChbApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

ChbApplication *
chb_application_new (GApplicationFlags flags)
{
  return g_object_new (CHB_TYPE_APPLICATION, "application-id", CHB_APPLICATION_ID, "flags",
                       flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
