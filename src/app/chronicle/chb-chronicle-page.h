/* The past: each game night's recap, the roll of champions, and every bout that was ever fought. */
#pragma once

#include "app/widgets/chb-page.h"

#define CHB_TYPE_CHRONICLE_PAGE (chb_chronicle_page_get_type ())
G_DECLARE_FINAL_TYPE (ChbChroniclePage, chb_chronicle_page, CHB, CHRONICLE_PAGE, ChbPage)
