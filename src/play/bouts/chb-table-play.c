#include "play/bouts/chb-table-play.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-declaration.h"
#include "play/bouts/chb-live-bout.h"
#include "play/money/chb-trade.h"
#include "rules/contest/chb-answer.h"

static gboolean
store (const ChbLiveBout *live, const char *name)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (live->bout), name);

  chb_live_bout_store (live);
  return chb_change_commit (change);
}

/* A card or a square is typed in its own way. */
static gboolean
read_for (const ChbLiveBout *live, const ChbLine *question, const char *text, int *value, ChbSource *source,
          GError **error)
{
  const ChbNotation *notation = chb_phrase_for_code (live->rules->phrases, question->code)->notation;

  if (!notation || text[strspn (text, " \t")] == '\0')
    return chb_read_answer (question, text, value, source, error);
  *source = CHB_SOURCE_TYPED;
  return notation->read (text, value, error);
}

gboolean
chb_table_answer (ChbBout *bout, const char *text, GError **error)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, error);
  ChbSource source = CHB_SOURCE_OFFERED;
  int value = 0;

  return live && (!live->waiting || read_for (live, &live->question, text, &value, &source, error))
         && chb_live_bout_answer (live, value, source, error) && store (live, _ ("Roll"));
}

gboolean
chb_table_declare (ChbBout *bout, const GArray *wishes, const char *text, GError **error)
{
  g_autoptr (ChbDeclaration) form = chb_declaration_draft (bout, wishes, text, error);
  g_autoptr (ChbLiveBout) live = form ? chb_declaration_play (form, form->choices->len, error) : NULL;
  ChbSource source = CHB_SOURCE_OFFERED;
  int value = 0;

  if (!live
      || (form->has_roll
          && !(read_for (live, &form->roll, text, &value, &source, error)
               && chb_live_bout_answer (live, value, source, error))))
    return FALSE;
  return store (live, form->has_roll ? _ ("Roll") : _ ("Declaration"));
}

gboolean
chb_table_answer_all (ChbBout *bout, const char *const *texts, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Move"));

  for (; *texts; texts++)
    if (!chb_table_answer (bout, *texts, error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_table_take_back (ChbBout *bout, GError **error)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, error);

  return live && chb_live_bout_take_back (live, error) && store (live, _ ("Take Back a Roll"));
}

gboolean
chb_table_overrule (ChbBout *bout, guint line, const char *text, guint *n_dropped, GError **error)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, error);
  g_autoptr (GArray) lines = live ? chb_live_bout_lines (live) : NULL;
  ChbSource source = CHB_SOURCE_RULING;
  const ChbLine *old;
  int value = 0;

  if (!live)
    return FALSE;
  if (line >= lines->len)
    return chb_refuse (error, _ ("That is neither a roll nor a choice"));
  old = &g_array_index (lines, ChbLine, line);
  if (!read_for (live, old, text, &value, &source, error))
    return FALSE;
  /* A player's own dice, in place of those that were thrown for him, are no ruling. */
  if (source != CHB_SOURCE_TYPED || !chb_bout_rolled_for_player (bout, old))
    source = CHB_SOURCE_RULING;
  if (!chb_live_bout_overrule (live, line, value, source, error))
    return FALSE;
  *n_dropped = live->n_dropped;
  return store (live, source == CHB_SOURCE_RULING ? _ ("Ruling") : _ ("Roll"));
}

gboolean
chb_table_set_asked (ChbBout *bout, guint asked, GError **error)
{
  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, error);

  if (!live)
    return FALSE;
  chb_live_bout_set_asked (live, asked);
  return store (live, _ ("Change Who Rolls"));
}

gboolean
chb_table_accept (ChbBout *bout, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Accept the Result"));

  g_autoptr (ChbLiveBout) live = chb_live_bout_resume (bout, error);

  if (!live)
    return FALSE;
  if (live->waiting)
    return chb_refuse (error, _ ("The bout is not over yet"));
  chb_live_bout_accept (live);
  return chb_change_commit (change);
}

gboolean
chb_table_adjust (ChbBout *bout, ChbSide side, const ChbAdjustment *adjustment, guint *n_dropped,
                  GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (bout), _ ("Modifiers"));
  g_autoptr (ChbLiveBout) live = NULL;
  ChbKnight *person = chb_bout_person (bout, side);

  *n_dropped = 0;
  if (!person)
    return chb_refuse (error, _ ("Nobody stands on that side"));
  if (chb_bout_is_under_way (bout))
    {
      live = chb_live_bout_resume (bout, error);
      if (!live)
        return FALSE;
      if ((adjustment->horse || adjustment->lance) && !chb_live_bout_is_in_first_step (live))
        return chb_refuse (error, _ ("Horse and lance cannot change after the first pass"));
    }

  CHB_SET (person, special, adjustment->special);
  CHB_SET (person, fatigue, adjustment->fatigue);
  if (adjustment->horse)
    chb_prefer (adjustment->horse);
  if (adjustment->lance)
    chb_prefer (adjustment->lance);
  if (live)
    {
      chb_live_bout_refresh (live);
      chb_live_bout_store (live);
      *n_dropped = live->n_dropped;
    }
  return chb_change_commit (change);
}
