/* Someone from the side: in mail, surcoat and a crested helm if he bears arms, and else in a tunic and an
 * iron hat. Whichever way he faces, his shield is toward the viewer. */
#pragma once

#include "drawing/figures/chb-weapon-shapes.h"
#include "rules/chb-body.h"

typedef struct
{
  double upper, lower;
} ChbLimb;

/* It holds only doubles, for CHB_BLEND(). */
typedef struct
{
  ChbPoint hips;
  double lean, nod; /* forward */
  ChbLimb near_leg, far_leg, weapon_arm, shield_arm;
  double weapon; /* its angle */
  double wind;   /* from 0 to 1: how his mantling streams */
  double beat;   /* where it is in its flutter */
} ChbManPose;

typedef struct
{
  ChbManPose pose;
  ChbWeaponShape weapon;
  gboolean has_shield;
} ChbMan;

/* On his back and on his face, with his hips at the origin. */
extern const ChbManPose chb_man_supine, chb_man_prone;

/* Lowers or raises him until a foot is on the ground. */
void chb_man_stand (ChbManPose *pose);
ChbPoint chb_man_hand (const ChbManPose *pose);
ChbPoint chb_man_shield (const ChbManPose *pose);
/* A @place that is none is his chest. */
ChbPoint chb_man_locate (const ChbManPose *pose, ChbPlace place);
void chb_man_draw (const ChbMan *self, cairo_t *cr, ChbLivery *livery);
