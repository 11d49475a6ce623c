#include "rules/tables/chb-tables.h"

#include <glib/gi18n-lib.h>

#include "base/chb-date.h"
#include "base/chb-error.h"

const ChbTerm chb_origins[] = {
  { "none", N_ ("Not used") },
  { "stated", N_ ("Stated by the tournament’s rules") },
  { "inferred", N_ ("Inferred from the rules’ examples") },
  { "later", N_ ("From a later edition") },
  { "house", N_ ("House default") },
  { NULL, NULL },
};

const ChbTerm chb_roles[] = {
  { "none", N_ ("Armour") },
  { "great-helm", N_ ("Great helm") },
  { "surcoat", N_ ("Surcoat") },
  { "lance", N_ ("Lance") },
  { "blunted-sword", N_ ("Blunted sword") },
  { "mace", N_ ("Mace") },
  { "sword", N_ ("Broadsword") },
  { "shield", N_ ("Shield") },
  { "spear", N_ ("Spear") },
  { "bow", N_ ("Bow") },
  { "war-horse", N_ ("War-horse") },
  { "riding-horse", N_ ("Riding horse") },
  { "baggage-horse", N_ ("Baggage horse") },
  { "war-saddle", N_ ("War saddle") },
  { "riding-saddle", N_ ("Riding saddle") },
  { "caparison", N_ ("Caparison") },
  { "prize", N_ ("Valuable") },
  { "hand-weapon", N_ ("Weapon on foot") },
  { NULL, NULL },
};

const ChbTerm chb_shelves[] = {
  { "horses", N_ ("Horses") },
  { "armour", N_ ("Armour") },
  { "weapons", N_ ("Weapons") },
  { "items", N_ ("Saddles and Valuables") },
  { NULL, NULL },
};

static gboolean
check_locations (const ChbTables *tables, ChbZone zone, GError **error)
{
  int last = 0;

  for (ChbPlace place = 0; place < CHB_PLACE_FOOT; place++)
    {
      int end = tables->locations[place][zone];

      if (end != 0 && end <= last)
        return chb_invalid (error, _ ("In the %s zone, %s must end above %d, where the place before it ends"),
                            chb_terms_label (chb_zones, zone), chb_terms_label (chb_places, place), last);
      last = MAX (last, end);
    }
  return TRUE;
}

static gboolean
check_wounds (const struct ChbWoundRow *row, GError **error)
{
  if (row->from[CHB_SEVERITY_MINOR] < row->from[CHB_SEVERITY_SERIOUS]
      && row->from[CHB_SEVERITY_SERIOUS] < row->from[CHB_SEVERITY_GRIEVOUS]
      && (row->mortal_from == 0 || row->mortal_from >= row->from[CHB_SEVERITY_GRIEVOUS]))
    return TRUE;
  return chb_invalid (error, _ ("A worse wound must need more impact than a lighter one"));
}

static int
day_of_year (const ChbProgrammeRow *row)
{
  return row->month * CHB_DAYS_IN_MONTH + row->day;
}

static gboolean
lies_within (const ChbTables *tables, const ChbProgrammeRow *row)
{
  return day_of_year (chb_programme_rows_find (tables->days, "registration")) <= day_of_year (row)
         && day_of_year (row) <= day_of_year (chb_programme_rows_find (tables->days, "close"));
}

static gboolean
check_programme (const ChbTables *tables, GError **error)
{
  gboolean in_order = day_of_year (chb_programme_rows_find (tables->days, "invitations"))
                          <= day_of_year (chb_programme_rows_find (tables->days, "registration"))
                      && lies_within (tables, chb_programme_rows_find (tables->days, "ceremony"));

  for (const ChbProgrammeRow *event = tables->events; *event->row.key; event++)
    in_order = in_order && lies_within (tables, event);
  return in_order
         || chb_invalid (
             error,
             _ ("The invitations, the registration, the events and the close must come in that order"));
}

const ChbGear *
chb_tables_find_gear (const ChbTables *tables, const char *key, ChbShelf *shelf)
{
  for (ChbShelf i = 0; i < CHB_N_SHELVES; i++)
    for (const ChbGear *gear = tables->gear[i]; *gear->row.key; gear++)
      if (gear->row.key[0] == key[0] && strcmp (gear->row.key, key) == 0)
        {
          if (shelf)
            *shelf = i;
          return gear;
        }
  return NULL;
}

const ChbGear *
chb_tables_first_with_role (const ChbTables *tables, ChbRole role)
{
  for (ChbShelf i = 0; i < CHB_N_SHELVES; i++)
    for (const ChbGear *gear = tables->gear[i]; *gear->row.key; gear++)
      if (gear->role == role)
        return gear;
  return NULL;
}

const ChbProgrammeRow *
chb_programme_rows_find (const ChbProgrammeRow *rows, const char *key)
{
  for (; *rows->row.key; rows++)
    if (g_str_equal (rows->row.key, key))
      return rows;
  return NULL;
}

const char *
chb_material_name (const ChbTables *tables, ChbMaterial material)
{
  return _ (tables->materials[material].row.name);
}

gboolean
chb_role_is_sidearm (ChbRole role)
{
  return role == CHB_ROLE_MACE || role == CHB_ROLE_SWORD || role == CHB_ROLE_HAND_WEAPON;
}

ChbPlace
chb_tables_locate (const ChbTables *tables, ChbZone zone, int roll)
{
  ChbPlace place = 0;

  while (place < CHB_N_PLACES - 1 && tables->locations[place][zone] < roll)
    place++;
  return place;
}

gboolean
chb_tables_place_range (const ChbTables *tables, ChbZone zone, ChbPlace place, int *first, int *last)
{
  *first = 1;
  for (ChbPlace above = 0; above < place; above++)
    *first = MAX (*first, tables->locations[above][zone] + 1);
  *last = place == CHB_PLACE_FOOT ? 100 : tables->locations[place][zone];
  return *last >= *first;
}

gboolean
chb_tables_check (const ChbTables *tables, GError **error)
{
  int shares = 0;

  for (ChbZone zone = 0; zone < CHB_N_ZONES; zone++)
    if (!check_locations (tables, zone, error))
      return FALSE;
  for (ChbRegion region = 0; region < CHB_N_REGIONS; region++)
    if (!check_wounds (&tables->wounds[region], error))
      return FALSE;
  for (ChbRank rank = CHB_RANK_EARL; rank < CHB_RANK_LANDLESS; rank++)
    shares += tables->ranks[rank].share;
  if (shares > 100)
    return chb_invalid (error, _ ("Earls, barons and landed knights come to more than 100 in 100"));
  if (tables->exchequer.larani_share + tables->exchequer.peoni_share > 100)
    return chb_invalid (error, _ ("The churches cannot take more than the whole revenue"));
  return check_programme (tables, error);
}
