#include "io/campaign/chb-migration.h"

#include "campaign/journal/chb-rich-text.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-former.h"
#include "model/records/chb-knight.h"
#include "model/records/chb-note.h"
#include "model/store/chb-change.h"
#include "model/store/chb-house-rule.h"
#include "play/money/chb-obligation.h"
#include "play/tournament/chb-programme.h"
#include "rules/tables/chb-cells.h"

/* Format 1 kept only the day of a close. */
static void
mark_closes (ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) programme = chb_programme_list (campaign, NULL);

  for (guint i = 0; i < programme->len; i++)
    {
      const ChbOccasion *occasion = programme->pdata[i];

      if (occasion->business == CHB_BUSINESS_CLOSE && chb_occasion_is_done (occasion))
        chb_tournament_mark_closed (chb_parent (occasion), occasion->date);
    }
}

/* NULL if none had closed before it. */
static const ChbTournament *
find_close_before (const ChbDeed *deed)
{
  const ChbTournament *last = NULL;

  CHB_FOREACH (ChbTournament, each, chb_campaign_of (deed))
    if (each->closing > (last ? last->closing : 0) && !chb_existed_at (deed, each))
      last = each;
  return last;
}

/* It kept no former values, but its deeds say when a skill rose or an attribute fell. */
static void
recover_figures (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbDeed, deed, campaign)
    {
      const ChbKnight *person = CHB_FIND (ChbKnight, campaign, deed->subject);
      gboolean rose = deed->what == CHB_DEED_IMPROVEMENT && deed->figure < CHB_N_SKILLS;
      const ChbField *field;

      if (!person || !(rose || deed->what == CHB_DEED_HARM))
        continue;
      field =
          chb_record_field (person, rose ? &person->skill[deed->figure] : &person->attribute[deed->figure]);
      chb_former_add (person, field,
                      (ChbValue){ .number = CLAMP (deed->value + (rose ? -1 : 1), field->min, field->max) },
                      find_close_before (deed));
    }
}

/* It had one chance of retiring for all ages. */
static void
spread_retirement (ChbCampaign *campaign)
{
  static const char *const cells[] = { "ages.young.retires", "ages.forties.retires", "ages.fifties.retires" };

  CHB_FOREACH (ChbHouseRule, rule, campaign)
    for (gsize i = 0; i < G_N_ELEMENTS (cells) && g_str_equal (rule->cell, "years.retiring"); i++)
      {
        ChbHouseRule *by_age = CHB_ADD (ChbHouseRule, campaign, NULL);

        CHB_SET_TEXT (by_age, cell, cells[i]);
        CHB_SET_TEXT (by_age, value, rule->value);
      }
}

/* It offered cells that no rule used. */
static void
drop_idle_rules (ChbCampaign *campaign)
{
  const ChbTables *stock = chb_campaign_stock_tables (campaign);

  for (ChbHouseRule *rule = CHB_FIRST (ChbHouseRule, campaign), *next; rule; rule = next)
    {
      ChbCell cell;

      next = chb_campaign_next (campaign, chb_id (rule));
      if (chb_cell_find (stock, rule->cell, &cell, NULL) && chb_cell_origin (stock, &cell) == CHB_ORIGIN_NONE)
        chb_remove (rule);
    }
}

/* A note was one plain line, as one that is added to a file by hand may still be. */
static void
quote_notes (const ChbCampaign *campaign)
{
  CHB_FOREACH (ChbNote, note, campaign)
    if (*note->plain_line)
      {
        g_autofree char *line = chb_rich_text_quote (note->plain_line);
        g_autofree char *words = g_strconcat (line, *note->words ? "\n\n" : "", note->words, NULL);

        CHB_SET_TEXT (note, words, words);
        CHB_SET_TEXT (note, plain_line, "");
      }
}

/* Nothing came of being late in it, so the days to a default are counted from now. */
static void
reprieve_debtors (ChbCampaign *campaign)
{
  CHB_FOREACH_OBLIGATION (record, campaign)
  if (chb_obligation_is_due (record))
    CHB_SET_CREDIT (record, reprieved, campaign->today);
}

void
chb_migrate (ChbCampaign *campaign, int version)
{
  g_autoptr (ChbChange) change = chb_change_begin (campaign, "");

  if (version < 2)
    {
      mark_closes (campaign);
      recover_figures (campaign);
      spread_retirement (campaign);
      drop_idle_rules (campaign);
      reprieve_debtors (campaign);
    }
  quote_notes (campaign);
  chb_change_commit (change);
  chb_history_reset (campaign, TRUE);
}
