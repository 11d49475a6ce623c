#include "campaign/months/chb-invitations.h"

#include <glib/gi18n-lib.h>

#include "events/joust/chb-joust-event.h"
#include "model/store/chb-change.h"
#include "play/money/chb-obligation.h"
#include "play/people/chb-fighter-builder.h"
#include "play/realm/chb-realm.h"
#include "play/tournament/chb-programme.h"
#include "play/tourney/chb-guests.h"

/* A lord with something to celebrate, or the guest's own, is so many times likelier to be the host. */
#define FAVOURED_LOTS 4

static gpointer
pick (const GPtrArray *lots, ChbRng *rng)
{
  return lots->len > 0 ? lots->pdata[chb_rng_die (rng, (int) lots->len) - 1] : NULL;
}

/* No lord holds a tourney within a month of another, or so near the King's that wounds would not heal. */
static gboolean
has_room (const ChbCampaign *campaign, ChbDate day)
{
  CHB_FOREACH (ChbTournament, tournament, campaign)
    if (!tournament->is_apart
        && ABS (chb_calendar_find (tournament, CHB_BUSINESS_REGISTRATION, NULL)->date - day)
               < CHB_DAYS_IN_MONTH * (tournament->lesser ? 1 : 2))
      return FALSE;
  return day <= CHB_LAST_DATE;
}

static gboolean
did_this_year (const ChbKnight *person, ChbDeedKind what)
{
  const ChbDeed *deed = chb_deed_latest (person, what);

  return deed && !deed->waits && chb_campaign_of (deed)->today - deed->date < CHB_DAYS_IN_YEAR;
}

static const ChbKnight *
child_to_honour (const ChbKnight *lord)
{
  CHB_FOREACH_OF (ChbKnight, child, lord)
    if (child->child_of == chb_id (lord) && child->state == CHB_STATE_ACTIVE && !*child->alias
        && (did_this_year (child, CHB_DEED_ARRIVAL) || did_this_year (child, CHB_DEED_KNIGHTING)))
      return child;
  return NULL;
}

static ChbFeast
feast_of (const ChbKnight *lord)
{
  if (did_this_year (lord, CHB_DEED_SUCCESSION))
    return CHB_FEAST_SUCCESSION;
  if (child_to_honour (lord))
    return CHB_FEAST_CHILD;
  return did_this_year (lord, CHB_DEED_TITLE) ? CHB_FEAST_TITLE : CHB_FEAST_SEASON;
}

static ChbKnight *
pick_guest (const ChbCampaign *campaign, ChbRng *rng)
{
  g_autoptr (GPtrArray) lots = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && person->state == CHB_STATE_ACTIVE && chb_knight_is_knighted (person)
        && !person->outlaw && !person->barred && !chb_denounced_for (person) && chb_knight_horse (person))
      g_ptr_array_add (lots, person);
  return pick (lots, rng);
}

static gboolean
hosted_this_year (const ChbKnight *lord)
{
  CHB_FOREACH_OF (ChbDeed, deed, lord)
    if (deed->what == CHB_DEED_INVITATION && deed->from == chb_id (lord)
        && chb_campaign_of (deed)->today - deed->date < CHB_DAYS_IN_YEAR)
      return TRUE;
  return FALSE;
}

static ChbKnight *
pick_host (const ChbKnight *guest, ChbRng *rng)
{
  g_autoptr (GPtrArray) lords = chb_realm_lords (chb_campaign_of (guest)), lots = g_ptr_array_new ();

  for (guint i = 0; i < lords->len; i++)
    {
      ChbKnight *lord = lords->pdata[i];
      int count = guest->liege == chb_id (lord) || feast_of (lord) != CHB_FEAST_SEASON ? FAVOURED_LOTS : 1;

      while (count-- > 0 && !lord->player && lord->rank != CHB_RANK_KING && !*lord->alias
             && !did_this_year (lord, CHB_DEED_RETIREMENT) && !hosted_this_year (lord))
        g_ptr_array_add (lots, lord);
    }
  return pick (lots, rng);
}

void
chb_invitation_arise (ChbCampaign *campaign, ChbRng *rng)
{
  int notice = chb_campaign_tables (campaign)->happenings.notice;
  const ChbKnight *guest = has_room (campaign, campaign->today + notice) ? pick_guest (campaign, rng) : NULL;
  const ChbKnight *host = guest ? pick_host (guest, rng) : NULL;
  ChbDeed *deed;

  if (!host)
    return;
  deed = chb_deed_propose (CHB_DEED_INVITATION, guest, host);
  chb_deed_set_figures (deed, (int) feast_of (host), notice);
  CHB_SET (deed, fief, host->fief);
  CHB_SET (deed, to, deed->figure == CHB_FEAST_CHILD ? chb_id (child_to_honour (host)) : 0);
}

/* The host and whom he honours, then his following, and then whoever will fill the lists. */
static void
invite_guests (ChbTournament *tourney, const ChbDeed *invitation)
{
  ChbCampaign *campaign = chb_campaign_of (tourney);
  const ChbKnight *host = CHB_FIND (ChbKnight, campaign, invitation->from);
  const ChbKnight *first[] = { host, CHB_FIND (ChbKnight, campaign, invitation->to) };
  const ChbGuestRule circles[] = { { .lord = chb_id (host) }, { 0 } };
  int wanted = chb_campaign_tables (campaign)->happenings.guests;

  for (gsize i = 0; i < G_N_ELEMENTS (first); i++)
    if (first[i] && chb_knight_is_knighted (first[i]))
      chb_guest_invite (tourney, first[i], NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (circles); i++)
    chb_guests_invite (tourney, &circles[i],
                       wanted - (int) chb_record_count_referrers (tourney, CHB_KIND_ENTRY), FALSE, NULL);
}

ChbTournament *
chb_invitation_take (const ChbDeed *invitation, ChbDate day, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (invitation);
  const char *seat = chb_fief_seat (CHB_FIND (ChbFief, campaign, invitation->fief));
  g_autofree char *whole = g_strdup_printf (_ ("Tourney at %s"), seat);
  g_autofree char *name = g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), CHB_LINE_LIMIT));
  ChbTournament *tourney = chb_programme_add_tourney (campaign, name, day, day, error);
  ChbDeed *taken;

  if (!tourney)
    return NULL;
  CHB_SET (tourney, scale, chb_campaign_tables (campaign)->happenings.scale);
  CHB_SET_TEXT (tourney, town, seat);
  CHB_SET_TEXT (tourney, host, CHB_FIND (ChbKnight, campaign, invitation->from)->name);
  chb_programme_add_event (tourney, chb_joust_event.key, day);
  invite_guests (tourney, invitation);
  taken = chb_deed_fulfil (invitation);
  CHB_SET (taken, value, day - campaign->today);
  CHB_SET (taken, cause, chb_id (chb_calendar_find (tourney, CHB_BUSINESS_REGISTRATION, NULL)));
  return tourney;
}
