#include "model/records/chb-entry.h"

#include <glib/gi18n-lib.h>

const ChbTerm chb_refusals[] = {
  { "gone", N_ ("Dead or retired") },
  { "commoner", N_ ("Not a knight") },
  { "outlaw", N_ ("An outlaw") },
  { "excommunicated", N_ ("Excommunicated") },
  { "oath-breaker", N_ ("An oath-breaker") },
  { "barred", N_ ("Barred by the host") },
  { "unfit", N_ ("Too badly hurt") },
  { "fee", N_ ("Cannot pay the fee") },
  { "proof", N_ ("No proof of knighthood") },
  { "horse", N_ ("No horse fit to ride") },
  { "armour", N_ ("No armour") },
  { "lances", N_ ("Too few lances") },
  { "solid-lance", N_ ("A lance that is not hollow") },
  { "blunted-sword", N_ ("No blunted sword") },
  { "weapon", N_ ("No second knightly weapon") },
  { "surcoat", N_ ("No surcoat") },
  { "shield", N_ ("No knight or kite shield") },
  { "not-gentle", N_ ("Not of gentle birth") },
  { "no-lance", N_ ("No lance") },
  { "onlooker", N_ ("The King and gentlefolk who are no knights enter nothing") },
  { "denounced", N_ ("Denounced for a debt") },
  { NULL, NULL },
};

const ChbTerm chb_lodgings[] = {
  { "none", N_ ("Not lodged") },
  { "caer", N_ ("Caer Olokand") },
  { "kald-and-castle", N_ ("The Kald and Castle") },
  { "standing-bear", N_ ("The Standing Bear") },
  { "pavilion", N_ ("A pavilion on the Ostler’s Common") },
  { NULL, NULL },
};

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_TOURNAMENT),
  { CHB_FIELD (ChbEntry, person, "person", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT),
    .required = TRUE },
  { CHB_FIELD (ChbEntry, admitted, "admitted", BOOL, NULL) },
  { CHB_FIELD (ChbEntry, struck_off, "struck-off", BOOL, NULL) },
  { CHB_FIELD (ChbEntry, asked, "asked", BOOL, NULL) },
  { CHB_FIELD (ChbEntry, rank, "rank", ENUM, NULL), .terms = chb_ranks, .required = TRUE },
  { CHB_FIELD (ChbEntry, as_landless, "as-landless", BOOL, NULL) },
  { CHB_FIELD (ChbEntry, alias, "alias", LINE, NULL) },
  { CHB_FIELD (ChbEntry, arms, "arms", KEY, NULL) },
  { CHB_FIELD (ChbEntry, fee, "fee", MONEY, NULL) },
  { CHB_FIELD (ChbEntry, waived, "waived", FLAGS, NULL), .terms = chb_refusals },
  { CHB_FIELD (ChbEntry, lodging, "lodging", ENUM, N_ ("Lodging")), .terms = chb_lodgings },
  { CHB_FIELD (ChbEntry, favour, "favour", LINE, N_ ("Wears the favour of")) },
  { CHB_FIELD (ChbEntry, lady, "lady", ID, NULL), .refers = CHB_KINDS (CHB_KIND_KNIGHT) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbEntry, chb_entry, .element = "entry")

ChbEntry *
chb_entry_find (const ChbTournament *tournament, const ChbKnight *person)
{
  if (!tournament)
    return NULL;
  CHB_FOREACH_NEWEST_OF (ChbEntry, entry, person)
    if (entry->record.parent == chb_id (tournament) && entry->person == chb_id (person))
      return entry;
  return NULL;
}

guint
chb_entry_waivers (const ChbTournament *tournament, const ChbKnight *person)
{
  const ChbEntry *entry = chb_entry_find (tournament, person);

  return entry ? entry->waived : 0;
}

const char *
chb_entry_public_name (const ChbTournament *tournament, const ChbKnight *person)
{
  const ChbEntry *entry = chb_entry_find (tournament, person);
  const char *alias = entry && entry->admitted ? entry->alias : person->alias;

  return *alias ? alias : person->name;
}

ChbKnight *
chb_entry_lady (const ChbEntry *self)
{
  ChbKnight *lady = CHB_FIND (ChbKnight, chb_campaign_of (self), self->lady);

  return lady && g_str_equal (lady->name, self->favour) ? lady : NULL;
}
