/* What the parts of an actor's conversion share. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/import/chb-foundry.h"

const ChbFoundryItem *
chb_foundry_next_item (const ChbFoundryActor *self, const ChbFoundryItem *after, const char *type)
{
  const ChbFoundryItem *items = (const ChbFoundryItem *) self->items->data;

  for (guint i = after ? (guint) (after - items) + 1 : 0; i < self->items->len; i++)
    if (g_str_equal (items[i].type, type))
      return &items[i];
  return NULL;
}

char *
chb_foundry_words (const char *name)
{
  g_autofree char *start = g_strndup (name, CHB_LINE_LIMIT);
  g_autofree char *folded = chb_text_fold (start);
  GString *words = g_string_new (" ");

  for (const char *p = folded;; p++)
    {
      if (g_ascii_isalnum (*p))
        g_string_append_c (words, *p);
      else if (words->str[words->len - 1] != ' ')
        g_string_append_c (words, ' ');
      if (*p == '\0')
        return g_string_free (words, FALSE);
    }
}

gboolean
chb_foundry_says (const char *words, const char *phrases)
{
  while (*phrases)
    {
      gsize length = strcspn (phrases, "|");

      for (const char *space = words; space; space = strchr (space + 1, ' '))
        if (strncmp (space + 1, phrases, length) == 0 && space[1 + length] == ' ')
          return TRUE;
      phrases += length + (phrases[length] ? 1 : 0);
    }
  return FALSE;
}

double
chb_foundry_number (ChbFoundryActor *self, const char *what, json_object *object, const char *member, int min,
                    int max, double otherwise)
{
  double number = chb_json_number (object, member, otherwise);
  g_autofree char *shown = NULL, *cause = NULL;

  if (number == otherwise || (number >= min && number <= max))
    return number;
  shown = chb_text_excerpt (chb_json_to_string (chb_json_member (object, member)));
  cause = g_strdup_printf (_ ("%s is %s, not a number from %d to %d"), member, shown, min, max);
  chb_foundry_fault (self, what, cause);
  return otherwise;
}

int
chb_foundry_whole (ChbFoundryActor *self, const char *what, json_object *object, const char *member, int min,
                   int max, int otherwise)
{
  double number = chb_foundry_number (self, what, object, member, min, max, otherwise);

  return (int) (number < 0 ? number - 0.5 : number + 0.5);
}

void
chb_foundry_tell (ChbFoundryActor *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (self->row.actor->conversions, g_strdup_vprintf (format, args));
  va_end (args);
}

void
chb_foundry_fault (ChbFoundryActor *self, const char *what, const char *cause)
{
  chb_roster_fault (self->roster, self->row.file, self->row.line, "%s, %s: %s",
                    chb_text_isolate (chb_roster_row_name (&self->row)), chb_text_isolate (what), cause);
}
