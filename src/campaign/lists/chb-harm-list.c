#include <glib/gi18n-lib.h>

#include "campaign/lists/chb-lists.h"
#include "model/records/chb-possession.h"
#include "play/people/chb-lasting-harm.h"
#include "play/text/chb-transcript-text.h"

static gboolean
is_of_horse (const ChbDeed *harm)
{
  return CHB_ID_LETTER (harm->subject) == CHB_KIND_HORSE;
}

const ChbKnight *
chb_harm_person (const ChbDeed *harm)
{
  const ChbInjury *wound = CHB_FIND (ChbInjury, chb_campaign_of (harm), harm->cause);

  return wound ? chb_injury_person (wound)
               : chb_patient_master (chb_campaign_find (chb_campaign_of (harm), harm->subject));
}

static GPtrArray *
gather (const ChbCampaign *campaign)
{
  GPtrArray *harms = g_ptr_array_new ();

  CHB_FOREACH (ChbDeed, deed, campaign)
    if (chb_harm_stands (deed, NULL))
      g_ptr_array_add (harms, deed);
  return harms;
}

/* A horse's name would give its master away. */
CHB_SEEN_IF (is_seen, const ChbDeed *harm,
             !is_of_horse (harm) || chb_viewer_knows (context->viewer, chb_harm_person (harm)))

static char *
patient (gconstpointer item, const ChbListContext *context)
{
  const ChbDeed *harm = item;

  if (!is_of_horse (harm))
    return chb_list_name (context, harm, harm->subject);
  return g_strdup_printf (_ ("%s (a horse)"),
                          chb_possession_title (chb_campaign_find (context->campaign, harm->subject)));
}

CHB_LINK_CELL (patient_link, const ChbDeed *harm, harm->subject)
CHB_NUMBER_CELL (person_harmed, const ChbDeed *harm, is_of_horse (harm) ? 0 : harm->subject)
CHB_NUMBER_CELL (horse_harmed, const ChbDeed *harm, is_of_horse (harm) ? harm->subject : 0)
CHB_NUMBER_CELL (attribute, const ChbDeed *harm, harm->figure)
CHB_TEXT_CELL (loss, const ChbDeed *harm,
               g_strdup_printf ("%s −1", chb_terms_label (chb_attributes, harm->figure)))
CHB_TEXT_CELL (source, const ChbDeed *harm,
               harm->cause ? chb_describe_injury (chb_campaign_find (context->campaign, harm->cause))
                           : g_strdup (_ ("Entered by hand")))
CHB_LINK_CELL (source_link, const ChbDeed *harm, harm->cause)
CHB_NUMBER_CELL (injury, const ChbDeed *harm, harm->cause)

static const ChbListColumn columns[] = {
  { N_ ("Date"), 13, NULL, "date", CHB_PUBLIC },
  { N_ ("Patient"), 0, patient, "patient", CHB_PUBLIC, .link = patient_link, .share = 4 },
  { N_ ("Harm"), 16, loss, "loss", CHB_PUBLIC },
  { N_ ("From"), 0, source, "source", CHB_PUBLIC, .link = source_link, .share = 5 },
  { .key = "person", person_harmed, CHB_FIELD_ID },
  { .key = "horse", horse_harmed, CHB_FIELD_ID },
  { .key = "attribute", attribute, CHB_FIELD_ENUM, chb_attributes },
  { .key = "injury", injury, CHB_FIELD_ID },
  { 0 },
};

const ChbList chb_harm_list = { CHB_KIND_DEED, columns, gather, is_seen };
