#include "app/bout/chb-bout-acts.h"

#include <glib/gi18n.h>

#include "app/bout/chb-melee-terms.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-form.h"
#include "base/chb-text.h"
#include "play/bouts/chb-event-kind.h"
#include "play/bouts/chb-live-bout.h"
#include "play/bouts/chb-table-play.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-fighter-builder.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-correction.h"
#include "play/tournament/chb-event-runner.h"
#include "rules/contest/chb-answer.h"

#define BOTH_SIDES (CHB_BIT (CHB_SIDE_A) | CHB_BIT (CHB_SIDE_B))
#define AS_TYPED (-1)
#define AWAY_FROM_THE_COMPUTER                                                                               \
  N_ ("For a bout played away from the computer. Any rolls made here are dropped; add wounds on the contestants’ sheets.")

static void
finish (GtkWidget *window, const ChbBout *bout, const GError *error)
{
  if (chb_went_well (window, error))
    chb_show (window, bout);
}

static void
tell_of_dropped (ChbForm *form, guint n_dropped)
{
  if (n_dropped > 0)
    chb_toast_done (form, _ ("What followed no longer fits, and is rolled again"));
}

static void
ask_sides (GtkWidget *window, ChbBout *bout, guint asked)
{
  g_autoptr (GError) error = NULL;

  if (chb_bout_is_under_way (bout))
    chb_table_set_asked (bout, asked, &error);
  else
    chb_begin_bout (bout, asked, &error);
  finish (window, bout, error);
}

static void
ask_players (GtkWidget *window, gpointer bout)
{
  ask_sides (window, bout, chb_player_sides (bout) | CHB_ASK_BY_SETTING);
}

static void
ask_both (GtkWidget *window, gpointer bout)
{
  ask_sides (window, bout,
             BOTH_SIDES | chb_player_sides (bout)
                 | (chb_bout_is_between_teams (bout) ? CHB_ASK_BY_SETTING : 0));
}

static void
command_north (GtkWidget *window, gpointer bout)
{
  ask_sides (window, bout, CHB_BIT (CHB_SIDE_A) | chb_player_sides (bout) | CHB_ASK_BY_SETTING);
}

static void
command_south (GtkWidget *window, gpointer bout)
{
  ask_sides (window, bout, CHB_BIT (CHB_SIDE_B) | chb_player_sides (bout) | CHB_ASK_BY_SETTING);
}

static void
ask_nobody (GtkWidget *window, gpointer bout)
{
  ask_sides (window, bout, 0);
}

static void
play (GtkWidget *window, gpointer bout)
{
  g_autoptr (GError) error = NULL;

  chb_play_bout (bout, &error);
  finish (window, bout, error);
}

static void
take_back (GtkWidget *window, gpointer bout)
{
  g_autoptr (GError) error = NULL;

  chb_table_take_back (bout, &error);
  finish (window, bout, error);
}

static void
accept_result (GtkWidget *window, gpointer bout)
{
  g_autoptr (GError) error = NULL;

  chb_table_accept (bout, &error);
  finish (window, bout, error);
  if (!error && chb_bout_is_between_teams (bout) && !chb_belongs_to_battle (bout))
    chb_melee_terms_present (window, bout);
}

static gboolean
apply_outcome (ChbForm *form, gpointer bout, const ChbValue *values, GError **error)
{
  return chb_enter_outcome (bout, chb_picked_person (bout, values[0]), (ChbEnding) values[1].number, error);
}

static gboolean
apply_score (ChbForm *form, gpointer bout, const ChbValue *values, GError **error)
{
  return chb_enter_score (bout, (int) values[0].number, error);
}

static void
enter_score (GtkWidget *window, ChbBout *bout)
{
  static const ChbField score = { CHB_ASK ("score", INT, N_ ("Score")), .max = CHB_MAX_SCORE };
  const ChbTerm *terms = chb_bout_score_terms (bout);
  ChbForm *form = chb_form_new (window, _ ("Enter the Outcome"), _ ("_Enter"), apply_score, bout);
  ChbPicker *picker = terms ? chb_form_add_picker (form, _ ("Result")) : NULL;

  chb_form_set_description (form, _ (AWAY_FROM_THE_COMPUTER));
  if (!terms)
    chb_form_add (form, &score, chb_field_initial (&score));
  for (int i = terms ? chb_terms_count (terms) - 1 : -1; i >= 0; i--)
    if (terms[i].label)
      {
        g_autofree char *label = chb_bout_describe_score (bout, i);

        chb_picker_add (picker, i, label);
      }
  chb_form_present (form);
}

static void
enter_winner (GtkWidget *window, ChbBout *bout)
{
  ChbForm *form = chb_form_new (window, _ ("Enter the Outcome"), _ ("_Enter"), apply_outcome, bout);
  ChbPicker *winner = chb_form_add_picker (form, _ ("Winner"));
  ChbPicker *how = chb_form_add_picker (form, _ ("How"));
  guint endings = chb_event_kind (chb_parent (bout))->endings;

  chb_form_set_description (form, _ (AWAY_FROM_THE_COMPUTER));
  CHB_FOREACH_SIDE (side)
    if (bout->side[side])
      chb_picker_add (winner, bout->side[side], chb_shown_name (chb_bout_person (bout, side)));
  chb_picker_add (winner, 0, _ ("Neither: both are out"));
  for (ChbEnding ending = 0; ending < CHB_N_ENDINGS; ending++)
    if (endings & CHB_BIT (ending))
      chb_picker_add (how, ending, chb_terms_label (chb_endings, ending));
  chb_picker_add (how, CHB_ENDING_WALKOVER, chb_terms_label (chb_endings, CHB_ENDING_WALKOVER));
  chb_form_present (form);
}

static void
enter_outcome (GtkWidget *window, gpointer bout)
{
  if (chb_event_is_paired (chb_parent (bout)))
    enter_winner (window, bout);
  else
    enter_score (window, bout);
}

static gboolean
apply_replay (ChbForm *form, gpointer bout, const ChbValue *values, GError **error)
{
  return chb_correct (bout, CHB_CORRECTION_REPLAY, error);
}

static gboolean
apply_award (ChbForm *form, gpointer bout, const ChbValue *values, GError **error)
{
  return chb_correct (bout, CHB_CORRECTION_AWARD, error);
}

static void
add_preview (ChbForm *form, const ChbBout *bout, ChbCorrection correction)
{
  static const char *const headings[] = { N_ ("Bouts"),  N_ ("Wounds"), N_ ("Purchases"),
                                          N_ ("Prizes"), N_ ("Wagers"), N_ ("Ransoms") };
  g_autoptr (GArray) preview = chb_correction_preview (bout, correction);

  for (ChbConsequenceKind kind = 0; kind < G_N_ELEMENTS (headings); kind++)
    {
      g_autoptr (GString) lines = g_string_new (NULL);

      for (guint i = 0; i < preview->len; i++)
        if (g_array_index (preview, ChbConsequence, i).kind == kind)
          g_string_append (chb_text_separate (lines, "\n"), g_array_index (preview, ChbConsequence, i).text);
      if (lines->len > 0)
        {
          chb_form_add_widget (form, chb_label_new (_ (headings[kind]), "heading"));
          chb_form_add_widget (form, chb_label_new (lines->str, "card padded"));
        }
    }
}

static void
correct (GtkWidget *window, ChbBout *bout, ChbCorrection correction)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *title = NULL;
  ChbForm *form;

  chb_correction_is_possible (bout, correction, &error);
  if (!chb_went_well (window, error))
    return;
  if (correction == CHB_CORRECTION_REPLAY)
    form = chb_form_new (window, _ ("Replay the Bout"), _ ("_Replay"), apply_replay, bout);
  else
    form = chb_form_new (
        window, title = g_strdup_printf (_ ("Give It to %s"), chb_shown_name (chb_bout_loser (bout))),
        _ ("_Give"), apply_award, bout);
  chb_form_set_description (
      form,
      chb_belongs_to_battle (bout)
          ? _ ("All this is taken back, with its ransoms, its renown and the horses that it killed.")
      : correction == CHB_CORRECTION_REPLAY
          ? _ (
              "All this is taken back, with the lances and shields that it broke. Every other bout keeps its result.")
          : _ (
              "All this is taken back. The wounds of this bout stand, and every other bout keeps its result."));
  add_preview (form, bout, correction);
  chb_form_present (form);
}

static void
replay (GtkWidget *window, gpointer bout)
{
  correct (window, bout, CHB_CORRECTION_REPLAY);
}

static void
award (GtkWidget *window, gpointer bout)
{
  correct (window, bout, CHB_CORRECTION_AWARD);
}

static gpointer
unless_in_use (const ChbCampaign *campaign, ChbValue chosen, gconstpointer in_use)
{
  return chosen.number == chb_id (in_use) ? NULL : chb_campaign_find (campaign, (ChbId) chosen.number);
}

static gboolean
apply_adjustment (ChbForm *form, gpointer bout, const ChbValue *values, GError **error)
{
  ChbSide side = (ChbSide) GPOINTER_TO_INT (g_object_get_data (G_OBJECT (form), "side"));
  const ChbKnight *person = chb_bout_person (bout, side);
  ChbAdjustment adjustment = { (int) values[0].number, (int) values[1].number,
                               unless_in_use (chb_campaign_of (bout), values[2], chb_knight_horse (person)),
                               unless_in_use (chb_campaign_of (bout), values[3], chb_knight_lance (person)) };
  guint n_dropped;

  if (!chb_table_adjust (bout, side, &adjustment, &n_dropped, error))
    return FALSE;
  chb_show (form, bout);
  tell_of_dropped (form, n_dropped);
  return TRUE;
}

static void
offer_gear (ChbForm *form, const ChbKnight *person)
{
  ChbPicker *horses = chb_form_add_picker (form, _ ("Horse"));
  ChbPicker *lances = chb_form_add_picker (form, _ ("Lance"));

  CHB_FOREACH_OF (ChbHorse, horse, person)
    {
      g_autofree char *label = g_strdup_printf ("%s (%s)", chb_possession_title (horse),
                                                _ (chb_possession_gear (horse)->row.name));

      if (chb_horse_is_fit (horse))
        chb_picker_add (horses, chb_id (horse), label);
    }
  CHB_FOREACH_OF (ChbWeapon, weapon, person)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s, WQ %d, blunt %d"), chb_possession_title (weapon),
                                                weapon->quality, weapon->blunt);

      if (chb_possession_is_at_hand (weapon) && chb_possession_role (weapon) == CHB_ROLE_LANCE)
        chb_picker_add (lances, chb_id (weapon), label);
    }
  if (!chb_knight_horse (person))
    chb_picker_add (horses, 0, _ ("The marshals’"));
  if (!chb_knight_lance (person))
    chb_picker_add (lances, 0, _ ("The marshals’"));
  chb_picker_set_value (horses, chb_id (chb_knight_horse (person)));
  chb_picker_set_value (lances, chb_id (chb_knight_lance (person)));
}

static void
adjust (GtkWidget *window, ChbBout *bout, ChbSide side)
{
  const ChbKnight *person = chb_bout_person (bout, side);
  ChbForm *form;

  if (!person)
    return;
  form = chb_form_new (window, chb_shown_name (person), _ ("_Apply"), apply_adjustment, bout);
  g_object_set_data (G_OBJECT (form), "side", GINT_TO_POINTER (side));
  chb_form_set_description (
      form, _ ("The modifiers count from this pass on, and stay on the sheet until you change them."));
  chb_form_add (form, chb_record_field (person, &person->special), (ChbValue){ .number = person->special });
  chb_form_add (form, chb_record_field (person, &person->fatigue), (ChbValue){ .number = person->fatigue });
  offer_gear (form, person);
  chb_form_present (form);
}

static void
adjust_first (GtkWidget *window, gpointer bout)
{
  adjust (window, bout, CHB_SIDE_A);
}

static void
adjust_second (GtkWidget *window, gpointer bout)
{
  adjust (window, bout, CHB_SIDE_B);
}

const ChbAct chb_bout_acts[] = {
  { "ask-players", CHB_KINDS (CHB_KIND_BOUT), ask_players, TRUE },
  { "ask-both", CHB_KINDS (CHB_KIND_BOUT), ask_both, TRUE },
  { "ask-nobody", CHB_KINDS (CHB_KIND_BOUT), ask_nobody, TRUE },
  { "command-north", CHB_KINDS (CHB_KIND_BOUT), command_north, TRUE },
  { "command-south", CHB_KINDS (CHB_KIND_BOUT), command_south, TRUE },
  { "play", CHB_KINDS (CHB_KIND_BOUT), play, TRUE },
  { "take-back", CHB_KINDS (CHB_KIND_BOUT), take_back, TRUE },
  { "accept", CHB_KINDS (CHB_KIND_BOUT), accept_result, TRUE },
  { "enter-outcome", CHB_KINDS (CHB_KIND_BOUT), enter_outcome, TRUE },
  { "replay", CHB_KINDS (CHB_KIND_BOUT), replay },
  { "award-bout", CHB_KINDS (CHB_KIND_BOUT), award },
  { "adjust-first", CHB_KINDS (CHB_KIND_BOUT), adjust_first },
  { "adjust-second", CHB_KINDS (CHB_KIND_BOUT), adjust_second },
  { 0 },
};

static gboolean
apply_ruling (ChbForm *form, gpointer bout, const ChbValue *values, GError **error)
{
  const ChbLine *line = g_object_get_data (G_OBJECT (form), "line");
  g_autofree char *text = NULL;
  guint n_dropped;

  if (line->kind == CHB_LINE_CHOICE)
    text = g_strdup_printf ("%d", chb_option_number (line, (int) values[0].number));
  else
    text = g_strdup (line->kind == CHB_LINE_TEST && values[1].number != AS_TYPED
                         ? chb_levels[values[1].number].key
                         : values[0].text);
  if (!chb_table_overrule (bout, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (form), "index")), text,
                           &n_dropped, error))
    return FALSE;
  chb_show (form, bout);
  tell_of_dropped (form, n_dropped);
  return TRUE;
}

void
chb_ask_for_ruling (gpointer widget, ChbBout *bout, guint index, const ChbLine *line)
{
  static const ChbField roll = { CHB_ASK ("roll", LINE, N_ ("Make it")), .required = TRUE };
  ChbTranscriptText wording = chb_transcript_text_for_bout (chb_screen_viewer (bout), bout);
  gboolean is_his = chb_bout_rolled_for_player (bout, line);
  g_autofree char *what = chb_line_describe (&wording, line);
  g_autofree char *dice = chb_line_describe_dice (line);
  g_autofree char *answer = chb_line_describe_answer (&wording, line);
  g_autofree char *description = g_strdup_printf (
      is_his ? _ ("%s · %s%s%s: %s\nThis was rolled for the player, whose own dice can take its place.")
             : _ ("%s · %s%s%s: %s\nOnly your own transcript shows that this was a ruling."),
      chb_line_describe_who (&wording, line), what, *dice ? ", " : "", dice, answer);
  g_autofree char *value = chb_phrase_for_code (wording.phrases, line->code)->notation
                               ? g_strdup (answer)
                               : g_strdup_printf ("%d", line->value);
  ChbForm *form =
      chb_form_new (widget, is_his ? _ ("Type Over") : _ ("Ruling"), _ ("C_hange"), apply_ruling, bout);

  g_object_set_data (G_OBJECT (form), "index", GUINT_TO_POINTER (index));
  g_object_set_data_full (G_OBJECT (form), "line", g_memdup2 (line, sizeof *line), g_free);
  chb_form_set_description (form, description);
  if (line->kind == CHB_LINE_CHOICE)
    {
      ChbPicker *options = chb_form_add_picker (form, _ ("Make it"));

      for (int option = -1; (option = g_bit_nth_lsf ((guint) line->target, option)) >= 0;)
        {
          g_autofree char *label = chb_line_describe_option (&wording, line, option);

          chb_picker_add (options, option, label);
        }
      chb_picker_set_value (options, line->value);
    }
  else
    chb_form_add (form, &roll, (ChbValue){ .text = value });

  if (line->kind == CHB_LINE_TEST)
    {
      ChbPicker *levels = chb_form_add_picker (form, _ ("Or ask for"));

      chb_picker_add (levels, AS_TYPED, _ ("The roll above"));
      for (int level = CHB_CS; level >= CHB_CF; level--)
        chb_picker_add (levels, level, chb_terms_label (chb_levels, level));
    }
  chb_form_present (form);
}
