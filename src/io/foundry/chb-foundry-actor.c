/* What the parts of an actor's conversion share. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/foundry/chb-foundry.h"
#include "model/records/chb-weapon.h"

/* Of things that are not kept in bundles. */
#define MOST_COPIES 12
/* A sheet with every skill and a full pack has about 200. */
#define MOST_ITEMS 2000
/* A double holds every whole number up to it. */
#define LARGEST_WHOLE 9e15

const char *const chb_foundry_aspects[CHB_N_ASPECTS] = { "blunt", "edged", "piercing" };

json_object *
chb_foundry_data_of (json_object *document)
{
  return chb_json_object (document, chb_json_object (document, "system") ? "system" : "data");
}

void
chb_foundry_set_text (json_object *object, const char *member, const char *text)
{
  json_object_object_add (object, member, json_object_new_string (text));
}

void
chb_foundry_set_number (json_object *object, const char *member, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (text, sizeof text, "%.10g", number);
  json_object_object_add (object, member,
                          ABS (number) < LARGEST_WHOLE && number == (double) (gint64) number
                              ? json_object_new_int64 ((gint64) number)
                              : json_object_new_double_s (g_ascii_strtod (text, NULL), text));
}

json_object *
chb_foundry_set_object (json_object *object, const char *member)
{
  json_object *inner = json_object_new_object ();

  json_object_object_add (object, member, inner);
  return inner;
}

static void
clear_item (gpointer item)
{
  g_free (((ChbFoundryItem *) item)->name);
  g_free (((ChbFoundryItem *) item)->words);
}

/* One that is converted, however a hand has spelt it; or else "". */
static const char *
type_of (json_object *item)
{
  static const char *const types[] = {
    "skill", "weapongear", "missilegear", "armorgear", "miscgear", "injury"
  };
  g_autofree char *words = chb_foundry_words (chb_json_text (item, "type"));

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (chb_foundry_says (words, types[i]))
      return types[i];
  return "";
}

static void
gather_items (ChbFoundryActor *self, json_object *array)
{
  gsize count = chb_json_length (array), loose = 0;

  if (count > MOST_ITEMS)
    chb_foundry_fault (self, "items", _ ("An actor has at most 2,000"));
  for (gsize i = 0; i < MIN (count, MOST_ITEMS); i++)
    {
      json_object *document = json_object_array_get_idx (array, i);
      g_autofree char *name = chb_text_excerpt (chb_json_text (document, "name"));
      ChbFoundryItem item = { type_of (document), chb_foundry_clean_name (name) };

      item.words = chb_foundry_words (item.name);
      item.data = chb_foundry_data_of (document);
      item.document = document;
      g_array_append_val (self->items, item);
      loose += json_object_is_type (document, json_type_object) ? 0 : 1;
    }
  if (loose > 0)
    chb_foundry_fault (self, "items",
                       _ ("The file lacks the skills and gear themselves. In Foundry, choose Export Data."));
}

void
chb_foundry_actor_begin (ChbFoundryActor *self, json_object *document)
{
  json_object *flags = chb_json_object (chb_json_object (document, "flags"), CHB_FOUNDRY_FLAGS);

  self->data = chb_foundry_data_of (document);
  self->assumed = chb_json_object (flags, "assumed");
  self->row.actor = chb_roster_actor_new ();
  self->row.actor->full_name = chb_roster_row_name (&self->row);
  self->row.actor->is_from_here = flags != NULL;
  self->items = g_array_new (FALSE, FALSE, sizeof (ChbFoundryItem));
  g_array_set_clear_func (self->items, clear_item);
  gather_items (self, chb_json_array (document, "items"));
  self->shield = chb_foundry_shield (self);
}

void
chb_foundry_actor_end (ChbFoundryActor *self)
{
  chb_roster_add (self->roster, &self->row);
  g_clear_pointer (&self->items, g_array_unref);
}

ChbFoundryItem *
chb_foundry_next_item (const ChbFoundryActor *self, const ChbFoundryItem *after, const char *type)
{
  ChbFoundryItem *items = (ChbFoundryItem *) self->items->data;

  for (guint i = after ? (guint) (after - items) + 1 : 0; i < self->items->len; i++)
    if (g_str_equal (items[i].type, type))
      return &items[i];
  return NULL;
}

/* A bare number at the end is left, since it tells "Guard 2" from "Guard 3". */
char *
chb_foundry_clean_name (const char *name)
{
  static GRegex *clutter;
  char *clean;

  if (g_once_init_enter (&clutter))
    g_once_init_leave (
        &clutter,
        g_regex_new ("^#?(?:[A-Z]{1,4}-?)?\\d+(?:[.-]\\d+)*[a-z]?(?:[.:)]| [-–])? +(?=\\p{Lu})"
                     "| *[\\[(](?:[Cc]opy(?: \\d+)?|#?(?:[A-Z]{1,4}-?)?\\d+(?:[.-]\\d+)*[a-z]?)[\\])]"
                     "| +#\\d+$",
                     0, 0, NULL));
  clean = g_strstrip (g_regex_replace_literal (clutter, name, -1, 0, "", 0, NULL));
  if (*clean)
    return clean;
  g_free (clean);
  return g_strdup (name);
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

char *
chb_foundry_name_for (const char *key)
{
  char *name = g_strdelimit (g_strdup (key), "-", ' ');

  for (char *p = name; *p; p++)
    if (p == name || p[-1] == ' ')
      *p = g_ascii_toupper (*p);
  return name;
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

gboolean
chb_foundry_is_stowed (const ChbFoundryItem *item)
{
  const char *container = chb_json_text (item->data, "container");

  return (*container && !g_str_equal (container, "on-person"))
         || !chb_json_flag (item->data, "isCarried", TRUE) || !chb_json_flag (item->data, "isEquipped", TRUE);
}

int
chb_foundry_weight (ChbFoundryActor *self, const ChbFoundryItem *item, int most)
{
  return (int) (10 * chb_foundry_number (self, item->name, item->data, "weight", 0, most / 10, 0) + 0.5);
}

int
chb_foundry_copies (ChbFoundryActor *self, const ChbFoundryItem *item)
{
  int quantity = chb_foundry_whole (self, item->name, item->data, "quantity", 0, CHB_MAX_BUNDLE, 1);

  if (quantity > MOST_COPIES)
    chb_foundry_tell (self, _ ("Only %d of “%s” are taken"), MOST_COPIES, chb_text_isolate (item->name));
  return MIN (quantity, MOST_COPIES);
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
