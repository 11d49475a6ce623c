#include "rules/heraldry/chb-charges.h"

#include <gio/gio.h>

#include "base/chb-terms.h"

#define RESOURCE "/org/chelebin/Chelebin/data/charges.xml"
#define USUAL_ROOM 100
#define OPTIONAL_TEXT (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)

static const ChbTerm roles[] = { { "body" }, { "accent" }, { "crown" }, { "line" }, { "spot" }, { NULL } };

typedef struct
{
  GArray *charges;
  GHashTable *groups; /* the strokes of each <part> and <charge>, by name */
  GArray *strokes;    /* of the one that is open */
} Reader;

static int
number_or (const char *text, int otherwise)
{
  return text ? (int) g_ascii_strtoll (text, NULL, 10) : otherwise;
}

static void
open_group (Reader *self, const char *name)
{
  self->strokes = g_array_new (FALSE, FALSE, sizeof (ChbStroke));
  g_hash_table_insert (self->groups, g_strdup (name), self->strokes);
}

static void
read_charge (Reader *self, const char **keys, const char **values, GError **error)
{
  const char *names, *proper, *width, *height;
  ChbCharge charge;

  if (!g_markup_collect_attributes ("charge", keys, values, error, G_MARKUP_COLLECT_STRING, "names", &names,
                                    OPTIONAL_TEXT, "proper", &proper, OPTIONAL_TEXT, "width", &width,
                                    OPTIONAL_TEXT, "height", &height, G_MARKUP_COLLECT_INVALID))
    return;
  charge = (ChbCharge){ g_strsplit (names, ", ", -1), g_intern_string (proper), number_or (width, USUAL_ROOM),
                        number_or (height, USUAL_ROOM) };
  open_group (self, charge.names[0]);
  charge.strokes = g_array_ref (self->strokes);
  g_array_append_val (self->charges, charge);
}

static void
read_stroke (Reader *self, ChbStrokeRole role, const char **keys, const char **values, GError **error)
{
  const char *path, *copies;
  ChbStroke stroke;

  if (!g_markup_collect_attributes (roles[role].key, keys, values, error, G_MARKUP_COLLECT_STRING, "d", &path,
                                    OPTIONAL_TEXT, "copies", &copies, G_MARKUP_COLLECT_INVALID))
    return;
  stroke = (ChbStroke){ role, g_strcmp0 (copies, "mirrored") == 0 ? CHB_MIRRORED : number_or (copies, 1),
                        g_intern_string (path) };
  g_array_append_val (self->strokes, stroke);
}

static void
on_element (GMarkupParseContext *context, const char *element, const char **keys, const char **values,
            gpointer data, GError **error)
{
  Reader *self = data;
  int role = chb_terms_find (roles, element);
  const GArray *used = g_str_equal (element, "use") ? g_hash_table_lookup (self->groups, values[0]) : NULL;

  if (role >= 0)
    read_stroke (self, (ChbStrokeRole) role, keys, values, error);
  else if (used)
    g_array_append_vals (self->strokes, used->data, used->len);
  else if (g_str_equal (element, "charge"))
    read_charge (self, keys, values, error);
  else if (g_str_equal (element, "part"))
    open_group (self, values[0]);
  else if (!g_str_equal (element, "charges"))
    g_set_error (error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, "<%s> cannot be read", element);
}

static gpointer
load (gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (RESOURCE, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  Reader reader = { g_array_new (FALSE, FALSE, sizeof (ChbCharge)), groups };
  const GMarkupParser parser = { on_element };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_PREFIX_ERROR_POSITION, &reader, NULL);

  if (!bytes
      || !g_markup_parse_context_parse (context, g_bytes_get_data (bytes, NULL),
                                        (gssize) g_bytes_get_size (bytes), &error))
    g_error ("%s: %s", RESOURCE, error->message);
  return reader.charges;
}

static const GArray *
all_charges (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}

int
chb_charges_count (void)
{
  return (int) all_charges ()->len;
}

const ChbCharge *
chb_charge_get (int number)
{
  g_assert (number >= 1 && number <= chb_charges_count ());
  return &g_array_index (all_charges (), ChbCharge, number - 1);
}

gboolean
chb_charge_has_stroke (const ChbCharge *self, ChbStrokeRole role)
{
  for (guint i = 0; i < self->strokes->len; i++)
    if (g_array_index (self->strokes, ChbStroke, i).role == role)
      return TRUE;
  return FALSE;
}
