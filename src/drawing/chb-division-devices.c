/* The shield, its divisions and the ordinaries, which the shield's edge trims. */
#include "drawing/chb-device.h"

const ChbStroke chb_shield_device[] = {
  { CHB_STROKE_BODY, 1, "M0 0 L100 0 100 50 C100 88 78 109 50 120 C22 109 0 88 0 50 Z" },
  { 0 },
};

const ChbStroke chb_division_devices[CHB_N_DIVISIONS][2] = {
  [CHB_DIVISION_PALE] = { { CHB_STROKE_BODY, 1, "M50 -5 L105 -5 105 125 50 125 Z" } },
  [CHB_DIVISION_FESS] = { { CHB_STROKE_BODY, 1, "M-5 55 L105 55 105 125 -5 125 Z" } },
  [CHB_DIVISION_BEND] = { { CHB_STROKE_BODY, 1, "M-5 -6 L110 126 -5 126 Z" } },
  [CHB_DIVISION_CHEVRON] = { { CHB_STROKE_BODY, 1, "M-5 98 L50 38 105 98 105 125 -5 125 Z" } },
  [CHB_DIVISION_QUARTERLY] = { { CHB_STROKE_BODY, 1,
                                 "M50 -5 L105 -5 105 55 50 55 Z M-5 55 L50 55 50 125 -5 125 Z" } },
  [CHB_DIVISION_SALTIRE] = { { CHB_STROKE_BODY, 1, "M-5 -5 L105 113 105 -5 -5 113 Z" } },
  [CHB_DIVISION_GYRONNY] = { { CHB_STROKE_BODY, 1,
                               "M50 54 L50 -5 105 -5 Z M50 54 L105 54 105 113 Z M50 54 L50 125 -16 125 Z M50 54 L-5 54 -5 -5 "
                               "Z" } },
  [CHB_DIVISION_BARRY] = { { CHB_STROKE_BODY, 1,
                             "M-5 19 L105 19 105 38 -5 38 Z M-5 57 L105 57 105 76 -5 76 Z M-5 95 L105 95 105 122 -5 122 Z" } },
  [CHB_DIVISION_PALY] = { { CHB_STROKE_BODY, 1,
                            "M16.7 -5 L33.4 -5 33.4 125 16.7 125 Z M50 -5 L66.7 -5 66.7 125 50 125 Z M83.3 -5 L100 -5 100 "
                            "125 83.3 125 Z" } },
  [CHB_DIVISION_CHEQUY] = { { CHB_STROKE_BODY, 1,
                              "M-5 20 L105 20 105 40 -5 40 Z M-5 60 L105 60 105 80 -5 80 Z M-5 100 L105 100 105 120 -5 120 "
                              "Z M20 -5 L40 -5 40 125 20 125 Z M60 -5 L80 -5 80 125 60 125 Z" } },
  [CHB_DIVISION_LOZENGY] = { { CHB_STROKE_BODY, 1,
                               "M-75 0 L-50 0 30 120 5 120 Z M-25 0 L0 0 80 120 55 120 Z M25 0 L50 0 130 120 105 120 Z M75 0 "
                               "L100 0 180 120 155 120 Z M25 0 L50 0 -30 120 -55 120 Z M75 0 L100 0 20 120 -5 120 Z M125 0 "
                               "L150 0 70 120 45 120 Z" } },
};

const ChbStroke chb_ordinary_devices[CHB_N_ORDINARIES][2] = {
  [CHB_ORDINARY_CHIEF] = { { CHB_STROKE_BODY, 1, "M-5 -5 L105 -5 105 34 -5 34 Z" } },
  [CHB_ORDINARY_FESS] = { { CHB_STROKE_BODY, 1, "M-5 39 L105 39 105 70 -5 70 Z" } },
  [CHB_ORDINARY_PALE] = { { CHB_STROKE_BODY, 1, "M34 -5 L66 -5 66 125 34 125 Z" } },
  [CHB_ORDINARY_BEND] = { { CHB_STROKE_BODY, 1, "M-5 -29 L125 121 105 144 -5 17 Z" } },
  [CHB_ORDINARY_CHEVRON] = { { CHB_STROKE_BODY, 1, "M-5 82 L50 28 105 82 105 115 50 61 -5 115 Z" } },
  [CHB_ORDINARY_CROSS] = { { CHB_STROKE_BODY, 1,
                             "M38 -5 L62 -5 62 40 105 40 105 64 62 64 62 125 38 125 38 64 -5 64 -5 40 38 40 Z" } },
  [CHB_ORDINARY_SALTIRE] = { { CHB_STROKE_BODY, 1,
                               "M10 -6 L50 37 90 -6 106 11 66 54 110 101 94 118 50 71 6 118 -10 101 34 54 -6 11 Z" } },
  [CHB_ORDINARY_PILE] = { { CHB_STROKE_BODY, 1, "M13 -5 L87 -5 50 108 Z" } },
  [CHB_ORDINARY_BORDURE] = { { CHB_STROKE_BODY, 1,
                               "M-5 -5 L105 -5 105 125 -5 125 Z M15 15 L85 15 85 50 C85 79 71 94 50 104 C29 94 15 79 15 50 Z" } },
};
