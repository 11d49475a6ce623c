#include "report/screen/chb-slide.h"

#include "base/chb-text.h"
#include "play/people/chb-portraits.h"

const ChbViewer chb_table_viewer = { CHB_AUDIENCE_PLAYERS, .stays_today = TRUE };

static void
clear_item (gpointer data)
{
  ChbSlideItem *item = data;

  g_free (item->name);
  g_free (item->detail);
  g_free (item->figure);
  g_free (item->portrait);
}

static void
clear_subject (ChbPictureInput *subject)
{
  g_array_unref ((GArray *) subject->lines);
  g_array_unref ((GArray *) subject->rivals);
  g_array_unref ((GArray *) subject->are_players);
  g_ptr_array_unref ((GPtrArray *) subject->men);
  g_free ((gpointer) subject->question);
  CHB_FOREACH_SIDE (side)
    g_free ((gpointer) subject->names[side]);
}

static void
clear_slide (gpointer data)
{
  ChbSlide *self = data;
  char *texts[] = { self->title,    self->corner, self->headline, self->text,   self->who,
                    self->question, self->dice,   self->options,  self->verdict };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  g_array_unref (self->items);
  if (self->picture)
    clear_subject (&self->subject);
  g_clear_pointer (&self->drawing, chb_bout_drawing_free);
  g_clear_pointer (&self->pages, chb_pages_free);
}

static void
append_line (GString *out, const char *text)
{
  if (text && *text)
    g_string_append (chb_text_separate (out, "\n"), text);
}

ChbSlide *
chb_slide_new (ChbSlideKind kind, const char *title)
{
  ChbSlide *self = g_rc_box_new0 (ChbSlide);

  self->kind = kind;
  self->title = g_strdup (title);
  self->n_pages = 1;
  self->items = g_array_new (FALSE, TRUE, sizeof (ChbSlideItem));
  g_array_set_clear_func (self->items, clear_item);
  return self;
}

ChbSlide *
chb_slide_ref (ChbSlide *self)
{
  return g_rc_box_acquire (self);
}

void
chb_slide_unref (ChbSlide *self)
{
  g_rc_box_release_full (self, clear_slide);
}

ChbSlideItem *
chb_slide_add (ChbSlide *self, const char *name)
{
  ChbSlideItem item = { g_strdup (name) };

  g_array_append_val (self->items, item);
  return &g_array_index (self->items, ChbSlideItem, self->items->len - 1);
}

ChbSlideItem *
chb_slide_add_person (ChbSlide *self, const ChbViewer *viewer, const ChbKnight *person)
{
  ChbSlideItem *item = chb_slide_add (self, person ? chb_viewer_name (viewer, person) : NULL);

  if (person)
    {
      item->bearing = chb_viewer_bearing (viewer, person);
      item->portrait = g_strdup (chb_viewer_portrait (viewer, person));
      item->is_player = chb_viewer_knows_as_player (viewer, person);
    }
  return item;
}

const ChbSlideItem *
chb_slide_item (const ChbSlide *self, guint index)
{
  return &g_array_index (self->items, ChbSlideItem, index);
}

guint
chb_slide_turn_to (ChbSlide *self, int page, guint count, guint to_a_page, guint *end)
{
  self->n_pages = (int) MAX (1, (count + to_a_page - 1) / to_a_page);
  self->page = (page % self->n_pages + self->n_pages) % self->n_pages;
  *end = MIN (count, (guint) (self->page + 1) * to_a_page);
  return (guint) self->page * to_a_page;
}

char *
chb_slide_describe (const ChbSlide *self)
{
  GString *out = g_string_new (NULL);

  append_line (out, self->title);
  append_line (out, self->corner);
  append_line (out, self->headline);
  for (guint i = 0; i < self->items->len; i++)
    {
      if (chb_slide_item (self, i)->place > 0)
        chb_text_append_number (chb_text_separate (out, "\n"), chb_slide_item (self, i)->place);
      append_line (out, chb_slide_item (self, i)->name);
      append_line (out, chb_slide_item (self, i)->detail);
      append_line (out, chb_slide_item (self, i)->figure);
    }
  append_line (out, self->text);
  append_line (out, self->who);
  append_line (out, self->question);
  append_line (out, self->dice);
  append_line (out, self->options);
  append_line (out, self->verdict);
  return g_string_free (out, FALSE);
}
