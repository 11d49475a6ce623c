#include "base/chb-error.h"

GQuark
chb_error_quark (void)
{
  return g_quark_from_static_string ("chb-error");
}

gboolean
chb_invalid (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (CHB_ERROR, CHB_ERROR_INVALID, format, args));
  va_end (args);
  return FALSE;
}

gboolean
chb_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (CHB_ERROR, CHB_ERROR_REFUSED, format, args));
  va_end (args);
  return FALSE;
}
