/* The pages of the players' book. */
#pragma once

#include "model/records/chb-entrant.h"
#include "report/book/chb-personas.h"
#include "report/chb-document.h"

/* Opens a page. @tab is its name in the menu, or NULL. */
ChbBlock *chb_book_begin_page (ChbDocument *book, const char *anchor, const char *tab, const char *title,
                               const char *subtitle);

void chb_book_write_person (ChbDocument *book, const ChbPersonas *cast, const ChbPersona *persona);
void chb_book_write_tournament (ChbDocument *book, const ChbPersonas *cast, const ChbTournament *tournament,
                                const char *anchor);

/* Makes a link of each name that has a page, wherever it stands. It goes by the printed words alone, so a
 * link says nothing that they do not. A name that two people bear is left alone. */
void chb_book_link_names (ChbDocument *book, const ChbPersonas *cast, const ChbCampaign *campaign);

/* "champion", "placed 3 of 40", "reached the final". */
const char *chb_book_describe_result (ChbDocument *book, const ChbEntrant *entrant);
