#include "io/import/chb-roster-horse.h"

#include "base/chb-text.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-change.h"
#include "play/money/chb-trade.h"

/* The catalogue's horse that @text names, or NULL. */
static const ChbGear *
kind_named (const ChbKnight *person, const char *text)
{
  g_autofree char *word = chb_heading_word (text);
  const ChbGear *shelf = chb_tables_of (person)->gear[CHB_SHELF_HORSES];

  for (const ChbGear *gear = shelf; gear < shelf + CHB_SHELF_ROOM && *gear->row.key; gear++)
    {
      g_autofree char *name = chb_heading_word (gear->row.name);

      if (*word && g_str_equal (word, name))
        return gear;
    }
  return NULL;
}

static gboolean
is_called (const ChbHorse *horse, const char *text)
{
  g_autofree char *tidy = chb_text_tidy (horse->possession.name);

  return g_str_equal (tidy, text);
}

/* A horse that has died under that name is not replaced by reading an old roster again. */
gboolean
chb_roster_has_horse (const ChbKnight *person, const char *text)
{
  const ChbGear *kind;
  gboolean answer;

  CHB_FOREACH_OF (ChbHorse, horse, person)
    if (is_called (horse, text))
      return TRUE;
  if (chb_cell_is_answer (text, &answer))
    return !answer || chb_column_horse (person);
  kind = kind_named (person, text);
  CHB_FOREACH_OF (ChbHorse, horse, person)
    if (kind && !horse->dead && chb_possession_gear (horse) == kind)
      return TRUE;
  return FALSE;
}

void
chb_roster_give_horse (ChbKnight *person, const char *text)
{
  const ChbGear *kind = kind_named (person, text);
  ChbHorse *horse = kind ? NULL : chb_column_horse (person);
  ChbRole usual = chb_rank_is_knightly (person->rank) ? CHB_ROLE_WAR_HORSE : CHB_ROLE_RIDING_HORSE;
  gboolean answer;

  if (chb_roster_has_horse (person, text))
    return;
  if (!horse)
    horse =
        chb_grant (person, kind ? kind : chb_tables_first_with_role (chb_tables_of (person), usual), 1, NULL);
  if (!kind && !chb_cell_is_answer (text, &answer))
    CHB_SET_TEXT (&horse->possession, name, text);
}
