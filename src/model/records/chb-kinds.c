#include "model/store/chb-kinds.h"
#include "model/tourney/chb-pairing.h"

#include "model/months/chb-recurring.h"
#include "model/papers/chb-wording.h"
#include "model/realm/chb-fief.h"
#include "model/realm/chb-house.h"
#include "model/realm/chb-tie.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-effect.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-event.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-former.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-item.h"
#include "model/records/chb-knight.h"
#include "model/records/chb-night.h"
#include "model/records/chb-note.h"
#include "model/records/chb-occasion.h"
#include "model/records/chb-ransom.h"
#include "model/records/chb-tournament.h"
#include "model/records/chb-transfer.h"
#include "model/records/chb-turn.h"
#include "model/records/chb-wager.h"
#include "model/records/chb-weapon.h"
#include "model/skills/chb-ability.h"
#include "model/skills/chb-mastery.h"
#include "model/store/chb-house-rule.h"

const ChbKind chb_kinds[] = {
  /* clang-format off */
  CHB_KIND_HOUSE_RULE,
  CHB_KIND_ABILITY,
  CHB_KIND_HOUSE,
  CHB_KIND_FIEF,
  CHB_KIND_KNIGHT,
  CHB_KIND_MASTERY,
  CHB_KIND_HORSE,
  CHB_KIND_ARMOUR,
  CHB_KIND_WEAPON,
  CHB_KIND_ITEM,
  CHB_KIND_INJURY,
  CHB_KIND_TOURNAMENT,
  CHB_KIND_OCCASION,
  CHB_KIND_ENTRY,
  CHB_KIND_EVENT,
  CHB_KIND_PAIRING,
  CHB_KIND_ENTRANT,
  CHB_KIND_BOUT,
  CHB_KIND_TURN,
  CHB_KIND_EFFECT,
  CHB_KIND_DEBT,
  CHB_KIND_RANSOM,
  CHB_KIND_FORFEIT,
  CHB_KIND_WAGER,
  CHB_KIND_TRANSFER,
  CHB_KIND_RECURRING,
  CHB_KIND_TIE,
  CHB_KIND_DEED,
  CHB_KIND_WORDING,
  CHB_KIND_NOTE,
  CHB_KIND_NIGHT,
  CHB_KIND_FORMER,
  0,
  /* clang-format on */
};

GType
chb_kind_get_type (ChbKind kind)
{
  switch (kind)
    {
    case CHB_KIND_CAMPAIGN:
      return chb_campaign_get_type ();
    case CHB_KIND_HOUSE_RULE:
      return chb_house_rule_get_type ();
    case CHB_KIND_KNIGHT:
      return chb_knight_get_type ();
    case CHB_KIND_HOUSE:
      return chb_house_get_type ();
    case CHB_KIND_FIEF:
      return chb_fief_get_type ();
    case CHB_KIND_TIE:
      return chb_tie_get_type ();
    case CHB_KIND_ABILITY:
      return chb_ability_get_type ();
    case CHB_KIND_MASTERY:
      return chb_mastery_get_type ();
    case CHB_KIND_HORSE:
      return chb_horse_get_type ();
    case CHB_KIND_ARMOUR:
      return chb_armour_get_type ();
    case CHB_KIND_WEAPON:
      return chb_weapon_get_type ();
    case CHB_KIND_ITEM:
      return chb_item_get_type ();
    case CHB_KIND_INJURY:
      return chb_injury_get_type ();
    case CHB_KIND_TOURNAMENT:
      return chb_tournament_get_type ();
    case CHB_KIND_OCCASION:
      return chb_occasion_get_type ();
    case CHB_KIND_ENTRY:
      return chb_entry_get_type ();
    case CHB_KIND_EVENT:
      return chb_event_get_type ();
    case CHB_KIND_PAIRING:
      return chb_pairing_get_type ();
    case CHB_KIND_ENTRANT:
      return chb_entrant_get_type ();
    case CHB_KIND_BOUT:
      return chb_bout_get_type ();
    case CHB_KIND_TURN:
      return chb_turn_get_type ();
    case CHB_KIND_EFFECT:
      return chb_effect_get_type ();
    case CHB_KIND_DEBT:
      return chb_debt_get_type ();
    case CHB_KIND_RANSOM:
      return chb_ransom_get_type ();
    case CHB_KIND_FORFEIT:
      return chb_forfeit_get_type ();
    case CHB_KIND_WAGER:
      return chb_wager_get_type ();
    case CHB_KIND_TRANSFER:
      return chb_transfer_get_type ();
    case CHB_KIND_RECURRING:
      return chb_recurring_get_type ();
    case CHB_KIND_DEED:
      return chb_deed_get_type ();
    case CHB_KIND_WORDING:
      return chb_wording_get_type ();
    case CHB_KIND_NOTE:
      return chb_note_get_type ();
    case CHB_KIND_NIGHT:
      return chb_night_get_type ();
    case CHB_KIND_FORMER:
      return chb_former_get_type ();
    }
  return G_TYPE_INVALID;
}

const ChbRecordInfo *
chb_kind_info (ChbKind kind)
{
  GType type = chb_kind_get_type (kind);
  const ChbRecordClass *klass;

  if (type == G_TYPE_INVALID)
    return NULL;
  /* The class of a static type lives for ever, so one reference will do. */
  klass = g_type_class_peek_static (type);
  return (klass ? klass : (const ChbRecordClass *) g_type_class_ref (type))->info;
}

gboolean
chb_kind_nests_in (ChbKind kind, ChbKind parent)
{
  const ChbField *first = chb_kind_info (kind)->fields;

  return first->offset == offsetof (ChbRecord, parent) && strchr (first->refers, (int) parent);
}
