/* JSON. What other programs write may be one document, an array of them, or one to a line. */
#pragma once

#include <glib.h>
#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

#define CHB_DEEPEST_NESTING 64
#define CHB_MOST_JSON_VALUES 1000000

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
json_object *chb_json_read (ChbJsonReader *self, int *line, GError **error);

/* These take a NULL object, and give NULL or "" for a member that is missing or of another type. */
json_object *chb_json_member (json_object *object, const char *name);
json_object *chb_json_object (json_object *object, const char *name);
json_object *chb_json_array (json_object *object, const char *name);
const char *chb_json_text (json_object *object, const char *name);
gboolean chb_json_flag (json_object *object, const char *name, gboolean otherwise);
/* A number, or a string that holds one. It is @otherwise if null or empty, and NAN if anything else. */
double chb_json_number (json_object *object, const char *name, double otherwise);

/* 0 for NULL. */
gsize chb_json_length (json_object *array);
/* "" unless it is a string. */
const char *chb_json_as_text (json_object *value);
/* On one line, without spaces. It belongs to @value. */
const char *chb_json_to_string (json_object *value);
