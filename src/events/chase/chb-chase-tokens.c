#include "events/chase/chb-chase-tokens.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/chb-text.h"

#define GAP 0.04 /* inches, so that tokens which fit their squares stay in them */

ChbMapPoint
chb_chase_middle_of (int square)
{
  int column = CHB_COLUMN (square), row = CHB_ROW (square);

  return (ChbMapPoint){ column - 0.5, row - 0.5 };
}

gboolean
chb_chase_has_token (const ChbRider *rider)
{
  return rider->state != CHB_RIDER_ABSENT && rider->state != CHB_RIDER_AWAY;
}

double
chb_chase_token_radius (const ChbMap *map)
{
  return MAX (0.48 * map->scale, 0.33 * map->subject->palette.row_height);
}

static gboolean
is_free (ChbMapPoint at, double size, const ChbMapPoint *taken, int n_taken)
{
  const double rounding = 1e-6;

  for (int i = 0; i < n_taken; i++)
    if (MAX (fabs (at.x - taken[i].x), fabs (at.y - taken[i].y)) < size - rounding)
      return FALSE;
  return TRUE;
}

static ChbMapPoint
keep_on_table (ChbMapPoint at, double size)
{
  return (ChbMapPoint){ CLAMP (at.x, size / 2, CHB_CHASE_COLUMNS - size / 2),
                        CLAMP (at.y, size / 2, CHB_CHASE_ROWS - size / 2) };
}

/* Along each axis, the nearest free place is either level with @home or just beside another token. */
static ChbMapPoint
find_room (ChbMapPoint home, double size, const ChbMapPoint *taken, int n_taken)
{
  ChbMapPoint levels[1 + 2 * CHB_MAX_RIDERS] = { keep_on_table (home, size) }, best = levels[0];
  double nearest = G_MAXDOUBLE;
  int n_levels = 1;

  for (int i = 0; i < n_taken; i++)
    for (int sign = -1; sign <= 1; sign += 2)
      levels[n_levels++] =
          keep_on_table ((ChbMapPoint){ taken[i].x + sign * size, taken[i].y + sign * size }, size);
  for (int i = 0; i < n_levels; i++)
    for (int j = 0; j < n_levels; j++)
      {
        ChbMapPoint at = { levels[i].x, levels[j].y };
        double distance = hypot (at.x - home.x, at.y - home.y);

        if (distance < nearest && is_free (at, size, taken, n_taken))
          {
            best = at;
            nearest = distance;
          }
      }
  return best;
}

/* The leaders have the first choice of place, and the fallen the last. */
static int
turn_of (const ChbRider *rider)
{
  return rider->part == CHB_PART_QUARRY || rider->part == CHB_PART_LORD ? 0
         : rider->state == CHB_RIDER_UP                                 ? 1
                                                                        : 2;
}

void
chb_chase_place_tokens (const ChbMap *map, const ChbChaseGround *ground, ChbMapPoint places[CHB_MAX_RIDERS])
{
  double size = 2 * chb_chase_token_radius (map) / map->scale + GAP;
  ChbMapPoint taken[CHB_MAX_RIDERS];
  int n_taken = 0;

  for (int turn = 0; turn <= 2; turn++)
    CHB_FOREACH_RIDER (rider, ground)
      if (turn_of (rider) == turn)
        {
          ChbMapPoint *place = &places[rider - ground->riders];

          *place = chb_chase_middle_of (rider->pose.square);
          if (chb_chase_has_token (rider))
            {
              *place = find_room (*place, size, taken, n_taken);
              taken[n_taken++] = *place;
            }
        }
}

static gboolean
is_title (const char *word)
{
  /* Translators: words at the start of a name that a token on the map leaves out, with a space between each.
   * The English ones are left out in every language. */
  const char *english =
      N_ ("sir dame lady lord baron baroness earl countess prince princess king queen squire the knight of");
  g_autofree char *titles = g_strconcat (english, " ", _ (english), NULL);
  g_autofree char *folded_titles = chb_text_fold (titles), *folded = chb_text_fold (word);
  g_auto (GStrv) list = g_strsplit (folded_titles, " ", -1);

  return g_strv_contains ((const char *const *) list, folded);
}

/* The letters and digits from the first word that is no title: "CerysAshby" for Dame Cerys Ashby. */
static gunichar *
letters_of (const char *name)
{
  g_auto (GStrv) words = g_strsplit (name, " ", -1);
  GArray *letters = g_array_new (TRUE, FALSE, sizeof (gunichar));

  for (int i = 0; words[i]; i++)
    if (letters->len > 0 || !words[i + 1] || !is_title (words[i]))
      for (const char *at = words[i]; *at; at = g_utf8_next_char (at))
        if (g_unichar_isalnum (g_utf8_get_char (at)))
          g_array_append_vals (letters, &(gunichar){ g_utf8_get_char (at) }, 1);
  return (gunichar *) g_array_free (letters, FALSE);
}

/* His initial, and then the first of his letters that tells him apart; failing that, a number. */
static char *
label_knight (const char *name, GHashTable *taken)
{
  g_autofree gunichar *letters = letters_of (name);
  const gunichar *next = letters[0] ? letters + 1 : letters;
  g_autoptr (GString) label = g_string_new (NULL);
  int number = 0;

  do
    {
      g_string_append_unichar (g_string_truncate (label, 0), letters[0] ? letters[0] : '?');
      if (*next)
        g_string_append_unichar (label, *next++);
      else
        chb_text_append_number (label, ++number);
    }
  while (g_hash_table_contains (taken, label->str));
  return g_string_free (g_steal_pointer (&label), FALSE);
}

GPtrArray *
chb_chase_label_tokens (const ChbChaseGround *ground, const GPtrArray *men)
{
  /* Translators: on the map, for the Lady, a maid, the Lord, a man-at-arms, a scout, a priest, an outlaw and
   * the outlaw chief. Keep one comma between each */
  g_auto (GStrv) letters = g_strsplit (_ ("L,M,Ld,A,S,P,O,Ch"), ",", -1);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);

  CHB_FOREACH_RIDER (rider, ground)
    {
      guint folk = (guint) CHB_BADGE_FOLK (rider->badge);
      char *label = folk >= g_strv_length (letters) ? NULL
                    : rider->badge % 100 ? g_strdup_printf ("%s%d", letters[folk], rider->badge % 100)
                                         : g_strdup (letters[folk]);

      g_ptr_array_add (labels, label);
      if (label)
        g_hash_table_add (taken, label);
    }
  for (guint i = 0; i < labels->len; i++)
    if (!labels->pdata[i])
      {
        guint badge = (guint) ground->riders[i].badge;

        labels->pdata[i] = label_knight (men && badge < men->len ? men->pdata[badge] : "", taken);
        g_hash_table_add (taken, labels->pdata[i]);
      }
  return labels;
}
