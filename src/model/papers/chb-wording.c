#include "model/papers/chb-wording.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_DEBT, CHB_KIND_DEED, CHB_KIND_EVENT, CHB_KIND_RANSOM, CHB_KIND_TOURNAMENT,
                    CHB_KIND_TRANSFER),
  { CHB_FIELD (ChbWording, paper, "paper", LINE, NULL), .required = TRUE },
  { CHB_FIELD (ChbWording, words.facts, "facts", LINE, NULL) },
  { CHB_FIELD (ChbWording, words.title, "title", LINE, NULL) },
  { CHB_FIELD (ChbWording, words.dating, "dating", TEXT, NULL) },
  { CHB_FIELD (ChbWording, words.is_undated, "undated", BOOL, NULL) },
  { CHB_FIELD (ChbWording, words.text, "text", TEXT, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbWording, chb_wording, .element = "wording")

ChbWording *
chb_wording_find (gconstpointer record, const char *paper)
{
  CHB_FOREACH_OF (ChbWording, wording, record)
    if (g_str_equal (wording->paper, paper))
      return wording;
  return NULL;
}

gboolean
chb_wording_set (gconstpointer record, const char *paper, const ChbWords *words, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (record), _ ("Reword a Paper"));
  ChbWording *wording = chb_wording_find (record, paper);

  if (g_utf8_strlen (words->title, -1) > CHB_LINE_LIMIT)
    return chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  if (strlen (words->text) > CHB_TEXT_LIMIT || strlen (words->dating) > CHB_TEXT_LIMIT)
    return chb_refuse (error, _ ("The wording is too long to keep"));
  if (!*words->title && !*words->text && !*words->dating && !words->is_undated)
    {
      if (wording)
        chb_remove (wording);
      return chb_change_commit (change);
    }
  if (!wording)
    wording = CHB_ADD (ChbWording, chb_campaign_of (record), record);
  CHB_SET_TEXT (wording, paper, paper);
  CHB_SET_TEXT (wording, words.facts, words->facts);
  CHB_SET_TEXT (wording, words.title, words->title);
  CHB_SET_TEXT (wording, words.dating, words->dating);
  CHB_SET (wording, words.is_undated, words->is_undated);
  CHB_SET_TEXT (wording, words.text, words->text);
  return chb_change_commit (change);
}
