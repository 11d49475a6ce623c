#include "campaign/story/chb-story-line.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/chb-titles.h"

#define MOST_NAMED 4
#define CLAUSES_TO_A_BREATH 3

typedef struct
{
  char *name;
  int count;
} Object;

typedef struct
{
  char *wording;
  const char *several; /* optional */
  gboolean has_sum;
  ChbMoney sum;
  GArray *objects;
} Clause;

static void
clear_object (gpointer object)
{
  g_free (((Object *) object)->name);
}

static void
free_clause (gpointer data)
{
  Clause *clause = data;

  g_array_unref (clause->objects);
  g_free (clause->wording);
  g_free (clause);
}

static Clause *
find_clause (ChbStoryLine *self, const char *wording)
{
  Clause *clause;

  for (guint i = 0; i < self->clauses->len; i++)
    if (g_str_equal (((Clause *) self->clauses->pdata[i])->wording, wording))
      return self->clauses->pdata[i];
  clause = g_new (Clause, 1);
  *clause = (Clause){ g_strdup (wording), .objects = g_array_new (FALSE, FALSE, sizeof (Object)) };
  g_array_set_clear_func (clause->objects, clear_object);
  g_ptr_array_add (self->clauses, clause);
  return clause;
}

static void
add_object (Clause *clause, const char *name, int count)
{
  for (guint i = 0; i < clause->objects->len; i++)
    if (g_str_equal (g_array_index (clause->objects, Object, i).name, name))
      {
        g_array_index (clause->objects, Object, i).count += count;
        return;
      }
  g_array_append_vals (clause->objects, &(Object){ g_strdup (name), count }, 1);
}

/* "A, B and C", or "A, B, C and 5 more". */
static char *
list_objects (const GArray *objects)
{
  guint named = objects->len > MOST_NAMED ? MOST_NAMED - 1 : objects->len, rest = objects->len - named;
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < named; i++)
    {
      const Object *object = &g_array_index (objects, Object, i);

      /* Translators: before the last of several names or things */
      chb_text_separate (list, i + 1 == objects->len ? _ (" and ") : ", ");
      if (object->count > 1)
        g_string_append_printf (list, _ ("%d × %s"), object->count, object->name);
      else if (object->count == 1)
        /* Translators: a thing of the catalogue, such as “War-horse” */
        g_string_append_printf (list, _ ("one %s"), object->name);
      else
        g_string_append (list, object->name);
    }
  if (rest > 0)
    g_string_append_printf (list, ngettext (" and %u more", " and %u more", rest), rest);
  return g_string_free (list, FALSE);
}

static void
append_clause (GString *text, const ChbStoryLine *self, const Clause *clause)
{
  const char *wording =
      chb_viewer_pronouns (&self->viewer, self->person,
                           clause->several && clause->objects->len > 1 ? clause->several : clause->wording);
  g_autofree char *objects = list_objects (clause->objects), *sum = chb_money_describe (clause->sum);

  g_string_append_printf (text, wording, clause->has_sum ? sum : objects, objects);
}

ChbStoryLine *
chb_story_line_new (ChbDate date, const ChbEvent *event, const ChbKnight *person, const ChbViewer *viewer)
{
  ChbStoryLine *self = g_new (ChbStoryLine, 1);

  *self = (ChbStoryLine){ date,
                          event,
                          person,
                          *viewer,
                          .about = chb_id (person),
                          .clauses = g_ptr_array_new_with_free_func (free_clause) };
  return self;
}

void
chb_story_line_free (ChbStoryLine *self)
{
  g_ptr_array_unref (self->clauses);
  g_free (self->text);
  g_free (self);
}

void
chb_story_line_say (ChbStoryLine *self, const char *wording, const char *object)
{
  Clause *clause = find_clause (self, wording);

  if (object)
    add_object (clause, object, 0);
}

void
chb_story_line_say_each (ChbStoryLine *self, const char *wording, const char *several, const char *object)
{
  find_clause (self, wording)->several = several;
  chb_story_line_say (self, wording, object);
}

void
chb_story_line_say_sum (ChbStoryLine *self, const char *wording, ChbMoney amount, const char *object,
                        int count)
{
  Clause *clause = find_clause (self, wording);

  clause->has_sum = TRUE;
  clause->sum += amount;
  if (object)
    add_object (clause, object, count);
}

gboolean
chb_story_line_is_empty (const ChbStoryLine *self)
{
  return !self->text && self->clauses->len == 0;
}

char *
chb_story_line_to_text (const ChbStoryLine *self)
{
  GString *text = g_string_new (self->text);

  if (!self->person && self->clauses->len > 0)
    {
      append_clause (text, self, self->clauses->pdata[0]);
      return g_string_free (text, FALSE);
    }
  for (guint first = 0, end; first < self->clauses->len; first = end)
    {
      guint left = self->clauses->len - first;

      end = first + (left == CLAUSES_TO_A_BREATH + 1 ? left / 2 : MIN (left, CLAUSES_TO_A_BREATH));
      g_string_append (chb_text_separate (text, ". "),
                       first == 0 ? chb_viewer_styled_name (&self->viewer, self->person)
                                  : chb_viewer_pronouns (&self->viewer, self->person, _ ("{He|She}")));
      for (guint i = first; i < end; i++)
        {
          /* Translators: before the last of several things that someone does */
          g_string_append (text, i == first ? " " : i + 1 == end ? _ (", and ") : ", ");
          append_clause (text, self, self->clauses->pdata[i]);
        }
    }
  return g_string_free (text, FALSE);
}
