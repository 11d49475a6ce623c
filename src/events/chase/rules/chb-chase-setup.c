/* The stock chase, and a GM's own terrain as text. */
#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "events/chase/rules/chb-chase.h"

static const ChbLandmark stock_landmarks[] = {
  { CHB_LAND_WOOD, 622, 1230 },   { CHB_LAND_WOOD, 1902, 2608 }, { CHB_LAND_WOOD, 2117, 2825 },
  { CHB_LAND_WOOD, 2031, 2936 },  { CHB_LAND_WOOD, 3901, 4606 }, { CHB_LAND_WOOD, 4023, 4530 },
  { CHB_LAND_HEDGE, 1609, 1630 }, { CHB_LAND_GATE, 1613, 1614 }, { CHB_LAND_HEDGE, 3404, 3432 },
  { CHB_LAND_GATE, 3411, 3412 },  { CHB_LAND_WALL, 4212, 4222 },
};

void
chb_chase_stock (ChbChaseSetup *setup, const ChbTables *tables)
{
  *setup = (ChbChaseSetup){ .asks_for_cards = TRUE,
                            .retinue = { [CHB_RETINUE_MAIDS] = 1,
                                         [CHB_RETINUE_MEN_AT_ARMS] = 1,
                                         [CHB_RETINUE_SCOUTS] = 1,
                                         [CHB_RETINUE_PRIESTS] = 1 },
                            .start = { CHB_SQUARE (1, CHB_CHASE_ROWS / 2),
                                       CHB_SQUARE (1, CHB_CHASE_ROWS / 2 - tables->chase.play.gap) } };
  memcpy (setup->landmarks, stock_landmarks, sizeof stock_landmarks);
}

static gboolean
check_landmark (const ChbLandmark *mark, GError **error)
{
  int across = CHB_COLUMN (mark->to) - CHB_COLUMN (mark->from),
      down = CHB_ROW (mark->to) - CHB_ROW (mark->from);

  if (mark->land > CHB_LAND_GATE || !chb_square_is_on_table (mark->from) || !chb_square_is_on_table (mark->to)
      || across < 0 || down < 0)
    return chb_invalid (error, _ ("The terrain from %04d to %04d does not lie on the table"), mark->from,
                        mark->to);
  if (mark->land != CHB_LAND_WOOD && across > 0 && down > 0)
    return chb_invalid (error, _ ("A hedge, a wall or a gate runs along one row or one column"));
  return TRUE;
}

gboolean
chb_chase_check (const ChbChaseSetup *setup, GError **error)
{
  int sizes[CHB_N_SIDES] = { 1, 1 };

  for (int i = 0; i < CHB_CHASE_FEATURES; i++)
    if (setup->landmarks[i].land != CHB_LAND_OPEN && !check_landmark (&setup->landmarks[i], error))
      return FALSE;
  for (ChbRetinue retinue = 0; retinue < CHB_N_RETINUES; retinue++)
    sizes[chb_retinue_side (retinue)] += setup->retinue[retinue];
  CHB_FOREACH_SIDE (side)
    if (sizes[side] > CHB_SIDE_RIDERS)
      return chb_invalid (error, _ ("A side has at most %d figures, its leader among them"), CHB_SIDE_RIDERS);
    else if (!chb_square_is_on_table (setup->start[side]))
      return chb_invalid (error, _ ("A side must start on the table"));
  return TRUE;
}

char *
chb_landmarks_to_string (const ChbLandmark landmarks[CHB_CHASE_FEATURES])
{
  GString *text = g_string_new (NULL);

  for (const ChbLandmark *mark = landmarks; mark < landmarks + CHB_CHASE_FEATURES; mark++)
    if (mark->land != CHB_LAND_OPEN)
      g_string_append_printf (chb_text_separate (text, "\n"), "%s %04d %04d",
                              chb_terms_label (chb_lands, (int) mark->land), mark->from, mark->to);
  return g_string_free (text, FALSE);
}

/* By its key, or by its name in the user's language. */
static ChbLand
find_land (const char *word)
{
  g_autofree char *folded = g_utf8_casefold (word, -1);

  for (ChbLand land = CHB_LAND_WOOD; land <= CHB_LAND_GATE; land++)
    {
      g_autofree char *name = g_utf8_casefold (chb_terms_label (chb_lands, (int) land), -1);

      if (g_str_equal (folded, name) || g_str_equal (folded, chb_lands[land].key))
        return land;
    }
  return CHB_LAND_OPEN;
}

static gboolean
parse_landmark (const char *line, ChbLandmark *mark, GError **error)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", line, 0, 0);
  guint count = g_strv_length (words);
  int a, b;

  if (count < 2 || count > 3 || find_land (words[0]) == CHB_LAND_OPEN)
    return chb_invalid (error, _ ("Write Wood, Hedge, Wall or Gate, and then the squares at two corners"));
  if (!chb_square_notation.read (words[1], &a, error)
      || !chb_square_notation.read (words[count - 1], &b, error))
    return FALSE;
  *mark = (ChbLandmark){ find_land (words[0]),
                         CHB_SQUARE (MIN (CHB_COLUMN (a), CHB_COLUMN (b)), MIN (CHB_ROW (a), CHB_ROW (b))),
                         CHB_SQUARE (MAX (CHB_COLUMN (a), CHB_COLUMN (b)), MAX (CHB_ROW (a), CHB_ROW (b))) };
  return check_landmark (mark, error);
}

gboolean
chb_landmarks_parse (const char *text, ChbLandmark landmarks[CHB_CHASE_FEATURES], GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  int count = 0;

  memset (landmarks, 0, CHB_CHASE_FEATURES * sizeof *landmarks);
  for (int i = 0; lines[i]; i++)
    {
      if (*g_strstrip (lines[i]) == '\0')
        continue;
      if (count == CHB_CHASE_FEATURES)
        return chb_invalid (error, _ ("The table holds at most %d pieces of terrain"), CHB_CHASE_FEATURES);
      if (!parse_landmark (lines[i], &landmarks[count++], error))
        {
          landmarks[count - 1] = (ChbLandmark){ 0 };
          g_prefix_error (error, _ ("Line %d of the terrain: "), i + 1);
          return FALSE;
        }
    }
  return TRUE;
}
