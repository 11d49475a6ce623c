#include <glib/gi18n.h>

#include "app/battles/chb-battle-acts.h"
#include "app/widgets/chb-form.h"
#include "events/heroes/chb-heroes-event.h"
#include "events/heroes/rules/chb-heroes.h"
#include "play/tournament/chb-battle.h"

static const ChbField fields[] = {
  { CHB_FIELD (ChbHeroesSetup, turns, "turns", INT, N_ ("Turns")), .min = 1, .max = CHB_MOST_HERO_TURNS },
  { CHB_FIELD (ChbHeroesSetup, armour, "armour", INT, N_ ("Armour points of the unit’s men")), .max = 20 },
  { CHB_FIELD (ChbHeroesSetup, breakpoint[CHB_SIDE_A], "own-breakpoint", INT,
               N_ ("Losses that break the unit, in percent")),
    .min = 1, .max = 100 },
  { CHB_FIELD (ChbHeroesSetup, breakpoint[CHB_SIDE_B], "enemy-breakpoint", INT,
               N_ ("Losses that break the enemy, in percent")),
    .min = 1, .max = 100 },
  { CHB_FIELD (ChbHeroesSetup, veterans, "veterans", INT, N_ ("Chance in 6 of meeting veterans")), .max = 6 },
  { 0 },
};

static gboolean
apply (ChbForm *form, gpointer battle, const ChbValue *values, GError **error)
{
  ChbHeroesSetup setup = { 0 };

  for (const ChbField *field = fields; field->name; field++)
    chb_field_put (field, &setup, *values++);
  return chb_battle_set_up (battle, &setup, error);
}

static void
ask (GtkWidget *window, ChbEvent *battle)
{
  g_autofree ChbHeroesSetup *setup = chb_battle_read_setup (battle, NULL);
  ChbForm *form = chb_form_new (window, _ ("Set Up the Forces"), _ ("_Apply"), apply, battle);

  chb_form_set_description (
      form,
      _ ("A knight survives better if his armour is above the unit’s. To set each turn’s situation and losses yourself, use the battle’s menu."));
  for (const ChbField *field = fields; field->name; field++)
    chb_form_add (form, field, chb_field_get (field, setup));
  chb_form_present (form);
}

const ChbSetupForm chb_heroes_form = { &chb_heroes_event, ask };
