#include "play/tournament/chb-sign-up.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-weapon.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-trade.h"
#include "play/people/chb-prognosis.h"
#include "play/tournament/chb-registration.h"

static void
clear_obstacle (gpointer data)
{
  ChbObstacle *self = data;

  g_free (self->events);
  g_free (self->advice);
}

static guint
refusals_in (const ChbEvent *event, const ChbKnight *person)
{
  return chb_event_takes_entries (event) && !chb_entrant_find (event, person)
             ? chb_refusals_for_event (event, person)
             : 0;
}

static char *
advise_rest (const ChbKnight *person)
{
  ChbDate fit = chb_patient_expected_fit (person);
  g_autofree char *date = fit ? chb_date_describe (fit) : NULL;

  return date ? g_strdup_printf (_ ("Rest should mend it by %s."), date)
              : g_strdup (_ ("The wounds must be treated and heal."));
}

static void
advise_purchase (ChbObstacle *self, const ChbKnight *person)
{
  g_autofree char *sum = NULL;

  self->cost = chb_cost_of_mending (person, CHB_BIT (self->refusal));
  sum = chb_money_describe (self->cost);
  self->remedy = self->cost <= chb_knight_balance (person) ? CHB_REMEDY_MEND : CHB_REMEDY_BORROW;
  self->advice = self->remedy == CHB_REMEDY_MEND
                     ? g_strdup (_ ("Buy what is missing, or have a friend lend it."))
                     : g_strdup_printf (_ ("It costs %s: borrow that, or have a friend lend it."), sum);
}

static void
advise (ChbObstacle *self, const ChbKnight *person)
{
  static const struct
  {
    ChbRefusal refusal;
    ChbRemedy remedy;
    const char *advice;
  } plain[] = {
    { CHB_REFUSAL_GONE, CHB_REMEDY_NONE, N_ ("Only those who are in play can enter.") },
    { CHB_REFUSAL_COMMONER, CHB_REMEDY_NONE,
      N_ ("Only a knighting mends it: change the rank on the sheet.") },
    { CHB_REFUSAL_PROOF, CHB_REMEDY_MEND, N_ ("Show the heralds a proof.") },
    { CHB_REFUSAL_ARMOUR, CHB_REMEDY_SHOP, N_ ("Buy or borrow armour for the chest, and wear it.") },
    { CHB_REFUSAL_SOLID_LANCE, CHB_REMEDY_MEND, N_ ("Leave the solid lances in the baggage.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    if (plain[i].refusal == self->refusal)
      {
        self->remedy = plain[i].remedy;
        self->advice = g_strdup (_ (plain[i].advice));
        return;
      }
  if (chb_refusals_for_sale (CHB_BIT (self->refusal)))
    advise_purchase (self, person);
  else if (self->refusal == CHB_REFUSAL_FEE)
    {
      self->remedy = CHB_REMEDY_BORROW;
      self->advice = g_strdup (_ ("Borrow the money, or sell something."));
    }
  else
    self->advice = self->refusal == CHB_REFUSAL_UNFIT ? advise_rest (person)
                                                      : g_strdup (_ ("Only the host’s leave mends it."));
}

GArray *
chb_sign_up_obstacles (const ChbTournament *tournament, const ChbKnight *person)
{
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (ChbObstacle));
  guint all = 0;

  g_array_set_clear_func (obstacles, clear_obstacle);
  CHB_FOREACH_OF (ChbEvent, event, tournament)
    all |= refusals_in (event, person);
  for (int refusal = -1; (refusal = g_bit_nth_lsf (all, refusal)) >= 0;)
    {
      ChbObstacle obstacle = { (ChbRefusal) refusal };
      GString *events = g_string_new (NULL);

      CHB_FOREACH_OF (ChbEvent, event, tournament)
        if (refusals_in (event, person) & CHB_BIT (refusal))
          g_string_append (chb_text_separate (events, ", "), chb_event_title (event));
      obstacle.events = g_string_free (events, FALSE);
      advise (&obstacle, person);
      g_array_append_val (obstacles, obstacle);
    }
  return obstacles;
}

gboolean
chb_sign_up_mend (ChbKnight *person, guint refusals, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (person), _ ("Mend a Refusal"));

  if (refusals & CHB_BIT (CHB_REFUSAL_PROOF))
    CHB_SET (person, unproven, FALSE);
  if (refusals & CHB_BIT (CHB_REFUSAL_SOLID_LANCE))
    CHB_FOREACH_OF (ChbWeapon, weapon, person)
      if (chb_possession_is_at_hand (weapon) && chb_possession_role (weapon) == CHB_ROLE_LANCE
          && weapon->quality > chb_tables_of (person)->joust.lance_quality_limit)
        chb_stow (weapon, TRUE);
  if (refusals & CHB_BIT (CHB_REFUSAL_LANCES))
    refusals &= ~CHB_BIT (CHB_REFUSAL_NO_LANCE);
  return chb_buy_what_is_missing (person, refusals, NULL, error) && chb_change_commit (change);
}

gboolean
chb_sign_up_unasked (ChbEvent *next, ChbKnight *person, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (next), _ ("Entry"));
  g_autoptr (GPtrArray) events = g_ptr_array_new ();
  ChbTournament *tournament = chb_parent (next);

  for (int is_main = TRUE; is_main >= FALSE; is_main--)
    CHB_FOREACH_OF (ChbEvent, event, tournament)
      {
        guint refusals = refusals_in (event, person);
        gboolean buys = is_main && chb_can_mend (person, refusals) && chb_shortfall (event, person) == 0;

        if (chb_event_kind (event)->is_main != is_main || !chb_event_is_open_to (event, person)
            || (refusals && !buys && !(is_main && event == next)))
          continue;
        if (!chb_entrant_find (event, person)
            && !((!buys || chb_sign_up_mend (person, refusals, error)) && chb_enter (event, person, error)))
          return FALSE;
        g_ptr_array_add (events, event);
      }
  return chb_choose_events (tournament, person, events, error) && chb_change_commit (change);
}
