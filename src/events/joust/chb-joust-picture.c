#include <glib/gi18n-lib.h>

#include "drawing/figures/chb-cast.h"
#include "drawing/figures/chb-scenery.h"
#include "events/joust/chb-joust-event.h"
#include "events/joust/chb-joust-scenes.h"
#include "events/joust/rules/chb-joust.h"

/* The heading of the last step; NULL before the first. */
static const ChbLine *
find_heading (const ChbPictureInput *subject, guint *first)
{
  for (*first = subject->lines->len; *first > 0;)
    {
      const ChbLine *line = &g_array_index (subject->lines, ChbLine, --*first);

      if (line->code == CHB_JOUST_PASS || line->code == CHB_FOOT_ROUND)
        return line;
    }
  return NULL;
}

static const ChbJoustScene *
find_scene (const ChbPictureInput *subject, guint *first)
{
  const ChbLine *heading = find_heading (subject, first);

  return (heading ? heading->code == CHB_FOOT_ROUND : subject->cast->begins_on_foot) ? &chb_foot_scene
                                                                                     : &chb_pass_scene;
}

static double
measure (const ChbPictureInput *subject)
{
  guint first;
  const ChbJoustScene *scene = find_scene (subject, &first);

  return scene->measure (subject, first);
}

static double
find_climax (const ChbPictureInput *subject)
{
  guint first;
  const ChbJoustScene *scene = find_scene (subject, &first);

  return scene->find_climax (subject, first);
}

static void
draw (const ChbPictureInput *subject, cairo_t *cr, PangoLayout *layout)
{
  ChbArena arena = chb_arena_begin (subject, cr, layout);
  guint first;
  const ChbLine *heading = find_heading (subject, &first);
  const ChbJoustScene *scene = find_scene (subject, &first);
  /* The tally does not tell a step's end beforehand. */
  guint told = subject->time < scene->find_climax (subject, first) ? first : subject->lines->len;
  int lances[CHB_N_SIDES] = { 0 };

  chb_arena_enter_figures (&arena, subject->time < scene->measure (subject, first));
  scene->draw (&arena, first);
  cairo_restore (cr);
  for (guint i = 0; i < told; i++)
    if (g_array_index (subject->lines, ChbLine, i).code == CHB_JOUST_LANCE_BROKEN)
      lances[g_array_index (subject->lines, ChbLine, i).who]++;
  CHB_FOREACH_SIDE (side)
    chb_arena_name (&arena, side, lances[side], told);
  if (heading)
    {
      g_autofree char *title =
          g_strdup_printf (scene == &chb_pass_scene ? _ ("Pass %d") : _ ("Round %d"), heading->figures.n[0]);

      chb_arena_title (&arena, title);
    }
}

static const ChbMotion motion = { measure, find_climax, chb_scenery_draw };

const ChbPicture chb_joust_picture = { draw, .motion = &motion };
