/* Fees, inspection and entries. A set of refusals is a bit for each ChbRefusal. */
#pragma once

#include "model/records/chb-bout.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-entry.h"

/* Refuses once it has closed. */
gboolean chb_tournament_check_open (const ChbTournament *tournament, GError **error);
/* All that stands between a person and the tournament, less what the GM has waived. */
guint chb_refusals_for_tournament (const ChbTournament *tournament, const ChbKnight *person);
/* The same, and the event's own inspection. */
guint chb_refusals_for_event (const ChbEvent *event, const ChbKnight *person);
/* Dead, or retired from the lists, which keeps nobody from a challenge. */
gboolean chb_is_gone_from (const ChbEvent *event, const ChbKnight *person);
/* What stops an entrant from taking part in his next bout. */
guint chb_refusals_for_bout (const ChbEvent *event, const ChbKnight *person);
/* The refusals of someone who would be in the event but for them; 0 for everyone else. */
guint chb_exception_for_event (const ChbEvent *event, const ChbKnight *person);
ChbMoney chb_fee_due (const ChbTournament *tournament, const ChbKnight *person);

/* Enters all who pass and want to, and collects their fees. Done again, it brings in those
 * who have come or been mended since. */
gboolean chb_register_everyone (ChbTournament *tournament, GError **error);
/* Collects his fee if need be. After the draw, see chb_draw_admit_late(). */
gboolean chb_enter (ChbEvent *event, ChbKnight *person, GError **error);
/* Before the draw. The event's own fee is returned; the tournament's stays paid. */
gboolean chb_strike_off (ChbEvent *event, ChbKnight *person, GError **error);
/* Within an open change. The second returns the event's own fee, and must come before the draw. */
void chb_invite (ChbTournament *tournament, const ChbKnight *person);
void chb_remove_entrant (ChbEntrant *entrant);

/* As the draw is first made, within its change: strikes off the dead and the retired, and records each player
 * character who is refused. */
void chb_close_entries (const ChbEvent *event);

/* It is on the programme and still to be drawn. */
gboolean chb_event_takes_entries (const ChbEvent *event);
/* It takes entries, and no refusal of his is beyond mending. */
gboolean chb_event_is_open_to (const ChbEvent *event, const ChbKnight *person);
gboolean chb_has_chosen_events (const ChbTournament *tournament, const ChbKnight *person);
/* He is a player character who is not in it, and whose player has not yet been asked at this tournament. */
gboolean chb_event_waits_for (const ChbEvent *event, const ChbKnight *person);
/* His player's answer: of the events that are open to him, he is in just these. */
gboolean chb_choose_events (ChbTournament *tournament, ChbKnight *person, const GPtrArray *events,
                            GError **error);

/* Replaces his waivers. */
gboolean chb_waive (ChbTournament *tournament, ChbKnight *person, guint refusals, GError **error);

/* Those of @refusals that money can mend, and what it would cost. */
guint chb_refusals_for_sale (guint refusals);
ChbMoney chb_cost_of_mending (const ChbKnight *person, guint refusals);
/* Whether money would mend them all, and he has it. */
gboolean chb_can_mend (const ChbKnight *person, guint refusals);
/* What he would have to borrow to pay his fee and pass the event's inspection. */
ChbMoney chb_shortfall (const ChbEvent *event, const ChbKnight *person);
/* Buys it all, or nothing. @cause may be NULL. */
gboolean chb_buy_what_is_missing (ChbKnight *person, guint refusals, const ChbBout *cause, GError **error);
