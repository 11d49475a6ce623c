/* Feeds a campaign's file to libxml2, and words its faults. It uses SAX, which holds no tree, and unlike
 * libxml2's text reader counts lines beyond 65,535. */
#pragma once

#include <gio/gio.h>

/* The five pointers that SAX2 gives for each. */
typedef struct
{
  const char *name, *prefix, *uri, *value, *end;
} ChbXmlAttribute;

typedef struct
{
  const char *name;
  const ChbXmlAttribute *attributes;
  int n_attributes;
} ChbXmlTag;

typedef struct
{
  void (*start) (gpointer data, const ChbXmlTag *tag);
  void (*end) (gpointer data);
  void (*text) (gpointer data, const char *characters, int length);
  gpointer data;
  GError **error; /* the first, a callback's or the parser's own, ends the run */
  int error_line; /* where the run ended, unless a callback has blamed another line */

  /*< private >*/
  struct _xmlParserCtxt *context;
  int depth;
  gboolean at_end, has_root, is_utf8;
  gsize unreported; /* bytes since the last callback */
} ChbXmlParser;

/* Makes libxml2 ready, once, for whichever thread first needs it. */
void chb_xml_start (void);

/* Adds what it reads to @copy and to @checksum. Either may be NULL. */
void chb_xml_parser_run (ChbXmlParser *self, GInputStream *stream, GString *copy, GChecksum *checksum);
/* During a callback. */
int chb_xml_parser_line (const ChbXmlParser *self);
