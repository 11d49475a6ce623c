#include <glib/gi18n-lib.h>

#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/campaign/chb-rules-file.h"

static gboolean
export_rules (const ChbArguments *arguments, GError **error)
{
  g_autoptr (ChbCampaign) campaign = NULL;

  if (arguments->operands[1] || !arguments->output)
    return chb_misuse (error, _ ("Usage: %s %s"), "chelebin-cli export", "FILE rules -o OUT");
  campaign = chb_work_load (arguments->file, CHB_READ_QUICKLY, NULL, error);
  return campaign && chb_rules_export (campaign, arguments->output, error);
}

gboolean
chb_command_export (const ChbArguments *arguments, GError **error)
{
  if (g_str_equal (arguments->operands[0], "rules"))
    return export_rules (arguments, error);
  return chb_misuse (error, _ ("“%s” is not one of: %s"), arguments->operands[0], "rules");
}
