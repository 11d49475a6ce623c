#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "base/chb-text.h"
#include "cli/chb-command.h"
#include "cli/chb-work.h"
#include "io/campaign/chb-rules-file.h"
#include "io/foundry/chb-foundry-choice.h"
#include "io/import/chb-roster-header.h"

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

static gboolean
list_actors (char **inputs, GError **error)
{
  g_autoptr (GPtrArray) offers = chb_foundry_list_actors ((const char *const *) inputs, error);

  for (guint i = 0; offers && i < offers->len; i++)
    {
      const ChbActorOffer *offer = offers->pdata[i];

      printf ("%s\t%s\t%s\t%s\n", offer->id, offer->name, offer->is_creature ? "creature" : "character",
              offer->place);
    }
  return offers != NULL;
}

static gboolean
take_choices (ChbRoster *roster, const ChbArguments *arguments, GError **error)
{
  /* Only if asked, or what a script does would depend on what was once chosen in the window. */
  if (arguments->remember_columns)
    chb_roster_recall_columns (roster);
  if (arguments->all_sheets)
    chb_roster_choose_sheet (roster, NULL, NULL);
  for (char **sheet = arguments->sheets; sheet && *sheet; sheet++)
    {
      g_autofree char *name = chb_text_excerpt (*sheet);

      chb_roster_choose_sheet (roster, NULL, name);
    }
  for (char **column = arguments->columns; column && *column; column++)
    {
      g_autofree char *heading = chb_text_tidy (*column), *key = NULL;
      char *sign = strrchr (heading, '=');

      if (!sign || !chb_roster_knows_meaning (roster, sign + 1))
        return chb_misuse (
            error,
            _ ("--column takes HEADING=MEANING, where MEANING is a roster’s column, one of the campaign’s skills, new-skill, ignore or auto; not “%s”"),
            chb_text_isolate (heading));
      *sign = '\0';
      key = chb_heading_key (heading);
      chb_roster_choose_column (roster, NULL, key, sign + 1);
    }
  return TRUE;
}

/* The window has controls for these. */
static gboolean
suggest_choices (const ChbRoster *roster, GError **error)
{
  const char *hint = NULL;
  char *message;

  if (roster->tables->len > 0 && roster->rows->len == 0 && !chb_roster_has_name_column (roster))
    hint = _ ("To say what a column is, give --column HEADING=MEANING, such as --column Ritter=name.");
  for (guint i = 0; i < roster->books->len; i++)
    if (((const ChbRosterBook *) roster->books->pdata[i])->taken < 0)
      hint = _ ("To choose, give --sheet NAME or --all-sheets.");
  message = g_strjoin ("\n", (*error)->message, hint, NULL);
  g_free ((*error)->message);
  (*error)->message = message;
  return FALSE;
}

gboolean
chb_command_import (const ChbArguments *arguments, GError **error)
{
  g_autoptr (ChbRoster) roster = chb_roster_new ();
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (GPtrArray) rosters = g_ptr_array_new ();
  g_auto (ChbWork) work = { 0 };

  if (arguments->list_actors)
    return list_actors (arguments->operands, error);
  if (!chb_work_begin (&work, arguments->file, !arguments->dry_run, error)
      || !import_rules (work.campaign, arguments->operands, rosters, report, error))
    return FALSE;
  chb_roster_learn_skills (roster, work.campaign);
  chb_roster_choose_actors (roster, (const char *const *) arguments->actors);
  if (!take_choices (roster, arguments, error))
    return FALSE;
  for (guint i = 0; i < rosters->len; i++)
    chb_roster_read_path (roster, rosters->pdata[i]);
  chb_roster_check_chosen (roster);
  chb_roster_check_choices (roster);
  if (rosters->len > 0 && !chb_roster_import (roster, work.campaign, arguments->dry_run, report, error))
    return suggest_choices (roster, error);
  if (!arguments->dry_run && !chb_work_save (&work, arguments->file, error))
    return FALSE;
  fputs (report->str, stdout);
  if (arguments->dry_run)
    puts (_ ("This was a dry run: the campaign is unchanged."));
  else if (arguments->remember_columns)
    chb_roster_remember_columns (roster);
  return TRUE;
}
