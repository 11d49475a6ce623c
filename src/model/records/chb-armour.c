#include "model/records/chb-armour.h"

#include <glib/gi18n-lib.h>

static const ChbField fields[] = {
  CHB_POSSESSION_FIELDS,
  { CHB_FIELD (ChbArmour, quality, "quality", INT, N_ ("Quality")), .min = CHB_WORST_ARMOUR,
    .max = CHB_BEST_ARMOUR },
  { CHB_FIELD (ChbArmour, worn, "worn", BOOL, N_ ("Worn")), .initial = TRUE },
  { CHB_FIELD (ChbArmour, converted, "converted", BOOL, NULL) },
  { CHB_FIELD (ChbArmour, material, "material", ENUM, NULL), .terms = chb_materials },
  { CHB_FIELD (ChbArmour, weight, "weight", WEIGHT, NULL), .max = CHB_HEAVIEST_ARMOUR },
  { CHB_FIELD (ChbArmour, covers, "covers", FLAGS, NULL), .terms = chb_places },
  { 0 },
};

CHB_DEFINE_RECORD (ChbArmour, chb_armour, .element = "armour", .section = "armourers",
                   .index = chb_possession_index)

ChbGear
chb_armour_figures (const ChbArmour *self)
{
  ChbGear figures = *chb_possession_gear (self);

  if (self->converted)
    {
      figures.material = self->material;
      figures.weight = self->weight;
      figures.covers = self->covers;
    }
  return figures;
}

ChbMaterial
chb_armour_grade (const ChbArmour *self)
{
  return chb_tables_of (self)->materials[chb_armour_figures (self).material].grade;
}
