#include "play/people/chb-lasting-harm.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "model/records/chb-horse.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"

/* Returns what it has become, or 0 if it can go no further. */
static int
shift_attribute (gpointer patient, ChbAttribute attribute, int by)
{
  const int *member = chb_kind (patient) == CHB_KIND_KNIGHT ? &((ChbKnight *) patient)->attribute[attribute]
                                                            : &((ChbHorse *) patient)->endurance;
  const ChbField *field = chb_record_field (patient, member);

  if (*member + by < MAX (1, field->min) || *member + by > field->max)
    return 0;
  chb_set_field (patient, field, (ChbValue){ .number = *member + by });
  return *member;
}

static gpointer
bearer_of (const ChbDeed *harm)
{
  return chb_campaign_find (chb_campaign_of (harm), harm->subject);
}

gboolean
chb_harm_stands (const ChbDeed *deed, const ChbTournament *closed)
{
  const ChbDeed *mending;

  if (deed->what != CHB_DEED_HARM || !chb_existed_at (deed, closed))
    return FALSE;
  mending = CHB_FIRST_OF (ChbDeed, deed);
  return !mending || !chb_existed_at (mending, closed);
}

GPtrArray *
chb_harms_of (gconstpointer patient)
{
  GPtrArray *harms = g_ptr_array_new ();

  CHB_FOREACH_OF (ChbDeed, deed, patient)
    if (chb_harm_stands (deed, NULL))
      g_ptr_array_add (harms, deed);
  return harms;
}

ChbDeed *
chb_harm_leave (gpointer patient, ChbAttribute attribute, const ChbInjury *wound)
{
  int value = shift_attribute (patient, attribute, -1);
  ChbDeed *harm = value > 0 ? chb_deed_add (chb_campaign_of (patient), CHB_DEED_HARM, patient, wound) : NULL;

  if (harm)
    chb_deed_set_figures (harm, (int) attribute, value);
  return harm;
}

void
chb_harm_erase (ChbDeed *harm)
{
  ChbDeed *mending = CHB_FIRST_OF (ChbDeed, harm);

  if (mending)
    chb_remove (mending);
  else
    shift_attribute (bearer_of (harm), (ChbAttribute) harm->figure, +1);
  chb_remove (harm);
}

ChbDeed *
chb_harm_enter (gpointer patient, ChbAttribute attribute, const ChbInjury *wound, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (patient), _ ("Enter Lasting Harm"));
  const char *name = chb_shown_name_of (chb_campaign_of (patient), chb_id (patient));
  ChbDeed *harm = NULL;

  if (chb_patient_is_dead (patient))
    chb_refuse (error, _ ("%s is dead"), name);
  else if (chb_kind (patient) == CHB_KIND_HORSE && attribute != CHB_ENDURANCE)
    chb_refuse (error, _ ("A horse can lose only Endurance"));
  else if (wound && chb_parent (wound) != patient)
    chb_refuse (error, _ ("%s did not take that wound"), name);
  else if (!(harm = chb_harm_leave (patient, attribute, wound)))
    chb_refuse (error, _ ("%s can fall no further"), chb_terms_label (chb_attributes, attribute));
  return harm && chb_change_commit (change) ? harm : NULL;
}

gboolean
chb_harm_remove (ChbDeed *harm, GError **error)
{
  ChbCampaign *campaign = chb_campaign_of (harm);
  const ChbTournament *closed = chb_tournament_last_closed (campaign);
  g_autoptr (ChbChange) change = chb_change_begin (campaign, _ ("Remove Lasting Harm"));

  if (!chb_harm_stands (harm, NULL))
    return chb_refuse (error, _ ("There is no such lasting harm to remove"));
  if (harm->date == campaign->today && !(closed && chb_existed_at (harm, closed)))
    chb_harm_erase (harm);
  else
    chb_deed_set_figures (chb_deed_add (campaign, CHB_DEED_MENDING, bearer_of (harm), harm), harm->figure,
                          shift_attribute (bearer_of (harm), (ChbAttribute) harm->figure, +1));
  return chb_change_commit (change);
}
