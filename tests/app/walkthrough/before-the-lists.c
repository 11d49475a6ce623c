/* The GM's preparation, and the first game night: registration and the draw. */
#include "app/tables/chb-record-view.h"
#include "campaign/chb-ledger-as-of.h"
#include "chb-walk.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-entry.h"
#include "model/store/chb-campaign.h"
#include "play/people/chb-fighter-builder.h"

#define ACTORS CHB_SOURCE_DIR "/tests/app/walkthrough/actors/"

static const char names[] = DAGALD
    "\n" HEIR "\n" RIVAL "\nSir Anwel\nSir Borun\nSir Cadoc\nSir Edric\nSir Fulke\nSir Garan\nSir Hewe\n"
    "Sir Idris\nSir Joram\nSir Kelden\nSir Lorn\nSir Madoc\nSir Nevyn\nSir Osric\nSir Pell\nSir Quin\n"
    "Sir Sewell\nSir Tavish\nSir Ulmer\nSir Varro\nSir Wystan\nSir Yorath\n";

static const char *const players[] = { ALDO, BREN, CERYS, DUNN };

static void
start_the_year (ChbWalk *self)
{
  chb_drive_shoot ("welcome");
  chb_drive_press ("New Campaign…");
  chb_drive_fill ("year", "720");
  chb_drive_fill ("knights", "0");
  chb_drive_fill ("commoners", "0");
  chb_drive_fill ("seed", "720");
  chb_drive_shoot ("new-campaign");
  chb_walk_confirm ("Create");
  self->year = 720;
  chb_drive_see ("Bring in your knights");
  chb_drive_see ("23 Nolus 720");
  chb_drive_see ("Not saved yet");
  chb_drive_shoot ("empty-campaign");
}

static void
import_the_players (const ChbWalk *self)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_object_unref);
  ChbRecordView *preview;

  chb_drive_drop (self->window, (const char *const[]){ ACTORS "aldo.json", ACTORS "bren.json",
                                                       ACTORS "cerys.json", ACTORS "dunn.json", NULL });
  chb_drive_see ("New: 4");
  chb_drive_see ("Endurance 13 is Condition 65 / 5");
  chb_drive_see ("Nobody from Foundry comes with a horse");
  preview = CHB_RECORD_VIEW (chb_drive_find ("ChbRecordView"));
  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    g_ptr_array_add (all, g_list_model_get_item (chb_record_view_get_rows (preview), i));
  chb_record_view_select_many (preview, all);
  chb_drive_see ("holds for 3 more");
  chb_drive_fill ("player", "yes");
  chb_drive_shoot ("import-preview");
  chb_walk_confirm ("Import");
  chb_drive_see ("Equip These 4 As…");
  chb_drive_shoot ("imported");
  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_assert_true (chb_walk_person (self, players[i])->player);
      g_assert_null (chb_knight_horse (chb_walk_person (self, players[i])));
    }
  g_assert_false (chb_knight_is_gentle (chb_walk_person (self, DUNN)));
  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    chb_drive_roll_everything (self->window, players[i]);
}

static void
equip (const ChbWalk *self, const char *name, const char *kit)
{
  chb_walk_show (self, chb_walk_person (self, name));
  chb_drive_press ("Gear");
  chb_drive_press ("Equip As…");
  chb_drive_fill ("kit", kit);
  chb_walk_confirm ("Equip");
  g_assert_nonnull (chb_knight_horse (chb_walk_person (self, name)));
}

static void
fit_out_the_players (const ChbWalk *self)
{
  equip (self, BREN, "bachelor");
  equip (self, ALDO, "poor");
  chb_drive_act (self->window, "act.edit", chb_knight_lance (chb_walk_person (self, ALDO)));
  chb_drive_fill ("quantity", "2");
  chb_walk_confirm ("Apply");
  chb_drive_see ("2 × Jousting lance");
  chb_drive_shoot ("gear");

  equip (self, CERYS, "wealthy");
  chb_drive_press ("About");
  chb_drive_fill ("alias", GREY_KNIGHT);
  chb_drive_fill ("unproven", "yes");
  chb_drive_shoot ("disguise");
}

static void
fill_the_field (const ChbWalk *self)
{
  ChbKnight *dagald, before;

  chb_drive_act (self->window, "act.paste", NULL);
  chb_drive_fill ("roster", names);
  chb_drive_press ("Preview");
  chb_drive_see ("New: 25");
  chb_walk_confirm ("Import");
  chb_drive_press ("Equip These 25 As…");
  chb_drive_fill ("kit", "bachelor");
  chb_walk_confirm ("Equip");
  dagald = chb_walk_person (self, DAGALD);
  before = *dagald;

  chb_drive_act (self->window, "act.generate", NULL);
  chb_drive_shoot ("generate");
  chb_walk_confirm ("Generate");
  chb_drive_act (self->window, "act.generate", NULL);
  chb_drive_fill ("commoners", "2");
  chb_walk_confirm ("Generate");
  g_assert_true (chb_walk_person (self, DAGALD) == dagald);
  g_assert_cmpmem (dagald->attribute, sizeof dagald->attribute, before.attribute, sizeof before.attribute);
  g_assert_cmpmem (dagald->skill, sizeof dagald->skill, before.skill, sizeof before.skill);

  chb_walk_show (self, dagald);
  chb_drive_press ("About");
  chb_drive_fill ("secret", "He carries a solid lance.");
  g_assert_cmpstr (dagald->secret, ==, "He carries a solid lance.");
  chb_drive_shoot ("secret");
  chb_walk_turn_to (self, "today");
  chb_drive_see ("300 knights · 62 commoners");
}

void
chb_walk_preparation (ChbWalk *self)
{
  g_autofree char *path = chb_drive_path ("Olokand.chelebin");

  start_the_year (self);
  import_the_players (self);
  fit_out_the_players (self);
  fill_the_field (self);

  chb_drive_press ("Save");
  chb_drive_choose_file (path);
  chb_drive_wait_until_saved (self->window);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (self->window)), ==, "Olokand");
  chb_drive_see ("Saved");
  chb_drive_see ("The Joust: Cannot pay the fee. Too few lances");
  g_assert_false (chb_drive_shows ("The Grand Melee: Cannot pay"));
  g_assert_false (chb_drive_shows ("Not a knight"));
  chb_drive_shoot ("today");
}

static void
collect_the_fees (const ChbWalk *self)
{
  const ChbEvent *joust = chb_walk_event (self, "joust");

  chb_drive_press ("Collect the Fees");
  chb_drive_see ("13 Larane 720");
  chb_drive_see ("Exceptions");
  g_assert_cmpuint (chb_record_view_count (CHB_RECORD_VIEW (chb_drive_find ("ChbRecordView"))), <, 30);
  g_assert_cmpint (chb_entrants_count (joust), >, 100);
  g_assert_nonnull (chb_entrant_find (joust, chb_walk_person (self, BREN)));
  g_assert_cmpint (chb_knight_balance (chb_walk_person (self, BREN)), ==, (2400 - 24) * CHB_PENNY);
}

static void
mend_the_exceptions (const ChbWalk *self)
{
  const ChbEvent *joust = chb_walk_event (self, "joust");
  ChbKnight *aldo = chb_walk_person (self, ALDO), *cerys = chb_walk_person (self, CERYS);

  chb_walk_select (aldo);
  chb_drive_see ("Has 10d, and owes a fee of 2s");
  chb_drive_shoot ("exceptions");
  chb_drive_press ("Borrow…");
  chb_drive_pick ("The outside world", BREN);
  chb_drive_fill ("days", "720");
  chb_drive_shoot ("loan");
  chb_walk_confirm ("Lend");
  chb_drive_press ("Buy What Is Missing for 5s");
  chb_drive_press ("Enter");
  g_assert_nonnull (chb_entrant_find (joust, aldo));
  g_assert_cmpint (chb_possessions_count_role (aldo, CHB_ROLE_LANCE), ==, 3);
  g_assert_cmpint (chb_knight_balance (aldo), ==, 0);
  g_assert_cmpint (chb_debts_as_of (aldo, NULL), ==, (24 + 60 - 10) * CHB_PENNY);

  chb_walk_select (chb_walk_person (self, DUNN));
  chb_drive_see ("Not a knight");
  chb_drive_see ("This cannot be waived");
  g_assert_null (chb_entrant_find (joust, chb_walk_person (self, DUNN)));

  chb_walk_select (cerys);
  chb_drive_see ("No proof of knighthood");
  chb_drive_press ("Waive");
  chb_drive_press ("Enter");
  chb_drive_see ("Known to the players as " GREY_KNIGHT);
  g_assert_nonnull (chb_entrant_find (joust, cerys));
  chb_drive_shoot ("waiver");
}

/* Two of the generated crowd who meet, in that quarter of the first round or after it. */
static ChbBout *
find_strangers (const ChbWalk *self, int quarter)
{
  const ChbEvent *joust = chb_walk_event (self, "joust");
  ChbId last_named = chb_id (chb_walk_person (self, "Sir Yorath"));
  int slots = 0;

  CHB_FOREACH_OF (ChbBout, bout, joust)
    slots += bout->round == 1 ? 1 : 0;
  CHB_FOREACH_OF (ChbBout, bout, joust)
    if (bout->round == 1 && bout->slot >= quarter * slots / 4 && bout->side[CHB_SIDE_A] > last_named
        && bout->side[CHB_SIDE_B] > last_named)
      return bout;
  g_assert_not_reached ();
}

static void
swap_into (const ChbWalk *self, const char *name, const ChbBout *bout, ChbSide side)
{
  const ChbKnight *person = chb_walk_person (self, name);

  chb_drive_act (self->window, "act.swap", chb_entrant_find (chb_parent (bout), person));
  chb_drive_pick (", who ", chb_bout_person (bout, side)->name);
  chb_walk_confirm ("Swap");
  g_assert_true (chb_bout_person (bout, side) == person);
}

static void
make_the_draw (const ChbWalk *self)
{
  const ChbBout *bout;

  chb_drive_press ("Make the Draw");
  chb_drive_see ("14 Larane 720");
  bout = find_strangers (self, 0);
  swap_into (self, HEIR, bout, CHB_SIDE_B);
  swap_into (self, BREN, bout, CHB_SIDE_A);
  swap_into (self, CERYS, find_strangers (self, 2), CHB_SIDE_A);
  bout = find_strangers (self, 1);
  swap_into (self, RIVAL, bout, CHB_SIDE_B);
  swap_into (self, ALDO, bout, CHB_SIDE_A);
  chb_drive_shoot ("draw");
}

static void
admit_a_latecomer (const ChbWalk *self)
{
  const ChbBout *bout;

  chb_drive_act (self->window, "act.add-person", NULL);
  chb_drive_fill ("name", "Sir Tardy");
  chb_drive_fill ("rank", "landed");
  chb_walk_confirm ("Add");
  chb_walk_turn_to (self, "tournament");
  chb_drive_press ("Entries");
  chb_drive_choose ("Not entered");
  chb_walk_select (chb_walk_person (self, "Sir Tardy"));
  chb_drive_press ("Enter in Place of a Bye");
  chb_drive_shoot ("latecomer");
  bout = chb_walk_bout (self, "joust", "Sir Tardy");
  g_assert_cmpint (bout->round, ==, 1);
  g_assert_true (bout->side[CHB_SIDE_A] && bout->side[CHB_SIDE_B]);
}

void
chb_walk_registration (ChbWalk *self)
{
  g_autofree char *draw = NULL;

  collect_the_fees (self);
  mend_the_exceptions (self);
  make_the_draw (self);
  admit_a_latecomer (self);

  chb_walk_choose_report (self, "The Draw");
  chb_drive_shoot ("printed-draw");
  draw = chb_walk_print ();
  chb_assert_holds (draw, "Sir Tardy");
  chb_assert_holds (draw, GREY_KNIGHT);
  chb_assert_lacks (draw, CERYS);
  chb_walk_save (self);
}
