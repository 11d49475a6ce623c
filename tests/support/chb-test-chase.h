/* Chases to play by script. */
#pragma once

#include "events/chase/rules/chb-chase.h"
#include "support/chb-test-common.h"

#define CODE(name) CHB_CHASE_##name
#define BLACK(pips) ((ChbCue){ CHB_CHASE_DRAW, CHB_CARD (pips, CHB_SPADES) })
#define RED(pips) ((ChbCue){ CHB_CHASE_DRAW, CHB_CARD (pips, CHB_DIAMONDS) })
#define CUE(name, value) ((ChbCue){ CODE (name), value })
#define ORDER(name) CUE (ORDERS, CHB_RIDE_##name)
#define GO_TO(square) ORDER (TO), CUE (WHITHER, square)

/* The head start is over. On a bare table the Lady is at 1018 and the Lord at 0136, both facing east. */
typedef struct
{
  ChbChase chase;
  ChbRider *lady, *lord;
  GArray *lines; /* of the latest card */
} ChbTestChase;

static inline void
chb_test_chase_free (ChbTestChase *self)
{
  g_clear_pointer (&self->lines, g_array_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbTestChase, chb_test_chase_free)

/* The quarry has the figures of @folk, and has declared the @gait that she is at. */
static inline ChbTestChase *
chb_test_chase_new (ChbFolk folk, ChbGait gait, const char *terrain, int scouts)
{
  ChbTestChase *self = g_new0 (ChbTestChase, 1);
  ChbChaseSetup setup = { TRUE, { [CHB_RETINUE_SCOUTS] = scouts }, { 1018, 136 } };

  CHB_ASSERT_OK (chb_landmarks_parse, terrain, setup.landmarks);
  chb_chase_set_out (&self->chase, &setup, chb_test_tables ());
  self->chase.card = 1;
  self->chase.n_ignored = 2;
  self->lady = &self->chase.ground.riders[0];
  self->lord = &self->chase.ground.riders[1];
  self->lady->prowess = chb_test_tables ()->chase.folk[folk];
  self->lady->gait = self->lady->declared = gait;
  return self;
}

static inline void
chb_test_chase_play (ChbTestChase *self, gboolean is_strict, const ChbCue *script)
{
  g_clear_pointer (&self->lines, g_array_unref);
  self->lines = (is_strict ? chb_test_play_step : chb_test_play_step_loosely) (
      &chb_chase_rules, &self->chase.contest, chb_test_tables (), script);
}

/* It must be there. */
static inline const ChbLine *
chb_test_chase_line (const ChbTestChase *self, int code, int nth)
{
  const ChbLine *line = chb_test_find_line (self->lines, code, nth);

  g_assert_nonnull (line);
  return line;
}

#define PLAY(t, ...) chb_test_chase_play (t, TRUE, CHB_SCRIPT (__VA_ARGS__))
#define PLAY_LOOSELY(t, ...) chb_test_chase_play (t, FALSE, CHB_SCRIPT (__VA_ARGS__))
#define TOLD(t, name) (chb_test_find_line ((t)->lines, CODE (name), 0) != NULL)
#define FIGURE(t, name, nth, index) (chb_test_chase_line (t, CODE (name), nth)->figures.n[index])
/* At the @nth time of asking, in halves. */
#define MP_LEFT(t, nth) FIGURE (t, ORDERS, nth, CHB_ORDERS_HALVES)
#define OFFERS(t, nth, order)                                                                                \
  chb_line_allows (chb_test_chase_line (t, CODE (ORDERS), nth), CHB_RIDE_##order, NULL)
