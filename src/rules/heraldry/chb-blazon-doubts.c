/* What the parser could not understand, in words for whoever typed it. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "rules/heraldry/chb-blazon-parser.h"
#include "rules/heraldry/chb-blazon-words.h"

char *
chb_doubt_describe (const ChbDoubt *self, const char *text)
{
  g_autofree char *typed = g_strndup (text + self->start, (gsize) (self->end - self->start));
  g_autofree char *excerpt = chb_text_excerpt (typed), *folded = chb_text_fold (typed);
  const char *quoted = chb_text_isolate (excerpt);
  const char *likely = self->kind == CHB_DOUBT_UNKNOWN ? chb_blazon_suggest (folded) : NULL;

  switch (self->kind)
    {
    case CHB_DOUBT_UNKNOWN:
      return likely ? g_strdup_printf (_ ("“%s” is not understood. Did you mean “%s”?"), quoted, likely)
                    : g_strdup_printf (_ ("“%s” is not understood."), quoted);
    case CHB_DOUBT_MISPLACED:
      return g_strdup_printf (_ ("“%s” is not understood where it stands."), quoted);
    case CHB_DOUBT_NO_TINCTURE:
      return g_strdup_printf (_ ("“%s” needs a tincture."), quoted);
    case CHB_DOUBT_UNFINISHED:
      return g_strdup_printf (_ ("Something is missing after “%s”."), quoted);
    default:
      return g_strdup_printf (_ ("The shield has no room for “%s”."), quoted);
    }
}
