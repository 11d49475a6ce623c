#include "cli/chb-command.h"

#include <glib/gi18n-lib.h>

#include "base/chb-file-names.h"

gboolean
chb_misuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, args));
  va_end (args);
  return FALSE;
}

gboolean
chb_number_option (const char *option, const char *text, gint64 min, gint64 max, gint64 *number,
                   GError **error)
{
  g_autoptr (GError) failure = NULL;

  return !text || g_ascii_string_to_signed (text, 10, min, max, number, &failure)
         || chb_misuse (error, "%s: %s", option, failure->message);
}

gboolean
chb_term_option (const char *option, const char *text, const ChbTerm *terms, int *value, GError **error)
{
  g_autofree char *keys = chb_terms_join_keys (terms, G_MAXUINT, ", ");

  if (text)
    *value = chb_terms_find (terms, text);
  return *value >= 0 || chb_misuse (error, _ ("%s: “%s” is not one of: %s"), option, text, keys);
}

gboolean
chb_blame_file (const ChbArguments *arguments, GError **error)
{
  g_autofree char *name = chb_path_describe (arguments->file);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}
