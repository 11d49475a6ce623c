#include "model/chb-injury.h"

#include <glib/gi18n-lib.h>

#include "model/chb-knight.h"
#include "model/chb-possession.h"

static const ChbField fields[] = {
  CHB_PARENT_FIELD ("ph"),
  { CHB_FIELD (ChbInjury, date, "date", DATE, NULL), .required = TRUE },
  { CHB_FIELD (ChbInjury, place, "place", ENUM, N_ ("Place")), .terms = chb_places, .required = TRUE },
  { CHB_FIELD (ChbInjury, flank, "flank", ENUM, N_ ("Side")), .terms = chb_flanks },
  { CHB_FIELD (ChbInjury, aspect, "aspect", ENUM, N_ ("Aspect")), .terms = chb_aspects },
  { CHB_FIELD (ChbInjury, severity, "severity", ENUM, N_ ("Severity")), .terms = chb_severities,
    .required = TRUE },
  { CHB_FIELD (ChbInjury, points, "points", INT, N_ ("Injury Points")), .min = 1, .max = 200, .initial = 1,
    .required = TRUE },
  { CHB_FIELD (ChbInjury, points_left, "points-left", INT, N_ ("Points left")), .min = 0, .max = 200,
    .required = TRUE },
  { CHB_FIELD (ChbInjury, cause, "cause", ID, NULL), .refers = "b" },
  { CHB_FIELD (ChbInjury, note, "note", LINE, N_ ("Note")) },
  { 0 },
};

CHB_DEFINE_RECORD (ChbInjury, chb_injury, .element = "injury")

ChbOpenWounds
chb_open_wounds (gconstpointer patient)
{
  ChbOpenWounds open = { 0 };

  CHB_FOREACH_OF (ChbInjury, injury, patient)
    {
      open.points += injury->points_left;
      open.grievous |= injury->points_left > 0 && injury->severity == CHB_SEVERITY_GRIEVOUS;
    }
  return open;
}

const char *
chb_injury_patient_name (const ChbInjury *self)
{
  gconstpointer patient = chb_parent (self);

  return chb_kind (patient) == CHB_KIND_KNIGHT ? ((const ChbKnight *) patient)->name
                                               : chb_possession_title (patient);
}
