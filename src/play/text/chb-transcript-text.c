#include "play/text/chb-transcript-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-skills.h"
#include "play/chb-titles.h"
#include "play/money/chb-captures.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-weapon-figure.h"

static char *
describe_result (ChbResult result)
{
  /* By kind, then for the attacker, the defender and both. */
  static const char *const meanings[][3] = {
    [CHB_RESULT_STRIKE] = { N_ ("the attacker strikes"), N_ ("the defender strikes"), N_ ("both strike") },
    [CHB_RESULT_FUMBLE] = { N_ ("the attacker may fumble"), N_ ("the defender may fumble"),
                            N_ ("both may fumble") },
    [CHB_RESULT_STUMBLE] = { N_ ("the attacker may stumble"), N_ ("the defender may stumble"),
                             N_ ("both may stumble") },
    [CHB_RESULT_ADVANTAGE] = { NULL, N_ ("an opening for the defender"), NULL },
    [CHB_RESULT_HOLD] = { N_ ("the attacker has a hold"), N_ ("the defender has a hold"),
                          N_ ("both have a hold") },
  };
  g_autofree char *code = chb_result_to_string (result);
  int party = !chb_result_names (result, CHB_DEFENDER) ? 0 : chb_result_names (result, CHB_ATTACKER) ? 2 : 1;
  const char *meaning = (gsize) chb_result_kind (result) < G_N_ELEMENTS (meanings)
                            ? meanings[chb_result_kind (result)][party]
                            : NULL;

  return meaning ? g_strdup_printf (_ ("%s: %s"), code, _ (meaning)) : g_strdup (C_ ("result", "nothing"));
}

char *
chb_describe_halves (int halves, gboolean is_signed)
{
  const char *sign = halves < 0 ? "−" : is_signed ? "+" : "";

  if (ABS (halves) == 1)
    return g_strconcat (sign, "½", NULL);
  return g_strdup_printf ("%s%d%s", sign, ABS (halves) / 2, halves % 2 != 0 ? "½" : "");
}

static int
sum_from (const ChbFigures *figures, int index)
{
  int total = 0;

  for (; index < CHB_N_FIGURES; index++)
    total += figures->n[index];
  return total;
}

static ChbFlank
flank_after (const ChbFigures *figures, int index)
{
  return index + 1 < CHB_N_FIGURES ? (ChbFlank) figures->n[index + 1] : CHB_FLANK_NONE;
}

static const char *
name_man (const ChbTranscriptText *wording, int man)
{
  const ChbKnight *person = chb_entrant_person (chb_entrant_at (wording->event, man));

  return chb_viewer_name (wording->viewer, person);
}

static char *
describe_ransom (const ChbEvent *event, int man)
{
  const ChbKnight *person = event ? chb_entrant_person_at (event, man) : NULL;

  return person ? chb_money_describe (chb_ransom_by_the_scale (person)) : g_strdup ("?");
}

/* Once he is in disguise, his following would give him away. */
static char *
describe_lords_men (const ChbTranscriptText *wording, int serial)
{
  const ChbKnight *lord =
      wording && wording->event && serial > 0
          ? CHB_FIND (ChbKnight, chb_campaign_of (wording->event), CHB_ID (CHB_KIND_KNIGHT, serial))
          : NULL;

  if (!lord || !chb_viewer_knows (wording->viewer, lord))
    return g_strdup (_ ("a lord’s men"));
  return g_strdup_printf (_ ("%s’s men"), chb_viewer_styled_name (wording->viewer, lord));
}

static const ChbWeapon *
find_weapon (const ChbEvent *event, int tag)
{
  return event ? chb_weapon_from_figure (chb_campaign_of (event), tag) : NULL;
}

/* A weapon's own name might give away a disguise. */
static const char *
name_weapon (const ChbTranscriptText *wording, int tag)
{
  const ChbWeapon *weapon = wording ? find_weapon (wording->event, tag) : NULL;

  if (!weapon)
    return _ ("Weapon");
  return chb_viewer_sees_secrets (wording->viewer) ? chb_possession_title (weapon)
                                                   : _ (chb_possession_gear (weapon)->row.name);
}

static const char *
name_skill (const ChbEvent *event, int skill)
{
  const ChbWeapon *weapon = find_weapon (event, skill);

  if (weapon)
    return chb_text_isolate (chb_skill_name (chb_campaign_of (weapon), chb_weapon_skill (weapon), NULL));
  return skill < CHB_N_SKILLS ? chb_terms_label (chb_skills, skill) : _ ("Weapon");
}

static void
append_figure (GString *out, const ChbFigures *figures, int index, const char *form,
               const ChbTranscriptText *wording)
{
  const ChbEvent *event = wording ? wording->event : NULL;
  int n = figures->n[index];
  g_autofree char *text = NULL;

  if (event && chb_event_kind (event)->describe_figure
      && (text = chb_event_kind (event)->describe_figure (form, n)))
    g_string_append (out, text);
  else if (g_str_has_prefix (form, ":halves") || g_str_has_prefix (form, ":bonus"))
    g_string_append (out, text = chb_describe_halves (n, g_str_has_prefix (form, ":bonus")));
  else if (g_str_has_prefix (form, ":total"))
    g_string_append (out, text = chb_describe_halves (sum_from (figures, index), FALSE));
  else if (g_str_has_prefix (form, ":place"))
    g_string_append (out, chb_place_describe ((ChbPlace) n, flank_after (figures, index)));
  else if (g_str_has_prefix (form, ":horse-place"))
    g_string_append (out, chb_horse_place_describe ((ChbPlace) n, flank_after (figures, index)));
  else if (g_str_has_prefix (form, ":level"))
    g_string_append (out, text = chb_terms_label_within (chb_levels, n));
  else if (g_str_has_prefix (form, ":severity"))
    g_string_append (out, text = chb_terms_label_within (chb_severities, n));
  else if (g_str_has_prefix (form, ":skill"))
    g_string_append (out, name_skill (event, n));
  else if (g_str_has_prefix (form, ":weapon"))
    g_string_append (out, name_weapon (wording, n));
  else if (g_str_has_prefix (form, ":man"))
    g_string_append (out, event && chb_entrant_at (event, n) ? name_man (wording, n) : "?");
  else if (g_str_has_prefix (form, ":ransom"))
    g_string_append (out, text = describe_ransom (event, n));
  else if (g_str_has_prefix (form, ":lord"))
    g_string_append (out, text = describe_lords_men (wording, n));
  else if (g_str_has_prefix (form, ":result"))
    g_string_append (out, text = describe_result (n));
  else if (g_str_has_prefix (form, ":refusals"))
    g_string_append (out, text = chb_terms_join_labels (chb_refusals, (guint) n, ". "));
  else
    g_string_append_printf (out, "%s%d",
                            n < 0                                ? "−"
                            : g_str_has_prefix (form, ":signed") ? "+"
                                                                 : "",
                            ABS (n));
}

/* @subject is whom a pronoun stands for, or NULL. */
static char *
fill (const char *format, const ChbFigures *figures, const char *who, const char *other,
      const ChbKnight *subject, const ChbTranscriptText *wording)
{
  GString *out = g_string_new (NULL);
  gsize term_start = 0;
  gboolean term_is_zero = FALSE;
  const char *text = format ? _ (format) : "";

  for (const char *p = subject ? chb_viewer_pronouns (wording->viewer, subject, text)
                               : chb_text_choose (text, FALSE);
       *p; p++)
    {
      const char *end = *p == '{' ? strchr (p, '}') : NULL;

      if (end && p[1] >= '0' && p[1] < '0' + CHB_N_FIGURES)
        {
          term_is_zero = figures->n[p[1] - '0'] == 0;
          append_figure (out, figures, p[1] - '0', p + 2, wording);
        }
      else if (end)
        g_string_append (out, g_str_has_prefix (p, "{who}") ? who : other);
      else if (*p == '[')
        term_start = out->len;
      else if (*p == ']')
        g_string_truncate (out, term_is_zero ? term_start : out->len);
      else
        g_string_append_c (out, *p);
      p = end ? end : p;
    }
  return g_string_free (out, FALSE);
}

static const ChbPhrase *
phrase_of (const ChbTranscriptText *wording, const ChbLine *line)
{
  return chb_phrase_for_code (wording->phrases, line->code);
}

/* In a battle it is the man that the phrase names first, or whose question it is. */
static const ChbKnight *
subject_of (const ChbTranscriptText *wording, const ChbLine *line)
{
  const ChbPhrase *phrase = phrase_of (wording, line);
  const char *man = phrase->text ? strstr (phrase->text, ":man") : NULL;

  if (!wording->event || !(man || phrase->manned))
    return wording->people[line->who];
  return chb_entrant_person_at (wording->event, man ? line->figures.n[man[-1] - '0'] : line->figures.subject);
}

static char *
fill_line (const ChbTranscriptText *wording, const ChbLine *line, const char *format)
{
  return fill (format, &line->figures, wording->names[line->who], wording->names[chb_other (line->who)],
               subject_of (wording, line), wording);
}

static const char *
name_of (const ChbViewer *viewer, const ChbBout *bout, ChbSide side)
{
  return bout->side[side] ? chb_viewer_name (viewer, chb_bout_person (bout, side)) : NULL;
}

ChbTranscriptText
chb_transcript_text_for_bout (const ChbViewer *viewer, const ChbBout *bout)
{
  ChbTranscriptText wording = { chb_bout_rules (bout)->phrases, { "", "" }, chb_parent (bout), viewer };

  CHB_FOREACH_SIDE (side)
    if (chb_bout_is_between_teams (bout))
      wording.names[side] = chb_event_team_name (chb_parent (bout), side);
    else if (bout->side[side])
      {
        wording.people[side] = chb_bout_person (bout, side);
        wording.names[side] = chb_viewer_name (viewer, wording.people[side]);
      }
  return wording;
}

char *
chb_fill_phrase (const char *format, const ChbFigures *figures, const char *who, const char *other)
{
  return fill (format, figures, who, other, NULL, NULL);
}

const char *
chb_line_describe_who (const ChbTranscriptText *wording, const ChbLine *line)
{
  return phrase_of (wording, line)->manned && wording->event
                 && chb_entrant_at (wording->event, line->figures.subject)
             ? name_man (wording, line->figures.subject)
             : wording->names[line->who];
}

char *
chb_line_fill (const ChbTranscriptText *wording, const ChbLine *line, const char *format)
{
  return fill_line (wording, line, format);
}

char *
chb_line_describe (const ChbTranscriptText *wording, const ChbLine *line)
{
  return fill_line (wording, line, phrase_of (wording, line)->text);
}

char *
chb_line_describe_sum (const ChbTranscriptText *wording, const ChbLine *line)
{
  return fill_line (wording, line, phrase_of (wording, line)->sum);
}

char *
chb_line_describe_bare_dice (const ChbLine *line)
{
  if (line->kind != CHB_LINE_ROLL && line->kind != CHB_LINE_TEST)
    return g_strdup ("");
  return line->count == 1 && line->sides == 100 ? g_strdup (_ ("d100"))
                                                : g_strdup_printf (_ ("%dd%d"), line->count, line->sides);
}

char *
chb_line_describe_dice (const ChbLine *line)
{
  g_autofree char *dice = chb_line_describe_bare_dice (line);

  if (*dice == '\0' || line->target == CHB_NO_TARGET)
    return g_steal_pointer (&dice);
  return g_strdup_printf (_ ("%s against %d"), dice,
                          line->kind == CHB_LINE_TEST ? chb_test_target (line->target) : line->target);
}

char *
chb_line_describe_answer (const ChbTranscriptText *wording, const ChbLine *line)
{
  if (line->kind == CHB_LINE_CHOICE)
    return chb_line_describe_option (wording, line, line->value);
  if (line->kind == CHB_LINE_NUMBER && phrase_of (wording, line)->notation)
    return phrase_of (wording, line)->notation->write (line->value);
  if (line->kind == CHB_LINE_TEST)
    return chb_fill_phrase (N_ ("{0}, {1:level}"),
                            CHB_FIGURES (line->value, chb_test_level (line->value, line->target)), "", "");
  if (line->kind == CHB_LINE_ROLL && line->target != CHB_NO_TARGET)
    return g_strdup_printf (line->value > line->target ? _ ("%d, failed") : _ ("%d, passed"), line->value);
  return g_strdup_printf ("%d", line->value);
}

char *
chb_line_describe_option (const ChbTranscriptText *wording, const ChbLine *question, int option)
{
  g_autofree char *label =
      fill_line (wording, question, chb_terms_label (phrase_of (wording, question)->options, option));
  int cost =
      option < CHB_N_FIGURES && !phrase_of (wording, question)->costless ? question->figures.n[option] : 0;

  return cost > 0 ? g_strdup_printf (_ ("%s (−%d)"), label, cost) : g_strdup (label);
}

char *
chb_line_describe_gloss (const ChbTranscriptText *wording, const ChbLine *question, int option)
{
  ChbLine line = *question;
  const char *format =
      phrase_of (wording, &line)->gloss ? phrase_of (wording, &line)->gloss (option, &line.figures) : NULL;

  return fill_line (wording, &line, format);
}

char *
chb_describe_penalty (const ChbFighter *fighter)
{
  return chb_fill_phrase (N_ ("encumbrance {0} ({1}.{2} lb on Endurance {3})[ + {4} IP][ + fatigue {5}]"),
                          CHB_FIGURES (chb_fighter_encumbrance (fighter), fighter->load / 10,
                                       fighter->load % 10, fighter->attribute[CHB_ENDURANCE],
                                       fighter->injury_points, fighter->fatigue),
                          "", "");
}

char *
chb_describe_prize (const ChbEvent *event, ChbMoney worth)
{
  const ChbGear *gear = chb_event_prize_gear (event);
  const char *name = chb_text_isolate (event->prize.name);
  g_autofree char *sum = chb_money_describe (worth);

  if (!gear)
    return g_steal_pointer (&sum);
  if (!*name && gear == chb_tables_first_with_role (chb_tables_of (event), CHB_ROLE_PRIZE))
    return g_strdup_printf (_ ("a brooch worth %s"), sum);
  if (*name && gear->role != CHB_ROLE_PRIZE)
    return g_strdup_printf (_ ("%s (%s), worth %s"), name, _ (gear->row.name), sum);
  return g_strdup_printf (_ ("%s, worth %s"), *name ? name : _ (gear->row.name), sum);
}

char *
chb_event_full_title (const ChbEvent *event)
{
  const ChbTournament *tournament = chb_parent (event);

  if (tournament->lesser && !tournament->is_apart)
    /* Translators: event, lesser tourney, year */
    return g_strdup_printf (_ ("%s, %s %d"), chb_event_title (event), chb_text_isolate (tournament->name),
                            tournament->year);
  /* Translators: event, year */
  return g_strdup_printf (C_ ("event", "%s %d"), chb_event_title (event), tournament->year);
}

char *
chb_bout_title (const ChbBout *bout)
{
  const ChbEvent *event = chb_parent (bout);
  g_autofree char *title = chb_event_full_title (event);
  g_autofree char *round = chb_event_format (event)->round_name (event, bout->round);

  if (chb_belongs_to_challenge (event))
    /* Translators: challenge, day, year */
    return g_strdup_printf (C_ ("challenge", "%s, %s %d"), chb_event_title (event), round,
                            chb_date_year (chb_event_date (event)));
  /* Translators: event, round */
  return g_strdup_printf (C_ ("bout", "%s, %s"), title, round);
}

static char *
describe_ending (ChbEnding ending, const char *winner, const char *loser, gboolean slain)
{
  static const char *const outcomes[CHB_N_ENDINGS] = {
    [CHB_ENDING_NONE] = N_ ("{who} against {other}"),
    [CHB_ENDING_BYE] = N_ ("{who} has a bye"),
    [CHB_ENDING_WALKOVER] = N_ ("{who} has a walkover against {other}"),
    [CHB_ENDING_UNHORSED] = N_ ("{who} unhorses {other}"),
    [CHB_ENDING_WITHDRAWN] = N_ ("{who} wins as {other} withdraws"),
    [CHB_ENDING_ON_FOOT] = N_ ("{who} beats {other} on foot"),
    [CHB_ENDING_AWARDED] = N_ ("{who} is awarded the bout against {other}"),
    [CHB_ENDING_SCORED] = N_ ("{who} beats {other}"),
    [CHB_ENDING_FALLS] = N_ ("{who} beats {other} on falls"),
    [CHB_ENDING_OUT_OF_RING] = N_ ("{who} puts {other} out of the ring"),
    [CHB_ENDING_KNOCKED_OUT] = N_ ("{who} knocks out {other}"),
    [CHB_ENDING_YIELDED] = N_ ("{who} wins as {other} yields"),
    [CHB_ENDING_DECISION] = N_ ("{who} has the decision over {other}"),
    [CHB_ENDING_LANCES] = N_ ("{who} breaks more lances than {other}"),
    [CHB_ENDING_THROWN] = N_ ("{who} has the first fall against {other}"),
    [CHB_ENDING_BLOOD] = N_ ("{who} draws first blood from {other}"),
    [CHB_ENDING_DRAWN] = N_ ("{who} and {other} fight to a draw"),
    [CHB_ENDING_REFUSED] = N_ ("{other} refuses the challenge of {who}"),
  };

  if (!winner)
    return g_strdup (_ ("Nobody goes through"));
  if (!loser && ending != CHB_ENDING_BYE)
    return g_strdup_printf (_ ("%s has a walkover"), winner);
  return chb_fill_phrase (slain ? N_ ("{who} wins, and {other} is slain") : outcomes[ending], CHB_FIGURES (0),
                          winner, loser);
}

static char *
describe_score (const ChbViewer *viewer, const ChbBout *bout, int score)
{
  g_autofree char *text = chb_bout_describe_score (bout, score);
  const char *name = name_of (viewer, bout, CHB_SIDE_A);

  if (chb_bout_is_between_teams (bout))
    return g_steal_pointer (&text);
  return chb_viewer_sees_score (viewer, bout) ? g_strdup_printf (_ ("%s: %s"), name, text) : g_strdup (name);
}

char *
chb_describe_result (const ChbViewer *viewer, const ChbBout *bout, const ChbContest *result)
{
  if (result->ending == CHB_ENDING_SCORED)
    return describe_score (viewer, bout, result->score);
  return describe_ending (result->ending, name_of (viewer, bout, result->winner),
                          name_of (viewer, bout, chb_other (result->winner)),
                          result->side[chb_other (result->winner)].dead);
}

char *
chb_describe_bout (const ChbViewer *viewer, const ChbBout *bout)
{
  const char *names[] = { name_of (viewer, bout, CHB_SIDE_A), name_of (viewer, bout, CHB_SIDE_B) };
  ChbSide winner = bout->winner == bout->side[CHB_SIDE_A] ? CHB_SIDE_A : CHB_SIDE_B;

  if (bout->ending == CHB_ENDING_DRAWN)
    return describe_ending (bout->ending, names[CHB_SIDE_A], names[CHB_SIDE_B], FALSE);
  if (chb_bout_has_ended (bout) && !bout->winner && !chb_event_is_knockout (chb_parent (bout))
      && chb_event_is_paired (chb_parent (bout)))
    return g_strdup (_ ("The bout is not fought"));

  if (chb_bout_is_between_teams (bout))
    return chb_bout_has_ended (bout) ? describe_score (viewer, bout, bout->score)
           : chb_belongs_to_battle (bout)
               ? describe_ending (CHB_ENDING_NONE, chb_event_team_name (chb_parent (bout), CHB_SIDE_A),
                                  chb_event_team_name (chb_parent (bout), CHB_SIDE_B), FALSE)
               : g_strdup (_ ("The North against the South"));
  if (chb_bout_rules (bout)->solo)
    return bout->ending == CHB_ENDING_SCORED
               ? describe_score (viewer, bout, bout->score)
               : g_strdup_printf (chb_bout_has_ended (bout) ? _ ("%s does not take part") : _ ("%s is to go"),
                                  names[CHB_SIDE_A] ? names[CHB_SIDE_A] : "");
  if (chb_bout_has_ended (bout))
    return describe_ending (bout->ending, bout->winner ? names[winner] : NULL, names[chb_other (winner)],
                            chb_effects_killed (bout, chb_bout_loser (bout)));
  return describe_ending (CHB_ENDING_NONE, names[CHB_SIDE_A] ? names[CHB_SIDE_A] : _ ("an opponent to come"),
                          names[CHB_SIDE_B] ? names[CHB_SIDE_B] : _ ("an opponent to come"), FALSE);
}

char *
chb_describe_injury (const ChbInjury *injury)
{
  static const char *const formats[CHB_N_SEVERITIES] = { N_ ("Minor wound to the %s"),
                                                         N_ ("Serious wound to the %s"),
                                                         N_ ("Grievous wound to the %s") };
  static const char *const burns[CHB_N_SEVERITIES] = { N_ ("Minor burn to the %s"),
                                                       N_ ("Serious burn to the %s"),
                                                       N_ ("Grievous burn to the %s") };
  static const char *const illnesses[CHB_N_SEVERITIES] = { N_ ("Minor illness"), N_ ("Serious illness"),
                                                           N_ ("Grievous illness") };

  if (!chb_injury_has_place (injury))
    return g_strdup (_ (illnesses[injury->severity]));
  return g_strdup_printf (_ ((injury->aspect == CHB_ASPECT_BURN ? burns : formats)[injury->severity]),
                          chb_injury_describe_place (injury));
}

char *
chb_describe_injury_cause (const ChbViewer *viewer, const ChbInjury *injury)
{
  const ChbBout *bout = CHB_FIND (ChbBout, chb_campaign_of (injury), injury->cause);
  const char *note = chb_text_isolate (chb_viewer_note (viewer, injury->note));

  if (bout)
    return chb_bout_title (bout);
  return *injury->how || *note ? chb_text_join (chb_text_isolate (injury->how), note)
                               : g_strdup (_ ("Entered by hand"));
}

int
chb_transcript_find_step (const ChbPhrase *phrases, const GArray *lines, int step, guint *first, guint *end)
{
  int count = 0;

  *first = 0;
  *end = lines->len;
  for (guint i = 0; i < lines->len; i++)
    if (chb_phrase_for_code (phrases, g_array_index (lines, ChbLine, i).code)->tone == CHB_TONE_HEADING)
      {
        *first = step < 0 || count == step ? i : *first;
        *end = step >= 0 && count == step + 1 ? i : *end;
        count++;
      }
  return count;
}

char *
chb_bout_describe_score (const ChbBout *bout, int score)
{
  const ChbTerm *terms = chb_bout_score_terms (bout);

  if (terms && chb_belongs_to_battle (bout))
    return chb_fill_phrase (chb_terms_label (terms, score), CHB_FIGURES (0),
                            chb_event_team_name (chb_parent (bout), CHB_SIDE_A),
                            chb_event_team_name (chb_parent (bout), CHB_SIDE_B));
  return terms ? g_strdup (chb_terms_label (terms, score))
               : g_strdup_printf (_ (chb_event_kind (chb_parent (bout))->score_unit), score);
}
