/* A form: the choices that a player declares at one go, and perhaps the roll that they lead to. Which choices
 * there are depends on the earlier ones, so it is drafted by playing them on a copy of the bout. */
#pragma once

#include "play/bouts/chb-live-bout.h"

typedef struct
{
  ChbBout *bout;
  GArray *choices;   /* of ChbLine, each with its answer; empty if the question opens no form */
  gboolean has_roll; /* or with no choices, a question of any kind */
  ChbLine roll;
} ChbDeclaration;

gboolean chb_declaration_is_asked (const ChbLiveBout *live);

/* A choice is answered by the last of the @wishes that fits it, or else as the player last answered it, or
 * else by the program. @wishes are ChbLines, and may be NULL. In a form without a roll, the numbers in @text
 * answer its first choices in turn. */
ChbDeclaration *chb_declaration_draft (ChbBout *bout, const GArray *wishes, const char *text, GError **error);
void chb_declaration_free (ChbDeclaration *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbDeclaration, chb_declaration_free)

/* The bout as it would be after the first @count choices. */
ChbLiveBout *chb_declaration_play (const ChbDeclaration *self, guint count, GError **error);
