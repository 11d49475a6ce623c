/* The style sheet of a document whose titles have anchors. It needs no script: a link shows just the page
 * that it leads to, and where a viewer cannot do that, the pages follow one another. */
#pragma once

extern const char chb_book_style[];
