#include <glib/gi18n-lib.h>

#include "campaign/lists/chb-lists.h"
#include "events/joust/rules/chb-joust.h"
#include "model/store/chb-campaign.h"
#include "play/chb-names.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"
#include "play/money/chb-obligation.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-heraldry.h"
#include "play/realm/chb-realm.h"

char *
chb_person_name_cell (gconstpointer item, const ChbListContext *context)
{
  const ChbKnight *person = item;

  return g_strconcat (chb_viewer_knows_as_player (context->viewer, person) ? "◆ " : "",
                      chb_viewer_name (context->viewer, person),
                      person->starred && chb_viewer_sees_secrets (context->viewer) ? " ★" : "",
                      person->state == CHB_STATE_DEAD ? " †" : "", NULL);
}

char *
chb_person_rank_cell (gconstpointer person, const ChbListContext *context)
{
  static const char *const short_ranks[CHB_N_RANKS] = { N_ ("King"),   N_ ("Earl"),     N_ ("Baron"),
                                                        N_ ("Landed"), N_ ("Landless"), N_ ("Squire"),
                                                        N_ ("Gentle"), N_ ("Commoner") };
  const ChbKnight *self = person;

  return g_strdup (self->state == CHB_STATE_ACTIVE ? _ (short_ranks[self->rank])
                                                   : chb_terms_label (chb_states, self->state));
}

gboolean
chb_person_is_known (gconstpointer person, const ChbListContext *context)
{
  return chb_viewer_knows (context->viewer, person);
}

int
chb_person_compare (gconstpointer a, gconstpointer b)
{
  int order = chb_viewer_knows_as_player (chb_screen_viewer (b), b)
              - chb_viewer_knows_as_player (chb_screen_viewer (a), a);

  return order != 0 ? order : chb_knight_compare_names ((ChbKnight *) a, (ChbKnight *) b);
}

static ChbFighter
armed (gconstpointer person)
{
  ChbFighter fighter;

  chb_build_rider (person, &fighter);
  return fighter;
}

CHB_NUMBER_CELL (rank_order, const ChbKnight *person,
                 person->state == CHB_STATE_ACTIVE ? person->rank : CHB_N_RANKS + person->state)
CHB_NUMBER_CELL (purse, const ChbKnight *person, chb_knight_balance (person))
CHB_SEEN_IF (sees_purse, const ChbKnight *person, chb_viewer_sees_purse (context->viewer, person))
CHB_NUMBER_CELL (injury_points, gconstpointer patient, chb_open_wounds (patient).points)

static gint64
penalty (gconstpointer person, const ChbListContext *context)
{
  ChbFighter fighter = armed (person);

  return chb_fighter_penalty (&fighter);
}

static gint64
jousting_eml (gconstpointer person, const ChbListContext *context)
{
  ChbFighter fighter = armed (person);

  return chb_joust_eml (&fighter);
}

static gint64
joust_initiative (gconstpointer person, const ChbListContext *context)
{
  ChbFighter fighter = armed (person);

  return chb_joust_initiative (&fighter);
}

static char *
blazon (gconstpointer person, const ChbListContext *context)
{
  ChbBearing bearing = chb_viewer_bearing (context->viewer, person);

  return chb_bearing_describe (&bearing);
}

static char *
title_in_english (gconstpointer item, const ChbListContext *context)
{
  const ChbKnight *person = item;

  if (*person->title || chb_name_without_title (person->name) != person->name)
    return g_strdup (person->title);
  return g_strdup (chb_title_in_english (person->rank, person->sex, person->post));
}

CHB_NUMBER_CELL (birth, const ChbKnight *person, person->born)
CHB_NUMBER_CELL (age_today, const ChbKnight *person,
                 person->state == CHB_STATE_DEAD ? -1 : chb_knight_age (person, context->campaign->today))
CHB_TEXT_CELL (house_name, const ChbKnight *person,
               g_strdup (person->house ? chb_house_of (person)->name : ""))
CHB_TEXT_CELL (fief_name, const ChbKnight *person,
               g_strdup (person->fief && person->state != CHB_STATE_DEAD ? chb_fief_of (person)->name : ""))

CHB_NUMBER_CELL (denounced, const ChbKnight *person, chb_denounced_for (person) != NULL)

static const ChbListColumn person_columns[] = {
  { N_ ("Name"), 0, chb_person_name_cell, "person", CHB_PUBLIC, .compare = chb_person_compare,
    .with_arms = TRUE },
  { N_ ("Rank"), 9, chb_person_rank_cell, "standing", rank_order, .is_seen = chb_person_is_known },
  { N_ ("Purse"), 8, NULL, "purse", purse, CHB_FIELD_MONEY, .is_seen = sees_purse },
  { N_ ("IP"), 2, NULL, "injury_points", injury_points, CHB_PUBLIC },
  { .key = "physical_penalty", penalty },
  { .key = "jousting_eml", jousting_eml },
  { .key = "joust_initiative", joust_initiative },
  { .text = title_in_english, "title", .may_be_null = TRUE },
  { .key = "born", birth, CHB_FIELD_DATE, .may_be_null = TRUE },
  { .key = "age", age_today, .may_be_null = TRUE },
  { .text = house_name, "house", .may_be_null = TRUE },
  { .text = fief_name, "fief", .may_be_null = TRUE },
  { .key = "denounced", denounced, CHB_FIELD_BOOL },
  { .text = blazon, "blazon", CHB_PUBLIC },
  { 0 },
};

const ChbList chb_people_list = { CHB_KIND_KNIGHT, person_columns };
