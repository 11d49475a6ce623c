#include "campaign/lists/chb-lists.h"

#include <glib/gi18n-lib.h>

#include "campaign/chb-horse-history.h"
#include "play/chb-shown-names.h"

static gboolean
is_of_a_player (const ChbHorse *horse, const ChbViewer *viewer)
{
  return chb_viewer_knows_as_player (viewer, chb_possession_owner (horse));
}

CHB_SEEN_IF (is_known, const ChbHorse *horse, chb_viewer_knows_horse (context->viewer, horse))
CHB_TEXT_CELL (name, const ChbHorse *horse,
               g_strconcat (chb_possession_title (horse), horse->dead ? " †" : "", NULL))
CHB_TEXT_CELL (breed, const ChbHorse *horse, g_strdup (_ (chb_possession_gear (horse)->row.name)))
CHB_TEXT_CELL (master, const ChbHorse *horse,
               chb_possession_owner (horse) ? chb_person_name_cell (chb_possession_owner (horse), context)
                                            : g_strdup ("–"))
CHB_LINK_CELL (master_link, const ChbHorse *horse, chb_id (chb_possession_owner (horse)))
CHB_NUMBER_CELL (owner, const ChbHorse *horse,
                 chb_possession_owner (horse) ? chb_id (chb_possession_owner (horse)) : CHB_ACCOUNT_WORLD)
CHB_NUMBER_CELL (injury_points, const ChbHorse *horse, chb_open_wounds (horse).points)
CHB_TEXT_CELL (looks, const ChbHorse *horse, chb_horse_describe (horse))
CHB_NUMBER_CELL (age, const ChbHorse *horse, chb_horse_age (horse))
CHB_NUMBER_CELL (worth, const ChbHorse *horse, chb_horse_worth (horse))

/* The players' horses first, and last those that are dead or sold away. */
static int
rank_of (const ChbHorse *horse)
{
  return horse->dead || !chb_possession_owner (horse)        ? 2
         : is_of_a_player (horse, chb_screen_viewer (horse)) ? 0
                                                             : 1;
}

static int
compare_masters (gconstpointer a, gconstpointer b)
{
  ChbKnight *first = chb_possession_owner (a), *second = chb_possession_owner (b);

  if (rank_of (a) != rank_of (b))
    return rank_of (a) - rank_of (b);
  return first && second ? chb_knight_compare_names (first, second) : !first - !second;
}

static const ChbListColumn columns[] = {
  { N_ ("Name"), 10, name, "horse", .is_seen = is_known },
  { N_ ("Kind"), 12, breed, "breed", .is_seen = is_known },
  { N_ ("Owner"), 0, master, "master", .is_seen = is_known, .link = master_link, .compare = compare_masters },
  { N_ ("IP"), 2, NULL, "injury_points", injury_points, .is_seen = is_known },
  { .key = "owner", owner, CHB_FIELD_ID, chb_accounts },
  { N_ ("Description"), 22, looks, "looks", age, .is_seen = is_known },
  { N_ ("Initiative"), 3, NULL, "initiative" },
  { N_ ("Endurance"), 3, NULL, "endurance" },
  { N_ ("Dodge"), 3, NULL, "dodge" },
  { N_ ("Worth"), 11, NULL, "worth", worth, CHB_FIELD_MONEY },
  { .key = "born", .may_be_null = TRUE },
  { 0 },
};

const ChbList chb_horse_list = { CHB_KIND_HORSE, columns, .is_seen = is_known };
