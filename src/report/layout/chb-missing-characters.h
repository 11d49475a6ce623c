/* The characters of a document that no installed font has. */
#pragma once

#include "report/chb-document.h"

/* A warning that names each, with the shortest text that holds it, which is usually a name. NULL if there are
 * none. */
char *chb_describe_missing_characters (const ChbDocument *document);
