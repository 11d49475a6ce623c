#include "app/today/chb-months-list.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-row-reuse.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-months-text.h"
#include "play/chb-titles.h"

/* The rest are on the sheets. */
#define MOST_ROWS 20

static void
put_pastime (ChbRowReuse *rows, const ChbKnight *person)
{
  const ChbViewer *viewer = chb_screen_viewer (person);
  const char *name = chb_viewer_styled_name (viewer, person);
  g_autofree char *pastime = chb_describe_pastime (viewer, person);
  AdwActionRow *row;

  if (chb_row_reuse_keep (rows, "%u %s\n%s", chb_id (person), name, pastime))
    return;
  row = chb_row_new (name, *pastime ? pastime : chb_terms_label (chb_pastimes, CHB_PASTIME_NONE), person);
  chb_act_button_set (row, "act.spend-months", person);
  chb_row_reuse_add (rows, row);
}

static void
put_payment (ChbRowReuse *rows, const ChbRecurring *payment)
{
  g_autofree char *title = chb_recurring_title (chb_screen_viewer (payment), payment);
  g_autofree char *terms = chb_recurring_describe_terms (payment);

  if (!chb_row_reuse_keep (rows, "%u %s\n%s", chb_id (payment), title, terms))
    chb_row_reuse_add (rows, chb_recurring_row_new (payment));
}

gboolean
chb_months_list_fill (GtkListBox *list, const ChbCampaign *campaign)
{
  const ChbViewer *viewer = chb_screen_viewer (campaign);
  g_auto (ChbRowReuse) rows = { list };
  gboolean is_wanted = chb_happenings_are_in_season (campaign);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player && person->state == CHB_STATE_ACTIVE && chb_viewer_knows_as_player (viewer, person)
        && rows.count < MOST_ROWS)
      {
        put_pastime (&rows, person);
        is_wanted |= chb_knight_pastime (person) != CHB_PASTIME_NONE;
      }
  CHB_FOREACH (ChbRecurring, payment, campaign)
    if (chb_viewer_sees_secrets (viewer) && rows.count < MOST_ROWS)
      {
        put_payment (&rows, payment);
        is_wanted = TRUE;
      }
  return is_wanted && rows.count > 0;
}

void
chb_months_list_offer (GtkMenuButton *button, const ChbCampaign *campaign)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  chb_menu_add_act (menu, _ ("_Award…"), "act.award", campaign);
  chb_menu_add_act (menu, _ ("Add a Re_curring Payment…"), "act.add-recurring", campaign);
  chb_menu_add_act (menu,
                    chb_campaign_tables (campaign)->switches.happenings ? _ ("Turn _Happenings Off")
                                                                        : _ ("Turn _Happenings On"),
                    "act.switch-happenings", campaign);
  chb_menu_button_offer (button, menu);
}

AdwActionRow *
chb_recurring_row_new (const ChbRecurring *payment)
{
  g_autofree char *title = chb_recurring_title (chb_screen_viewer (payment), payment);
  g_autofree char *terms = chb_recurring_describe_terms (payment);
  AdwActionRow *row = chb_row_new (title, terms, NULL);
  GMenu *menu = g_menu_new ();

  chb_menu_add_act (menu, _ ("_Edit…"), "act.change-recurring", payment);
  chb_menu_add_act (menu, _ ("E_nd the Payments"), "act.end-recurring", payment);
  chb_row_add_suffix (row, chb_menu_button_new (menu, title));
  return row;
}
