#include "play/text/chb-remarks.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-entrant.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-titles.h"
#include "play/text/chb-tie-text.h"

/* The oldest that a newcomer is called young. In a campaign's first year only the newly knighted are known to
 * be new. */
#define YOUNG 25

typedef struct
{
  ChbViewer viewer;
  const ChbEvent *event;
  const ChbTournament *tournament;
  GStrvBuilder *remarks;
} Memory;

/* Of the same event in earlier years. */
typedef struct
{
  int count, last_year;
} Titles;

/* @format speaks of @person, if of anyone, as {he|she}. */
#define SAY(self, person, format, ...)                                                                       \
  take ((self), g_strdup_printf (chb_viewer_pronouns (&(self)->viewer, (person), (format)), __VA_ARGS__))

static void
take (const Memory *self, char *remark)
{
  g_strv_builder_add (self->remarks, remark);
  g_free (remark);
}

static const char *
name_of (const Memory *self, const ChbKnight *person)
{
  return chb_viewer_styled_name (&self->viewer, person);
}

static gboolean
is_known (const Memory *self, const ChbKnight *person)
{
  return person && chb_viewer_knows (&self->viewer, person);
}

static gboolean
was_known (const Memory *self, const ChbKnight *person, gconstpointer record)
{
  ChbViewer then = chb_viewer_at (&self->viewer, record);

  return is_known (self, person) && chb_viewer_knows (&then, person);
}

static gboolean
is_earlier_holding (const Memory *self, const ChbEvent *event)
{
  const ChbTournament *then = chb_parent (event), *now = self->tournament;

  return then->year < now->year && !then->is_apart && then->lesser == now->lesser
         && g_str_equal (then->name, now->name) && g_str_equal (event->kind, self->event->kind);
}

static Titles
titles_of (const Memory *self, const ChbKnight *person)
{
  Titles titles = { 0 };

  if (person && !self->tournament->is_apart)
    CHB_FOREACH_OF (ChbEntrant, entrant, person)
      if (entrant->place == 1 && entrant->person == chb_id (person)
          && is_earlier_holding (self, chb_parent (entrant)) && was_known (self, person, entrant))
        {
          const ChbTournament *then = chb_parent (chb_parent (entrant));

          titles = (Titles){ titles.count + 1, MAX (titles.last_year, then->year) };
        }
  return titles;
}

static gboolean
is_holder (const Memory *self, Titles titles)
{
  return titles.count > 0 && titles.last_year == self->tournament->year - 1;
}

static const ChbKnight *
parent_of (const Memory *self, const ChbKnight *person)
{
  return is_known (self, person) ? CHB_FIND (ChbKnight, chb_campaign_of (person),
                                             (ChbId) CHB_VIEWED (&self->viewer, person, child_of).number)
                                 : NULL;
}

/* His age, if he is a young knight at his first tournament; otherwise 0. */
static int
age_of_novice (const Memory *self, const ChbKnight *person)
{
  ChbDate born = is_known (self, person) ? (ChbDate) CHB_VIEWED (&self->viewer, person, born).number : 0;
  int age = (chb_event_date (self->event) - born) / CHB_DAYS_IN_YEAR;
  gboolean has_past =
      chb_tournament_for_year (chb_campaign_of (self->event), self->tournament->year - 1) != NULL;

  if (!born || self->tournament->is_apart || age > (has_past ? YOUNG : CHB_AGE_OF_KNIGHTHOOD)
      || chb_viewer_rank_of (&self->viewer, person) > CHB_RANK_LANDLESS)
    return 0;
  CHB_FOREACH_OF (ChbEntrant, entrant, person)
    {
      const ChbEvent *event = chb_parent (entrant);

      if (entrant->person == chb_id (person) && chb_parent (event) != self->tournament
          && !chb_is_held_apart (event) && chb_event_date (event) < chb_event_date (self->event)
          && was_known (self, person, entrant))
        return 0;
    }
  return MAX (age, 0);
}

static gboolean
came_before (const ChbBout *earlier, const ChbBout *bout)
{
  return !chb_bout_has_ended (bout) || earlier->date < bout->date
         || (earlier->date == bout->date && chb_id (earlier) < chb_id (bout));
}

/* NULL if the two have not met. */
static const ChbBout *
find_last_meeting (const Memory *self, const ChbBout *bout)
{
  const ChbKnight *a = chb_bout_person (bout, CHB_SIDE_A), *b = chb_bout_person (bout, CHB_SIDE_B);
  const ChbBout *last = NULL;

  CHB_FOREACH_OF_BOTH (ChbBout, each, a, b)
  if ((each->side[CHB_SIDE_A] == chb_id (b) || each->side[CHB_SIDE_B] == chb_id (b)) && each->winner
      && chb_parent (each) != self->event && chb_bout_was_fought (each) && came_before (each, bout)
      && (!last || came_before (last, each)) && was_known (self, a, each) && was_known (self, b, each))
    last = each;
  return last;
}

/* The last time before the event that @captor took him; NULL if he never did. */
static const ChbRansom *
find_capture (const Memory *self, const ChbKnight *captive, const ChbKnight *captor)
{
  /* Few pairs are both named by an entrant, as a captive and his captor are. */
  if (!chb_records_next_referrer (captive, captor, CHB_ID (CHB_KIND_ENTRANT, 0)))
    return NULL;
  CHB_FOREACH_NEWEST_OF (ChbRansom, ransom, captive)
    {
      const ChbBout *cause = CHB_FIND (ChbBout, chb_campaign_of (ransom), ransom->cause);
      const ChbEntrant *entrant = cause ? chb_entrant_find (chb_parent (cause), captive) : NULL;

      /* The ransom itself may since have passed to an heir. */
      if (entrant && entrant->captor == chb_id (captor) && ransom->date < chb_event_date (self->event)
          && was_known (self, captive, ransom) && was_known (self, captor, ransom))
        return ransom;
    }
  return NULL;
}

static gboolean
held_before (const ChbTie *tie, const ChbBout *bout)
{
  return !chb_bout_has_ended (bout)
         || (tie->date <= bout->date && tie->cause != chb_id (bout) && tie->earlier != chb_id (bout)
             && (tie->date < bout->date || !tie->cause));
}

/* The newest that the two brought to the bout, of a rivalry or else of the GM's naming. */
static const ChbTie *
find_tie (const Memory *self, const ChbBout *bout, gboolean is_rivalry)
{
  const ChbKnight *a = chb_bout_person (bout, CHB_SIDE_A), *b = chb_bout_person (bout, CHB_SIDE_B);

  CHB_FOREACH_NEWEST_OF (ChbTie, tie, a)
    if ((tie->what != CHB_TIE_NAMED) == is_rivalry && chb_tie_joins (tie, a, b) && !tie->secret
        && held_before (tie, bout) && chb_viewer_sees_tie (&self->viewer, tie))
      return tie;
  return NULL;
}

static void
recall_kin (const Memory *self, const ChbKnight *a, const ChbKnight *b)
{
  ChbKinship kinship = chb_viewer_kinship (&self->viewer, a, b);
  const ChbHouse *house =
      CHB_FIND (ChbHouse, chb_campaign_of (a), (ChbId) CHB_VIEWED (&self->viewer, a, house).number);

  if (kinship == CHB_KIN_CHILD || kinship == CHB_KIN_PARENT)
    {
      const ChbKnight *child = kinship == CHB_KIN_CHILD ? b : a;

      SAY (self, child, _ ("%s is drawn against a {son|daughter}, %s."), name_of (self, child == a ? b : a),
           name_of (self, child));
    }
  else if (kinship == CHB_KIN_SIBLING
           && CHB_VIEWED (&self->viewer, a, sex).number != CHB_VIEWED (&self->viewer, b, sex).number)
    SAY (self, NULL, _ ("The draw sets brother against sister: %s and %s."), name_of (self, a),
         name_of (self, b));
  else if (kinship == CHB_KIN_SIBLING)
    SAY (self, a, _ ("The draw sets {brother|sister} against {brother|sister}: %s and %s."),
         name_of (self, a), name_of (self, b));
  else if (kinship == CHB_KIN_COUSIN)
    SAY (self, NULL, _ ("Both are of the house of %s."), chb_text_isolate (house->name));
}

static void
recall_pair (const Memory *self, const ChbBout *bout)
{
  const ChbKnight *a = chb_bout_person (bout, CHB_SIDE_A), *b = chb_bout_person (bout, CHB_SIDE_B);
  const ChbTie *rivalry = find_tie (self, bout, TRUE), *named = find_tie (self, bout, FALSE);
  const ChbBout *last = find_last_meeting (self, bout);
  g_autofree char *cause = rivalry ? chb_describe_tie (&self->viewer, rivalry) : NULL;

  recall_kin (self, a, b);
  if (cause && *cause)
    SAY (self, NULL, _ ("These two are rivals: %s."), cause);
  else if (cause)
    SAY (self, NULL, "%s", _ ("These two are rivals."));
  if (named)
    SAY (self, NULL, _ ("There is a tie between them: %s."), chb_text_isolate (named->name));
  if (last && (!rivalry || rivalry->cause != chb_id (last)))
    SAY (self, NULL, _ ("When they last met, in %d, %s won."), chb_date_year (last->date),
         name_of (self, chb_bout_winner (last)));
}

static void
recall_title (const Memory *self, const ChbKnight *person)
{
  Titles titles = titles_of (self, person);

  if (is_holder (self, titles))
    SAY (self, person, _ ("%s defends the title that {he|she} won last year."), name_of (self, person));
  else if (titles.count > 0)
    SAY (self, person, _ ("%s was champion in %d."), name_of (self, person), titles.last_year);
}

static void
recall_youth (const Memory *self, const ChbKnight *person)
{
  const ChbKnight *parent = parent_of (self, person);
  Titles titles = titles_of (self, parent);
  int age = age_of_novice (self, person);

  if (titles.count > 0 && titles_of (self, person).count == 0)
    SAY (self, person, _ ("%s is the {son|daughter} of %s, the champion of %d."), name_of (self, person),
         name_of (self, parent), titles.last_year);
  if (age > 0)
    SAY (self, person, _ ("At %d, %s has come to {his|her} first tournament."), age, name_of (self, person));
}

static void
recall_result (const Memory *self, const ChbBout *bout)
{
  const ChbKnight *winner = chb_bout_winner (bout), *loser = chb_bout_loser (bout);
  const ChbTie *rivalry = find_tie (self, bout, TRUE);
  const ChbKnight *victim = rivalry ? CHB_FIND (ChbKnight, chb_campaign_of (bout), rivalry->victim) : NULL;
  gboolean was_wronged = rivalry && rivalry->one == chb_id (winner);
  const ChbBout *last = find_last_meeting (self, bout);
  const ChbRansom *capture = find_capture (self, winner, loser);

  if (was_wronged && victim)
    SAY (self, NULL, _ ("So %s avenged the death of %s."), name_of (self, winner), name_of (self, victim));
  else if (last && last->winner == chb_id (loser))
    SAY (self, winner, _ ("So %s avenged {his|her} defeat of %d."), name_of (self, winner),
         chb_date_year (last->date));
  else if (capture && (!last || last->date < capture->date))
    SAY (self, winner, _ ("So %s avenged {his|her} capture in %d."), name_of (self, winner),
         chb_date_year (capture->date));
  if (is_holder (self, titles_of (self, loser)))
    SAY (self, loser, _ ("With that, %s lost {his|her} title."), name_of (self, loser));
  CHB_FOREACH_OF (ChbTie, tie, bout)
    if (!rivalry && tie->cause == chb_id (bout) && tie->earlier && chb_viewer_sees_tie (&self->viewer, tie))
      SAY (self, NULL, _ ("Twice now %s had got the better of %s, and they parted as rivals."),
           name_of (self, winner), name_of (self, loser));
}

static Memory
remember (const ChbViewer *viewer, const ChbEvent *event, GStrvBuilder *remarks)
{
  return (Memory){ chb_viewer_at (viewer, event), event, chb_parent (event), remarks };
}

GStrv
chb_bout_remarks (const ChbViewer *viewer, const ChbBout *bout, ChbRemarksTime when)
{
  g_autoptr (GStrvBuilder) remarks = g_strv_builder_new ();
  Memory self = remember (viewer, chb_parent (bout), remarks);
  gboolean is_pair = bout->side[CHB_SIDE_A] && bout->side[CHB_SIDE_B];

  if (when == CHB_REMARKS_AFTER && is_pair && bout->winner && chb_bout_was_fought (bout))
    recall_result (&self, bout);
  else if (when == CHB_REMARKS_BEFORE && !bout->voided)
    {
      if (is_pair)
        recall_pair (&self, bout);
      CHB_FOREACH_SIDE (side)
        recall_title (&self, chb_bout_person (bout, side));
      CHB_FOREACH_SIDE (side)
        recall_youth (&self, chb_bout_person (bout, side));
    }
  return g_strv_builder_end (remarks);
}

GStrv
chb_champion_remarks (const ChbViewer *viewer, const ChbEvent *event)
{
  g_autoptr (GStrvBuilder) remarks = g_strv_builder_new ();
  Memory self = remember (viewer, event, remarks);
  const ChbKnight *champion = chb_event_champion (event), *parent = parent_of (&self, champion);
  Titles own = titles_of (&self, champion), inherited = titles_of (&self, parent);
  int age = age_of_novice (&self, champion);

  if (own.count > 1)
    SAY (&self, champion,
         ngettext ("%s had won it %d time before.", "%s had won it %d times before.", (gulong) own.count),
         name_of (&self, champion), own.count);
  else if (is_holder (&self, own))
    SAY (&self, champion, _ ("%s had kept the title that {he|she} won in %d."), name_of (&self, champion),
         own.last_year);
  else if (own.count > 0)
    SAY (&self, champion, _ ("%s had taken back the title that {he|she} held in %d."),
         name_of (&self, champion), own.last_year);
  else if (inherited.count > 0)
    SAY (&self, champion, _ ("%s is the {son|daughter} of %s, the champion of %d."),
         name_of (&self, champion), name_of (&self, parent), inherited.last_year);
  if (age > 0)
    SAY (&self, champion, _ ("At %d, %s had won it at {his|her} first tournament."), age,
         name_of (&self, champion));
  return g_strv_builder_end (remarks);
}
