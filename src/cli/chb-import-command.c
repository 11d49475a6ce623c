#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/import/chb-roster.h"

gboolean
chb_command_import (const ChbArguments *arguments, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GString) report = g_string_new (NULL);
  g_auto (ChbWork) work = { 0 };

  if (!chb_work_begin (&work, arguments->file, !arguments->dry_run, error))
    return FALSE;
  chb_roster_learn_skills (roster, work.campaign);
  for (char **input = arguments->operands; *input; input++)
    chb_roster_read_path (roster, *input);
  if (!chb_roster_import (roster, work.campaign, arguments->dry_run, report, error)
      || (!arguments->dry_run && !chb_work_save (&work, arguments->file, error)))
    return FALSE;
  fputs (report->str, stdout);
  if (arguments->dry_run)
    puts (_ ("This was a dry run: the campaign is unchanged."));
  return TRUE;
}
