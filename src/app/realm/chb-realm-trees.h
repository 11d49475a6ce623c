/* The body of a house's sheet and of a fief's. Each fills an empty box. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "play/realm/chb-realm.h"

/* Its family tree, with the dead. */
void chb_draw_family (GtkBox *box, const ChbHouse *house);
/* Its holder between his liege and the lords who hold of him; then his knights, and those who held it before.
 */
void chb_draw_tenure (GtkBox *box, const ChbFief *fief);
