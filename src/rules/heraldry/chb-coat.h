/* A simple coat of arms, such as is generated or chosen from lists: a field, perhaps an ordinary, and perhaps
 * charges of one kind. chb-arms.h has whatever else a blazon can say.
 *
 * Its code is "FIELD/ORDINARY/CHARGES", of which the last two may be empty: "azure/chevron:or/mullet:or",
 * "gules/fess:argent/rose:sable:on", "pale:or:vert//lion:counterchanged:1". A mark of difference is a fourth
 * part: "or/fess:gules//label:azure". */
#pragma once

#include "base/chb-rng.h"
#include "base/chb-terms.h"

typedef enum
{
  CHB_TINCTURE_OR,
  CHB_TINCTURE_ARGENT,
  CHB_TINCTURE_GULES,
  CHB_TINCTURE_AZURE,
  CHB_TINCTURE_VERT,
  CHB_TINCTURE_SABLE,
  CHB_TINCTURE_PURPURE,
  CHB_TINCTURE_COUNTERCHANGED, /* on each part of a divided field, the other part's */

  /* Only in a blazon */
  CHB_TINCTURE_TENNE,
  CHB_TINCTURE_MURREY,
  CHB_TINCTURE_BROWN,
  CHB_TINCTURE_CARNATION,
  CHB_TINCTURE_ERMINE,
  CHB_TINCTURE_ERMINES,
  CHB_TINCTURE_ERMINOIS,
  CHB_TINCTURE_PEAN,
  CHB_TINCTURE_VAIR,
  CHB_TINCTURE_UNNAMED,
} ChbTincture;

typedef enum
{
  CHB_DIVISION_NONE,
  CHB_DIVISION_PALE,
  CHB_DIVISION_FESS,
  CHB_DIVISION_BEND,
  CHB_DIVISION_CHEVRON,
  CHB_DIVISION_QUARTERLY,
  CHB_DIVISION_SALTIRE,
  CHB_DIVISION_GYRONNY,
  CHB_DIVISION_BARRY,
  CHB_DIVISION_PALY,
  CHB_DIVISION_CHEQUY,
  CHB_DIVISION_LOZENGY,
  CHB_N_DIVISIONS,

  /* Only in a blazon */
  CHB_DIVISION_BEND_SINISTER = CHB_N_DIVISIONS,
  CHB_DIVISION_BENDY,
  CHB_DIVISION_BENDY_SINISTER,
  CHB_DIVISION_CHEVRONNY,
  CHB_DIVISION_FUSILLY,
  CHB_DIVISION_COMPONY,
  CHB_DIVISION_VAIRY,
} ChbDivision;

typedef enum
{
  CHB_ORDINARY_NONE,
  CHB_ORDINARY_CHIEF,
  CHB_ORDINARY_FESS,
  CHB_ORDINARY_PALE,
  CHB_ORDINARY_BEND,
  CHB_ORDINARY_CHEVRON,
  CHB_ORDINARY_CROSS,
  CHB_ORDINARY_SALTIRE,
  CHB_ORDINARY_PILE,
  CHB_ORDINARY_BORDURE,
  CHB_N_ORDINARIES,

  /* Only in a blazon */
  CHB_ORDINARY_BASE = CHB_N_ORDINARIES,
  CHB_ORDINARY_CANTON,
  CHB_ORDINARY_QUARTER,
  CHB_ORDINARY_GYRON,
  CHB_ORDINARY_PALL,
  CHB_ORDINARY_FLAUNCHES,
  CHB_ORDINARY_ORLE,
  CHB_ORDINARY_TRESSURE,
  CHB_ORDINARY_LABEL,
  CHB_ORDINARY_FRETTY,
} ChbOrdinary;

typedef enum
{
  CHB_CHARGE_NONE,
  CHB_CHARGE_LION,
  CHB_CHARGE_EAGLE,
  CHB_CHARGE_STAG,
  CHB_CHARGE_HORSE,
  CHB_CHARGE_TOWER,
  CHB_CHARGE_SWORD,
  CHB_CHARGE_KEY,
  CHB_CHARGE_CROWN,
  CHB_CHARGE_FLEUR,
  CHB_CHARGE_ROSE,
  CHB_CHARGE_MULLET,
  CHB_CHARGE_CRESCENT,
  CHB_CHARGE_SUN,
  CHB_CHARGE_ESCALLOP,
  CHB_CHARGE_CROSS,
  CHB_CHARGE_HORSESHOE,
  CHB_N_CHARGE_KINDS
} ChbCoatCharge;

/* In the order of the sons who bear them. */
typedef enum
{
  CHB_DIFFERENCE_NONE,
  CHB_DIFFERENCE_LABEL,
  CHB_DIFFERENCE_CRESCENT,
  CHB_DIFFERENCE_MULLET,
  CHB_DIFFERENCE_MARTLET,
  CHB_DIFFERENCE_ANNULET,
  CHB_DIFFERENCE_FLEUR,
  CHB_DIFFERENCE_ROSE,
  CHB_DIFFERENCE_CROSS,
  CHB_DIFFERENCE_OCTOFOIL,
  CHB_N_DIFFERENCES
} ChbDifference;

#define CHB_MOST_FREE_CHARGES 3

/* A member that the others make needless, such as the second tincture of a plain field, is never read. */
typedef struct
{
  ChbDivision division;
  ChbTincture field, second;
  ChbOrdinary ordinary;
  ChbTincture ordinary_tincture;
  ChbCoatCharge charge;
  ChbTincture charge_tincture;
  int count;            /* read only without an ordinary, which otherwise fixes the number */
  gboolean on_ordinary; /* rather than around it */
  ChbDifference difference;
  ChbTincture difference_tincture;
} ChbCoat;

/* The first is without "counterchanged". */
extern const ChbTerm chb_plain_tinctures[], chb_tinctures[];
extern const ChbTerm chb_divisions[], chb_ordinaries[], chb_charges[], chb_differences[];

char *chb_coat_to_string (const ChbCoat *self);
/* Leaves @self alone unless @code is a coat that passes chb_coat_check(). */
gboolean chb_coat_parse (const char *code, ChbCoat *self);

/* Whether it can be painted at all: nothing lies on its own tincture, and what is counterchanged lies on a
 * divided field. */
gboolean chb_coat_check (const ChbCoat *self, GError **error);
/* The rule of tincture: no metal on metal, and no colour on colour. A field of both takes either. */
gboolean chb_coat_keeps_the_rule (const ChbCoat *self);
int chb_coat_count_charges (const ChbCoat *self);

/* By the rule of tincture. Simple coats are the likeliest, of more than 300,000. */
ChbCoat chb_coat_roll (ChbRng *rng);
/* "Azure, a chevron between three mullets Or" */
char *chb_coat_blazon (const ChbCoat *self);
/* The same, untranslated, which is how chb_blazon_parse() reads it. */
char *chb_coat_english_blazon (const ChbCoat *self);
/* @blazon and then the mark, untranslated. */
char *chb_blazon_add_difference (const char *blazon, ChbDifference mark, ChbTincture tincture);
