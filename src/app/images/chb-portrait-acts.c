#include "app/images/chb-portrait-acts.h"

#include <glib/gi18n-lib.h>

#include "app/images/chb-image-source.h"
#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-ui.h"
#include "play/chb-shown-names.h"
#include "play/people/chb-portraits.h"

static void
set_portrait (GtkWidget *window, gpointer subject, const char *code)
{
  g_autofree char *done = g_strdup_printf (*code ? _ ("%s has a new portrait") : _ ("%s has no portrait now"),
                                           chb_shown_name_of (chb_campaign_of (subject), chb_id (subject)));

  if (g_str_equal (code, chb_viewer_portrait (&chb_gm_viewer, subject)))
    return;
  chb_portrait_set (subject, code);
  chb_toast_done (window, done);
}

static void
on_taken (GtkWidget *window, gpointer subject, const char *code, const GError *error)
{
  if (chb_campaign_of (subject) && chb_check_secrets_shown (window, subject) && chb_went_well (window, error))
    set_portrait (window, subject, code);
}

static void
choose (GtkWidget *window, gpointer subject)
{
  chb_image_choose ((ChbImageTaker){ window, subject, on_taken }, _ ("Choose a Portrait"));
}

static void
paste (GtkWidget *window, gpointer subject)
{
  chb_image_paste ((ChbImageTaker){ window, subject, on_taken });
}

static void
remove_portrait (GtkWidget *window, gpointer subject)
{
  set_portrait (window, subject, "");
}

void
chb_portrait_take_value (GtkWidget *window, gpointer subject, const GValue *value)
{
  if (!subject)
    chb_toast (
        window,
        _ ("A picture becomes a portrait on the sheet of a person or a horse. Open one in the Roster first."));
  else if (chb_check_secrets_shown (window, subject))
    chb_image_take_value ((ChbImageTaker){ window, subject, on_taken }, value);
}

const ChbAct chb_portrait_acts[] = {
  { "choose-portrait", CHB_KINDS (CHB_KIND_HORSE, CHB_KIND_KNIGHT), choose },
  { "paste-portrait", CHB_KINDS (CHB_KIND_HORSE, CHB_KIND_KNIGHT), paste },
  { "remove-portrait", CHB_KINDS (CHB_KIND_HORSE, CHB_KIND_KNIGHT), remove_portrait },
  { 0 },
};
