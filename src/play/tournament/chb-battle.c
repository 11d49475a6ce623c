#include "play/tournament/chb-battle.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-programme.h"

const ChbTerm chb_battle_days[] = {
  { "undecided", NULL },
  { "a", N_ ("{who} won the day") },
  { "b", N_ ("{other} won the day") },
  { "drawn", N_ ("Neither side won the day") },
  { NULL, NULL },
};

static void
store_setup (ChbEvent *battle, gconstpointer setup)
{
  g_autoptr (GString) text = g_string_new (NULL);

  chb_slots_append (chb_battle_system (battle)->setup.slots, setup, text);
  CHB_SET_TEXT (battle, setup, text->str);
}

static gboolean
check_commander (const ChbEvent *battle, const ChbKnight *person, ChbSide side, GError **error)
{
  const ChbEntrant *entrant = chb_entrant_find (battle, person);

  return !person
         || (battle->commanders[chb_other (side)] != chb_id (person)
             && (!entrant || chb_entrant_side (entrant) == side))
         || chb_refuse (error, _ ("%s is on the other side"), chb_shown_name (person));
}

GPtrArray *
chb_battles_list (const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) programme = chb_programme_list (campaign, NULL);
  GPtrArray *battles = g_ptr_array_new ();

  for (guint i = 0; i < programme->len; i++)
    if (chb_belongs_to_battle (programme->pdata[i]))
      g_ptr_array_add (battles, chb_occasion_event (programme->pdata[i]));
  return battles;
}

gpointer
chb_battle_read_setup (const ChbEvent *battle, GError **error)
{
  const ChbBattleSystem *system = chb_battle_system (battle);
  g_autofree gpointer setup = g_malloc0 (system->setup.size);
  g_autofree char *text = g_strstrip (g_strdup (battle->setup));
  const ChbSlot *bad = chb_slots_parse (system->setup.slots, text, setup);

  if (bad)
    {
      chb_invalid (error, _ ("The set-up has no good value for “%s”"), bad->name);
      return NULL;
    }
  return !system->setup.check || system->setup.check (setup, error) ? g_steal_pointer (&setup) : NULL;
}

ChbEvent *
chb_battle_plan (ChbCampaign *campaign, const ChbEventKind *kind, const char *name, ChbDate date,
                 GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("New Battle"));
  g_autofree gpointer setup = g_malloc0 (kind->system->setup.size);
  ChbEvent *battle =
      chb_programme_add_battle (campaign, kind->key, *name ? name : _ (kind->system->title), date, error);

  if (!battle)
    return NULL;
  kind->system->setup.stock (setup, chb_campaign_tables (campaign));
  store_setup (battle, setup);
  kind->format->lay_out (battle, NULL);
  CHB_SET (battle, stage, CHB_STAGE_DRAWN);
  chb_change_commit (change);
  return battle;
}

gboolean
chb_battle_name (ChbEvent *battle, const ChbBattleNames *names, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (battle), _ ("Name the Sides"));
  ChbTournament *holder = chb_parent (battle);

  CHB_SET_TEXT (holder, name, *names->name ? names->name : _ (chb_battle_system (battle)->title));
  CHB_FOREACH_SIDE (side)
    {
      CHB_SET_TEXT (battle, side_names[side], names->sides[side]);
      CHB_SET (battle, commanders[side], chb_id (names->commanders[side]));
    }
  CHB_FOREACH_SIDE (side)
    if (!check_commander (battle, names->commanders[side], side, error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_battle_can_change (const ChbEvent *battle, GError **error)
{
  return !chb_bout_has_begun (chb_event_team_bout (battle))
         || chb_refuse (error, _ ("%s has begun"), chb_event_title (battle));
}

gboolean
chb_battle_set_up (ChbEvent *battle, gconstpointer setup, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (battle), _ ("Set Up the Forces"));
  g_autofree gpointer stored = NULL;

  if (!chb_battle_can_change (battle, error))
    return FALSE;
  store_setup (battle, setup);
  stored = chb_battle_read_setup (battle, error);
  return stored && chb_change_commit (change);
}

gboolean
chb_battle_place (ChbEvent *battle, const ChbKnight *person, ChbSide side, int post, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (battle), _ ("Place a Knight"));
  ChbEntrant *entrant = chb_entrant_find (battle, person);

  if (!chb_battle_can_change (battle, error))
    return FALSE;
  if (person->state != CHB_STATE_ACTIVE)
    return chb_refuse (error, _ ("%s is dead or retired"), chb_shown_name (person));
  if (!entrant)
    entrant = CHB_ADD (ChbEntrant, chb_campaign_of (battle), battle);
  CHB_SET (entrant, person, chb_id (person));
  CHB_SET (entrant, team, CHB_TEAM_NORTH + (int) side);
  CHB_SET (entrant, post, post);
  return check_commander (battle, person, side, error) && chb_event_format (battle)->audit (battle, error)
         && chb_change_commit (change);
}

gboolean
chb_battle_place_all (ChbEvent *battle, const GPtrArray *people, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (battle), _ ("Place the Knights"));

  for (guint i = 0; i < people->len; i++)
    {
      const ChbKnight *person = people->pdata[i];

      if (chb_entrant_find (battle, person))
        return chb_refuse (error, _ ("%s is named twice"), chb_shown_name (person));
      if (!chb_battle_place (battle, person,
                             i % 2 == 0 || chb_battle_system (battle)->is_one_sided ? CHB_SIDE_A : CHB_SIDE_B,
                             0, error))
        return FALSE;
    }
  return chb_change_commit (change);
}

gboolean
chb_battle_place_players (ChbEvent *battle, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (battle), _ ("Place the Knights"));

  CHB_FOREACH (ChbKnight, person, chb_campaign_of (battle))
    if (person->player && person->state == CHB_STATE_ACTIVE
        && !chb_battle_place (battle, person, CHB_SIDE_A, 0, error))
      return FALSE;
  return chb_change_commit (change);
}

gboolean
chb_battle_remove (ChbEntrant *entrant, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (entrant), _ ("Leave a Knight Behind"));

  if (!chb_battle_can_change (chb_parent (entrant), error))
    return FALSE;
  /* A day that was set aside knows its men by their places in the list. */
  if (chb_draw_has_begun (chb_parent (entrant)))
    return chb_refuse (error, _ ("%s is in the record of the day that was set aside"),
                       chb_shown_name (chb_entrant_person (entrant)));
  chb_remove (entrant);
  return chb_change_commit (change);
}
