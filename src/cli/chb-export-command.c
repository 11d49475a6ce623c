#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/campaign/chb-rules-file.h"
#include "io/foundry/chb-foundry-export.h"

static gboolean
export_rules (const ChbArguments *arguments, GError **error)
{
  g_autoptr (ChbCampaign) campaign = NULL;

  if (arguments->operands[1] || !arguments->output)
    return chb_misuse (error, _ ("Usage: %s %s"), "chelebin-cli export", "FILE rules -o OUT");
  campaign = chb_work_load (arguments->file, CHB_READ_QUICKLY, NULL, error);
  return campaign && chb_rules_export (campaign, arguments->output, error);
}

static gboolean
export_actors (const ChbArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (ChbCampaign) campaign = NULL;

  if (!arguments->operands[1] || !arguments->output)
    return chb_misuse (error, _ ("Usage: %s %s"), "chelebin-cli export", "FILE foundry NAME... -o FOLDER");
  if (!(campaign = chb_work_load (arguments->file, CHB_READ_QUICKLY, NULL, error)))
    return FALSE;
  for (char **name = arguments->operands + 1; *name; name++)
    {
      ChbKnight *person = chb_knight_lookup (campaign, *name, error);

      if (!person)
        return chb_blame_file (arguments, error);
      g_ptr_array_add (people, person);
    }
  if (!chb_foundry_export (people, arguments->output, report, error))
    return FALSE;
  fputs (report->str, stdout);
  return TRUE;
}

gboolean
chb_command_export (const ChbArguments *arguments, GError **error)
{
  if (g_str_equal (arguments->operands[0], "rules"))
    return export_rules (arguments, error);
  if (g_str_equal (arguments->operands[0], "foundry"))
    return export_actors (arguments, error);
  return chb_misuse (error, _ ("“%s” is not one of: %s"), arguments->operands[0], "rules, foundry");
}
