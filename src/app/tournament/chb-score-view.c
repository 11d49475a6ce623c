#include "app/tournament/chb-score-view.h"
#include "play/tournament/chb-all-play-all-format.h"

#include <glib/gi18n.h>

#include "app/tables/chb-record-view.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/text/chb-transcript-text.h"

struct _ChbScoreView
{
  GtkBox parent_instance;

  ChbRecordView *view;
  GtkLabel *key;
  ChbId event;
  int round;
  gboolean is_following;
};

/* For scores that are words, from the worst. */
static const char *const marks[] = { "✗", "○", "✓" };

static guint picked_signal;

G_DEFINE_FINAL_TYPE (ChbScoreView, chb_score_view, GTK_TYPE_BOX)

static const ChbBout *
latest_bout (gconstpointer entrant)
{
  return chb_bouts_latest_of (chb_parent (entrant), chb_entrant_person (entrant));
}

/* Where all play all, every round has its bouts from the start. */
static const ChbBout *
present_bout (gconstpointer entrant)
{
  CHB_FOREACH_OF (ChbBout, bout, chb_entrant_person (entrant))
    if (bout->record.parent == CHB_RECORD (entrant)->parent && !chb_bout_has_ended (bout))
      return bout;
  return latest_bout (entrant);
}

static int
count_wins (const ChbEntrant *entrant)
{
  ChbScoreTable table = chb_all_play_all_table (chb_parent (entrant));

  return chb_score_table_wins (&table, chb_entrant_index (entrant));
}

static gboolean
all_play_all (gconstpointer event)
{
  return chb_event_format (event) == &chb_all_play_all_format;
}

static gboolean
shows (gpointer entrant, gpointer self)
{
  return CHB_RECORD (entrant)->parent == CHB_SCORE_VIEW (self)->event;
}

static char *
place_cell (gconstpointer item, const ChbListContext *context)
{
  const ChbEntrant *entrant = item;
  gboolean tied = FALSE;

  if (entrant->place == 0)
    return g_strdup ("");
  CHB_FOREACH_OF (ChbEntrant, other, chb_parent (entrant))
    if (other != entrant && other->place == entrant->place)
      {
        tied = TRUE;
        break;
      }
  return g_strdup_printf (tied ? _ ("%d=") : "%d", entrant->place);
}

/* Those who are still in come first, by their latest scores. */
static gint64
standing_order (gconstpointer entrant, const ChbListContext *context)
{
  const ChbBout *bout = latest_bout (entrant);

  if (all_play_all (chb_parent (entrant)))
    return ((const ChbEntrant *) entrant)->place * CHB_MOST_TO_PLAY_ALL - count_wins (entrant);
  return (gint64) ((const ChbEntrant *) entrant)->place * (CHB_MAX_SCORE + 2)
         + (bout && chb_bout_was_fought (bout) ? CHB_MAX_SCORE - bout->score : CHB_MAX_SCORE + 1);
}

CHB_TEXT_CELL (name_cell, const ChbEntrant *entrant,
               chb_person_name_cell (chb_entrant_person (entrant), context))

static char *
describe_round (const ChbBout *bout, const ChbEntrant *entrant)
{
  const ChbEventKind *kind = chb_event_kind (chb_parent (bout));

  if (all_play_all (chb_parent (bout)) && chb_bout_has_ended (bout))
    return g_strdup (bout->winner == entrant->person ? "✓" : chb_bout_was_fought (bout) ? "✗" : "–");

  if (bout->ending != CHB_ENDING_SCORED)
    return g_strdup (chb_bout_has_ended (bout) ? "–" : "…");
  return kind->score_terms && (gsize) bout->score < G_N_ELEMENTS (marks)
             ? g_strdup (marks[bout->score])
             : chb_bout_describe_score (bout, bout->score);
}

static char *
rounds_cell (gconstpointer entrant, const ChbListContext *context)
{
  gboolean in_columns =
      chb_event_kind (chb_parent (entrant))->score_terms || all_play_all (chb_parent (entrant));
  GString *markup = g_string_new (NULL);

  CHB_FOREACH_OF (ChbBout, bout, chb_entrant_person (entrant))
    if (bout->record.parent == CHB_RECORD (entrant)->parent && !bout->voided)
      {
        g_autofree char *text = describe_round (bout, entrant);
        g_autofree char *link = chb_link (chb_id (bout), text);

        g_string_append_printf (markup, in_columns ? "<tt>%s%s</tt>" : "%s%s",
                                markup->len == 0 ? ""
                                : in_columns     ? " "
                                                 : ", ",
                                link);
      }
  return g_string_free (markup, FALSE);
}

static const char *
search_text (gpointer entrant)
{
  return chb_knight_search_text (chb_entrant_person (entrant));
}

static const ChbListColumn columns[] = {
  { N_ ("Place"), 4, place_cell, .number = standing_order, CHB_PUBLIC },
  { N_ ("Name"), 0, name_cell, CHB_PUBLIC },
  { N_ ("Round by Round"), 0, rounds_cell, .number = standing_order, .is_markup = TRUE, CHB_PUBLIC },
  { 0 },
};

static const ChbViewSpec spec = { columns, shows, search_text, .sort_column = 1 };

static void
on_selected (ChbScoreView *self)
{
  gconstpointer entrant = chb_record_view_get_selected (self->view);

  if (entrant && !self->is_following && latest_bout (entrant))
    g_signal_emit (self, picked_signal, 0, chb_id (present_bout (entrant)));
}

static void
chb_score_view_class_init (ChbScoreViewClass *klass)
{
  picked_signal = g_signal_new ("picked", CHB_TYPE_SCORE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
chb_score_view_init (ChbScoreView *self)
{
}

ChbScoreView *
chb_score_view_new (ChbCampaign *campaign)
{
  ChbScoreView *self = g_object_new (CHB_TYPE_SCORE_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->view = chb_record_view_new (campaign, chb_campaign_list (campaign, CHB_KIND_ENTRANT), &spec, self);
  self->key = GTK_LABEL (chb_label_new ("", "caption dim-label inset"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->key));
  g_signal_connect_object (self->view, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  return self;
}

void
chb_score_view_show (ChbScoreView *self, const ChbBout *bout)
{
  const ChbTerm *terms = chb_event_kind (chb_parent (bout))->score_terms;
  ChbEntrant *entrant = chb_entrant_find (chb_parent (bout), chb_bout_person (bout, CHB_SIDE_A));
  GString *key = g_string_new (NULL);

  if (all_play_all (chb_parent (bout)))
    {
      ChbEntrant *other = chb_entrant_find (chb_parent (bout), chb_bout_person (bout, CHB_SIDE_B));

      entrant = chb_record_view_get_selected (self->view) == other ? other : entrant;
      g_string_append (key, _ ("✓\u00a0Won    ✗\u00a0Lost    "));
    }

  for (int score = G_N_ELEMENTS (marks) - 1; terms && score >= 0; score--)
    if (terms[score].label)
      g_string_append_printf (key, "%s\u00a0%s    ", marks[score], chb_terms_label (terms, score));
  chb_label_take_text (self->key,
                       g_string_free (g_string_append (key, _ ("…\u00a0To go    –\u00a0Absent")), FALSE));

  self->event = bout->record.parent;
  self->is_following = TRUE;
  /* A new round can move his row out of sight. */
  if (chb_record_view_get_selected (self->view) == entrant && self->round == bout->round)
    chb_record_view_refresh (self->view);
  else
    chb_record_view_select (self->view, entrant);
  self->round = bout->round;
  self->is_following = FALSE;
}
