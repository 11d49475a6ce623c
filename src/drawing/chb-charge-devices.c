/* The charges. A beast faces the viewer's left, which is the bearer's right. */
#include "drawing/chb-device.h"

static const ChbStroke lion[] = {
  /* Tail */
  { CHB_STROKE_BODY, 1,
    "M22 19 C39 20 43 7 36 -5 C30 -15 29 -23 33 -30 C26 -37 32 -49 45 -51 C41 -45 49 -37 39 -28 "
    "C36 -22 38 -16 43 -8 C53 9 46 28 22 26 Z" },
  /* The far foreleg and the far hind leg */
  { CHB_STROKE_BODY, 1,
    "M-8 -19 L-25 -21 -33 -32 Q-31 -40 -36 -43 L-39 -38 -45 -41 -44 -35 -50 -33 Q-47 -26 -40 -26 "
    "L-30 -11 -31 -6 -24 -9 -8 -5 Z" },
  { CHB_STROKE_BODY, 1,
    "M12 13 C3 9 -7 12 -11 19 L-13 27 -25 23 Q-28 17 -33 18 L-33 23 -40 25 -35 29 -38 35 Q-31 37 "
    "-26 31 L-9 37 -5 42 -3 29 C4 31 12 30 18 26 Z" },
  /* Body */
  { CHB_STROKE_BODY, 1,
    "M-12 -12 C-14 2 -2 8 8 16 C5 25 10 33 22 38 L20 45 Q11 41 6 45 L10 48 4 52 26 52 C28 47 31 "
    "43 34 40 L39 41 35 33 C29 31 28 28 28 24 C28 10 14 4 12 -20 Z" },
  { CHB_STROKE_BODY, 1,
    "M-4 -10 L-21 0 -35 -3 Q-38 -9 -43 -8 L-43 -3 -50 -1 -45 3 -48 9 Q-41 11 -36 5 L-22 10 -20 16 "
    "-14 9 Q2 6 4 -4 Z" },
  /* Mane and head */
  { CHB_STROKE_BODY, 1,
    "M-8 -48 C4 -54 14 -46 20 -40 L13 -39 C18 -35 20 -30 22 -25 L15 -27 C18 -21 19 -15 18 -9 L11 "
    "-15 C11 -9 9 -4 6 0 L2 -8 C0 -4 -3 -1 -7 1 L-8 -7 -15 -3 C-18 -12 -16 -22 -10 -28 Z" },
  { CHB_STROKE_BODY, 1,
    "M2 -44 Q6 -49 3 -53 L-4 -49 C-10 -51 -15 -50 -18 -47 L-27 -45 Q-29 -41 -26 -38 L-17 -38 Q-13 "
    "-36 -16 -34 L-24 -32 -22 -26 C-10 -24 3 -28 2 -44 Z" },
  { CHB_STROKE_SPOT, 1, "M-16 -44 L-10 -46 -11 -42 Z" },
  { CHB_STROKE_LINE, 1, "M8 -33 Q11 -27 9 -21 M0 -24 Q2 -18 -1 -13 M-9 -21 Q-8 -16 -10 -12" },
  { 0 },
};

static const ChbStroke eagle[] = {
  /* Wings */
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M6 -14 C14 -12 20 -16 21 -24 C21 -34 28 -44 44 -49 C43 -43 41 -40 38 -37 L51 -38 C49 -32 45 "
    "-29 40 -27 L52 -24 C49 -19 44 -17 39 -17 L50 -10 C45 -6 40 -6 35 -8 L43 3 C37 4 32 2 29 -1 "
    "L32 12 C27 11 23 8 21 3 L19 14 C14 12 10 8 6 4 Z" },
  { CHB_STROKE_LINE, CHB_MIRRORED,
    "M38 -37 L30 -31 M40 -27 L29 -24 M39 -17 L28 -18 M35 -8 L26 -13 M29 -1 L22 -9 M21 3 L17 -6" },
  /* Tail and legs */
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 18 L5 20 C7 30 13 36 20 41 C16 45 11 44 7 40 C7 46 4 50 0 53" },
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M5 8 C14 11 21 18 21 24 L30 28 40 24 36 31 43 36 34 35 33 44 28 33 18 28 C11 29 6 24 3 18 Z" },
  /* Body and head */
  { CHB_STROKE_BODY, 1,
    "M-7 -32 L-16 -33 -21 -29 C-25 -36 -21 -42 -13 -43 C-9 -50 2 -51 11 -46 L7 -43 C10 -36 7 -28 "
    "9 -20 C16 -6 10 14 0 27 C-10 14 -16 -6 -9 -20 Q-5 -26 -7 -32 Z" },
  { CHB_STROKE_SPOT, 1, "O-6 -41 2" },
  { CHB_STROKE_LINE, CHB_MIRRORED, "M0 -12 L6 -18 M0 -2 L6 -8 M0 8 L5 2" },
  { 0 },
};

static const ChbStroke stag[] = {
  /* Antlers */
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M4 -8 C6 -15 11 -19 15 -21 C10 -24 7 -29 7 -35 C11 -29 16 -26 22 -25 L27 -29 C21 -33 18 -39 "
    "19 -46 C22 -40 26 -36 31 -35 C33 -40 33 -46 31 -52 C37 -48 39 -42 38 -36 C42 -38 45 -42 47 "
    "-46 C48 -37 43 -31 36 -28 C30 -18 17 -16 12 -5 Z" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M12 -2 C20 -11 31 -12 39 -9 C35 1 25 7 13 6 Z" },
  { CHB_STROKE_LINE, CHB_MIRRORED, "M17 1 L30 -5" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 -10 C10 -11 16 -5 17 5 C18 18 10 28 9 40 C9 48 5 51 0 51" },
  { CHB_STROKE_SPOT, CHB_MIRRORED, "M7 13 L14 7 12 14 Z" },
  { CHB_STROKE_SPOT, CHB_MIRRORED, "M0 39 L6 39 Q5 45 0 46" },
  { 0 },
};

static const ChbStroke horse[] = {
  /* Mane */
  { CHB_STROKE_BODY, 1,
    "M-4 -42 C8 -48 20 -44 28 -38 L24 -35 C31 -32 36 -26 39 -20 L33 -19 C39 -14 42 -7 44 0 L38 -1 "
    "C42 5 44 13 45 20 L40 18 C43 26 44 36 43 46 L20 46 Z" },
  { CHB_STROKE_BODY, 1,
    "M-13 -36 C-15 -42 -14 -47 -11 -52 C-6 -48 -3 -44 -2 -39 C22 -36 34 -4 33 46 L-22 46 C-20 28 "
    "-4 18 -3 2 C-9 5 -15 4 -19 2 L-30 11 C-33 15 -38 14 -39 11 L-34 5 -42 9 C-47 6 -48 0 -45 -4 "
    "L-25 -27 Q-20 -34 -13 -36 Z" },
  { CHB_STROKE_SPOT, 1, "M-23 -19 Q-20 -25 -14 -24 Q-17 -18 -23 -19 O-40 -1 1.8" },
  { CHB_STROKE_LINE, 1, "M-3 2 Q5 -4 3 -15" },
  { 0 },
};

static const ChbStroke tower[] = {
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M0 -48 L7 -48 7 -37 17 -37 17 -48 32 -48 32 -26 23 -17 26 32 34 39 34 48 0 48" },
  { CHB_STROKE_LINE, 1, "M-32 -26 L32 -26 M-23 -17 L23 -17 M-24 9 L24 9 M-26 32 L-10 32 M10 32 L26 32" },
  { CHB_STROKE_SPOT, CHB_MIRRORED, "M0 17 Q10 18 10 29 L10 47 0 47" },
  { CHB_STROKE_SPOT, CHB_MIRRORED, "M0 -12 Q4 -11 4 -7 L4 3 0 3" },
  { 0 },
};

static const ChbStroke sword[] = {
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 -55 L9 -40 8 19 0 19" },
  { CHB_STROKE_LINE, 1, "M0 -38 L0 12" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 24 L5 24 4 44 0 44" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 16 L18 16 Q24 16 29 12 L29 29 Q24 25 18 25 L0 25" },
  { CHB_STROKE_BODY, 1, "O0 46 8" },
  { 0 },
};

static const ChbStroke key[] = {
  { CHB_STROKE_BODY, 1,
    "M0 -46 L-26 -46 -26 -38 -17 -38 -17 -32 -26 -32 -26 -16 -18 -16 -18 -24 -11 -24 -11 -16 0 "
    "-16 Z" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 -52 Q6 -52 6 -46 L6 12 0 12" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 2 L10 2 Q13 6 10 10 L0 10" },
  { CHB_STROKE_BODY, 1, "O0 30 22 O0 30 11" },
  { 0 },
};

static const ChbStroke crown[] = {
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M0 -40 C7 -34 9 -27 5 -21 C12 -26 18 -18 13 -13 Q9 -10 5 -13 C5 0 12 5 18 4 C26 3 31 -4 32 "
    "-12 C26 -10 21 -17 26 -22 Q31 -25 35 -20 C35 -28 41 -33 49 -34 C50 -18 40 0 37 22 L0 22" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 19 L38 19 Q42 27 38 35 L0 35" },
  { CHB_STROKE_SPOT, CHB_MIRRORED, "O23 27 3" },
  { CHB_STROKE_SPOT, 1, "M0 22 L6 27 0 32 -6 27 Z" },
  { 0 },
};

static const ChbStroke fleur[] = {
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M5 12 C6 -12 18 -28 32 -26 C46 -24 50 -6 42 4 C38 9 31 10 27 7 C33 3 33 -7 26 -8 C19 -9 15 2 "
    "15 12 Z" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M5 20 L14 20 C14 28 20 32 27 28 C29 38 18 44 11 37 C7 33 5 27 5 20 Z" },
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M0 -52 C8 -42 15 -32 14 -22 C13 -10 5 -2 5 14 L5 22 C5 30 8 34 9 37 C7 43 3 47 0 52" },
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 11 L19 11 Q23 16 19 21 L0 21" },
  { 0 },
};

static const ChbStroke rose[] = {
  { CHB_STROKE_BODY, 5, "M-10 28 L0 50 10 28 Z" },
  { CHB_STROKE_BODY, 5, "M0 0 L-19 -26.2 C-32 -42 -14 -54 0 -45 C14 -54 32 -42 19 -26.2 Z" },
  { CHB_STROKE_BODY, 5, "M0 0 L11 15.2 C18 26 8 32 0 27 C-8 32 -18 26 -11 15.2 Z" },
  { CHB_STROKE_BODY, 1, "O0 0 10" },
  { CHB_STROKE_SPOT, 5, "O0 -5 1.6" },
  { 0 },
};

static const ChbStroke mullet[] = {
  { CHB_STROKE_BODY, 5, "M0 -50 L12.3 -17 47.55 -15.45" },
  { 0 },
};

static const ChbStroke crescent[] = {
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M0 16 C20 16 32 2 31 -16 C30 -28 24 -37 17 -44 C36 -37 47 -20 47 -2 C47 25 26 45 0 45" },
  { 0 },
};

static const ChbStroke sun[] = {
  { CHB_STROKE_BODY, 8,
    "M4 -24 C9 -32 14 -30 14 -36 C14 -40 16 -43 19 -46 C19 -40 23 -37 22 -32 C21 -27 16 -26 14 "
    "-19 Z" },
  { CHB_STROKE_BODY, 8, "M-7 -22 L0 -52 7 -22 Z" },
  { CHB_STROKE_BODY, 1, "O0 0 25" },
  { CHB_STROKE_LINE, 1, "O0 0 18" },
  { 0 },
};

static const ChbStroke escallop[] = {
  { CHB_STROKE_BODY, CHB_MIRRORED, "M0 -44 L23 -42 21 -24 0 -20" },
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M0 -47 C8 -47 10 -36 18 -29 C28 -20 44 -14 47 -2 Q49 7 43 10 Q45 23 34 26 Q32 39 20 37 Q15 "
    "47 7 42 Q4 46 0 46" },
  { CHB_STROKE_LINE, CHB_MIRRORED, "M9 -24 L43 10 M7 -20 L34 26 M4 -18 L20 37 M1.5 -16 L7 42" },
  { 0 },
};

static const ChbStroke cross[] = {
  { CHB_STROKE_BODY, 4, "M-7 -7 Q-8 -30 -24 -46 L24 -46 Q8 -30 7 -7" },
  { 0 },
};

static const ChbStroke horseshoe[] = {
  { CHB_STROKE_BODY, CHB_MIRRORED,
    "M0 -47 C26 -47 43 -28 43 -4 C43 14 36 26 31 35 L38 37 35 47 12 42 C16 26 24 14 24 -4 C24 -19 "
    "14 -28 0 -28" },
  { CHB_STROKE_SPOT, CHB_MIRRORED, "O13 -35 2.6 O29 -21 2.6 O33 0 2.6 O29 20 2.6" },
  { 0 },
};

const ChbStroke *const chb_charge_devices[CHB_N_CHARGE_KINDS] = {
  [CHB_CHARGE_LION] = lion,     [CHB_CHARGE_EAGLE] = eagle,
  [CHB_CHARGE_STAG] = stag,     [CHB_CHARGE_HORSE] = horse,
  [CHB_CHARGE_TOWER] = tower,   [CHB_CHARGE_SWORD] = sword,
  [CHB_CHARGE_KEY] = key,       [CHB_CHARGE_CROWN] = crown,
  [CHB_CHARGE_FLEUR] = fleur,   [CHB_CHARGE_ROSE] = rose,
  [CHB_CHARGE_MULLET] = mullet, [CHB_CHARGE_CRESCENT] = crescent,
  [CHB_CHARGE_SUN] = sun,       [CHB_CHARGE_ESCALLOP] = escallop,
  [CHB_CHARGE_CROSS] = cross,   [CHB_CHARGE_HORSESHOE] = horseshoe,
};
