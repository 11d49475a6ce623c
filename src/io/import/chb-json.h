/* JSON from other programs: one document, an array of them, or one to a line. */
#pragma once

#include <json-glib/json-glib.h>

#define CHB_DEEPEST_NESTING 64

typedef struct
{
  const char *rest;
  int line; /* of the rest */
  gboolean in_array;
} ChbJsonReader;

#define CHB_JSON_READER_INIT(text)                                                                           \
  {                                                                                                          \
    (text), 1, FALSE                                                                                         \
  }

/* The next object; NULL at the end, or with an error. @line gets the line on which it begins, or the fault's.
 */
JsonObject *chb_json_read (ChbJsonReader *self, int *line, GError **error);

/* These take a NULL object, and give NULL or "" for a member that is missing or of another type. */
JsonNode *chb_json_member (JsonObject *object, const char *name);
JsonObject *chb_json_object (JsonObject *object, const char *name);
JsonArray *chb_json_array (JsonObject *object, const char *name);
const char *chb_json_text (JsonObject *object, const char *name);
gboolean chb_json_flag (JsonObject *object, const char *name, gboolean otherwise);
/* A number, or a string that holds one. It is @otherwise if null or empty, and NAN if anything else. */
double chb_json_number (JsonObject *object, const char *name, double otherwise);
