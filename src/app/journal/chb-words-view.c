#include "app/journal/chb-words-view.h"

#include <glib/gi18n.h>

#include "app/journal/chb-link-tags.h"
#include "campaign/journal/chb-mention-names.h"
#include "campaign/journal/chb-mention.h"

#define MOST_OFFERS 6
#define LONGEST_NAME 48 /* characters typed after the "@" */

struct _ChbWordsView
{
  AdwBin parent_instance;

  GtkTextView *text;
  GtkTextBuffer *buffer;
  GtkPopover *popover;
  GtkListBox *list;

  ChbCampaign *campaign;
  ChbMentionNames *names; /* made at the first "@" */
  GPtrArray *offers;
  int at, dismissed_at; /* offsets of the "@" that is being completed, and of one that is not to be; or -1 */
  gboolean was_typed_in;
  guint idle;
};

G_DEFINE_FINAL_TYPE (ChbWordsView, chb_words_view, ADW_TYPE_BIN)

static GtkTextIter
cursor_of (const ChbWordsView *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor, gtk_text_buffer_get_insert (self->buffer));
  return cursor;
}

static void
insert_words (ChbWordsView *self, GtkTextIter *at, const char *words)
{
  GdkRGBA colour = { 0.2F, 0.5F, 0.9F, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), "accent_color", &colour);
  chb_link_tags_insert (at, self->campaign, words, &colour);
}

/* What has been typed since an "@" that is no link yet, whose place @at becomes; or NULL. */
static char *
find_unfinished_name (const ChbWordsView *self, GtkTextIter *at)
{
  GtkTextIter cursor = cursor_of (self), before;
  g_autofree char *text = NULL;
  const char *sign;

  *at = cursor;
  for (int i = 0; i == 0 || gtk_text_iter_get_char (at) != '@'; i++)
    if (i > LONGEST_NAME || gtk_text_iter_starts_line (at) || !gtk_text_iter_backward_char (at)
        || chb_link_tags_cover (at))
      return NULL;
  before = *at;
  gtk_text_iter_backward_char (&before);
  text = gtk_text_iter_get_text (&before, &cursor);
  sign = strrchr (text, '@');
  return chb_mention_can_begin (text, sign) && sign[1] != ' ' ? g_strdup (sign + (sign[1] == '[' ? 2 : 1))
                                                              : NULL;
}

static GtkWidget *
make_offer (gconstpointer record)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *name = chb_mention_name (chb_screen_viewer (record), record);
  g_autofree char *detail = chb_mention_detail (chb_screen_viewer (record), record);
  const char *lines[] = { name, detail };

  for (gsize i = 0; i < G_N_ELEMENTS (lines) && *lines[i]; i++)
    {
      GtkWidget *label = chb_label_new (lines[i], i > 0 ? "caption dim-label" : NULL);

      g_object_set (label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 60, NULL);
      gtk_box_append (GTK_BOX (box), label);
    }
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
}

static void
point_at (ChbWordsView *self, const GtkTextIter *at)
{
  GdkRectangle place;
  double x = 0, y = 0;

  gtk_text_view_get_iter_location (self->text, at, &place);
  gtk_text_view_buffer_to_window_coords (self->text, GTK_TEXT_WINDOW_WIDGET, place.x, place.y, &place.x,
                                         &place.y);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->text), GTK_WIDGET (self), place.x, place.y, &x, &y);
  gtk_popover_set_pointing_to (self->popover, &(GdkRectangle){ (int) x, (int) y, 1, place.height + 2 });
}

static void
close_offers (ChbWordsView *self)
{
  self->at = -1;
  gtk_widget_hide (GTK_WIDGET (self->popover));
}

static void
offer_names (ChbWordsView *self)
{
  GtkTextIter at;
  g_autofree char *typed = find_unfinished_name (self, &at);

  if (!typed)
    self->dismissed_at = -1;
  if (!typed || gtk_text_iter_get_offset (&at) == self->dismissed_at)
    {
      close_offers (self);
      return;
    }
  if (!self->names)
    self->names = chb_mention_names_new (self->campaign, chb_screen_viewer (self->campaign));
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  self->offers = chb_mention_names_complete (self->names, typed, MOST_OFFERS);
  if (self->offers->len == 0)
    {
      close_offers (self);
      return;
    }
  chb_list_clear (self->list);
  for (guint i = 0; i < self->offers->len; i++)
    gtk_list_box_append (self->list, make_offer (self->offers->pdata[i]));
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  self->at = gtk_text_iter_get_offset (&at);
  point_at (self, &at);
  gtk_popover_popup (self->popover);
}

/* Once the buffer is at rest. To move the cursor leaves a name; only typing brings the offers up. */
static gboolean
follow_cursor (gpointer data)
{
  ChbWordsView *self = data;

  self->idle = 0;
  chb_link_tags_drop_broken (self->buffer);
  if (self->was_typed_in && gtk_widget_is_focus (GTK_WIDGET (self->text)))
    offer_names (self);
  else
    close_offers (self);
  self->was_typed_in = FALSE;
  return G_SOURCE_REMOVE;
}

static void
on_moved (ChbWordsView *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, follow_cursor, self, NULL);
}

static void
on_changed (ChbWordsView *self)
{
  self->was_typed_in = TRUE;
  on_moved (self);
}

static void
on_chosen (ChbWordsView *self, GtkListBoxRow *row)
{
  g_autofree char *link = chb_mention_write (self->offers->pdata[gtk_list_box_row_get_index (row)]);
  GtkTextIter start, end = cursor_of (self);

  gtk_text_buffer_get_iter_at_offset (self->buffer, &start, self->at);
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  insert_words (self, &start, link);
  gtk_text_buffer_end_user_action (self->buffer);
  close_offers (self);
}

static gboolean
steer_offers (ChbWordsView *self, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  int count = (int) self->offers->len, step = key == GDK_KEY_Down ? 1 : count - 1;

  if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (
                                             self->list, (gtk_list_box_row_get_index (row) + step) % count));
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Tab)
    on_chosen (self, row);
  else if (key == GDK_KEY_Escape)
    {
      self->dismissed_at = self->at;
      close_offers (self);
    }
  else
    return FALSE;
  return TRUE;
}

/* Puts @marks round the selection, or round the cursor. Markdown wants no space inside them. */
static void
surround (ChbWordsView *self, const char *marks)
{
  GtkTextIter start, end;
  int first, last, length = (int) strlen (marks);

  gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end);
  while (!gtk_text_iter_equal (&start, &end) && g_unichar_isspace (gtk_text_iter_get_char (&start)))
    gtk_text_iter_forward_char (&start);
  first = gtk_text_iter_get_offset (&start);
  last = gtk_text_iter_get_offset (&end);
  while (last > first && gtk_text_iter_backward_char (&end)
         && g_unichar_isspace (gtk_text_iter_get_char (&end)))
    last--;
  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &end, last);
  gtk_text_buffer_insert (self->buffer, &end, marks, length);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &start, first);
  gtk_text_buffer_insert (self->buffer, &start, marks, length);
  gtk_text_buffer_end_user_action (self->buffer);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &end, last + (last > first ? 2 : 1) * length);
  gtk_text_buffer_place_cursor (self->buffer, &end);
}

static gboolean
on_key (ChbWordsView *self, guint key, guint code, GdkModifierType state)
{
  state &= gtk_accelerator_get_default_mod_mask ();
  key = gdk_keyval_to_lower (key);
  if (state == GDK_CONTROL_MASK && (key == GDK_KEY_b || key == GDK_KEY_i))
    {
      surround (self, key == GDK_KEY_b ? "**" : "*");
      return TRUE;
    }
  return state == 0 && self->at >= 0 && steer_offers (self, key);
}

static gboolean
chb_words_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CHB_WORDS_VIEW (widget)->text));
}

static void
chb_words_view_dispose (GObject *object)
{
  ChbWordsView *self = CHB_WORDS_VIEW (object);

  if (self->popover)
    {
      g_signal_handlers_disconnect_by_data (self->buffer, self);
      g_signal_handlers_disconnect_by_data (self->text, self);
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->popover)));
    }
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->names, chb_mention_names_free);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_clear_object (&self->campaign);
  G_OBJECT_CLASS (chb_words_view_parent_class)->dispose (object);
}

static void
chb_words_view_class_init (ChbWordsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chb_words_view_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = chb_words_view_grab_focus;
}

static void
chb_words_view_init (ChbWordsView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *card;

  self->at = self->dismissed_at = -1;
  self->text =
      g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "top-margin",
                    10, "bottom-margin", 10, "left-margin", 12, "right-margin", 12, NULL);
  self->buffer = gtk_text_view_get_buffer (self->text);
  card = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "min-content-height", 230,
                       "hscrollbar-policy", GTK_POLICY_NEVER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class (card, "card");
  adw_bin_set_child (ADW_BIN (self), card);

  self->list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "width-request", 280, NULL);
  chb_set_accessible_name (self->list, _ ("Names"));
  self->popover = g_object_new (GTK_TYPE_POPOVER, "child", self->list, "autohide", FALSE, "has-arrow", FALSE,
                                "can-focus", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->popover), "offers");
  gtk_widget_set_parent (GTK_WIDGET (self->popover), GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_chosen), self);
}

ChbWordsView *
chb_words_view_new (const ChbCampaign *campaign, const char *words, const char *name)
{
  ChbWordsView *self = g_object_new (CHB_TYPE_WORDS_VIEW, NULL);
  GtkTextIter start = cursor_of (self);

  self->campaign = g_object_ref ((ChbCampaign *) campaign);
  chb_set_accessible_name (self->text, name);
  gtk_text_buffer_begin_irreversible_action (self->buffer);
  insert_words (self, &start, words);
  gtk_text_buffer_end_irreversible_action (self->buffer);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
  g_signal_connect_swapped (self->buffer, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->buffer, "notify::cursor-position", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (self->text, "notify::has-focus", G_CALLBACK (on_moved), self);
  return self;
}

char *
chb_words_view_dup_words (ChbWordsView *self)
{
  g_autofree char *typed = chb_link_tags_read (self->buffer);

  return chb_mentions_resolve (self->campaign, chb_screen_viewer (self->campaign), typed, FALSE, NULL);
}

GtkTextBuffer *
chb_words_view_get_buffer (ChbWordsView *self)
{
  return self->buffer;
}
