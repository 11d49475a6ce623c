#include <stdio.h>

#include "campaign/journal/chb-journal.h"
#include "campaign/journal/chb-mention-names.h"
#include "campaign/journal/chb-unmasking.h"
#include "cli/chb-command.h"
#include "cli/chb-work.h"

static gboolean
read_options (const ChbArguments *arguments, ChbNoteDraft *draft, GError **error)
{
  g_autoptr (GError) why = NULL;
  int repeats = CHB_REPEAT_NEVER;

  if (!chb_term_option ("--repeat", arguments->repeat, chb_repeats, &repeats, error))
    return FALSE;
  if (arguments->date && !chb_date_read (arguments->date, &draft->date, &why))
    return chb_misuse (error, "--date: %s", why->message);
  draft->is_public = !arguments->secret;
  draft->reminds = arguments->remind || repeats != CHB_REPEAT_NEVER;
  draft->repeats = (ChbRepeat) repeats;
  return TRUE;
}

gboolean
chb_command_note (const ChbArguments *arguments, GError **error)
{
  g_auto (ChbWork) work = { 0 };
  g_autofree char *words = NULL, *id = NULL, *warning = NULL;
  ChbNoteDraft draft = { 0 };
  const ChbNote *entry;

  if (!read_options (arguments, &draft, error) || !chb_work_begin (&work, arguments->file, TRUE, error))
    return FALSE;
  draft.date = draft.date ? draft.date : work.campaign->today;
  draft.words = words =
      chb_mentions_resolve (work.campaign, &chb_gm_viewer, arguments->operands[0], TRUE, error);
  entry = words ? chb_journal_write (work.campaign, &draft, error) : NULL;
  if (!entry)
    return chb_blame_file (arguments, error);
  if (!chb_work_save (&work, arguments->file, error))
    return FALSE;
  if (draft.is_public && (warning = chb_unmasking_warning (work.campaign, words)))
    g_printerr ("%s\n", warning);
  id = chb_id_to_string (chb_id (entry));
  printf ("%s\n", id);
  return TRUE;
}
