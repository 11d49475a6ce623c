/* What the marshals and the GM have ordered. */
#include "events/melee/rules/chb-melee-private.h"

static void
set_aim (ChbMelee *melee, const ChbMeleeOrder *order)
{
  melee->aim[order->man] = order->aim;
  melee->mark[order->man] = order->other == order->man ? 0 : order->other + 1;
  melee->traits[order->man] &= ~CHB_TRAIT_UNDECIDED;
}

static void
bring_together (const ChbMeleeScene *scene, int first, int second)
{
  int winner;

  if (!chb_where_is_free (scene->melee->where[first]) || !chb_where_is_free (scene->melee->where[second]))
    {
      chb_melee_note_man (scene, CHB_MELEE_CANNOT_MEET, CHB_FIGURES (first, second));
      return;
    }
  chb_melee_note_man (scene, CHB_MELEE_MEETS, CHB_FIGURES (first, second));
  winner = chb_melee_offer (scene, CHB_MELEE_FIGHT, first, second, 0)
               ? chb_melee_encounter (scene, first, second)
               : -1;
  if (winner >= 0)
    chb_melee_take_loser (scene, winner, winner == first ? second : first, TRUE);
}

/* Nobody rescues a man from the GM. */
static void
name_captor (const ChbMeleeScene *scene, int captive, int captor)
{
  if (scene->melee->where[captive] == CHB_ABSENT || scene->melee->where[captor] == CHB_ABSENT)
    return;
  for (ChbRescue *rescue = scene->melee->rescues; rescue < scene->melee->rescues + CHB_N_RESCUES; rescue++)
    if (rescue->prisoner == captive)
      *rescue = (ChbRescue){ 0 };
  scene->melee->captor[captive] = captor + 1;
  scene->melee->marshals[captive] = CHB_MARSHALS_SILENT;
  chb_melee_note_man (scene, CHB_MELEE_TAKEN, CHB_FIGURES (captive, captor));
  chb_melee_remove_man (scene, captive, CHB_CAPTIVE);
}

void
chb_melee_carry_out_orders (const ChbMeleeScene *scene)
{
  ChbMelee *melee = scene->melee;

  for (const ChbMeleeOrder *order = melee->orders; order < melee->orders + CHB_N_ORDERS; order++)
    {
      gboolean are_foes;

      if (MAX (order->man, order->other) >= melee->n_men || order->aim >= CHB_N_MELEE_AIMS)
        continue;
      are_foes = chb_man_team (melee->traits[order->man]) != chb_man_team (melee->traits[order->other]);
      if (order->kind == CHB_ORDER_AIM)
        set_aim (melee, order);
      else if (order->kind == CHB_ORDER_ENCOUNTER && are_foes)
        bring_together (scene, order->man, order->other);
      else if (order->kind == CHB_ORDER_CAPTURE && are_foes)
        name_captor (scene, order->man, order->other);
    }
  memset (melee->orders, 0, sizeof melee->orders);
}

void
chb_melee_obey_marshals (const ChbMeleeScene *scene)
{
  ChbMelee *melee = scene->melee;

  for (int man = 0; man < melee->n_men; man++)
    {
      gboolean freed = melee->marshals[man] == CHB_MARSHALS_FREE && melee->where[man] == CHB_CAPTIVE;

      if (!freed && (melee->marshals[man] != CHB_MARSHALS_SEND_OFF || melee->where[man] == CHB_ABSENT))
        continue;
      melee->marshals[man] = CHB_MARSHALS_SILENT;
      melee->captor[man] = 0;
      melee->rested_at[man] = melee->turn;
      chb_melee_note_man (scene, freed ? CHB_MELEE_FREED : CHB_MELEE_SENT_OFF, CHB_FIGURES (man));
      chb_melee_remove_man (scene, man, freed ? CHB_RESTING : CHB_ABSENT);
    }
}
