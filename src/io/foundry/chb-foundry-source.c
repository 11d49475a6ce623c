/* An actor's document, as a campaign keeps it for the way back: its JSON, deflated and in Base64. */
#include <gio/gio.h>

#include "io/foundry/chb-foundry.h"

/* In Base64 it stays within what libxml2 takes as one text. */
#define LARGEST_SOURCE ((gsize) 6 << 20)
#define PIECE_SIZE 16384

/* NULL if it fails, or gives over @limit bytes. Takes the converter. */
static GString *
convert (gpointer converter, const void *data, gsize size, gsize limit)
{
  g_autoptr (GConverter) owned = converter;
  g_autoptr (GString) out = g_string_new (NULL);
  GConverterResult result = G_CONVERTER_CONVERTED;

  for (gsize at = 0; result == G_CONVERTER_CONVERTED && out->len <= limit;)
    {
      char piece[PIECE_SIZE];
      gsize read = 0, written = 0;

      result = g_converter_convert (owned, (const char *) data + at, size - at, piece, sizeof piece,
                                    G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
      g_string_append_len (out, piece, (gssize) written);
      at += read;
    }
  return result == G_CONVERTER_FINISHED && out->len <= limit ? g_steal_pointer (&out) : NULL;
}

char *
chb_foundry_source_pack (json_object *document)
{
  const char *text = chb_json_to_string (document);
  g_autoptr (GString) packed = convert (g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1), text,
                                        strlen (text), LARGEST_SOURCE);

  return packed ? g_base64_encode ((const guchar *) packed->str, packed->len) : g_strdup ("");
}

json_object *
chb_foundry_source_unpack (const char *source)
{
  gsize size = 0;
  g_autofree guchar *packed = g_base64_decode (source, &size);
  g_autoptr (GString) text = size > 0 ? convert (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB),
                                                 packed, size, CHB_IMPORT_SIZE_LIMIT)
                                      : NULL;
  ChbJsonReader reader = CHB_JSON_READER_INIT (text ? text->str : "");
  int line;

  return chb_json_read (&reader, &line, NULL);
}

const char *const *
chb_foundry_embedded (const char *level)
{
  static const char *const members[] = { "items", "effects", NULL };

  return members + (g_str_equal (level, "actors") ? 0 : g_str_equal (level, "actors.items") ? 1 : 2);
}

static void
rekey (json_object *document, const char *level, const char *ids)
{
  g_autofree char *key = ids ? g_strconcat ("!", level, "!", ids, NULL) : NULL;

  if (key)
    chb_foundry_set_text (document, "_key", key);
  else
    json_object_object_del (document, "_key");
  for (const char *const *member = chb_foundry_embedded (level); *member; member++)
    for (gsize i = 0; i < chb_json_length (chb_json_array (document, *member)); i++)
      {
        json_object *inner = json_object_array_get_idx (chb_json_array (document, *member), i);
        g_autofree char *inner_level = g_strconcat (level, ".", *member, NULL);
        g_autofree char *inner_ids = ids ? g_strconcat (ids, ".", chb_json_text (inner, "_id"), NULL) : NULL;

        if (json_object_is_type (inner, json_type_object))
          rekey (inner, inner_level, inner_ids);
      }
}

void
chb_foundry_set_keys (json_object *document, gboolean has_keys)
{
  rekey (document, "actors", has_keys ? chb_json_text (document, "_id") : NULL);
}
