#include "model/records/chb-injury.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "model/records/chb-horse.h"

const ChbTerm chb_injury_aspects[] = {
  { "blunt", N_ ("Blunt") }, { "edge", N_ ("Edge") },       { "point", N_ ("Point") },
  { "burn", N_ ("Burn") },   { "illness", N_ ("Illness") }, { NULL, NULL },
};

const ChbTerm chb_physicians[] = {
  { "peoni", N_ ("The Church of Peoni") },
  { NULL, NULL },
};

static ChbWoundTally *
tally_of (gconstpointer patient)
{
  return chb_kind (patient) == CHB_KIND_KNIGHT ? &((ChbKnight *) patient)->wounds
                                               : &((ChbHorse *) patient)->wounds;
}

static void
index_open (ChbRecord *record, int sign)
{
  const ChbInjury *self = (ChbInjury *) record;

  if (self->points_left > 0 && record->parent)
    {
      ChbWoundTally *tally = tally_of (chb_parent (self));

      tally->points += sign * self->points_left;
      tally->grievous += self->severity == CHB_SEVERITY_GRIEVOUS ? sign : 0;
    }
  if (sign > 0)
    chb_record_set_open (record, self->points_left > 0 || self->owes_roll);
}

static const ChbField fields[] = {
  CHB_PARENT_FIELD (CHB_KIND_KNIGHT, CHB_KIND_HORSE),
  { CHB_FIELD (ChbInjury, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbInjury, place, "place", ENUM, N_ ("Location")), .is_kept = TRUE, .terms = chb_places,
    .required = TRUE },
  { CHB_FIELD (ChbInjury, flank, "flank", ENUM, N_ ("Side")), .is_kept = TRUE, .terms = chb_flanks },
  { CHB_FIELD (ChbInjury, aspect, "aspect", ENUM, N_ ("Kind")), .is_kept = TRUE,
    .terms = chb_injury_aspects },
  { CHB_FIELD (ChbInjury, severity, "severity", ENUM, N_ ("Severity")), .is_kept = TRUE,
    .terms = chb_severities, .required = TRUE, CHB_USUALLY (CHB_SEVERITY_MINOR) },
  { CHB_FIELD (ChbInjury, points, "points", INT, N_ ("Injury Points")), .is_kept = TRUE, .min = 1, .max = 200,
    .initial = 1, .required = TRUE },
  { CHB_FIELD (ChbInjury, points_left, "points-left", INT, N_ ("Points left")), .min = 0, .max = 200,
    .required = TRUE, CHB_USUALLY (0) },
  { CHB_FIELD (ChbInjury, amended, "amended", INT, NULL), .is_kept = TRUE, .min = -200, .max = 200 },
  { CHB_FIELD (ChbInjury, cause, "cause", ID, NULL), .refers = CHB_KINDS (CHB_KIND_BOUT) },
  { CHB_FIELD (ChbInjury, how, "how", LINE, N_ ("Cause")), .is_kept = TRUE },
  { CHB_FIELD (ChbInjury, note, "note", LINE, N_ ("Secret note")), .is_kept = TRUE },
  { CHB_FIELD (ChbInjury, item_id, "foundry-id", KEY, NULL) },
  { CHB_FIELD (ChbInjury, physician, "physician", ID, NULL), .is_kept = TRUE,
    .refers = CHB_KINDS (CHB_KIND_KNIGHT), .terms = chb_physicians, CHB_USUALLY (CHB_PHYSICIAN_PEONI) },
  { CHB_FIELD (ChbInjury, treated, "treated", BOOL, NULL), CHB_USUALLY (TRUE) },
  { CHB_FIELD (ChbInjury, rate, "rate", INT, N_ ("Healing rate")), .max = 9 },
  { CHB_FIELD (ChbInjury, infection, "infection", INT, N_ ("Rate of its infection")), .max = 9 },
  { CHB_FIELD (ChbInjury, rolled, "rolled", DATE, NULL) },
  { CHB_FIELD (ChbInjury, closed, "closed", DATE, NULL) },
  { CHB_FIELD (ChbInjury, owes_roll, "owes-roll", BOOL, NULL) },
  { CHB_FIELD (ChbInjury, rolls, "rolls", CODES, NULL) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbInjury, chb_injury, .element = "injury", .index = index_open)

ChbOpenWounds
chb_open_wounds (gconstpointer patient)
{
  return (ChbOpenWounds){ tally_of (patient)->points, tally_of (patient)->grievous > 0 };
}

ChbKnight *
chb_patient_master (gconstpointer patient)
{
  return chb_kind (patient) == CHB_KIND_KNIGHT ? (ChbKnight *) patient : chb_parent (patient);
}

gboolean
chb_patient_is_dead (gconstpointer patient)
{
  return chb_kind (patient) == CHB_KIND_KNIGHT ? ((const ChbKnight *) patient)->state == CHB_STATE_DEAD
                                               : ((const ChbHorse *) patient)->dead;
}

ChbInjury *
chb_next_wound (gconstpointer patient, ChbId after)
{
  ChbInjury *injury = chb_record_next_referrer (patient, after);

  while (injury && injury->record.parent != chb_id (patient))
    injury = chb_record_next_referrer (patient, chb_id (injury));
  return injury;
}

int
chb_injury_points (const ChbInjury *self)
{
  return MAX (0, self->points + self->amended);
}

gboolean
chb_injury_is_of_horse (const ChbInjury *injury)
{
  return chb_kind (chb_parent (injury)) == CHB_KIND_HORSE;
}

gboolean
chb_injury_has_place (const ChbInjury *self)
{
  return self->aspect != CHB_ASPECT_ILLNESS;
}

const char *
chb_injury_describe (const ChbInjury *self)
{
  g_autofree char *text = NULL;

  if (!chb_injury_has_place (self))
    return _ ("the illness");
  text =
      g_strdup_printf (self->aspect == CHB_ASPECT_BURN ? _ ("the burn to the %s") : _ ("the wound to the %s"),
                       chb_injury_describe_place (self));
  return chb_text_intern (text);
}

const char *
chb_injury_describe_place (const ChbInjury *self)
{
  return chb_injury_is_of_horse (self) ? chb_horse_place_describe (self->place, self->flank)
                                       : chb_place_describe (self->place, self->flank);
}

const char *
chb_injury_place_name (const ChbInjury *self)
{
  if (!chb_injury_has_place (self))
    return C_ ("place alone", "illness");
  return chb_injury_is_of_horse (self) ? chb_horse_place_name (self->place, self->flank)
                                       : chb_place_name (self->place, self->flank);
}

const char *
chb_injury_name (const ChbInjury *self)
{
  return self->aspect == CHB_ASPECT_BURN
             ? chb_text_intern_take (g_strdup_printf (_ ("%s (burn)"), chb_injury_place_name (self)))
             : chb_injury_place_name (self);
}

const ChbTerm *
chb_patient_places (gconstpointer patient)
{
  return chb_kind (patient) == CHB_KIND_HORSE ? chb_horse_places : chb_places;
}

int
chb_injury_level (const ChbInjury *self)
{
  return (self->points_left + CHB_POINTS_TO_A_LEVEL - 1) / CHB_POINTS_TO_A_LEVEL;
}
