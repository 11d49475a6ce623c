#include "play/chb-titles.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/realm/chb-fief.h"
#include "play/chb-names.h"

static const char *const titles[CHB_N_RANKS] = {
  [CHB_RANK_KING] = NC_ ("title", "{King|Queen}"),
  [CHB_RANK_EARL] = NC_ ("title", "{Earl|Countess}"),
  [CHB_RANK_BARON] = NC_ ("title", "{Baron|Baroness}"),
  [CHB_RANK_LANDED] = NC_ ("title", "{Sir|Dame}"),
  [CHB_RANK_LANDLESS] = NC_ ("title", "{Sir|Dame}"),
  /* Translators: a gentleman who is no knight has no title. */
  [CHB_RANK_GENTLE] = NC_ ("title", "{|Lady}"),
};

static const char *
title_of_rank (ChbRank rank)
{
  return titles[rank] ? g_dpgettext2 (GETTEXT_PACKAGE, "title", titles[rank]) : "";
}

const char *
chb_title_in_english (ChbRank rank, ChbSex sex, ChbPost post)
{
  if (post != CHB_POST_NONE && rank >= CHB_RANK_GENTLE)
    return chb_posts[post].label;
  return titles[rank] ? chb_text_choose (titles[rank], sex == CHB_SEX_FEMALE) : "";
}

const char *
chb_viewer_title (const ChbViewer *self, const ChbKnight *person)
{
  const char *own = CHB_VIEWED (self, person, title).text;

  if (!chb_viewer_knows (self, person) || chb_name_without_title (person->name) != person->name)
    return "";
  if (!*own && CHB_VIEWED (self, person, post).number != CHB_POST_NONE
      && chb_viewer_rank_of (self, person) >= CHB_RANK_GENTLE)
    return chb_terms_label (chb_posts, (int) CHB_VIEWED (self, person, post).number);
  return *own ? chb_text_isolate (own)
              : chb_viewer_pronouns (self, person, title_of_rank (chb_viewer_rank_of (self, person)));
}

const char *
chb_viewer_lordship_of (const ChbViewer *self, const ChbKnight *person, const ChbFief *fief)
{
  /* Translators: "Earl of Balim". */
  return chb_text_intern_take (g_strdup_printf (
      C_ ("lordship", "%s of %s"), chb_viewer_pronouns (self, person, title_of_rank (fief->rank)),
      chb_text_isolate (fief->name)));
}

const char *
chb_viewer_lordship (const ChbViewer *self, const ChbKnight *person)
{
  const ChbFief *fief =
      CHB_FIND (ChbFief, chb_campaign_of (person), (ChbId) CHB_VIEWED (self, person, fief).number);

  if (!fief || fief->rank > CHB_RANK_BARON || !chb_viewer_knows (self, person))
    return "";
  return chb_viewer_lordship_of (self, person, fief);
}

const char *
chb_viewer_styled_name (const ChbViewer *self, const ChbKnight *person)
{
  const char *title = chb_viewer_title (self, person), *name = chb_viewer_name (self, person);

  return *title ? chb_text_intern_take (g_strjoin (" ", title, name, NULL)) : name;
}

const char *
chb_viewer_styled_name_of (const ChbViewer *self, const ChbCampaign *campaign, ChbId id)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, campaign, id);

  return person ? chb_viewer_styled_name (self, person) : chb_viewer_name_of (self, campaign, id);
}

const char *
chb_viewer_formal_name (const ChbViewer *self, const ChbKnight *person)
{
  const char *lordship = chb_viewer_lordship (self, person);

  return *lordship ? chb_text_intern_take (g_strjoin (", ", chb_viewer_name (self, person), lordship, NULL))
                   : chb_viewer_styled_name (self, person);
}

char *
chb_viewer_formal_full_name (const ChbViewer *self, const ChbKnight *person)
{
  ChbViewer players = { .tournament = self->tournament, .closed = self->closed };

  if (!chb_viewer_knows (self, person) || chb_viewer_knows (&players, person))
    return g_strdup (chb_viewer_formal_name (self, person));
  return g_strdup_printf (_ ("%s (as %s)"), chb_viewer_formal_name (self, person),
                          chb_viewer_name (&players, person));
}

const char *
chb_viewer_pronouns (const ChbViewer *self, const ChbKnight *person, const char *text)
{
  return chb_text_choose (text, person && CHB_VIEWED (self, person, sex).number == CHB_SEX_FEMALE
                                    && chb_viewer_knows (self, person));
}

const char *
chb_shown_pronouns (const ChbKnight *person, const char *text)
{
  return person ? chb_viewer_pronouns (chb_screen_viewer (person), person, text)
                : chb_text_choose (text, FALSE);
}
