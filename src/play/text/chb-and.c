#include "play/text/chb-and.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"

char *
chb_join_with_and (const GPtrArray *parts)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    g_string_append (chb_text_separate (list, i + 1 == parts->len ? _ (" and ") : ", "),
                     (const char *) parts->pdata[i]);
  return g_string_free (list, FALSE);
}
