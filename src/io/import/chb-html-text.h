#pragma once

#include <glib.h>

/* Appends what Foundry's editor wrote as plain text, a line to each paragraph or row. Its secret blocks go to
 * @secret, which may be @text. */
gboolean chb_html_append_text (const char *html, GString *text, GString *secret, GError **error);
