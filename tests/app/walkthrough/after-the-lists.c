/* Ransoms and the close; then a mistake, healing, the road home and the next year. */
#include "campaign/chb-calendar.h"
#include "campaign/chb-ledger-as-of.h"
#include "campaign/chb-owed-rolls.h"
#include "chb-walk.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-knight.h"
#include "model/records/chb-ransom.h"
#include "model/records/chb-tournament.h"
#include "model/store/chb-campaign.h"
#include "play/bouts/chb-battle-system.h"
#include "play/bouts/chb-event-kind.h"
#include "play/money/chb-captures.h"
#include "play/money/chb-ransoms.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-battle.h"
#include "play/tournament/chb-registration.h"

#define HALANE 8

static ChbRansom *
ransom_of (const ChbKnight *captive)
{
  CHB_FOREACH (ChbRansom, ransom, chb_campaign_of (captive))
    if (ransom->captive == chb_id (captive))
      return ransom;
  return NULL;
}

static ChbKnight *
find_free (const ChbWalk *self, ChbRank rank)
{
  CHB_FOREACH (ChbKnight, person, chb_walk_campaign (self))
    if (person->rank == rank && person->state == CHB_STATE_ACTIVE && !ransom_of (person))
      return person;
  g_assert_not_reached ();
}

static ChbRansom *
rule_a_capture (const ChbWalk *self, const ChbKnight *captive, const ChbKnight *captor)
{
  chb_drive_press ("New Ransom…");
  chb_drive_pick ("Nobody", captive->name);
  chb_drive_pick ("Nobody", captor->name);
  chb_walk_confirm ("Add");
  g_assert_true (chb_ransom_captor (ransom_of (captive)) == captor);
  return ransom_of (captive);
}

static void
trade_an_earl (const ChbWalk *self)
{
  ChbRansom *earl = rule_a_capture (self, find_free (self, CHB_RANK_EARL), find_free (self, CHB_RANK_LANDED));
  g_autoptr (GPtrArray) knights = g_ptr_array_new ();

  chb_drive_press ("More");
  chb_drive_press ("Trade…");
  CHB_FOREACH (ChbRansom, ransom, chb_walk_campaign (self))
    if (knights->len < 3 && chb_ransom_can_be_traded (ransom)
        && chb_captive_worth (chb_ransom_captive (ransom)) == 1)
      {
        g_autofree char *search = g_strconcat (chb_ransom_captive (ransom)->name, " (1)", NULL);

        chb_drive_pick ("Nobody", search);
        g_ptr_array_add (knights, ransom);
      }
  chb_drive_shoot ("trade");
  chb_walk_confirm ("Trade");
  g_assert_true (earl->traded);
  g_assert_cmpuint (knights->len, ==, 3);
  for (guint i = 0; i < knights->len; i++)
    g_assert_cmpint (chb_ransom_state (knights->pdata[i]), ==, CHB_RANSOM_TRADED);
}

static void
ransom_bren (ChbWalk *self)
{
  const ChbKnight *bren = chb_walk_person (self, BREN), *captor = chb_walk_person (self, RIVAL);
  ChbHorse *horse = chb_knight_horse (bren);
  ChbMoney purse = chb_knight_balance (bren);
  ChbRansom *ransom = rule_a_capture (self, bren, captor);

  chb_drive_act (self->window, "act.edit", horse);
  chb_drive_fill ("name", "Ashfoot");
  chb_drive_fill ("lame-until", "1 Agrazhar 720");
  chb_walk_confirm ("Apply");

  chb_drive_press ("More");
  chb_drive_press ("Renegotiate…");
  chb_drive_fill ("amount", "1,200d");
  chb_walk_confirm ("Agree");
  chb_drive_press ("Settle…");
  chb_drive_pick ("Add Goods", "ashfoot");
  chb_drive_see ("lame until 1 Agrazhar");
  chb_drive_fill ("value", "720d");
  chb_drive_fill ("coin", "180d");
  chb_drive_fill ("due", "1 Halane 720");
  chb_drive_see ("£1 5s will remain as a debt");
  chb_drive_shoot ("settlement");
  chb_walk_confirm ("Settle");
  chb_drive_see (BREN " owes £1 5s to " RIVAL " by 1 Halane 720");
  g_assert_cmpint (chb_knight_balance (bren), ==, purse - 180 * CHB_PENNY);
  g_assert_true (chb_parent (horse) == captor);
  g_assert_false (chb_horse_is_fit (horse));
  g_assert_true (chb_refusals_for_bout (chb_walk_event (self, "joust"), bren) & CHB_BIT (CHB_REFUSAL_HORSE));

  chb_drive_act (self->window, "act.chronicle", horse);
  chb_drive_see ("Ashfoot passes from " BREN " to " RIVAL);
  chb_drive_see ("carries " BREN " in 2 bouts, and wins 1");
  chb_drive_shoot ("horse-history");
  gtk_window_close (GTK_WINDOW (chb_drive_topmost ()));
  self->horse = chb_id (horse);
  self->brens_ransom = chb_id (ransom);
}

static void
pardon_the_baron (const ChbWalk *self)
{
  const ChbRansom *ransom =
      rule_a_capture (self, find_free (self, CHB_RANK_BARON), chb_walk_person (self, CERYS));

  chb_drive_press ("More");
  chb_drive_press ("Pardon…");
  chb_drive_fill ("amount", "£2");
  chb_walk_confirm ("Pardon");
  g_assert_cmpint (chb_ransom_outstanding (ransom), ==, ransom->amount - 2 * CHB_POUND);
  chb_drive_press ("Settle…");
  chb_drive_fill ("coin", "£1");
  chb_drive_fill ("due", "1 Nolus 722");
  chb_walk_confirm ("Settle");
}

/* His own prisoner may have paid him since. */
static gboolean
has_paid_all_he_could (const ChbRansom *ransom)
{
  ChbMoney balance = chb_knight_balance (chb_ransom_captive (ransom));

  CHB_FOREACH_OF (ChbRansom, later, chb_ransom_captive (ransom))
    balance -= later->captor == ransom->captive && chb_id (later) > chb_id (ransom) ? later->paid : 0;
  return balance <= 0;
}

static void
close_the_tournament (const ChbWalk *self)
{
  const ChbTournament *tournament = chb_parent (chb_walk_event (self, "joust"));

  chb_drive_press ("Settle the Rest");
  CHB_FOREACH_OPEN (ChbRansom, ransom, chb_walk_campaign (self))
    g_assert_true (chb_ransom_involves_player (ransom) || has_paid_all_he_could (ransom));
  chb_drive_shoot ("ransom-ledger");
  chb_walk_turn_to (self, "today");
  chb_drive_shoot ("before-the-close");
  chb_drive_press ("Close the Tournament");
  chb_drive_see ("This is still open");
  chb_drive_see (BREN " owes £1 5s of a ransom to " RIVAL);
  chb_drive_see (ALDO " is badly hurt");
  chb_drive_shoot ("close");
  chb_walk_make_rolls (self);
  chb_walk_confirm ("Close");
  g_assert_true (tournament->closed);
}

static void
print_for_the_players (const ChbWalk *self, const char *title, const char *wanted)
{
  g_autofree char *text = NULL;

  chb_walk_choose_report (self, title);
  text = chb_walk_print ();
  chb_assert_holds (text, wanted);
  chb_assert_lacks (text, CERYS);
  chb_assert_lacks (text, "solid lance");
  chb_assert_lacks (text, "wrong shield");
}

static void
print_everything (ChbWalk *self)
{
  static const char *const readers[] = { ALDO, BREN, CERYS, DUNN };
  const char *shown = "For all the players";
  g_autofree char *programme = NULL;

  chb_walk_choose_report (self, "Results");
  chb_drive_shoot ("results");
  self->results = chb_walk_print ();
  chb_assert_holds (self->results, chb_event_champion (chb_walk_event (self, "joust"))->name);
  chb_assert_holds (self->results, GREY_KNIGHT);
  chb_assert_lacks (self->results, CERYS);
  print_for_the_players (self, "Ransoms", GREY_KNIGHT);
  print_for_the_players (self, "Injuries", "right forearm");

  /* Under her own name she would stand before him. */
  chb_walk_choose_report (self, "Programme and Arms");
  programme = chb_walk_print ();
  chb_assert_holds (programme, RIVAL);
  g_assert_true (strstr (programme, GREY_KNIGHT) > strstr (programme, RIVAL));

  chb_walk_choose_report (self, "A Player’s Page");
  for (gsize i = 0; i < G_N_ELEMENTS (readers); shown = readers[i++])
    {
      g_autofree char *page = NULL;

      chb_drive_pick (shown, readers[i]);
      page = chb_walk_print ();
      chb_assert_holds (page, readers[i]);
      g_assert_cmpint (strstr (page, CERYS) != NULL, ==, g_str_equal (readers[i], CERYS));
      if (i == 0)
        chb_drive_shoot ("players-page");
    }
  chb_drive_pick (shown, "for all");
}

void
chb_walk_ransoms (ChbWalk *self)
{
  chb_walk_turn_to (self, "ledgers");
  chb_drive_press ("Ransoms");
  trade_an_earl (self);
  ransom_bren (self);
  pardon_the_baron (self);
  close_the_tournament (self);
  print_everything (self);
}

static void
amend_a_bout (const ChbWalk *self)
{
  ChbBout *bout = CHB_FIND (ChbBout, chb_walk_campaign (self), self->broken_arm);
  const ChbInjury *arm = CHB_FIRST_OF (ChbInjury, bout);
  const ChbKnight *aldo = chb_walk_person (self, ALDO);
  ChbMoney purse = chb_knight_balance (aldo);

  chb_walk_turn_to (self, "chronicle");
  chb_drive_press ("Bouts");
  gtk_editable_set_text (GTK_EDITABLE (chb_drive_find ("GtkSearchEntry")), ALDO);
  chb_drive_see (ALDO " unhorses " RIVAL);
  chb_walk_select (bout);
  chb_drive_shoot ("find-a-bout");
  chb_drive_press ("Annotate or Amend…");
  chb_drive_see ("What Hangs on It");
  chb_drive_see ("right forearm");
  chb_drive_fill ("note", "Played with the wrong shield");
  chb_drive_fill ("amount", "1s");
  chb_drive_fill ("points", "22");
  chb_drive_shoot ("amendment");
  chb_walk_confirm ("Enter");
  chb_drive_see ("with a note");
  g_assert_true (chb_bout_loser (bout) == aldo);
  g_assert_cmpint (arm->points, ==, 25);
  g_assert_cmpint (chb_injury_points (arm), ==, 22);
  g_assert_cmpint (chb_knight_balance (aldo), ==, purse + 12 * CHB_PENNY);

  chb_drive_act (self->window, "act.end-night", NULL);
  chb_drive_fill ("title", "The Reckoning");
  chb_drive_press ("End");
  chb_drive_shoot ("recap");
  print_for_the_players (self, "Since Last Time", ALDO);
}

static void
advance_to (const ChbWalk *self, ChbDate date)
{
  g_autofree char *text = chb_date_describe (date);

  chb_drive_act (self->window, "act.advance-to-date", NULL);
  chb_drive_fill ("date", text);
  chb_walk_confirm ("Advance");
}

/* Makes the players' rolls, and goes on from every other stop. */
static void
go_on_to (const ChbWalk *self, ChbDate date)
{
  g_autofree char *day = chb_date_describe_day (date);
  g_autofree char *onward = g_strconcat ("Go On to ", day, NULL);

  for (chb_walk_make_rolls (self); chb_walk_campaign (self)->today < date; chb_walk_make_rolls (self))
    chb_drive_press (onward);
}

static int
count_open_wounds (const ChbCampaign *campaign)
{
  int count = 0;

  CHB_FOREACH_OPEN (ChbInjury, injury, campaign)
    count++;
  return count;
}

static void
let_wounds_heal (const ChbWalk *self)
{
  const ChbCampaign *campaign = chb_walk_campaign (self);
  ChbDate later = campaign->today + 60, due = chb_date (720, HALANE, 1);
  int wounds = count_open_wounds (campaign);

  advance_to (self, later);
  chb_drive_see (ALDO " · ");
  chb_drive_see ("Healing: d100 against ");
  chb_drive_shoot ("healing");
  g_assert_cmpint (campaign->today, <, later);
  go_on_to (self, later);
  chb_drive_see ("60 days have passed");
  chb_drive_shoot ("sixty-days");
  chb_walk_confirm ("Close");
  g_assert_cmpint (chb_open_wounds (chb_walk_person (self, ALDO)).points, ==, 0);
  g_assert_cmpint (count_open_wounds (campaign), <, wounds / 4);

  advance_to (self, due + 10);
  chb_drive_see ("A debt has fallen due");
  chb_drive_see (BREN " owes £1 5s of a ransom to " RIVAL);
  g_assert_cmpint (campaign->today, ==, due);
  chb_drive_shoot ("debt-due");
  chb_walk_confirm ("Stop Here");
}

/* For today, with Cerys alone of the players. */
static ChbEvent *
plan (const ChbWalk *self, const char *rules, const char *name)
{
  g_autoptr (GPtrArray) battles = NULL;

  chb_walk_turn_to (self, "field");
  chb_drive_act (self->window, "act.plan-battle", NULL);
  chb_drive_fill ("name", name);
  chb_drive_pick (chb_battle_kinds[0]->system->title, rules);
  chb_drive_fill ("players", "no");
  chb_walk_confirm ("Plan");
  chb_drive_press ("Place a Knight…");
  chb_drive_pick ("Choose…", CERYS);
  chb_walk_confirm ("Place");
  battles = chb_battles_list (chb_walk_campaign (self));
  for (guint i = 0; i < battles->len; i++)
    if (g_str_equal (chb_event_title (battles->pdata[i]), name))
      return battles->pdata[i];
  g_assert_not_reached ();
}

static void
ride_home (const ChbWalk *self)
{
  const ChbKnight *cerys = chb_walk_person (self, CERYS);
  const ChbEvent *battle = plan (self, "chase", "The Olokand Road");
  ChbBout *bout = chb_event_team_bout (battle);
  const ChbRansom *ransom;
  const ChbInjury *wound;

  chb_drive_press ("Begin");
  chb_drive_see ("The next card");
  chb_walk_type ("4c");
  chb_drive_see ("Move of " CERYS);
  chb_drive_shoot ("chase");
  chb_drive_act (self->window, "act.ask-nobody", bout);
  chb_drive_press ("Accept the Result");
  g_assert_cmpint (battle->stage, ==, CHB_STAGE_FINISHED);
  chb_drive_shoot ("after-the-chase");

  battle = plan (self, "heroes", "The Border Ford");
  bout = chb_event_team_bout (battle);
  chb_drive_press ("Set Up…");
  chb_drive_fill ("turns", "1");
  chb_walk_confirm ("Apply");
  chb_drive_act (self->window, "act.command-south", bout);
  chb_walk_roll (bout, NULL, "situation", "3");
  chb_walk_roll (bout, NULL, "own-loss", "4");
  chb_walk_roll (bout, NULL, "orders", "1");
  chb_walk_roll (bout, NULL, "style", "1");
  chb_walk_roll (bout, NULL, "glory-risk", "4");
  chb_walk_roll (bout, NULL, "glory", "24");
  chb_drive_see ("does a major feat");
  chb_walk_roll (bout, NULL, "survival-risk", "4");
  chb_walk_roll (bout, NULL, "survival", "4");
  chb_walk_roll (bout, NULL, "prisoner", "6");
  chb_walk_roll (bout, NULL, "enemy-loss", "9");
  chb_walk_skip_to (bout, NULL, NULL);
  chb_drive_press ("Accept the Result");
  chb_drive_see ("took 1 prisoner");
  chb_drive_shoot ("battle");

  ransom = CHB_FIRST_OF (ChbRansom, bout);
  wound = CHB_FIRST_OF (ChbInjury, bout);
  g_assert_true (chb_ransom_captor (ransom) == cerys);
  g_assert_true (chb_parent (wound) == cerys);
  chb_walk_show (self, ransom);
  chb_drive_see ("The Border Ford");
  chb_walk_show (self, wound);
  chb_drive_see ("The Border Ford");
  chb_drive_shoot ("injury-ledger");
}

static void
return_next_year (ChbWalk *self)
{
  const ChbCampaign *campaign = chb_walk_campaign (self);
  ChbKnight *aldo = chb_walk_person (self, ALDO), *bren = chb_walk_person (self, BREN);
  g_autofree char *results = NULL;

  self->year = 721;
  g_assert_true (gtk_widget_grab_focus (chb_drive_find ("GtkSearchEntry")));
  for (int i = 0; i < 40 && chb_entrants_count (chb_walk_event (self, "joust")) == 0; i++)
    chb_walk_next (self);
  chb_drive_see ("13 Larane 721");
  /* One Enter too many must not take the fees back. */
  chb_drive_wait_for_frame ();
  for (GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window)); focus;
       focus = gtk_widget_get_parent (focus))
    g_assert_cmpstr (G_OBJECT_TYPE_NAME (focus), !=, "ChbToastBar");
  chb_walk_select (bren);
  chb_drive_see ("No horse fit to ride");
  chb_drive_shoot ("next-year");
  g_assert_nonnull (chb_entrant_find (chb_walk_event (self, "joust"), aldo));
  g_assert_true (chb_parent (CHB_FIND (ChbHorse, campaign, self->horse)) == chb_walk_person (self, RIVAL));
  g_assert_cmpint (chb_ransom_outstanding (CHB_FIND (ChbRansom, campaign, self->brens_ransom)), ==,
                   300 * CHB_PENNY);
  g_assert_cmpint (chb_debts_as_of (aldo, NULL), ==, 74 * CHB_PENNY);
  chb_walk_show (self, aldo);
  chb_drive_press ("Wounds");
  chb_drive_see ("Grievous wound to the right forearm");
  chb_drive_shoot ("scars");
  chb_walk_turn_to (self, "today");
  chb_drive_shoot ("today-next-year");

  chb_walk_choose_report (self, "Results");
  chb_drive_choose ("720");
  results = chb_walk_print ();
  g_assert_cmpstr (results, ==, self->results);
}

void
chb_walk_aftermath (ChbWalk *self)
{
  amend_a_bout (self);
  let_wounds_heal (self);
  ride_home (self);
  return_next_year (self);
  chb_walk_save (self);
}
