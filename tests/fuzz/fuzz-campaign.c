/* A campaign is refused with its line, or can be listed, and saves to a file that loads and saves the same.
 */
#include "chb-fuzz.h"
#include "io/campaign/chb-xml.h"
#include "io/export/chb-listing.h"

static void
list_everything (const ChbCampaign *campaign)
{
  g_autofree char *joined = chb_listing_names ();
  g_auto (GStrv) names = g_strsplit (joined, ", ", -1);

  for (char **name = names; *name; name++)
    {
      g_autoptr (ChbListing) listing = chb_listing_new (campaign, *name);
      g_autofree char *csv = chb_listing_format (listing, CHB_FORMAT_CSV);

      g_assert_true (g_utf8_validate (csv, -1, NULL));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, (gssize) size, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (ChbCampaign) campaign = chb_xml_read (stream, "c", CHB_READ_THOROUGHLY, &error);
  g_autoptr (ChbCampaign) copy = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) saved_again = NULL;

  if (!campaign)
    {
      g_assert_true (g_str_has_prefix (error->message, "c:") && error->message[2] >= '1'
                     && error->message[2] <= '9');
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  list_everything (campaign);
  saved = chb_xml_write (campaign);
  copy = chb_xml_read_bytes (saved, "saved", &error);
  g_assert_no_error (error);
  saved_again = chb_xml_write (copy);
  g_assert_true (g_bytes_equal (saved, saved_again));
  return 0;
}
