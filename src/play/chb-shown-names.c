#include "play/chb-shown-names.h"

#include "base/chb-text.h"
#include "play/chb-names.h"

const char *
chb_shown_name (const ChbKnight *person)
{
  return chb_viewer_name (chb_screen_viewer (person), person);
}

const char *
chb_shown_name_of (const ChbCampaign *campaign, ChbId id)
{
  return chb_viewer_name_of (chb_screen_viewer (campaign), campaign, id);
}

static const char *
sort_key (ChbKnight *self)
{
  if (!self->sort_key)
    self->sort_key = chb_text_sort_key (chb_name_without_title (chb_shown_name (self)));
  return self->sort_key;
}

int
chb_knight_compare_names (ChbKnight *a, ChbKnight *b)
{
  return strcmp (sort_key (a), sort_key (b));
}

static int
compare_people (gconstpointer a, gconstpointer b)
{
  return chb_knight_compare_names (*(ChbKnight *const *) a, *(ChbKnight *const *) b);
}

void
chb_knights_sort_by_name (GPtrArray *people)
{
  g_ptr_array_sort (people, compare_people);
}

const char *
chb_knight_search_text (gpointer person)
{
  ChbKnight *self = person;

  if (!self->search_text)
    {
      g_autofree char *text = !chb_viewer_knows (chb_screen_viewer (self), self)
                                  ? g_strdup (self->alias)
                                  : g_strjoin ("\n", self->name, self->alias, self->home, NULL);

      self->search_text = chb_text_fold (text);
    }
  return self->search_text;
}
