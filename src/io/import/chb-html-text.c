#include "io/import/chb-html-text.h"

#include <glib/gi18n-lib.h>
#include <libxml/HTMLparser.h>

#include "base/chb-error.h"
#include "io/campaign/chb-xml-parser.h"
#include "io/chb-json.h"
#include "rules/tables/chb-field.h"

/* Markup and pictures may well be several times the text. */
#define LONGEST_HTML (8 * CHB_TEXT_LIMIT)
/* The parser puts <html> and <body> around it. */
#define ADDED_DEPTH 2

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

static gboolean
is_one_of (const xmlNode *node, const char *const *names)
{
  return g_strv_contains (names, (const char *) node->name);
}

static gboolean
is_secret (const xmlNode *node)
{
  xmlChar *classes = xmlGetProp (node, (const xmlChar *) "class");
  g_auto (GStrv) words = g_strsplit (classes ? (const char *) classes : "", " ", -1);

  xmlFree (classes);
  return g_strv_contains ((const char *const *) words, "secret")
         && !g_strv_contains ((const char *const *) words, "revealed");
}

static gboolean
is_at_line_start (const GString *out)
{
  return out->len == 0 || out->str[out->len - 1] == '\n';
}

static void
add_space (GString *out)
{
  if (!is_at_line_start (out) && out->str[out->len - 1] != ' ')
    g_string_append_c (out, ' ');
}

static void
drop_suffix (GString *out, const char *suffix)
{
  gsize length = strlen (suffix);

  if (out->len >= length && strcmp (out->str + out->len - length, suffix) == 0)
    g_string_truncate (out, out->len - length);
}

static void
end_line (GString *out)
{
  drop_suffix (out, " ");
  drop_suffix (out, " ·");
  if (!is_at_line_start (out))
    g_string_append_c (out, '\n');
}

/* A link to another document is written @UUID[Actor.abc]{its label}. */
static void
add_words (GString *out, const char *words)
{
  g_autofree char *valid = g_utf8_make_valid (words, -1);
  g_autoptr (GRegex) link = strchr (valid, '@')
                                ? g_regex_new ("@\\w{1,40}\\[[^\\]]{1,200}\\]\\{([^}]{1,200})\\}", 0, 0, NULL)
                                : NULL;
  g_autofree char *unlinked = link ? g_regex_replace (link, valid, -1, 0, "\\1", 0, NULL) : NULL;

  for (const char *p = unlinked ? unlinked : valid; *p; p = g_utf8_next_char (p))
    if (g_unichar_isspace (g_utf8_get_char (p)))
      add_space (out);
    else
      g_string_append_unichar (out, g_utf8_get_char (p));
}

static gboolean
add_nodes (const xmlNode *node, int depth, GString *text, GString *secret, GError **error)
{
  static const char *const blocks[] = { "p",  "div", "br", "hr", "h1", "h2",  "h3",      "h4",         "h5",
                                        "h6", "li",  "dt", "dd", "tr", "pre", "section", "blockquote", NULL };
  static const char *const cells[] = { "td", "th", NULL };
  static const char *const unseen[] = { "script", "style", NULL };

  for (; node; node = node->next)
    if (node->type == XML_TEXT_NODE && node->content)
      add_words (text, (const char *) node->content);
    else if (node->type == XML_ELEMENT_NODE && !is_one_of (node, unseen))
      {
        GString *out = is_secret (node) ? secret : text;
        gboolean is_block = out != text || is_one_of (node, blocks);

        if (depth > CHB_DEEPEST_NESTING + ADDED_DEPTH)
          return chb_invalid (error, _ ("The nesting is over the limit of 64 levels"));
        if (is_block)
          end_line (out);
        if (is_one_of (node, cells) && !is_at_line_start (out))
          {
            drop_suffix (out, " ");
            drop_suffix (out, " ·");
            g_string_append (out, " · ");
          }
        if (!add_nodes (node->children, depth + 1, out, secret, error))
          return FALSE;
        if (is_block)
          end_line (out);
      }
  return TRUE;
}

gboolean
chb_html_append_text (const char *html, GString *text, GString *secret, GError **error)
{
  g_autoptr (GString) source = NULL;
  g_autoptr (xmlDoc) document = NULL;

  if (strlen (html) > LONGEST_HTML)
    return chb_invalid (error, _ ("The text is over the limit of 1 MB"));
  source = g_string_new ("<body>");
  /* An early sheet kept plain text, whose line ends count. */
  for (const char *p = html, *has_tags = strchr (html, '<'); *p; p++)
    if (*p == '\n' && !has_tags)
      g_string_append (source, "<br>");
    else
      g_string_append_c (source, *p);

  chb_xml_start ();
  document = htmlReadMemory (source->str, (int) source->len, NULL, "UTF-8",
                             HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET
                                 | HTML_PARSE_IGNORE_ENC);
  if (document && !add_nodes (document->children, 1, text, secret, error))
    return FALSE;
  end_line (text);
  end_line (secret);
  return TRUE;
}
