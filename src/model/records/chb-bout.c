#include "model/records/chb-bout.h"

#include "model/records/chb-turn.h"
#include "rules/contest/chb-knockout.h"

static const ChbTerm sides[] = {
  { "a", NULL }, { "b", NULL }, { "players", NULL }, { "by-setting", NULL }, { NULL, NULL },
};

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_EVENT),
  { CHB_FIELD (ChbBout, round, "round", INT, NULL), .min = 1, .max = 999, .initial = 1, .required = TRUE },
  { CHB_FIELD (ChbBout, slot, "slot", INT, NULL), .min = 0, .max = CHB_MAX_ENTRANTS - 1, .required = TRUE },
  { CHB_FIELD (ChbBout, attempt, "attempt", INT, NULL), .min = 0, .max = 999999 },
  { CHB_FIELD (ChbBout, side[CHB_SIDE_A], "a", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbBout, side[CHB_SIDE_B], "b", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbBout, ending, "how", ENUM, NULL), .terms = chb_endings, .required = TRUE },
  { CHB_FIELD (ChbBout, winner, "winner", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { CHB_FIELD (ChbBout, score, "score", INT, NULL), .max = CHB_MAX_SCORE },
  { CHB_FIELD (ChbBout, date, "date", DATE, NULL) },
  { CHB_FIELD (ChbBout, voided, "void", BOOL, NULL) },
  { CHB_FIELD (ChbBout, ruled, "ruled", BOOL, NULL) },
  { CHB_FIELD (ChbBout, asked, "asked", FLAGS, NULL), .terms = sides },
  { CHB_FIELD (ChbBout, transcript, "transcript", CODES, NULL) },
  { CHB_FIELD (ChbBout, night, "night", INT, NULL), .max = CHB_LAST_SERIAL },
  { CHB_FIELD (ChbBout, mount[CHB_SIDE_A], "a-horse", ID, NULL), .refers = CHB_KINDS (CHB_KIND_HORSE) },
  { CHB_FIELD (ChbBout, mount[CHB_SIDE_B], "b-horse", ID, NULL), .refers = CHB_KINDS (CHB_KIND_HORSE) },
  { CHB_FIELD (ChbBout, debt, "debt", ID, NULL), .refers = CHB_KINDS (CHB_KIND_DEBT) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbBout, chb_bout, .element = "bout")

ChbKnight *
chb_bout_person (const ChbBout *self, ChbSide side)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (self), self->side[side]);
}

ChbKnight *
chb_bout_winner (const ChbBout *self)
{
  return CHB_FIND (ChbKnight, chb_campaign_of (self), self->winner);
}

ChbKnight *
chb_bout_loser (const ChbBout *self)
{
  return self->winner
             ? chb_bout_person (self, self->winner == self->side[CHB_SIDE_A] ? CHB_SIDE_B : CHB_SIDE_A)
             : NULL;
}

gboolean
chb_bout_has_ended (const ChbBout *self)
{
  return self->ending != CHB_ENDING_NONE;
}

gboolean
chb_bout_is_under_way (const ChbBout *self)
{
  return CHB_FIRST_OF (ChbTurn, self) != NULL;
}

gboolean
chb_bout_has_begun (const ChbBout *self)
{
  return chb_bout_has_ended (self) || chb_bout_is_under_way (self);
}

gboolean
chb_bout_was_fought (const ChbBout *self)
{
  return chb_bout_has_ended (self) && !self->voided && self->ending != CHB_ENDING_BYE
         && self->ending != CHB_ENDING_WALKOVER && self->ending != CHB_ENDING_REFUSED;
}

ChbBout *
chb_bouts_first_open (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbBout, bout, event)
    if (!chb_bout_has_ended (bout))
      return bout;
  return NULL;
}

ChbBout *
chb_bouts_last (const ChbEvent *event)
{
  ChbBout *last = NULL;

  CHB_FOREACH_OF (ChbBout, bout, event)
    last = bout->voided ? last : bout;
  return last;
}

static ChbBout *
furthest (const ChbEvent *event, const ChbKnight *person, int direction)
{
  const ChbBout *first = CHB_FIRST_OF (ChbBout, event);
  ChbBout *found = NULL;

  for (ChbBout *bout = first ? chb_record_next_referrer (person, chb_id (first) - 1) : NULL; bout;
       bout = chb_record_next_referrer (person, chb_id (bout)))
    if (bout->record.parent == chb_id (event) && !bout->voided
        && (!found || (bout->round - found->round) * direction > 0))
      found = bout;
  return found;
}

ChbBout *
chb_bouts_first_of (const ChbEvent *event, const ChbKnight *person)
{
  return furthest (event, person, -1);
}

ChbBout *
chb_bouts_latest_of (const ChbEvent *event, const ChbKnight *person)
{
  return furthest (event, person, +1);
}
