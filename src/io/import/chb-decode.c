#include "io/import/chb-decode.h"

#include <glib/gi18n-lib.h>
#include <uchardet.h>

#include "base/chb-error.h"

/* In bytes. uchardet takes a second for a megabyte. */
#define SAMPLE_SIZE ((gsize) 1 << 16)
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define STARTS_WITH(data, size, signature)                                                                   \
  ((size) >= sizeof (signature) - 1 && memcmp (data, signature, sizeof (signature) - 1) == 0)

static gboolean
check_kind (const char *data, gsize size, GError **error)
{
  if (STARTS_WITH (data, size, "%PDF-") || STARTS_WITH (data, size, "{\\rtf"))
    return chb_invalid (
        error, _ ("This is a formatted document. Save it as plain text, or copy and paste the names."));
  return TRUE;
}

/* uchardet cannot tell the Latin code pages apart by a few names, so all of them count as Windows-1252. */
static const char *
detect_encoding (const char *data, gsize size)
{
  static const char *const trusted[] = { "UTF-16", "UTF-32", "Windows-1251", "Shift_JIS", "GB18030", "Big5" };
  const char *encoding = "Windows-1252";
  uchardet_t detector = uchardet_new ();

  uchardet_handle_data (detector, data, MIN (size, SAMPLE_SIZE));
  uchardet_data_end (detector);
  for (gsize i = 0; i < G_N_ELEMENTS (trusted); i++)
    if (g_ascii_strcasecmp (uchardet_get_charset (detector), trusted[i]) == 0)
      encoding = trusted[i];
  uchardet_delete (detector);
  return encoding;
}

/* Old programs pad a file with these. */
static gsize
unpadded_size (const char *data, gsize size)
{
  while (size > 0 && (data[size - 1] == '\0' || data[size - 1] == '\x1A'))
    size--;
  return size;
}

static const char *
encoding_of (const char *data, gsize size)
{
  /* uchardet knows UTF-16 only by its byte-order mark. */
  if (size >= 4 && !data[0] == !data[2] && !data[1] == !data[3] && !data[0] != !data[1])
    return data[0] ? "UTF-16LE" : "UTF-16BE";
  return g_utf8_validate_len (data, unpadded_size (data, size), NULL) ? "UTF-8"
                                                                      : detect_encoding (data, size);
}

static int
line_at (const char *data, const char *place)
{
  int line = 1;

  for (; data < place; data++)
    line += *data == '\n' || (*data == '\r' && data[1] != '\n') ? 1 : 0;
  return line;
}

static char *
from_wide (const char *data, gsize size, const char *encoding, GError **error)
{
  gsize length = 0;
  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &length, NULL);

  if (text && g_utf8_validate_len (text, length, NULL))
    return g_steal_pointer (&text);
  chb_invalid (error, _ ("This begins as %s text, but is damaged or cut short"), encoding);
  return NULL;
}

static char *
from_code_page (const char *data, gsize size, const char *encoding, int *line, GError **error)
{
  const char *fault = memchr (data, '\0', size);
  gsize read = 0;
  g_autofree char *text =
      fault ? NULL : g_convert (data, (gssize) size, "UTF-8", encoding, &read, NULL, NULL);

  if (fault)
    chb_invalid (error, _ ("This is not text: it holds a NUL byte"));
  else if (!text || read < size)
    {
      fault = data + read;
      chb_invalid (error, _ ("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."));
    }
  /* What Windows-1252 makes of UTF-8's accents, curly punctuation and byte-order mark. */
  else if (g_regex_match_simple ("[ÂÃ][\\x{80}-\\x{BF}\\x{152}-\\x{2122}]|â€|ï»¿", text, 0, 0))
    {
      g_utf8_validate_len (data, size, &fault);
      chb_invalid (error, _ ("The file is partly UTF-8, but this line is not. Save all of it as UTF-8."));
    }
  else
    return g_steal_pointer (&text);
  *line = line_at (data, fault);
  return NULL;
}

/* Files that have been joined have a byte-order mark at the start of a later line too. */
static void
tidy_lines (char *text)
{
  char *out = text;

  for (const char *p = text; *p; p++)
    if ((out == text || out[-1] == '\n') && strncmp (p, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
      p += strlen (BYTE_ORDER_MARK) - 1;
    else if (*p != '\r')
      *out++ = *p;
    else if (p[1] != '\n')
      *out++ = '\n';
  *out = '\0';
}

char *
chb_decode_text (GBytes *bytes, const char **guess, int *line, GError **error)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *encoding = encoding_of (data, size);
  char *text;

  *guess = strstr (encoding, "UTF-") ? NULL : encoding;
  *line = 0;
  if (!check_kind (data, size, error))
    return NULL;
  if (*guess)
    text = from_code_page (data, unpadded_size (data, size), encoding, line, error);
  else if (g_str_equal (encoding, "UTF-8"))
    text = g_strndup (data, unpadded_size (data, size));
  else
    text = from_wide (data, size, encoding, error);
  if (text)
    tidy_lines (text);
  return text;
}
