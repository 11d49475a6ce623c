#include "app/rules/chb-rules-acts.h"

#include <glib/gi18n.h>

#include "app/rules/chb-design-form.h"
#include "app/widgets/chb-acts.h"
#include "io/campaign/chb-rules-file.h"
#include "model/store/chb-change.h"

void
chb_import_rules_from (GtkWidget *widget, ChbCampaign *campaign, const char *path)
{
  g_autoptr (GError) error = NULL;
  guint64 before = chb_history_revision (campaign);
  g_autofree char *summary = chb_rules_import (campaign, path, &error);

  if (!chb_went_well (widget, error))
    return;
  if (chb_history_revision (campaign) != before)
    chb_toast_done (widget, summary);
  else
    chb_toast (widget, _ ("The campaign already has every rule in that file"));
}

static void
design_weapon (GtkWidget *window, gpointer person)
{
  chb_ask_to_design_for (window, person, CHB_SHELF_WEAPONS);
}

static void
design_armour (GtkWidget *window, gpointer person)
{
  chb_ask_to_design_for (window, person, CHB_SHELF_ARMOUR);
}

static void
design_horse (GtkWidget *window, gpointer person)
{
  chb_ask_to_design_for (window, person, CHB_SHELF_HORSES);
}

static void
design_item (GtkWidget *window, gpointer person)
{
  chb_ask_to_design_for (window, person, CHB_SHELF_ITEMS);
}

const ChbAct chb_rules_acts[] = {
  { "design-weapon", CHB_KINDS (CHB_KIND_KNIGHT), design_weapon },
  { "design-armour", CHB_KINDS (CHB_KIND_KNIGHT), design_armour },
  { "design-horse", CHB_KINDS (CHB_KIND_KNIGHT), design_horse },
  { "design-item", CHB_KINDS (CHB_KIND_KNIGHT), design_item },
  { 0 },
};
