#include "events/chainmail/chb-chainmail-event.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "model/records/chb-armour.h"
#include "play/people/chb-fighter-builder.h"
#include "play/tournament/chb-battle-outcome.h"
#include "rules/contest/chb-transcript.h"

#define SLOT(member, name, most) CHB_SLOT (ChbChainmailSetup, member, name, 0, most)

static const ChbSlot setup_slots[] = {
  SLOT (armies.troop, "troops", CHB_N_TROOPS - 1),
  SLOT (armies.missile, "missiles", CHB_N_MISSILES - 1),
  SLOT (armies.quality, "qualities", CHB_N_QUALITIES - 1),
  SLOT (armies.figures, "figures", CHB_MOST_FIGURES),
  SLOT (start, "starts", CHB_N_STARTS - 1),
  SLOT (patches.kind, "patches", CHB_N_PATCH_KINDS - 1),
  SLOT (patches.x, "patch-x", CHB_BOARD_WIDTH),
  SLOT (patches.y, "patch-y", CHB_BOARD_HEIGHT),
  SLOT (patches.width, "patch-width", CHB_BOARD_WIDTH),
  SLOT (patches.height, "patch-height", CHB_BOARD_HEIGHT),
  { 0 },
};

/* In the order of a ChbRecruit's post. */
static const ChbTerm posts[] = {
  { "as-armed", N_ ("As horse and armour allow") },
  { "on-foot", N_ ("On foot") },
  { "first", N_ ("Unit A or J") },
  { "second", N_ ("Unit B or K") },
  { "third", N_ ("Unit C or L") },
  { "fourth", N_ ("Unit D or M") },
  { "fifth", N_ ("Unit E or N") },
  { "sixth", N_ ("Unit F or P") },
  { "seventh", N_ ("Unit G or Q") },
  { "eighth", N_ ("Unit H or R") },
  { NULL, NULL },
};

static void
stock (gpointer data, const ChbTables *tables)
{
  ChbChainmailSetup *setup = data;

  chb_chainmail_stock (&setup->armies, &setup->patches);
}

static gboolean
check_patch (const ChbPatches *patches, int patch, GError **error)
{
  ChbFootprint footprint = chb_patch_footprint (patches, patch);

  if (patches->width[patch] == 0 || patches->height[patch] == 0)
    return chb_invalid (error, _ ("Patch %d needs a width and a depth"), patch + 1);
  if (patches->x[patch] + patches->width[patch] > CHB_BOARD_WIDTH
      || patches->y[patch] + patches->height[patch] > CHB_BOARD_HEIGHT)
    return chb_invalid (error, _ ("Patch %d runs off the table, which is %d inches by %d"), patch + 1,
                        CHB_BOARD_WIDTH, CHB_BOARD_HEIGHT);
  for (int earlier = 0; earlier < patch; earlier++)
    {
      ChbFootprint other = chb_patch_footprint (patches, earlier);

      if (patches->kind[earlier] != CHB_PATCH_NONE && chb_footprint_overlaps (&footprint, &other))
        return chb_invalid (error, _ ("Patches %d and %d overlap"), earlier + 1, patch + 1);
    }
  return TRUE;
}

static gboolean
check_setup (gconstpointer data, GError **error)
{
  const ChbChainmailSetup *setup = data;
  int figures[CHB_N_SIDES] = { 0 }, free_woods = 0;

  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    {
      if (setup->patches.kind[patch] != CHB_PATCH_NONE && !check_patch (&setup->patches, patch, error))
        return FALSE;
      free_woods += setup->patches.kind[patch] == CHB_PATCH_WOODS ? 1 : 0;
    }
  for (int band = 0; band < CHB_N_BANDS; band++)
    {
      figures[chb_band_side (band)] += setup->armies.figures[band];
      if (setup->armies.figures[band] > 0 && setup->start[band] == CHB_START_AMBUSH && free_woods-- == 0)
        return chb_invalid (error, _ ("Unit %s has no wood of its own to lie in ambush in"),
                            chb_unit_letters[band].label);
    }
  return (figures[CHB_SIDE_A] > 0 && figures[CHB_SIDE_B] > 0)
         || chb_invalid (error, _ ("Each side needs at least one figure"));
}

static char *
describe_setup (gconstpointer data)
{
  const ChbChainmailSetup *setup = data;
  g_autoptr (GString) terrain = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  CHB_FOREACH_SIDE (side)
    {
      g_autoptr (GString) army = g_string_new (NULL);

      for (int band = 0; band < CHB_N_BANDS; band++)
        if (chb_band_side (band) == side && setup->armies.figures[band] > 0)
          g_string_append_printf (
              chb_text_separate (army, " · "), "%d\u00a0%s\u00a0(%s)", setup->armies.figures[band],
              chb_terms_label (chb_troops, setup->armies.troop[band]), chb_unit_letters[band].label);
      g_string_append_printf (text, side == CHB_SIDE_A ? _ ("North edge: %s") : _ ("South edge: %s"),
                              army->str);
      g_string_append (text, "\n\n");
    }
  for (int patch = 0; patch < CHB_N_PATCHES; patch++)
    if (setup->patches.kind[patch] != CHB_PATCH_NONE)
      g_string_append (chb_text_separate (terrain, " · "),
                       chb_terms_label (chb_patch_kinds, setup->patches.kind[patch]));
  g_string_append_printf (text, _ ("Terrain: %s"),
                          terrain->len > 0 ? terrain->str
                                           : chb_terms_label (chb_patch_kinds, CHB_PATCH_NONE));
  return g_string_free (text, FALSE);
}

static void
inspect (const ChbKnight *knight, ChbRecruit *recruit)
{
  const ChbHorse *horse = chb_knight_horse (knight);
  ChbMaterial torso = chb_knight_torso_armour (knight);

  recruit->torso = torso == CHB_MATERIAL_PLATE  ? CHB_TORSO_PLATE
                   : torso >= CHB_MATERIAL_RING ? CHB_TORSO_MAIL
                   : torso > CHB_MATERIAL_CLOTH ? CHB_TORSO_LEATHER
                                                : CHB_TORSO_BARE;
  recruit->has_full_mail = chb_knight_has_full_mail (knight);
  recruit->has_war_horse = horse && chb_possession_gear (horse)->role == CHB_ROLE_WAR_HORSE;
  recruit->is_player = knight->player;
}

static ChbChainmail *
raise_armies (const ChbChainmailSetup *setup)
{
  ChbChainmail *battle = g_new0 (ChbChainmail, 1);

  battle->board.raised = setup->armies;
  battle->board.patches = setup->patches;
  memcpy (battle->start, setup->start, sizeof battle->start);
  return battle;
}

static ChbContest *
muster (const ChbEvent *event)
{
  g_autofree ChbChainmailSetup *setup = chb_battle_read_setup (event, NULL);
  ChbChainmail *battle = raise_armies (setup);

  CHB_FOREACH_OF (ChbEntrant, entrant, event)
    {
      ChbFighter fighter;
      ChbRecruit recruit = { chb_battle_takes_part (entrant) ? &fighter : NULL, chb_entrant_side (entrant),
                             entrant->post };

      chb_build_rider (chb_entrant_person (entrant), &fighter);
      inspect (chb_entrant_person (entrant), &recruit);
      chb_chainmail_enlist (battle, &recruit, chb_tables_of (event));
    }
  return &battle->contest;
}

static void
settle (const ChbBout *bout, const ChbContest *before, const ChbContest *after)
{
  const ChbChainmailMen *men = &((const ChbChainmail *) after)->men;
  const ChbBattleOutcome outcome = { .wound = CHB_CHAINMAIL_WOUND,
                                     .horse_killed = CHB_CHAINMAIL_HORSE_KILLED,
                                     .renown = CHB_CHAINMAIL_RENOWN,
                                     .absent = CHB_MAN_ABSENT,
                                     .captive = CHB_MAN_CAPTIVE,
                                     .dead = CHB_MAN_SLAIN,
                                     .n_men = men->count,
                                     .state = men->state,
                                     .horse = men->horse,
                                     .captor = men->captor };

  chb_battle_outcome_settle (bout, &outcome);
}

static gboolean
is_slain (const ChbContest *contest, int man)
{
  return ((const ChbChainmail *) contest)->men.state[man] == CHB_MAN_SLAIN;
}

static char *
remark (const ChbContest *contest, int man)
{
  static const char *const states[] = { [CHB_MAN_ABSENT] = N_ ("absent"),
                                        [CHB_MAN_FELLED] = N_ ("out of the fight"),
                                        [CHB_MAN_FLED] = N_ ("fled"),
                                        [CHB_MAN_CAPTIVE] = N_ ("taken prisoner"),
                                        [CHB_MAN_SLAIN] = N_ ("slain") };
  const ChbChainmail *battle = (const ChbChainmail *) contest;
  g_autofree char *band =
      chb_chainmail_describe_figure (":band", chb_board_badge (&battle->board, battle->men.band[man]));

  if (battle->men.state[man] != CHB_MAN_IN_THE_RANKS)
    return g_strdup (_ (states[battle->men.state[man]]));
  return g_strdup_printf (_ ("with %s · armour class %d"), band, battle->men.armour[man]);
}

static const ChbBattleSystem chainmail = {
  .title = N_ ("Chainmail Battle"),
  .summary =
      N_ ("Horse, foot and bows wheel, shoot and charge on a measured table, until one side has lost half."),
  .sides = { { N_ ("The Red Host"), N_ ("Command the _Red Side") },
             { N_ ("The Blue Host"), N_ ("Command the B_lue Side") } },
  .most_men = CHB_CHAINMAIL_MEN,
  .posts = posts,
  .setup = { sizeof (ChbChainmailSetup), setup_slots, stock, check_setup, describe_setup },
  .is_slain = is_slain,
  .remark = remark,
};

const ChbEventKind chb_chainmail_event = {
  .key = "chainmail",
  .skill = CHB_SKILL_BROADSWORD,
  .format = &chb_battle_format,
  .teams = { &chb_chainmail_rules, muster, chb_battle_days, &chb_chainmail_picture },
  .system = &chainmail,
  .describe_figure = chb_chainmail_describe_figure,
  .settle = settle,
};

GArray *
chb_chainmail_preview (const ChbChainmailSetup *setup, const ChbTables *tables, GError **error)
{
  g_autofree ChbChainmail *battle = raise_armies (setup);
  ChbDice dice = { 0 };

  if (!check_setup (setup, error))
    return NULL;
  dice.transcript = chb_transcript_new ();
  chb_chainmail_rules.step (&battle->contest, tables, &dice);
  return dice.transcript;
}
