/* The kinds of stand in a battle of contingents, the dearest first. */
#pragma once

typedef enum
{
  CHB_STAND_MK, /* mounted knights */
  CHB_STAND_FK, /* foot knights */
  CHB_STAND_MA, /* men-at-arms */
  CHB_STAND_TA, /* trained archers */
  CHB_STAND_UF, /* untrained foot */
  CHB_N_STAND_KINDS
} ChbStandKind;

#define CHB_FOREACH_STAND_KIND(kind) for (ChbStandKind kind = CHB_STAND_MK; kind < CHB_N_STAND_KINDS; kind++)
