#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "cli/chb-command.h"
#include "cli/chb-story.h"
#include "cli/chb-work.h"
#include "play/bouts/chb-battle-system.h"
#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"

static gboolean
refuse_system (const char *key, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const ChbEventKind *const *kind = chb_battle_kinds; *kind; kind++)
    g_string_append (chb_text_separate (known, ", "), (*kind)->key);
  return chb_misuse (error, _ ("There is no field system “%s”. Choose from: %s"), key, known->str);
}

static void
print_account (const ChbEvent *battle)
{
  const ChbBout *bout = chb_event_team_bout (battle);
  g_autofree char *result = chb_describe_bout (&chb_gm_viewer, bout);

  chb_print_story (bout);
  printf ("\n%s\n", result);
  CHB_FOREACH_OF (ChbEntrant, entrant, battle)
    {
      g_autofree char *fortune = chb_battle_describe_fortune (entrant);

      printf (_ ("%s: %s"), chb_text_isolate (chb_entrant_person (entrant)->name), fortune);
      putchar ('\n');
    }
}

gboolean
chb_command_battle (const ChbArguments *arguments, GError **error)
{
  const ChbEventKind *kind = chb_battle_kind_find (arguments->operands[0]);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  g_auto (ChbWork) work = { 0 };
  const ChbEvent *battle;

  if (!kind)
    return refuse_system (arguments->operands[0], error);
  if (!chb_work_begin (&work, arguments->file, TRUE, error))
    return FALSE;
  for (char **name = arguments->operands + 1; *name; name++)
    {
      ChbKnight *person = chb_knight_lookup (work.campaign, *name, error);

      if (!person)
        return chb_blame_file (arguments, error);
      g_ptr_array_add (people, person);
    }
  battle = chb_battle_play_today (work.campaign, kind, people, error);
  if (!battle)
    return chb_blame_file (arguments, error);
  if (!chb_work_save (&work, arguments->file, error))
    return FALSE;
  print_account (battle);
  return TRUE;
}
