/* A lesser tourney as the GM designs it. Each act is one change. */
#pragma once

#include "model/records/chb-tournament.h"
#include "play/bouts/chb-event-kind.h"

typedef struct
{
  const char *name, *town, *host;
  gboolean recurs;
  int scale;
  gboolean has_own_fees;
  ChbMoney fees[CHB_N_RANKS]; /* the commoner's is for all who are no knights */
} ChbTourneyDesign;

/* Fees that have been paid stand. */
gboolean chb_tourney_design (ChbTournament *tourney, const ChbTourneyDesign *design, GError **error);
gboolean chb_tourney_add_event (ChbTournament *tourney, const ChbEventKind *kind, ChbDate date,
                                GError **error);

/* These two serve the Royal tournament too. A prize from the catalogue that is worth nothing takes its price
 * there, and one without a key is a valuable that has only its name. */
gboolean chb_event_set_prize (ChbEvent *event, const ChbPrize *wanted, GError **error);
gboolean chb_event_set_all_play_all (ChbEvent *event, gboolean all_play_all, GError **error);

/* The same design, programme and guests, beginning on @date. Places that have fallen empty are filled by its
 * rule. Pairings are not copied. NULL if it is refused. */
ChbTournament *chb_tourney_copy (const ChbTournament *tourney, const char *name, ChbDate date,
                                 GError **error);
/* As it closes: puts it on next year's calendar, if it recurs. */
void chb_tourney_recur (const ChbTournament *tourney);
