#include "play/tournament/chb-draw.h"
#include "play/tournament/chb-pairings.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/store/chb-change.h"
#include "play/bouts/chb-event-format.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-shown-names.h"
#include "play/money/chb-wagers.h"
#include "play/realm/chb-realm.h"
#include "play/tournament/chb-knockout-format.h"
#include "play/tournament/chb-registration.h"
#include "rules/contest/chb-knockout.h"

/* In a first round of @size places the best meets the worst. A seed past the last is a bye. */
static gboolean
meets_kin (const GPtrArray *seeds, guint size, guint seed)
{
  return size - 1 - seed < seeds->len
         && chb_kinship (seeds->pdata[seed], seeds->pdata[size - 1 - seed]) != CHB_KIN_NONE;
}

static void
swap_seeds (GPtrArray *seeds, guint a, guint b)
{
  gpointer first = seeds->pdata[a];

  seeds->pdata[a] = seeds->pdata[b];
  seeds->pdata[b] = first;
}

static gboolean
part_by_swapping (GPtrArray *seeds, guint size, guint seed, guint other)
{
  swap_seeds (seeds, seed, other);
  if (!meets_kin (seeds, size, seed) && !meets_kin (seeds, size, other))
    return TRUE;
  swap_seeds (seeds, seed, other);
  return FALSE;
}

/* The lower seed of two kinsmen changes places with the nearest who will do, so that the seeding holds. */
static void
keep_kin_apart (GPtrArray *seeds)
{
  guint size = 1U << chb_knockout_rounds ((int) seeds->len);

  for (guint seed = size / 2; seed < seeds->len; seed++)
    for (guint step = 1; step < seeds->len && meets_kin (seeds, size, seed); step++)
      if (!(seed + step < seeds->len && part_by_swapping (seeds, size, seed, seed + step)) && step <= seed)
        part_by_swapping (seeds, size, seed, seed - step);
}

gboolean
chb_draw_has_begun (const ChbEvent *event)
{
  CHB_FOREACH_OF (ChbBout, bout, event)
    if ((chb_bout_has_ended (bout) && bout->ending != CHB_ENDING_BYE)
        || chb_record_next_referrer_of_any_kind (bout, 0))
      return TRUE;
  return FALSE;
}

gboolean
chb_draw (ChbEvent *event, ChbDrawMethod method, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Draw"));
  g_autoptr (GPtrArray) seeds = g_ptr_array_new ();
  ChbRng rng = chb_rng_branch (chb_event_stream (event, "draw"), event->draws);

  if (chb_draw_has_begun (event) || chb_belongs_to_challenge (event))
    return chb_refuse (error, _ ("The draw cannot be made again once a bout has been played"));
  while (CHB_FIRST_OF (ChbBout, event))
    chb_remove (CHB_FIRST_OF (ChbBout, event));
  if (event->stage == CHB_STAGE_OPEN && !chb_is_held_apart (event))
    chb_close_entries (event);

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    g_ptr_array_add (seeds, chb_entrant_person (entrant));
  chb_rng_shuffle (&rng, seeds);
  /* The sort is stable, so equals stay shuffled. */
  if (method == CHB_DRAW_SEEDED)
    g_ptr_array_sort (seeds, chb_knight_compare_renown);
  if (chb_event_is_knockout (event) && seeds->len > 2)
    keep_kin_apart (seeds);

  CHB_SET (event, draws, event->draws + 1);
  CHB_SET (event, stage, seeds->len > 0 ? CHB_STAGE_DRAWN : CHB_STAGE_FINISHED);
  chb_pairings_seat (event, seeds);
  if (seeds->len > 0)
    chb_event_format (event)->lay_out (event, seeds);
  chb_wagers_settle (event);
  return chb_change_commit (change);
}

gboolean
chb_draw_can_move (const ChbEvent *event, const ChbKnight *person)
{
  const ChbBout *bout = chb_bouts_first_of (event, person);

  return bout && chb_event_is_knockout (event) && chb_knockout_can_reseat (bout);
}

gboolean
chb_draw_swap (ChbEvent *event, ChbKnight *a, ChbKnight *b, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (event), _ ("Swap Places"));

  const ChbKnight *people[] = { a, b };
  ChbBout *bouts[2];
  ChbSide sides[2];

  if (a == b)
    return chb_refuse (error, _ ("Choose two different entrants"));
  for (int i = 0; i < 2; i++)
    {
      bouts[i] = chb_bouts_first_of (event, people[i]);
      if (!bouts[i])
        return chb_refuse (error, _ ("%s is not in the draw"), chb_shown_name (people[i]));
      if (!chb_draw_can_move (event, people[i]))
        return chb_refuse (error, _ ("%s has already fought"), chb_shown_name (people[i]));
      sides[i] = bouts[i]->side[CHB_SIDE_A] == chb_id (people[i]) ? CHB_SIDE_A : CHB_SIDE_B;
    }
  chb_knockout_seat (bouts[0], sides[0], b);
  chb_knockout_seat (bouts[1], sides[1], a);
  chb_wagers_settle (event);
  return chb_change_commit (change);
}

gboolean
chb_draw_admit_late (ChbEvent *event, const ChbKnight *latecomer, GError **error)
{
  if (CHB_FIRST_OF (ChbBout, event))
    return chb_event_format (event)->admit_late (event, latecomer, error);
  /* It was over only because nobody had entered. */
  CHB_SET (event, stage, CHB_STAGE_OPEN);
  return TRUE;
}
