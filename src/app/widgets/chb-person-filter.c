#include "app/widgets/chb-person-filter.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-picker.h"
#include "model/records/chb-horse.h"
#include "play/chb-shown-names.h"

/* What it holds, when that is not a person's id. */
enum
{
  EVERYONE,
  PLAYERS
};

struct _ChbPersonFilter
{
  AdwBin parent_instance;

  const char *name;
  ChbId chosen;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (ChbPersonFilter, chb_person_filter, ADW_TYPE_BIN)

static void
on_picked (ChbPersonFilter *self, ChbPicker *picker)
{
  self->chosen = (ChbId) chb_picker_get_value (picker);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_concerned (const ChbKnight *person, ChbKind kind)
{
  CHB_FOREACH_OF (ChbHorse, horse, person)
    if (chb_record_count_referrers (horse, kind) > 0)
      return TRUE;
  return chb_record_count_referrers (person, kind) > 0
         || (kind == CHB_KIND_DEBT && is_concerned (person, CHB_KIND_RANSOM));
}

static void
chb_person_filter_class_init (ChbPersonFilterClass *klass)
{
  changed_signal = g_signal_new ("changed", CHB_TYPE_PERSON_FILTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
chb_person_filter_init (ChbPersonFilter *self)
{
}

ChbPersonFilter *
chb_person_filter_new (const char *name)
{
  ChbPersonFilter *self = g_object_new (CHB_TYPE_PERSON_FILTER, NULL);

  self->name = name;
  return self;
}

void
chb_person_filter_update (ChbPersonFilter *self, const ChbCampaign *campaign, ChbKind kind)
{
  g_autoptr (GPtrArray) people = g_ptr_array_new ();
  ChbPicker *picker = chb_picker_new (self->name);

  CHB_FOREACH (ChbKnight, person, campaign)
    if (is_concerned (person, kind))
      g_ptr_array_add (people, person);
  chb_knights_sort_by_name (people);
  chb_picker_add (picker, EVERYONE, _ ("Everyone"));
  chb_picker_add (picker, PLAYERS, _ ("Player characters"));
  for (guint i = 0; i < people->len; i++)
    chb_picker_add (picker, chb_id (people->pdata[i]), chb_shown_name (people->pdata[i]));
  chb_picker_set_value (picker, self->chosen);
  self->chosen = (ChbId) chb_picker_get_value (picker);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (picker));
}

void
chb_person_filter_reset (ChbPersonFilter *self)
{
  self->chosen = EVERYONE;
}

gboolean
chb_person_filter_passes (const ChbPersonFilter *self, const ChbKnight *person)
{
  if (self->chosen == PLAYERS)
    return person && chb_viewer_knows_as_player (chb_screen_viewer (person), person);
  return self->chosen == EVERYONE || self->chosen == chb_id (person);
}
