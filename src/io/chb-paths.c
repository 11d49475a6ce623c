#include "io/chb-paths.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

static char *
find_folder (const char *program, const char *within, const char *name)
{
  g_autofree char *path = g_build_filename (program, "..", "..", within, name, NULL);
  g_autofree char *folder = g_canonicalize_filename (path, "/");

  return g_file_test (folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&folder) : NULL;
}

char *
chb_path_beside_program (const char *installed, const char *in_tree)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  char *folder = program ? find_folder (program, "share", installed) : NULL;

  return folder || !program ? folder : find_folder (program, ".", in_tree);
}

void
chb_start_i18n (void)
{
  g_autofree char *locales = chb_path_beside_program ("locale", "po");

  setlocale (LC_ALL, "");
  /* With no locale set, names and money are still written in UTF-8. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, locales ? locales : CHB_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
