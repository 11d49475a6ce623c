#include "report/papers/chb-rewording.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/papers/chb-wording.h"

static char *
name_paper (ChbHandoutKind kind, const ChbKnight *guest)
{
  g_autofree char *id = guest ? chb_id_to_string (chb_id (guest)) : NULL;

  return g_strjoin ("-", chb_handout_kinds[kind].key, id, NULL);
}

static const ChbWords *
find_words (ChbHandoutKind kind, gconstpointer record, const ChbKnight *guest)
{
  g_autofree char *paper = name_paper (kind, guest);
  const ChbWording *wording = chb_wording_find (record, paper);

  return wording ? &wording->words : NULL;
}

static char *
digest_facts (const ChbHandout *stock)
{
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, stock->wording, -1);
}

gboolean
chb_rewording_is_stale (const ChbHandout *stock, ChbHandoutKind kind, gconstpointer record,
                        const ChbKnight *guest)
{
  const ChbWords *words = find_words (kind, record, guest);
  g_autofree char *facts = digest_facts (stock);

  return words && *words->text && !g_str_equal (words->facts, facts);
}

static void
replace (char **text, const char *own)
{
  g_free (*text);
  *text = g_strdup (own);
}

void
chb_rewording_apply (ChbHandout *handout, ChbHandoutKind kind, gconstpointer record, const ChbKnight *guest)
{
  const ChbWords *words = find_words (kind, record, guest);

  if (words && *words->title)
    replace (&handout->title, words->title);
  if (words && *words->text)
    replace (&handout->wording, words->text);
  if (words && (*words->dating || words->is_undated))
    replace (&handout->dating, words->dating);
}

static const char *
if_changed (const char *edited, const char *stock)
{
  return g_str_equal (edited, stock) ? "" : edited;
}

gboolean
chb_rewording_keep (const ChbHandout *edited, ChbHandoutKind kind, gconstpointer record,
                    const ChbKnight *guest, GError **error)
{
  g_autoptr (ChbHandout) stock = chb_word_handout (kind, record, guest);
  g_autofree char *paper = name_paper (kind, guest), *facts = NULL;

  if (!stock)
    return chb_refuse (error, _ ("There is no paper for this"));
  facts = digest_facts (stock);
  return chb_wording_set (record, paper,
                          &(ChbWords){ if_changed (edited->title, stock->title),
                                       if_changed (edited->wording, stock->wording),
                                       if_changed (edited->dating, stock->dating), !*edited->dating, facts },
                          error);
}
