/* The pictures of a run: at the quintain on horseback and on foot, and at the ring. */
#pragma once

#include "drawing/chb-picture.h"
#include "play/text/chb-herald-line.h"

extern const ChbPicture chb_quintain_picture, chb_foot_quintain_picture, chb_ring_picture;
extern const ChbCry chb_run_cries[];
