/* Who is in a battle, as the Field page and the bout sheet show them. */
#pragma once

#include "app/widgets/chb-ui.h"
#include "play/bouts/chb-live-bout.h"

/* A row for each knight, with how he stands or how he fared. @live may be NULL. */
void chb_battle_list_knights (GtkListBox *list, const ChbEvent *battle, const ChbLiveBout *live);

GtkWidget *chb_battle_side_card_new (const ChbBout *bout, ChbSide side, gboolean is_asked);
/* The menu items that say whose questions come to the table. */
void chb_battle_offer_commands (GMenu *menu, const ChbBout *bout);
