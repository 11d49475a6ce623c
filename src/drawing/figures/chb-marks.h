/* What is drawn around the figures to show what happens to them. An age runs from 0 to 1. */
#pragma once

#include "drawing/figures/chb-weapon-shapes.h"

/* On the ground, @radius to each side of @x. */
void chb_mark_shadow (cairo_t *cr, double x, double radius);
/* It drifts back from @at. */
void chb_mark_dust (cairo_t *cr, ChbPoint at, double strides, double strength);
/* Where a blow lands. It is red for one that wounds. */
void chb_mark_blow (cairo_t *cr, ChbPoint at, double radius, double age, gboolean wounds);
/* They are at their height at an age of a half, and on the ground at 1. */
void chb_mark_splinters (cairo_t *cr, ChbPoint from, double age, int salt, const ChbLivery *livery);
void chb_mark_lance_head (cairo_t *cr, ChbPoint from, int facing, double age, const ChbLivery *livery);
void chb_mark_split_shield (cairo_t *cr, ChbPoint from, double age, ChbLivery *livery);
/* A drop of blood, about @size high. */
void chb_mark_drop (cairo_t *cr, ChbPoint at, double size);
