#include "io/chb-paths.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

char *
chb_path_beside_program (const char *in_tree, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program ? g_path_get_dirname (program) : NULL;
  g_autofree char *path = folder ? g_canonicalize_filename (in_tree, folder) : NULL;

  return path && g_file_test (path, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&path) : g_strdup (installed);
}

void
chb_start_i18n (void)
{
  g_autofree char *locales = chb_path_beside_program ("../po", CHB_LOCALE_DIR);

  setlocale (LC_ALL, "");
  /* With no locale set, names and money are still written in UTF-8. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, locales);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
