#include "io/import/chb-decode.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define STARTS_WITH(data, size, signature)                                                                   \
  ((size) >= sizeof (signature) - 1 && memcmp (data, signature, sizeof (signature) - 1) == 0)

static gboolean
check_kind (const char *data, gsize size, GError **error)
{
  if (STARTS_WITH (data, size, "PK\3\4") || STARTS_WITH (data, size, "\xD0\xCF\x11\xE0"))
    return chb_invalid (
        error,
        _ ("This is a workbook or an archive, not text. In the spreadsheet program, use Save As and choose CSV."));
  if (STARTS_WITH (data, size, "%PDF-") || STARTS_WITH (data, size, "{\\rtf"))
    return chb_invalid (
        error, _ ("This is a formatted document. Save it as plain text, or copy and paste the names."));
  return TRUE;
}

/* NULL if its characters are not wider than a byte. */
static const char *
wide_encoding (const char *data, gsize size)
{
  if (STARTS_WITH (data, size, "\xFF\xFE\0\0") || STARTS_WITH (data, size, "\0\0\xFE\xFF"))
    return "UTF-32";
  if (STARTS_WITH (data, size, "\xFF\xFE") || STARTS_WITH (data, size, "\xFE\xFF"))
    return "UTF-16";
  /* Without a byte-order mark, two Latin letters give UTF-16 away. */
  if (size >= 4 && data[0] && !data[1] && data[2] && !data[3])
    return "UTF-16LE";
  return size >= 4 && !data[0] && data[1] && !data[2] && data[3] ? "UTF-16BE" : NULL;
}

/* A mark, an accented letter or curly punctuation in UTF-8, none of which makes sense in Windows-1252. */
static gboolean
has_some_utf8 (const char *data, gsize size)
{
  for (gsize i = 0; i < size; i++)
    if ((data[i] == '\xC2' || data[i] == '\xC3' || data[i] == '\xE2' || data[i] == '\xEF')
        && g_unichar_validate (g_utf8_get_char_validated (data + i, (gssize) (size - i))))
      return TRUE;
  return FALSE;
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
from_narrow (const char *data, gsize size, gboolean *guessed, int *line, GError **error)
{
  const char *fault;
  gsize read = 0;
  char *text;

  /* Old programs pad a file with these. */
  while (size > 0 && (data[size - 1] == '\0' || data[size - 1] == '\x1A'))
    size--;
  if (size == 0 || g_utf8_validate_len (data, size, &fault))
    return g_strndup (size > 0 ? data : "", size);

  if (memchr (data, '\0', size))
    {
      *line = line_at (data, memchr (data, '\0', size));
      chb_invalid (error, _ ("This is not text: it holds a NUL byte"));
      return NULL;
    }
  if (has_some_utf8 (data, size))
    {
      *line = line_at (data, fault);
      chb_invalid (error, _ ("The file is partly UTF-8, but this line is not. Save all of it as UTF-8."));
      return NULL;
    }
  text = g_convert (data, (gssize) size, "UTF-8", "WINDOWS-1252", &read, NULL, NULL);
  *guessed = text != NULL;
  if (!text)
    {
      *line = line_at (data, data + read);
      chb_invalid (error, _ ("This is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."));
    }
  return text;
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
chb_decode_text (GBytes *bytes, gboolean *guessed, int *line, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *encoding = wide_encoding (data, size);
  char *text;

  *guessed = FALSE;
  *line = 0;
  if (!check_kind (data, size, error))
    return NULL;
  text = encoding ? from_wide (data, size, encoding, error) : from_narrow (data, size, guessed, line, error);
  if (text)
    tidy_lines (text);
  return text;
}
