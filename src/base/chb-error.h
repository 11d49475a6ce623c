#pragma once

#include <glib.h>

#define CHB_ERROR (chb_error_quark ())

typedef enum
{
  CHB_ERROR_INVALID, /* input that cannot be read */
  CHB_ERROR_REFUSED, /* a well-formed act that the rules or the campaign's state forbid */
  CHB_ERROR_TOO_NEW,
  CHB_ERROR_CHANGED_OUTSIDE,
  CHB_ERROR_IN_USE,
} ChbError;

GQuark chb_error_quark (void);

/* Both set the error and return FALSE, so that a check and its message are one statement. */
gboolean chb_invalid (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean chb_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
