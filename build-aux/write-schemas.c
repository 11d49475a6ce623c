/* Writes data/campaign.rng or data/tables.rng from the descriptions of the fields. */
#include <stdio.h>

#include "io/campaign/chb-xml.h"
#include "model/store/chb-kinds.h"
#include "rules/tables/chb-table-specs.h"

static int depth;

static void line (int change, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* @change is +1 for a line that opens an element, and -1 for one that closes it. */
static void
line (int change, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  g_print ("%*s%s\n", 2 * (depth + MIN (change, 0)), "", text);
  depth += change;
}

static char *
pattern (const char *expression)
{
  return g_strdup_printf ("<data type=\"string\"><param name=\"pattern\">%s</param></data>", expression);
}

static char *
type_of (const ChbField *field)
{
  g_autofree char *keys = field->terms ? chb_terms_join_keys (field->terms, G_MAXUINT, "|") : NULL;
  g_autofree char *expression = NULL;

  switch (field->type)
    {
    case CHB_FIELD_INT:
      return g_strdup_printf (
          "<data type=\"int\"><param name=\"minInclusive\">%d</param><param name=\"maxInclusive\">%d</param></data>",
          field->min, field->max);
    case CHB_FIELD_BOOL:
      return pattern ("yes|no");
    case CHB_FIELD_ENUM:
      return pattern (keys);
    case CHB_FIELD_FLAGS:
      return pattern (expression = g_strdup_printf ("((%s) ?)*", keys));
    case CHB_FIELD_WEIGHT:
      return pattern ("[0-9]+(\\.[0-9])?");
    case CHB_FIELD_RESULT:
      return pattern ("-|TA|[ADB]([*FS][1-9]|h)");
    case CHB_FIELD_DATE:
      return pattern (field->is_birth ? "-?[0-9]+-[0-9][0-9]?-[0-9][0-9]?"
                                      : "[0-9]+-[0-9][0-9]?-[0-9][0-9]?");
    case CHB_FIELD_ID:
      return pattern (expression = g_strdup_printf ("([%s][1-9][0-9]*%s%s)%s", field->refers, keys ? "|" : "",
                                                    keys ? keys : "", field->required ? "" : "?"));
    case CHB_FIELD_MONEY:
      return pattern ("[0-9£¼½¾][0-9£¼½¾sd., ]*");
    case CHB_FIELD_SEED:
      return g_strdup ("<data type=\"unsignedLong\"/>");
    case CHB_FIELD_KEY:
    case CHB_FIELD_LINE:
      return g_strdup_printf ("<data type=\"string\"><param name=\"maxLength\">%d</param></data>",
                              CHB_LINE_LIMIT);
    case CHB_FIELD_TEXT:
    case CHB_FIELD_CODES:
      break;
    }
  return g_strdup ("<text/>");
}

static void
write_field (const ChbField *field)
{
  g_autofree char *type = type_of (field);
  const char *form = chb_field_is_multiline (field) ? "element" : "attribute";
  gboolean is_required = field->required && !field->usual;

  line (0, "%s<%s name=\"%s\">%s</%s>%s", is_required ? "" : "<optional>", form, field->name, type, form,
        is_required ? "" : "</optional>");
}

/* Returns the group's last field. */
static const ChbField *
write_group (const ChbField *first)
{
  const ChbField *field = first;

  line (+1, "<element name=\"%s\">", first->group);
  for (; g_strcmp0 (field->group, first->group) == 0; field++)
    write_field (field);
  line (-1, "</element>");
  return field - 1;
}

/* An element that may be left out may also stand anywhere after those that may not. */
static gboolean
is_loose (const ChbField *field)
{
  return !field->required && (field->group || chb_field_is_multiline (field));
}

static void
write_fields (const ChbField *fields, gboolean loose)
{
  for (const ChbField *field = fields; field->name; field++)
    if (is_loose (field) != loose || field->offset == offsetof (ChbRecord, parent))
      continue;
    else if (field->group)
      field = write_group (field);
    else if (loose)
      line (0, "<element name=\"%s\"><text/></element>", field->name);
    else
      write_field (field);
}

static void
write_kind (const ChbRecordInfo *info)
{
  g_autofree char *expression = g_strdup_printf ("%c[1-9][0-9]*", info->kind);
  g_autofree char *id = pattern (expression);
  g_autoptr (GString) children = g_string_new (NULL);
  gboolean has_loose = FALSE;

  line (+1, "<define name=\"%s\"><element name=\"%s\">", info->element, info->element);
  line (0, "<attribute name=\"id\">%s</attribute>", id);
  write_fields (info->fields, FALSE);
  for (const ChbField *field = info->fields; field->name; field++)
    has_loose |= is_loose (field);
  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    if (chb_kind_nests_in (*kind, info->kind))
      g_string_append_printf (children, "<ref name=\"%s\"/>", chb_kind_info (*kind)->element);
  if (has_loose || children->len > 0)
    {
      line (+1, "<zeroOrMore><choice>%s", children->str);
      write_fields (info->fields, TRUE);
      line (-1, "</choice></zeroOrMore>");
    }
  line (-1, "</element></define>");
}

/* Not <interleave>, with which libxml2 would hold the whole file. */
static void
write_campaign (void)
{
  line (+1, "<start><element name=\"campaign\">");
  line (0, "<attribute name=\"version\"><value>%d</value></attribute>", CHB_FORMAT_VERSION);
  line (0, "<optional><attribute name=\"last-ids\"/></optional>");
  line (
      0,
      "<zeroOrMore><attribute><nsName ns=\"http://www.w3.org/2001/XMLSchema-instance\"/></attribute></zeroOrMore>");
  write_fields (chb_kind_info (CHB_KIND_CAMPAIGN)->fields, FALSE);
  line (+1, "<zeroOrMore><choice>");
  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    if (chb_kind_info (*kind)->section)
      line (0, "<element name=\"%s\"><zeroOrMore><ref name=\"%s\"/></zeroOrMore></element>",
            chb_kind_info (*kind)->section, chb_kind_info (*kind)->element);
  line (-1, "</choice></zeroOrMore>");
  line (-1, "</element></start>");
  for (const ChbKind *kind = chb_kinds; *kind; kind++)
    write_kind (chb_kind_info (*kind));
}

static void
write_tables (void)
{
  ChbField origin = { .name = "origin", .type = CHB_FIELD_ENUM, .terms = chb_origins };

  line (+1, "<start><element name=\"tables\">");
  for (const ChbTableSpec *table = chb_table_specs; table->key; table++)
    {
      line (+1, "<element name=\"table\">");
      line (0, "<attribute name=\"id\"><value>%s</value></attribute>", table->key);
      write_field (&origin);
      line (+1, "<oneOrMore><element name=\"row\">");
      if (table->rows == CHB_ROWS_FROM_TERMS)
        write_field (
            &(ChbField){ .name = "id", .type = CHB_FIELD_ENUM, .terms = table->row_terms, .required = TRUE });
      else if (table->rows == CHB_ROWS_FROM_DATA)
        line (0, "<attribute name=\"id\"/><optional><attribute name=\"name\"/></optional>");
      write_field (&origin);
      for (const ChbField *column = table->columns; column->name; column++)
        write_field (column);
      line (-1, "</element></oneOrMore>");
      line (-1, "</element>");
    }
  line (-1, "</element></start>");
}

static void
print_verbatim (const char *text)
{
  fputs (text, stdout);
}

int
main (int argc, char **argv)
{
  g_set_print_handler (print_verbatim);
  line (0, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
  line (0, "<!-- Generated from the descriptions of the fields: meson compile -C _build update-schemas -->");
  line (
      +1,
      "<grammar xmlns=\"http://relaxng.org/ns/structure/1.0\" datatypeLibrary=\"http://www.w3.org/2001/XMLSchema-datatypes\">");
  if (argc == 2 && g_str_equal (argv[1], "tables"))
    write_tables ();
  else
    write_campaign ();
  line (-1, "</grammar>");
  return 0;
}
