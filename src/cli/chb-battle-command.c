#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "base/chb-text.h"
#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "play/text/chb-battle-text.h"
#include "play/text/chb-transcript-text.h"
#include "play/tournament/chb-battle-outcome.h"
#include "play/tournament/chb-battle.h"

static gboolean
refuse_system (const char *key, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const ChbEventKind *const *kind = chb_field_kinds; *kind; kind++)
    g_string_append (chb_text_separate (known, ", "), (*kind)->key);
  return chb_misuse (error, _ ("There is no field system “%s”. Choose from: %s"), key, known->str);
}

static void
print_account (const ChbEvent *foray)
{
  const ChbBout *bout = chb_foray_bout (foray);
  g_autoptr (GArray) lines = chb_bout_lines (bout);
  g_autofree char *result = chb_story_bout (bout);
  ChbTeller teller = chb_teller_for_bout (bout);

  for (guint i = 0; i < lines->len; i++)
    {
      const ChbLine *line = &g_array_index (lines, ChbLine, i);
      ChbTone tone = chb_phrase_for_code (teller.phrases, line->code)->tone;
      g_autofree char *text =
          chb_foray_line_is_told (teller.phrases, line) ? chb_story_text (&teller, line) : NULL;

      if (text)
        printf ("%s%s\n", tone == CHB_TONE_HEADING ? "" : "  ", text);
    }
  printf ("\n%s\n", result);
  CHB_FOREACH_OF (ChbEntrant, entrant, foray)
    {
      g_autofree char *fortune = chb_foray_describe_fortune (entrant);

      printf (_ ("%s: %s"), chb_entrant_person (entrant)->name, fortune);
      putchar ('\n');
    }
}

gboolean
chb_command_field (const ChbArguments *arguments, GError **error)
{
  const ChbEventKind *kind = chb_field_kind_find (arguments->operands[0]);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  g_auto (ChbWork) work = { 0 };
  const ChbEvent *foray;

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
  foray = chb_foray_play_today (work.campaign, kind, people, error);
  if (!foray)
    return chb_blame_file (arguments, error);
  if (!chb_work_save (&work, arguments->file, error))
    return FALSE;
  print_account (foray);
  return TRUE;
}
