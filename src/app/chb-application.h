#pragma once

#include <adwaita.h>

#define CHB_TYPE_APPLICATION (chb_application_get_type ())
G_DECLARE_FINAL_TYPE (ChbApplication, chb_application, CHB, APPLICATION, AdwApplication)

ChbApplication *chb_application_new (GApplicationFlags flags);
