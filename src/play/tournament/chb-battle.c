#include "play/tournament/chb-battle.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "campaign/chb-owed-rolls.h"
#include "model/records/chb-veil.h"
#include "model/store/chb-change.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-event-runner.h"
#include "play/tournament/chb-programme.h"

const ChbEventKind *const chb_field_kinds[] = {
  &chb_heroes_event, &chb_contingents_event, &chb_chainmail_event, &chb_chase_event, NULL,
};

const ChbTerm chb_foray_days[] = {
  { "undecided", NULL },
  { "a", N_ ("{who} won the day") },
  { "b", N_ ("{other} won the day") },
  { "drawn", N_ ("Neither side won the day") },
  { NULL, NULL },
};

static void
store_setup (ChbEvent *foray, gconstpointer setup)
{
  g_autoptr (GString) text = g_string_new (NULL);

  chb_slots_append (chb_foray_system (foray)->setup.slots, setup, text);
  CHB_SET_TEXT (foray, setup, text->str);
}

static gboolean
check_commander (const ChbEvent *foray, const ChbKnight *person, ChbSide side, GError **error)
{
  const ChbEntrant *entrant = chb_entrant_find (foray, person);

  return !person
         || (foray->commanders[chb_other (side)] != chb_id (person)
             && (!entrant || chb_entrant_side (entrant) == side))
         || chb_refuse (error, _ ("%s is on the other side"), chb_shown_name (person));
}

const ChbEventKind *
chb_field_kind_find (const char *key)
{
  const ChbEventKind *const *kind = chb_field_kinds;

  while (*kind && !g_str_equal ((*kind)->key, key))
    kind++;
  return *kind;
}

const ChbFieldSystem *
chb_foray_system (const ChbEvent *foray)
{
  return chb_event_kind (foray)->system;
}

ChbBout *
chb_foray_bout (const ChbEvent *foray)
{
  return CHB_FIRST_OF (ChbBout, foray);
}

GPtrArray *
chb_forays_list (const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) programme = chb_programme_list (campaign, NULL);
  GPtrArray *forays = g_ptr_array_new ();

  for (guint i = 0; i < programme->len; i++)
    if (chb_is_afield (programme->pdata[i]))
      g_ptr_array_add (forays, chb_occasion_event (programme->pdata[i]));
  return forays;
}

ChbKnight *
chb_foray_man_asked (const ChbBout *bout, const ChbLine *line)
{
  const ChbEntrant *entrant = chb_phrase_for_code (chb_bout_rules (bout)->phrases, line->code)->manned
                                  ? chb_entrant_at (chb_parent (bout), line->figures.n[0])
                                  : NULL;

  return entrant ? chb_entrant_person (entrant) : NULL;
}

gboolean
chb_foray_takes_the_field (const ChbEntrant *entrant)
{
  return entrant->standing == CHB_STANDING_ENTERED
         && (chb_bout_has_ended (chb_foray_bout (chb_parent (entrant)))
             || chb_entrant_person (entrant)->state == CHB_STATE_ACTIVE);
}

gpointer
chb_foray_read_setup (const ChbEvent *foray, GError **error)
{
  const ChbFieldSystem *system = chb_foray_system (foray);
  g_autofree gpointer setup = g_malloc0 (system->setup.size);
  g_autofree char *text = g_strstrip (g_strdup (foray->setup));
  const ChbSlot *bad = chb_slots_parse (system->setup.slots, text, setup);

  if (bad)
    {
      chb_invalid (error, _ ("The set-up has no good value for “%s”"), bad->name);
      return NULL;
    }
  return !system->setup.check || system->setup.check (setup, error) ? g_steal_pointer (&setup) : NULL;
}

ChbEvent *
chb_foray_plan (ChbCampaign *campaign, const ChbEventKind *kind, const char *name, ChbDate date,
                GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Battle"));
  g_autofree gpointer setup = g_malloc0 (kind->system->setup.size);
  ChbEvent *foray =
      chb_programme_add_afield (campaign, kind->key, *name ? name : _ (kind->system->title), date, error);

  if (!foray)
    return NULL;
  kind->system->setup.stock (setup, chb_campaign_tables (campaign));
  store_setup (foray, setup);
  kind->order->lay_out (foray, NULL);
  CHB_SET (foray, stage, CHB_STAGE_DRAWN);
  chb_change_commit (change);
  return foray;
}

gboolean
chb_foray_name (ChbEvent *foray, const ChbForayNames *names, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (foray), _ ("Name the Sides"));
  ChbTournament *holder = chb_parent (foray);

  CHB_SET_TEXT (holder, name, *names->name ? names->name : _ (chb_foray_system (foray)->title));
  CHB_FOREACH_SIDE (side)
    {
      CHB_SET_TEXT (foray, side_names[side], names->sides[side]);
      CHB_SET (foray, commanders[side], chb_id (names->commanders[side]));
    }
  CHB_FOREACH_SIDE (side)
    if (!check_commander (foray, names->commanders[side], side, error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_foray_can_change (const ChbEvent *foray, GError **error)
{
  return !chb_bout_has_begun (chb_foray_bout (foray))
         || chb_refuse (error, _ ("%s has begun"), chb_event_title (foray));
}

gboolean
chb_foray_set_up (ChbEvent *foray, gconstpointer setup, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (foray), _ ("Set Up the Forces"));
  g_autofree gpointer stored = NULL;

  if (!chb_foray_can_change (foray, error))
    return FALSE;
  store_setup (foray, setup);
  stored = chb_foray_read_setup (foray, error);
  return stored && chb_change_commit (change);
}

gboolean
chb_foray_place (ChbEvent *foray, const ChbKnight *person, ChbSide side, int post, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (foray), _ ("Place a Knight"));
  ChbEntrant *entrant = chb_entrant_find (foray, person);

  if (!chb_foray_can_change (foray, error))
    return FALSE;
  if (person->state != CHB_STATE_ACTIVE)
    return chb_refuse (error, _ ("%s is dead or retired"), chb_shown_name (person));
  if (!entrant)
    entrant = CHB_ADD (ChbEntrant, chb_campaign_of (foray), foray);
  CHB_SET (entrant, person, chb_id (person));
  CHB_SET (entrant, team, CHB_TEAM_NORTH + (int) side);
  CHB_SET (entrant, post, post);
  return check_commander (foray, person, side, error) && chb_event_order (foray)->audit (foray, error)
         && chb_change_commit (change);
}

gboolean
chb_foray_place_all (ChbEvent *foray, const GPtrArray *people, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (foray), _ ("Place the Knights"));

  for (guint i = 0; i < people->len; i++)
    {
      const ChbKnight *person = people->pdata[i];

      if (chb_entrant_find (foray, person))
        return chb_refuse (error, _ ("%s is named twice"), chb_shown_name (person));
      if (!chb_foray_place (foray, person,
                            i % 2 == 0 || chb_foray_system (foray)->is_one_sided ? CHB_SIDE_A : CHB_SIDE_B, 0,
                            error))
        return FALSE;
    }
  return chb_change_commit (change);
}

gboolean
chb_foray_place_players (ChbEvent *foray, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (foray), _ ("Place the Knights"));

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (foray))
    if (person->player && person->state == CHB_STATE_ACTIVE
        && !chb_foray_place (foray, person, CHB_SIDE_A, 0, error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_foray_remove (ChbEntrant *entrant, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Leave a Knight Behind"));

  if (!chb_foray_can_change (chb_parent (entrant), error))
    return FALSE;
  /* A day that was set aside knows its men by their places in the list. */
  if (chb_draw_has_begun (chb_parent (entrant)))
    return chb_refuse (error, _ ("%s is in the record of the day that was set aside"),
                       chb_shown_name (chb_entrant_person (entrant)));
  chb_remove (entrant);
  return chb_change_commit (change);
}

ChbEvent *
chb_foray_play_today (ChbCampaign *campaign, const ChbEventKind *kind, const GPtrArray *people,
                      GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Battle"));
  ChbEvent *foray = chb_foray_plan (campaign, kind, "", campaign->today, error);
  ChbBout *waiting;

  if (!foray || !chb_foray_place_all (foray, people, error)
      || !chb_run_event (foray, CHB_TABLE_ABSENT, CHB_RUN_TO_THE_END, &waiting, error))
    return NULL;
  chb_owed_rolls_make_all (campaign);
  chb_change_commit (change);
  return foray;
}
