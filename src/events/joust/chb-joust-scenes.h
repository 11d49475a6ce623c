/* The two halves of the Joust's picture. Each shows the step that begins at line @first and runs to the last.
 */
#pragma once

#include "drawing/figures/chb-arena.h"

typedef struct
{
  double (*measure) (const ChbPictureInput *subject, guint first);
  double (*find_climax) (const ChbPictureInput *subject, guint first);
  void (*draw) (const ChbArena *arena, guint first);
} ChbJoustScene;

extern const ChbJoustScene chb_pass_scene, chb_foot_scene;
