/* The past: each game night's recap, the journal, the roll of champions, and every bout that was ever fought.
 */
#pragma once

#include "app/widgets/chb-page.h"

G_DECLARE_FINAL_TYPE (ChbChroniclePage, chb_chronicle_page, CHB, CHRONICLE_PAGE, ChbPage)
