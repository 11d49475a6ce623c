#include "play/chb-rivals.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/realm/chb-house.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"

static int
count_closed (const ChbCampaign *campaign)
{
  const ChbTournament *last = chb_tournament_last_closed (campaign);

  return last ? last->closing : 0;
}

static ChbTie *
add_tie (ChbTieKind what, const ChbKnight *one, const ChbKnight *other, gconstpointer cause)
{
  ChbCampaign *campaign = chb_campaign_of (one);
  ChbTie *tie = CHB_ADD (ChbTie, campaign, NULL);

  CHB_SET (tie, what, what);
  CHB_SET (tie, one, chb_id (one));
  CHB_SET (tie, other, chb_id (other));
  CHB_SET (tie, cause, chb_id (cause));
  CHB_SET (tie, date, campaign->today);
  CHB_SET (tie, made_after, count_closed (campaign));
  return tie;
}

static gboolean
can_be_rivals (const ChbKnight *a, const ChbKnight *b)
{
  return a && b && a != b && a->state != CHB_STATE_DEAD && b->state != CHB_STATE_DEAD
         && chb_knight_is_gentle (a) && chb_knight_is_gentle (b);
}

static gboolean
is_for_defeats (const ChbTie *tie)
{
  return tie->what == CHB_TIE_BEATEN || tie->what == CHB_TIE_CAPTURED || tie->what == CHB_TIE_BESTED;
}

/* A bout or a ransom other than @latest, since the day @after; NULL if there is none. */
static gconstpointer
find_defeat (const ChbKnight *loser, const ChbKnight *winner, gconstpointer latest, ChbDate after)
{
  CHB_FOREACH_OF (ChbBout, bout, loser)
    if (bout->winner == chb_id (winner) && bout != latest && bout->date > after && chb_bout_was_fought (bout))
      return bout;
  CHB_FOREACH_OF (ChbRansom, ransom, loser)
    if (ransom->captor == chb_id (winner) && ransom != latest && ransom->date > after)
      return ransom;
  return NULL;
}

static void
note_defeat (const ChbKnight *loser, const ChbKnight *winner, gconstpointer cause)
{
  ChbDate peace = 0;
  gconstpointer earlier;

  if (!can_be_rivals (loser, winner))
    return;
  CHB_FOREACH_OF (ChbTie, tie, loser)
    if (chb_tie_joins (tie, loser, winner) && tie->what != CHB_TIE_NAMED)
      {
        if (!tie->ended && tie->one == chb_id (loser) && is_for_defeats (tie))
          return;
        peace = MAX (peace, tie->ended);
      }
  earlier = find_defeat (loser, winner, cause, peace);
  /* Someone who loses a bout and is held to ransom for it has lost once. */
  if (earlier
      && (chb_kind (cause) != CHB_KIND_RANSOM || ((const ChbRansom *) cause)->cause != chb_id (earlier))
      && (chb_kind (earlier) != CHB_KIND_RANSOM || ((const ChbRansom *) earlier)->cause != chb_id (cause)))
    {
      ChbTie *tie = add_tie (chb_kind (earlier) != chb_kind (cause) ? CHB_TIE_BESTED
                             : chb_kind (cause) == CHB_KIND_BOUT    ? CHB_TIE_BEATEN
                                                                    : CHB_TIE_CAPTURED,
                             loser, winner, cause);

      CHB_SET (tie, earlier, chb_id (earlier));
    }
}

static const ChbKnight *
find_culprit (const ChbKnight *victim, gconstpointer cause)
{
  const ChbBout *bout =
      CHB_FIND (ChbBout, chb_campaign_of (victim),
                chb_kind (cause) == CHB_KIND_INJURY ? ((const ChbInjury *) cause)->cause : chb_id (cause));

  CHB_FOREACH_SIDE (side)
    if (bout && bout->side[side] == chb_id (victim))
      return chb_bout_person (bout, chb_other (side));
  return NULL;
}

static gboolean
holds_grudge (ChbTieKind what, const ChbKnight *one, const ChbKnight *other, const ChbKnight *victim)
{
  CHB_FOREACH_OF (ChbTie, tie, one)
    if (tie->what == what && tie->one == chb_id (one) && tie->other == chb_id (other)
        && tie->victim == chb_id (victim) && !tie->ended)
      return TRUE;
  return FALSE;
}

static void
add_grudge (ChbTieKind what, const ChbKnight *one, const ChbKnight *other, const ChbKnight *victim,
            gconstpointer cause)
{
  if (can_be_rivals (one, other) && !holds_grudge (what, one, other, victim))
    {
      ChbTie *tie = add_tie (what, one, other, cause);

      CHB_SET (tie, victim, chb_id (victim));
    }
}

static void
mourn (const ChbKnight *kin, const ChbKnight *victim, const ChbKnight *killer, gconstpointer cause)
{
  if (kin && (chb_knight_is_knighted (kin) || kin->rank == CHB_RANK_SQUIRE))
    add_grudge (CHB_TIE_KIN_KILLED, kin, killer, victim, cause);
}

void
chb_rivals_note_defeat (const ChbBout *bout)
{
  if (chb_bout_was_fought (bout))
    note_defeat (chb_bout_loser (bout), chb_bout_winner (bout), bout);
}

void
chb_rivals_note_capture (const ChbRansom *ransom)
{
  note_defeat (chb_ransom_captive (ransom), chb_ransom_captor (ransom), ransom);
}

void
chb_rivals_note_maiming (const ChbKnight *victim, gconstpointer cause)
{
  add_grudge (CHB_TIE_MAIMED, victim, find_culprit (victim, cause), NULL, cause);
}

void
chb_rivals_note_death (const ChbKnight *victim, gconstpointer cause)
{
  const ChbCampaign *campaign = chb_campaign_of (victim);
  const ChbHouse *house = CHB_FIND (ChbHouse, campaign, victim->house);
  const ChbKnight *killer = find_culprit (victim, cause);

  mourn (CHB_FIND (ChbKnight, campaign, victim->child_of), victim, killer, cause);
  CHB_FOREACH_OF (ChbKnight, child, victim)
    if (child->child_of == chb_id (victim))
      mourn (child, victim, killer, cause);
  if (house)
    CHB_FOREACH_OF (ChbKnight, member, house)
      mourn (member, victim, killer, cause);
}

void
chb_rivals_note_default (const ChbKnight *debtor, const ChbKnight *creditor)
{
  add_grudge (CHB_TIE_DEFAULTED, creditor, debtor, NULL, NULL);
}

static gboolean
has_another_denunciation (const ChbTie *tie, const ChbDeed *withdrawn)
{
  const ChbKnight *debtor = CHB_FIND (ChbKnight, chb_campaign_of (tie), tie->other);

  CHB_FOREACH_OF (ChbDeed, deed, debtor)
    if (deed != withdrawn && deed->what == CHB_DEED_DENUNCIATION && !deed->waits
        && deed->subject == tie->other && deed->to == tie->one && deed->date >= tie->date
        && (!tie->ended || deed->date <= tie->ended))
      return TRUE;
  return FALSE;
}

void
chb_rivals_withdraw_default (const ChbDeed *denunciation)
{
  const ChbKnight *debtor = CHB_FIND (ChbKnight, chb_campaign_of (denunciation), denunciation->subject);

  CHB_FOREACH_OF (ChbTie, tie, debtor)
    if (tie->what == CHB_TIE_DEFAULTED && tie->one == denunciation->to && tie->other == denunciation->subject
        && tie->date <= denunciation->date && (!tie->ended || tie->ended >= denunciation->date))
      {
        if (!has_another_denunciation (tie, denunciation))
          chb_remove (tie);
        return;
      }
}

void
chb_rivals_revert (const ChbBout *bout, gboolean keep_harm)
{
  for (ChbTie *tie = CHB_FIRST_OF (ChbTie, bout), *next; tie; tie = next)
    {
      next = chb_record_next_referrer (bout, chb_id (tie));
      if (!keep_harm || is_for_defeats (tie))
        chb_remove (tie);
    }
}

static gboolean
check_tie (ChbTieKind what, const ChbKnight *one, const ChbKnight *other, const char *name, GError **error)
{
  if (!other || other == one)
    return chb_refuse (error, _ ("Choose another person"));
  if (what == CHB_TIE_NAMED && !*name)
    return chb_refuse (error, _ ("Say what the tie is"));
  if (g_utf8_strlen (name, -1) > CHB_LINE_LIMIT)
    return chb_refuse (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  CHB_FOREACH_OF (ChbTie, tie, one)
    if (chb_tie_joins (tie, one, other) && !tie->ended && tie->what == what && g_str_equal (tie->name, name))
      return chb_refuse (error, _ ("%s and %s have that tie already"), chb_shown_name (one),
                         chb_shown_name (other));
  return TRUE;
}

ChbTie *
chb_tie_make (ChbTieKind what, const ChbKnight *one, const ChbKnight *other, const char *name,
              gboolean secret, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (one), _ ("Add a Tie"));
  g_autofree char *clean = g_strstrip (chb_text_clean (name, FALSE));
  ChbTie *tie;

  if (!check_tie (what, one, other, clean, error))
    return NULL;
  tie = add_tie (what, one, other, NULL);
  CHB_SET_TEXT (tie, name, clean);
  CHB_SET (tie, secret, secret);
  chb_change_commit (change);
  return tie;
}

void
chb_tie_end (ChbTie *tie)
{
  ChbCampaign *campaign = chb_campaign_of (tie);
  g_autoptr (ChbChange) change =
      chb_change_begin (campaign, tie->what == CHB_TIE_NAMED ? _ ("End the Tie") : _ ("End the Rivalry"));
  const ChbKnight *one = CHB_FIND (ChbKnight, campaign, tie->one);
  const ChbKnight *other = CHB_FIND (ChbKnight, campaign, tie->other);

  CHB_FOREACH_OF (ChbTie, each, one)
    if (!each->ended && chb_tie_joins (each, one, other)
        && (each == tie || (each->what != CHB_TIE_NAMED && tie->what != CHB_TIE_NAMED)))
      {
        CHB_SET (each, ended, campaign->today);
        CHB_SET (each, ended_after, count_closed (campaign));
      }
  chb_change_commit (change);
}

static gboolean
knows_everyone (const ChbViewer *self, const ChbTie *tie)
{
  const ChbCampaign *campaign = chb_campaign_of (tie);

  return chb_viewer_knows (self, CHB_FIND (ChbKnight, campaign, tie->one))
         && chb_viewer_knows (self, CHB_FIND (ChbKnight, campaign, tie->other))
         && chb_viewer_knows (self, CHB_FIND (ChbKnight, campaign, tie->victim));
}

static gboolean
knew_everyone (const ChbViewer *self, const ChbTie *tie, ChbId cause)
{
  gconstpointer record = chb_campaign_find (chb_campaign_of (tie), cause);
  ChbViewer then = record ? chb_viewer_at (self, record) : *self;

  return knows_everyone (&then, tie);
}

gboolean
chb_viewer_sees_tie (const ChbViewer *self, const ChbTie *tie)
{
  const ChbTournament *closed = chb_viewer_closed (self, tie);

  if (closed ? tie->made_after >= closed->closing || (tie->ended && tie->ended_after < closed->closing)
             : tie->ended != 0)
    return FALSE;
  return chb_viewer_sees_secrets (self)
         || (!tie->secret && knows_everyone (self, tie) && knew_everyone (self, tie, tie->cause)
             && knew_everyone (self, tie, tie->earlier));
}

GPtrArray *
chb_viewer_ties (const ChbViewer *self, const ChbKnight *person)
{
  GPtrArray *ties = g_ptr_array_new ();
  int n_rivalries = 0;

  CHB_FOREACH_NEWEST_OF (ChbTie, tie, person)
    if ((tie->one == chb_id (person) || tie->other == chb_id (person)) && chb_viewer_sees_tie (self, tie))
      g_ptr_array_insert (ties, tie->what == CHB_TIE_NAMED ? -1 : n_rivalries++, tie);
  return ties;
}
