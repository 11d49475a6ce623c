#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/campaign/chb-rules-file.h"
#include "io/import/chb-roster.h"

/* They come first, since a roster may use their skills. @others gets the rest of the inputs. */
static gboolean
import_rules (ChbCampaign *campaign, char **inputs, GPtrArray *others, GString *report, GError **error)
{
  for (; *inputs; inputs++)
    if (chb_is_rules_file (*inputs))
      {
        g_autofree char *summary = chb_rules_import (campaign, *inputs, error);

        if (!summary)
          return FALSE;
        g_string_append_printf (report, "%s\n", summary);
      }
    else
      g_ptr_array_add (others, *inputs);
  return TRUE;
}

gboolean
chb_command_import (const ChbArguments *arguments, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (GPtrArray) rosters = g_ptr_array_new ();
  g_auto (ChbWork) work = { 0 };

  if (!chb_work_begin (&work, arguments->file, !arguments->dry_run, error)
      || !import_rules (work.campaign, arguments->operands, rosters, report, error))
    return FALSE;
  chb_roster_learn_skills (roster, work.campaign);
  for (guint i = 0; i < rosters->len; i++)
    chb_roster_read_path (roster, rosters->pdata[i]);
  if ((rosters->len > 0 && !chb_roster_import (roster, work.campaign, arguments->dry_run, report, error))
      || (!arguments->dry_run && !chb_work_save (&work, arguments->file, error)))
    return FALSE;
  fputs (report->str, stdout);
  if (arguments->dry_run)
    puts (_ ("This was a dry run: the campaign is unchanged."));
  return TRUE;
}
