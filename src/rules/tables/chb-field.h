/* The description of one member of a struct. Rule tables and the campaign's records are lists of these, and
 * their XML, their schema, their range checks and their editors all come from them. */
#pragma once

#include "base/chb-terms.h"

/* A letter for the kind of thing and a serial number, written "p12". Zero is nothing. An id
 * without a letter is one of the few that a field's terms name. */
typedef guint32 ChbId;

#define CHB_ID(letter, serial) ((ChbId) (letter) << 24 | (ChbId) (serial))
#define CHB_ID_LETTER(id) ((int) ((id) >> 24))
#define CHB_ID_SERIAL(id) (0xFFFFFFU & (id))
#define CHB_LAST_SERIAL 0xFFFFFF

#define CHB_LINE_LIMIT 200               /* characters */
#define CHB_TEXT_LIMIT ((gsize) 1 << 20) /* bytes */

typedef enum
{
  /* Held in an int or an enum */
  CHB_FIELD_INT,
  CHB_FIELD_BOOL,
  CHB_FIELD_ENUM,
  CHB_FIELD_FLAGS,
  CHB_FIELD_WEIGHT, /* tenths of a pound */
  CHB_FIELD_RESULT,
  CHB_FIELD_DATE,
  CHB_FIELD_ID,
  /* Held in a gint64 */
  CHB_FIELD_MONEY,
  CHB_FIELD_SEED,
  /* Held in a string that is never NULL */
  CHB_FIELD_KEY,   /* the program's own word, such as a gear catalogue key */
  CHB_FIELD_LINE,  /* a user's single line */
  CHB_FIELD_TEXT,  /* a user's paragraphs */
  CHB_FIELD_CODES, /* the program's own paragraphs, such as a transcript */
} ChbFieldType;

typedef union
{
  gint64 number;
  const char *text;
} ChbValue;

typedef struct
{
  const char *name;
  const char *label; /* NULL: the GM does not edit it directly */
  ChbFieldType type;
  gboolean required;
  gboolean is_kept;     /* a closed tournament keeps the value that it had: see chb-former.h */
  gboolean is_unlinked; /* ID: the record that it names does not count this one among its referrers */
  gboolean is_birth;    /* DATE: it may be before year 1 */
  gsize offset;
  int min, max;     /* INT and WEIGHT */
  int initial;      /* a new record's value, which files leave out unless it is required */
  const int *usual; /* if not NULL, format 2 leaves this value out instead, even if the field is required */
  const ChbTerm *terms; /* ENUM, FLAGS and ID */
  const char *refers;   /* ID: the letters that it may have */
  const char *group;    /* a child element that holds it in XML */
} ChbField;

/* Opens a ChbField initialiser. */
#define CHB_FIELD(Struct, member, name_, type_, label_)                                                      \
  .name = (name_), .label = (label_), .type = CHB_FIELD_##type_, .offset = offsetof (Struct, member)

#define CHB_USUALLY(value)                                                                                   \
  .usual = &(const int) { (value) }

static inline gboolean
chb_field_is_text (const ChbField *field)
{
  return field->type >= CHB_FIELD_KEY;
}

static inline gboolean
chb_field_is_multiline (const ChbField *field)
{
  return field->type >= CHB_FIELD_TEXT;
}

/* Lists of fields end with a NULL name. */
const ChbField *chb_fields_find (const ChbField *fields, const char *name);

static inline ChbValue
chb_field_get (const ChbField *field, gconstpointer base)
{
  gconstpointer member = (const char *) base + field->offset;

  if (chb_field_is_text (field))
    return (ChbValue){ .text = *(const char *const *) member };
  if (field->type >= CHB_FIELD_MONEY)
    return (ChbValue){ .number = *(const gint64 *) member };
  return (ChbValue){ .number = *(const int *) member };
}

/* Stores the value as it is: text is not copied. */
static inline void
chb_field_put (const ChbField *field, gpointer base, ChbValue value)
{
  gpointer member = (char *) base + field->offset;

  if (chb_field_is_text (field))
    *(const char **) member = value.text;
  else if (field->type >= CHB_FIELD_MONEY)
    *(gint64 *) member = value.number;
  else
    *(int *) member = (int) value.number;
}

static inline ChbValue
chb_field_initial (const ChbField *field)
{
  return chb_field_is_text (field) ? (ChbValue){ .text = "" } : (ChbValue){ .number = field->initial };
}

static inline gboolean
chb_field_equal (const ChbField *field, ChbValue a, ChbValue b)
{
  return chb_field_is_text (field) ? strcmp (a.text, b.text) == 0 : a.number == b.number;
}

/* The form that files hold, the same in every locale. Text is not escaped. */
void chb_field_append (const ChbField *field, ChbValue value, GString *out);
char *chb_field_to_string (const ChbField *field, ChbValue value);
/* Reads that form and checks its range. A text value points into @text. */
gboolean chb_field_parse (const ChbField *field, const char *text, ChbValue *value, GError **error);

char *chb_id_to_string (ChbId id);
/* Zero if @text is not a letter and a serial number. */
ChbId chb_id_parse (const char *text);

#define CHB_NUMBER(Struct, member, name, label, least, most)                                                 \
  {                                                                                                          \
    CHB_FIELD (Struct, member, name, INT, label), .min = (least), .max = (most)                              \
  }

/* A column of a row that is a bare array of ints. */
#define CHB_ELEMENT(index, name_, label_, least, most)                                                       \
  {                                                                                                          \
    .name = (name_), .label = (label_), .type = CHB_FIELD_INT, .offset = (index) * sizeof (int),             \
    .min = (least), .max = (most)                                                                            \
  }
