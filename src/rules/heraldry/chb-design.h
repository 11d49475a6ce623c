/* What a blazon describes, ready to be painted. Dexter is the bearer's right, and so the viewer's left. */
#pragma once

#include "rules/heraldry/chb-coat.h"

#define CHB_MOST_GROUPS 10
#define CHB_MOST_ALIKE 30
#define CHB_MOST_ROWS 6
#define CHB_N_QUARTERS 4

/* The lines of partition. */
typedef enum
{
  CHB_EDGE_PLAIN,
  CHB_EDGE_ENGRAILED,
  CHB_EDGE_INVECTED,
  CHB_EDGE_WAVY,
  CHB_EDGE_NEBULY,
  CHB_EDGE_INDENTED,
  CHB_EDGE_DANCETTY,
  CHB_EDGE_EMBATTLED,
  CHB_EDGE_RAGULY,
  CHB_EDGE_DOVETAILED,
  CHB_N_EDGES
} ChbEdge;

/* How a field, or anything on it, is coloured. */
typedef struct
{
  ChbTincture first, second; /* the same if it is not divided */
  ChbDivision division;
  int pieces;
  ChbEdge edge;
  gboolean only_fess_line; /* has the edge, of a quarterly field */
} ChbFill;

typedef enum
{
  CHB_RELATION_FREE,
  CHB_RELATION_AROUND,
  CHB_RELATION_ON,
} ChbRelation;

typedef enum
{
  CHB_ARRANGED_AS_USUAL,
  CHB_ARRANGED_IN_FESS,
  CHB_ARRANGED_IN_PALE,
  CHB_ARRANGED_IN_BEND,
  CHB_ARRANGED_IN_CHEVRON,
  CHB_ARRANGED_IN_CROSS,
  CHB_ARRANGED_IN_SALTIRE,
  CHB_ARRANGED_IN_ORLE,
  CHB_ARRANGED_SEMY,
} ChbArrangement;

typedef enum
{
  CHB_AT_FIRST_QUARTER = 1 << 0,
  CHB_AT_SECOND_QUARTER = 1 << 1,
  CHB_AT_THIRD_QUARTER = 1 << 2,
  CHB_AT_FOURTH_QUARTER = 1 << 3,
  CHB_AT_CHIEF = 1 << 4,
  CHB_AT_BASE = 1 << 5,
  CHB_AT_CENTRE = 1 << 6,
  CHB_AT_QUARTERS = 0xF,
} ChbShieldPoint;

typedef enum
{
  /* Of an ordinary */
  CHB_MANNER_NARROW = 1 << 0,
  CHB_MANNER_GEMEL = 1 << 1,
  CHB_MANNER_COTISED = 1 << 2,
  CHB_MANNER_FIMBRIATED = 1 << 3,
  CHB_MANNER_VOIDED = 1 << 4,
  CHB_MANNER_COUPED = 1 << 5,
  CHB_MANNER_FLORY = 1 << 6,
  CHB_MANNER_IN_POINT = 1 << 7,
  CHB_MANNER_ENHANCED = 1 << 8,
  CHB_MANNERS_OF_ORDINARIES = (1 << 9) - 1,

  /* Of a charge */
  CHB_MANNER_CROWNED = 1 << 9,
  CHB_MANNER_CONJOINED = 1 << 10,
  CHB_MANNER_FESSWISE = 1 << 11,
  CHB_MANNER_BENDWISE = 1 << 12,
  CHB_MANNER_FACING = 1 << 13,
  CHB_MANNER_ADDORSED = 1 << 14,
  CHB_MANNER_FLANKING = 1 << 15, /* on either side of what else is on its host */
  CHB_MANNER_REARING = 1 << 16,  /* of a beast that is drawn walking */
  CHB_MANNERS_OF_CHARGES = (1 << 17) - (1 << 9),

  /* Of either */
  CHB_MANNER_SINISTER = 1 << 17,
  CHB_MANNER_INVERTED = 1 << 18,
  CHB_MANNER_OVERALL = 1 << 19,
  CHB_MANNER_DIFFERENCE = 1 << 20,
} ChbManner;

/* Some number of one ordinary or one charge. What was not understood is neither. */
typedef struct
{
  ChbOrdinary ordinary;
  int charge; /* for chb_charge_get() */
  int count;
  int points; /* of a label */
  ChbFill fill;
  ChbEdge edge;
  guint manners;
  ChbTincture accent, crown;
  ChbTincture trim; /* of its cotises, its border or its hollow */

  ChbRelation relation;
  int host; /* an earlier group, unless it is free */
  ChbArrangement arrangement;
  guint positions;
  int rows[CHB_MOST_ROWS]; /* how many stand in each, if the blazon says */
} ChbChargeGroup;

typedef struct
{
  ChbFill field;
  int n_groups;
  ChbChargeGroup groups[CHB_MOST_GROUPS];
} ChbPanel;

typedef enum
{
  CHB_MARSHALLING_NONE,
  CHB_MARSHALLING_IMPALED, /* the first two quarters are the halves */
  CHB_MARSHALLING_QUARTERED,
} ChbMarshalling;

/* It has no padding, and what is unused is zero, so memcmp() compares two. */
typedef struct
{
  ChbMarshalling marshalling;
  ChbPanel whole; /* where arms are marshalled, what lies over them all */
  ChbPanel quarters[CHB_N_QUARTERS];
} ChbDesign;

static inline ChbFill
chb_fill_plain (ChbTincture tincture)
{
  return (ChbFill){ tincture, tincture };
}
