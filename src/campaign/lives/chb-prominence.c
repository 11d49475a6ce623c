#include "campaign/lives/chb-prominence.h"

#include "play/bouts/chb-event-kind.h"
#include "play/chb-rivals.h"
#include "play/realm/chb-realm.h"

gboolean
chb_is_notable (gconstpointer person_or_horse)
{
  const ChbKnight *master = chb_patient_master (person_or_horse);

  return master && (master->player || master->starred);
}

gboolean
chb_viewer_singles_out (const ChbViewer *self, gconstpointer person_or_horse)
{
  if (!person_or_horse)
    return FALSE;
  return chb_viewer_sees_secrets (self)
             ? chb_is_notable (person_or_horse)
             : chb_viewer_knows_as_player (self, chb_patient_master (person_or_horse));
}

static gboolean
is_a_player (const ChbViewer *viewer, const ChbKnight *person)
{
  return person && person->player && person->state != CHB_STATE_DEAD
         && chb_viewer_knows_as_player (viewer, person);
}

static gboolean
is_named_by_a_player (const ChbViewer *viewer, gconstpointer person_or_house)
{
  CHB_FOREACH_OF (ChbKnight, other, person_or_house)
    if (is_a_player (viewer, other))
      return TRUE;
  return FALSE;
}

gboolean
chb_is_close_to_the_players (const ChbViewer *viewer, const ChbKnight *person)
{
  if (is_named_by_a_player (viewer, person)
      || (person->house && is_named_by_a_player (viewer, chb_house_of (person)))
      || is_a_player (viewer, chb_parent_of (person)) || is_a_player (viewer, chb_master_of (person)))
    return TRUE;
  CHB_FOREACH_OF (ChbTie, tie, person)
    if (tie->victim != chb_id (person)
        && is_a_player (viewer, CHB_FIND (ChbKnight, chb_campaign_of (tie), chb_tie_partner (tie, person)))
        && chb_viewer_sees_tie (viewer, tie))
      return TRUE;
  return FALSE;
}

/* Of the Joust or the Melee. One who won in disguise is a champion only to the GM. */
static gboolean
has_been_champion (const ChbViewer *viewer, const ChbKnight *person)
{
  CHB_FOREACH_OF (ChbDeed, deed, person)
    if (deed->what == CHB_DEED_TITLE)
      {
        const ChbEvent *event = chb_parent (chb_campaign_find (chb_campaign_of (deed), deed->cause));

        if (chb_event_kind (event)->is_main
            && (chb_viewer_sees_secrets (viewer)
                || g_str_equal (chb_entry_public_name (chb_parent (event), person), person->name)))
          return TRUE;
      }
  return FALSE;
}

static gboolean
is_prominent (const ChbViewer *viewer, const ChbKnight *person)
{
  return person && chb_viewer_knows (viewer, person)
         && (chb_viewer_singles_out (viewer, person) || chb_is_lord (person)
             || has_been_champion (viewer, person) || chb_is_close_to_the_players (viewer, person));
}

/* A new lord's succession says it. */
static gboolean
came_with_a_fief (const ChbDeed *headship)
{
  const ChbDeed *succession = chb_deed_latest (
      chb_campaign_find (chb_campaign_of (headship), headship->subject), CHB_DEED_SUCCESSION);

  return succession && succession->cause == headship->cause;
}

gboolean
chb_deed_is_prominent (const ChbViewer *viewer, const ChbDeed *deed)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);
  const ChbKnight *subject = CHB_FIND (ChbKnight, campaign, deed->subject);
  const ChbKnight *from = CHB_FIND (ChbKnight, campaign, deed->from),
                  *to = CHB_FIND (ChbKnight, campaign, deed->to);

  switch (deed->what)
    {
    case CHB_DEED_KNIGHTING:
    case CHB_DEED_HOUSEHOLD:
    case CHB_DEED_GRANT:
    case CHB_DEED_DECLINED:
    case CHB_DEED_APPOINTMENT:
      return TRUE;
    case CHB_DEED_AGEING:
    case CHB_DEED_BIRTH_DATE:
    case CHB_DEED_WRITE_OFF:
    case CHB_DEED_NEW_TERMS:
    case CHB_DEED_HAGGLING:
    case CHB_DEED_SERVICE:
      return chb_viewer_singles_out (viewer, subject) || chb_viewer_singles_out (viewer, to);
    case CHB_DEED_DEATH:
      return !chb_deed_is_death_in_bed (deed) || is_prominent (viewer, subject);
    case CHB_DEED_HEADSHIP:
      return is_prominent (viewer, subject) && !came_with_a_fief (deed);
    default:
      return is_prominent (viewer, subject) || is_prominent (viewer, from)
             || chb_viewer_singles_out (viewer, to);
    }
}
