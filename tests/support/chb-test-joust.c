#include "support/chb-test-joust.h"

static void
arm (ChbFighter *knight)
{
  *knight = (ChbFighter){
    .can_die = TRUE,
    .lance = { .quality = 8, .attack_class = 5, .defence_class = 1, .impact = 4 },
    .shield = { .quality = 13, .defence_class = 3 },
    .sidearm[CHB_SIDEARM_MACE] = { .quality = 11, .attack_class = 3, .defence_class = 1, .impact = 6 },
    .shield_covers = chb_tables_find_gear (chb_test_tables (), "knight-shield", NULL)->covers,
    .horse = { .initiative = 43, .endurance = 16, .protection = 4, .war_saddle = TRUE }
  };
  for (int i = 0; i < CHB_N_ATTRIBUTES; i++)
    knight->attribute[i] = 13;
  for (int i = 0; i < CHB_N_SKILLS; i++)
    knight->skill[i] = 70;
  for (int i = 0; i < CHB_N_PLACES; i++)
    knight->armour[CHB_ASPECT_BLUNT][i] = 10;
}

ChbTestJoust *
chb_test_joust_new (void)
{
  ChbTestJoust *self = g_new0 (ChbTestJoust, 1);

  self->tables = *chb_test_tables ();
  self->a = &self->joust.contest.side[CHB_SIDE_A];
  self->b = &self->joust.contest.side[CHB_SIDE_B];
  self->lines = g_array_new (FALSE, FALSE, sizeof (ChbLine));
  arm (self->a);
  arm (self->b);
  return self;
}

void
chb_test_joust_free (ChbTestJoust *self)
{
  g_array_unref (self->lines);
  g_free (self);
}

void
chb_test_joust_play (ChbTestJoust *self, const ChbCue *script)
{
  g_array_unref (self->lines);
  self->lines = chb_test_play_step (&chb_joust_rules, &self->joust.contest, &self->tables, script);
}

const ChbLine *
chb_test_joust_line (const ChbTestJoust *self, int code, int nth)
{
  const ChbLine *line = chb_test_find_line (self->lines, code, nth);

  if (!line)
    g_error ("The step has no “%s” number %d", chb_phrase_for_code (chb_joust_phrases, code)->key, nth);
  return line;
}

int
chb_test_joust_count (const ChbTestJoust *self, int code)
{
  int count = 0;

  while (chb_test_find_line (self->lines, code, count))
    count++;
  return count;
}
