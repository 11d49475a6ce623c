#include "play/text/chb-tie-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/chb-titles.h"

static const char *
name_of (const ChbViewer *viewer, const ChbTie *tie, ChbId person)
{
  const ChbKnight *found = CHB_FIND (ChbKnight, chb_campaign_of (tie), person);

  return found ? chb_viewer_styled_name (viewer, found) : "?";
}

char *
chb_describe_tie (const ChbViewer *viewer, const ChbTie *tie)
{
  const char *one = name_of (viewer, tie, tie->one), *other = name_of (viewer, tie, tie->other);
  int year = chb_date_year (tie->date);

  switch (tie->what)
    {
    case CHB_TIE_BEATEN:
      return g_strdup_printf (_ ("%s beat %s for the second time in %d"), other, one, year);
    case CHB_TIE_CAPTURED:
      return g_strdup_printf (_ ("%s took %s prisoner for the second time in %d"), other, one, year);
    case CHB_TIE_BESTED:
      return g_strdup_printf (_ ("%s had both beaten and captured %s by %d"), other, one, year);
    case CHB_TIE_MAIMED:
      return g_strdup_printf (_ ("%s maimed %s in %d"), other, one, year);
    case CHB_TIE_KIN_KILLED:
      return g_strdup_printf (_ ("%s killed %s, who was kin to %s, in %d"), other,
                              name_of (viewer, tie, tie->victim), one, year);
    case CHB_TIE_DEFAULTED:
      return g_strdup_printf (_ ("%s defaulted on %s in %d"), other, one, year);
    default:
      return g_strdup (chb_text_isolate (tie->name));
    }
}

const ChbTie *
chb_viewer_rivalry (const ChbViewer *self, const ChbKnight *a, const ChbKnight *b)
{
  if (a && b)
    CHB_FOREACH_NEWEST_OF (ChbTie, tie, a)
      if (tie->what != CHB_TIE_NAMED && chb_tie_joins (tie, a, b) && chb_viewer_sees_tie (self, tie))
        return tie;
  return NULL;
}

static ChbKinship
kinship_as_of (const ChbViewer *self, const ChbKnight *person, const ChbKnight *other)
{
  gint64 parent = CHB_VIEWED (self, person, child_of).number, house = CHB_VIEWED (self, person, house).number;
  gint64 their_parent = CHB_VIEWED (self, other, child_of).number;

  if (parent == chb_id (other))
    return CHB_KIN_PARENT;
  if (their_parent == chb_id (person))
    return CHB_KIN_CHILD;
  if (parent && parent == their_parent)
    return CHB_KIN_SIBLING;
  return house && house == CHB_VIEWED (self, other, house).number ? CHB_KIN_COUSIN : CHB_KIN_NONE;
}

ChbKinship
chb_viewer_kinship (const ChbViewer *self, const ChbKnight *person, const ChbKnight *other)
{
  ChbKinship kinship = person == other ? CHB_KIN_NONE : kinship_as_of (self, person, other);

  return kinship != CHB_KIN_NONE && chb_viewer_knows (self, person) && chb_viewer_knows (self, other)
                 && chb_viewer_reaches (self, other)
             ? kinship
             : CHB_KIN_NONE;
}
