#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "events/melee/chb-melee-story.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-declaration.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/challenge/chb-challenge-text.h"
#include "play/chb-titles.h"
#include "play/text/chb-herald-line.h"
#include "play/text/chb-remarks.h"
#include "play/text/chb-transcript-text.h"
#include "report/screen/chb-slides.h"
#include "rules/contest/chb-transcript.h"

#define MOST_REMARKS 2
#define MOST_OPTION_LETTERS 60

static void
add_sides (ChbSlide *slide, const ChbBout *bout, const ChbLine *question)
{
  CHB_FOREACH_SIDE (side)
    {
      const ChbKnight *person = chb_bout_person (bout, side);
      ChbSlideItem *item;

      if (chb_bout_is_between_teams (bout))
        item = chb_slide_add (slide, chb_event_team_name (chb_parent (bout), side));
      else if (person)
        {
          item = chb_slide_add_person (slide, &chb_table_viewer, person);
          g_free (item->name);
          item->name = g_strdup (chb_viewer_styled_name (&chb_table_viewer, person));
          item->detail = g_strdup (*chb_viewer_lordship (&chb_table_viewer, person)
                                       ? chb_viewer_lordship (&chb_table_viewer, person)
                                       : chb_viewer_home (&chb_table_viewer, person));
        }
      else
        continue;
      if (question ? question->who == side : bout->winner && bout->winner == bout->side[side])
        item->emphasis = CHB_EMPHASIS_LIT;
      else if (bout->winner)
        item->emphasis = CHB_EMPHASIS_FADED;
    }
}

/* NULL if there are too many to read at a glance. */
static char *
list_options (const ChbTranscriptText *wording, const ChbLine *question)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int option = -1; (option = g_bit_nth_lsf ((guint) question->target, option)) >= 0;)
    {
      g_autofree char *label = chb_line_describe_option (wording, question, option);

      g_string_append (chb_text_separate (text, " · "), label);
    }
  return g_utf8_strlen (text->str, -1) <= MOST_OPTION_LETTERS ? g_strdup (text->str) : NULL;
}

/* A form's roll, with the main choices on which its target rests. */
static char *
describe_declared (const ChbTranscriptText *wording, const ChbDeclaration *form)
{
  GString *text = g_string_new (NULL);
  g_autofree char *roll = chb_line_describe (wording, &form->roll);

  for (guint i = 0; i < form->choices->len; i++)
    {
      const ChbLine *choice = &g_array_index (form->choices, ChbLine, i);
      g_autofree char *answer = chb_line_describe_answer (wording, choice);

      if (chb_phrase_for_code (wording->phrases, choice->code)->prompt == CHB_PROMPT_DECLARED)
        g_string_append (chb_text_separate (text, " · "), answer);
    }
  return g_string_free (g_string_append (chb_text_separate (text, " · "), roll), FALSE);
}

static gboolean
is_for_both (const ChbDeclaration *form)
{
  for (guint i = 1; i < form->choices->len; i++)
    if (g_array_index (form->choices, ChbLine, i).who != g_array_index (form->choices, ChbLine, 0).who)
      return TRUE;
  return FALSE;
}

/* The target is worked out from someone's skills, and only a player's own is shown. */
static void
ask (ChbSlide *slide, const ChbLiveBout *live, const GArray *wishes)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_table_viewer, live->bout);
  g_autoptr (ChbDeclaration) form =
      chb_declaration_is_asked (live) ? chb_declaration_draft (live->bout, wishes, "", NULL) : NULL;
  const ChbLine *question = form && form->has_roll ? &form->roll : &live->question;
  const ChbKnight *person =
      question == &live->question ? live->person : chb_bout_person_asked (live->bout, question);

  slide->who = g_strdup (form && !form->has_roll && is_for_both (form) ? _ ("Both knights")
                         : person ? chb_viewer_name (&chb_table_viewer, person)
                                  : chb_line_describe_who (&wording, question));
  slide->question =
      form && form->has_roll ? describe_declared (&wording, form) : chb_line_describe (&wording, question);
  slide->dice = person && !chb_viewer_sees_roll (&chb_table_viewer, person)
                    ? chb_line_describe_bare_dice (question)
                    : chb_line_describe_dice (question);
  if (question->kind == CHB_LINE_CHOICE && person && person->player)
    slide->options = list_options (&wording, question);
}

static char *
join_remarks (const ChbBout *bout, ChbRemarksTime when)
{
  g_auto (GStrv) remarks = chb_bout_remarks (&chb_table_viewer, bout, when);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < MOST_REMARKS && remarks[i]; i++)
    g_string_append (chb_text_separate (text, " "), remarks[i]);
  return g_string_free (text, FALSE);
}

/* The terms come before anything has happened, and what was at stake afterwards. */
static void
add_terms (ChbSlide *slide, const ChbBout *bout)
{
  g_autofree char *remarks = g_steal_pointer (&slide->text);
  g_autofree char *terms = NULL;

  if (!remarks)
    return;
  terms = chb_bout_has_ended (bout) ? chb_challenge_describe_spoils (&chb_table_viewer, bout)
                                    : chb_challenge_describe_terms (&chb_table_viewer, chb_parent (bout));
  slide->text = g_strstrip (g_strjoin (" ", terms, remarks, NULL));
}

static void
set_subject (ChbSlide *slide, const ChbBout *bout, GArray *lines, const ChbLine *question)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_table_viewer, bout);
  GArray *rivals = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *are_players = g_array_new (FALSE, FALSE, sizeof (gboolean));
  GPtrArray *men = g_ptr_array_new_with_free_func (g_free);

  if (chb_bout_is_between_teams (bout))
    CHB_FOREACH_OF (ChbEntrant, entrant, chb_parent (bout))
      {
        gboolean is_player = chb_viewer_knows_as_player (&chb_table_viewer, chb_entrant_person (entrant));

        g_ptr_array_add (men, g_strdup (chb_viewer_name (&chb_table_viewer, chb_entrant_person (entrant))));
        g_array_append_val (are_players, is_player);
      }
  CHB_FOREACH_OF (ChbBout, other, chb_parent (bout))
    if (other != bout && other->round == bout->round && chb_bout_was_fought (other))
      g_array_append_val (rivals, other->score);
  slide->picture = chb_bout_picture (bout);
  slide->subject = (ChbPictureInput){
    .lines = g_array_ref (lines),
    .question = question ? g_memdup2 (question, sizeof *question) : NULL,
    .names = { g_strdup (wording.names[CHB_SIDE_A]), g_strdup (wording.names[CHB_SIDE_B]) },
    .rivals = rivals,
    .men = men,
    .tables = chb_tables_of (bout),
    .are_players = are_players,
  };
  chb_picture_input_name_pair (&slide->subject, &chb_table_viewer, bout);
  if (slide->picture->motion)
    slide->drawing = chb_bout_drawing_new (&chb_table_viewer, bout, lines);
}

/* A step ends straight into the next, so the latest in which something happened is the one to tell of. */
static void
tell (ChbSlide *slide, const ChbBout *bout, const GArray *lines)
{
  ChbTranscriptText wording = chb_transcript_text_for_bout (&chb_table_viewer, bout);
  guint first, end;
  int n_steps = chb_transcript_find_step (wording.phrases, lines, -1, &first, &end);

  if (n_steps > 0)
    slide->corner = chb_line_describe (&wording, &g_array_index (lines, ChbLine, first));
  if (slide->drawing)
    {
      slide->step = chb_bout_drawing_last_step (slide->drawing);
      slide->seconds = chb_bout_drawing_duration (slide->drawing, slide->step);
      slide->headline = g_strdup (chb_bout_drawing_herald (slide->drawing, slide->step));
      return;
    }
  slide->step = n_steps - 1;
  slide->headline =
      chb_bout_has_ended (bout) ? NULL : chb_melee_tell_last_encounter (&chb_table_viewer, bout, lines);
  if (!slide->headline)
    slide->headline = chb_herald_line (&chb_table_viewer, bout, lines, first, end);
  if (n_steps > 1 && !*slide->headline)
    {
      chb_transcript_find_step (wording.phrases, lines, --slide->step, &first, &end);
      g_free (slide->headline);
      slide->headline = chb_herald_line (&chb_table_viewer, bout, lines, first, end);
    }
}

/* A player's last fight can run straight on to the horns, and is held back with the day's result. */
static void
recall_encounter (ChbSlide *slide, const ChbBout *bout, const GArray *lines)
{
  g_autofree char *ending = chb_melee_tell_last_encounter (&chb_table_viewer, bout, lines);
  g_autofree char *remarks = NULL;

  if (!ending || strstr (slide->headline, ending))
    return;
  remarks = slide->text;
  slide->text = g_strstrip (g_strjoin (" ", ending, remarks, NULL));
}

/* A knight's claim at dusk is secret, which leaves his wounds to tell of. */
static char *
give_verdict (const ChbBout *bout, const GArray *lines)
{
  const char *name;
  int wounds = 0;

  if (!chb_event_kind (chb_parent (bout))->score_is_secret || chb_bout_is_between_teams (bout)
      || lines->len == 0)
    return chb_describe_bout (&chb_table_viewer, bout);
  name = chb_viewer_name (&chb_table_viewer, chb_bout_person (bout, CHB_SIDE_A));
  for (guint i = 0; i < lines->len; i++)
    wounds += g_array_index (lines, ChbLine, i).code == CHB_CODE_WOUND;
  if (wounds == 0)
    return g_strdup_printf (_ ("%s took no wound in the day"), name);
  return g_strdup_printf (
      ngettext ("%s took %d wound in the day", "%s took %d wounds in the day", (gulong) wounds), name,
      wounds);
}

ChbSlide *
chb_bout_slide (ChbBout *bout, guint n_lines, const GArray *wishes)
{
  g_autoptr (ChbLiveBout) live = chb_bout_is_under_way (bout) ? chb_live_bout_resume (bout, NULL) : NULL;
  g_autoptr (GArray) lines = live ? chb_live_bout_lines (live) : chb_bout_lines (bout);
  const ChbLine *question = live && live->waiting && n_lines >= lines->len ? &live->question : NULL;
  g_autofree char *title =
      chb_is_held_apart (bout) ? chb_event_full_title (chb_parent (bout)) : chb_bout_title (bout);
  ChbSlide *slide =
      chb_slide_new (chb_bout_is_between_teams (bout) ? CHB_SLIDE_FIELD : CHB_SLIDE_BOUT, title);

  g_array_set_size (lines, MIN (n_lines, lines->len));
  slide->bout = chb_id (bout);
  add_sides (slide, bout, question);
  if (chb_bout_picture (bout) && (live || lines->len > 0)
      && (!chb_bout_picture (bout)->motion || chb_bout_has_motion (bout)))
    set_subject (slide, bout, lines, question);
  tell (slide, bout, lines);
  if (question)
    ask (slide, live, wishes);
  if (chb_bout_has_ended (bout))
    {
      slide->verdict = give_verdict (bout, lines);
      slide->text = join_remarks (bout, CHB_REMARKS_AFTER);
      recall_encounter (slide, bout, lines);
    }
  else if (!*slide->headline && slide->step <= 0)
    slide->text = join_remarks (bout, CHB_REMARKS_BEFORE);
  if (chb_belongs_to_challenge (bout))
    add_terms (slide, bout);
  if (!chb_bout_has_begun (bout))
    slide->corner = g_strdup (_ ("Next in the lists"));
  return slide;
}
