#include "app/chronicle/chb-journal-view.h"

#include <glib/gi18n.h>

#include "app/journal/chb-entry-rows.h"
#include "app/widgets/chb-news-list.h"
#include "base/chb-text.h"

#define ENTRIES_ON_A_LEAF 15
#define TO_COME G_MAXINT

struct _ChbJournalView
{
  ChbPage parent_instance;

  GtkEditable *search;
  GtkWidget *turner, *newer, *older;
  GtkLabel *place;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkBox *lists;

  guint leaf;
  ChbId wanted; /* the entry to turn to */
};

typedef struct
{
  const ChbNote *entry;
  int night;
  ChbDate next_day;
} Item;

G_DEFINE_FINAL_TYPE (ChbJournalView, chb_journal_view, CHB_TYPE_PAGE)

static void
turn_to (ChbJournalView *self, guint leaf)
{
  self->leaf = leaf;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  chb_page_invalidate (self);
}

static void
on_search (ChbJournalView *self)
{
  turn_to (self, 0);
}

static void
on_newer (ChbJournalView *self)
{
  turn_to (self, MAX (self->leaf, 1) - 1);
}

static void
on_older (ChbJournalView *self)
{
  turn_to (self, self->leaf + 1);
}

static gboolean
has_text (const ChbNote *entry, const char *wanted)
{
  g_autofree char *text = chb_journal_text (chb_screen_viewer (entry), entry);
  g_autofree char *folded = chb_text_fold (text);

  return strstr (folded, wanted) != NULL;
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  const Item *first = a, *second = b;

  return first->night != second->night ? (first->night > second->night ? -1 : 1)
                                       : first->next_day - second->next_day;
}

static GArray *
list_items (ChbJournalView *self, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) entries = chb_journal_entries (chb_screen_viewer (campaign), campaign);
  g_autofree char *wanted = chb_text_fold (gtk_editable_get_text (self->search));
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  for (guint i = entries->len; i-- > 0;)
    {
      const ChbNote *entry = entries->pdata[i];
      ChbDate next_day = chb_note_next_day (entry, campaign->today);

      if (!*wanted || has_text (entry, wanted))
        g_array_append_vals (
            items, &(Item){ entry, next_day ? TO_COME : chb_journal_night_of (entry), next_day }, 1);
    }
  g_array_sort (items, compare_items);
  return items;
}

static GtkListBox *
add_night (ChbJournalView *self, const ChbCampaign *campaign, int night)
{
  g_autofree char *title =
      night == TO_COME ? g_strdup (_ ("Still to Come")) : chb_journal_night_title (campaign, (guint) night);
  GtkListBox *list = chb_boxed_list_new ("");

  gtk_box_append (self->lists, chb_label_new (title, gtk_widget_get_first_child (GTK_WIDGET (self->lists))
                                                         ? "heading later"
                                                         : "heading"));
  gtk_box_append (self->lists, GTK_WIDGET (list));
  return list;
}

/* The viewport can follow the focus only to a row that has been laid out. */
static gboolean
reveal (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (row);
  return G_SOURCE_REMOVE;
}

static void
show_turner (ChbJournalView *self, guint first, guint end, guint count)
{
  gtk_widget_set_visible (self->turner, count > ENTRIES_ON_A_LEAF);
  gtk_widget_set_sensitive (self->newer, first > 0);
  gtk_widget_set_sensitive (self->older, end < count);
  /* Translators: which entries are shown, such as "16–30 of 42" */
  chb_label_take_text (self->place, g_strdup_printf (_ ("%u–%u of %u"), first + 1, end, count));
}

static void
chb_journal_view_refresh (ChbPage *page)
{
  ChbJournalView *self = CHB_JOURNAL_VIEW (page);
  const ChbCampaign *campaign = chb_page_campaign (page);
  g_autoptr (GArray) items = list_items (self, campaign);
  GtkListBox *list = NULL;
  guint first, end;

  for (guint i = 0; i < items->len; i++)
    if (chb_id (g_array_index (items, Item, i).entry) == self->wanted)
      self->leaf = i / ENTRIES_ON_A_LEAF;
  self->leaf = MIN (self->leaf, (MAX (items->len, 1) - 1) / ENTRIES_ON_A_LEAF);
  first = self->leaf * ENTRIES_ON_A_LEAF;
  end = MIN (first + ENTRIES_ON_A_LEAF, items->len);
  show_turner (self, first, end, items->len);
  gtk_stack_set_visible_child_name (self->stack, items->len > 0                          ? "entries"
                                                 : *gtk_editable_get_text (self->search) ? "none-found"
                                                                                         : "empty");
  chb_box_clear (self->lists);
  for (guint i = first; i < end; i++)
    {
      const Item *item = &g_array_index (items, Item, i);
      GtkWidget *row = chb_entry_row_new (item->entry);

      if (i == first || item->night != item[-1].night)
        list = add_night (self, campaign, item->night);
      gtk_list_box_append (list, row);
      if (chb_id (item->entry) != self->wanted)
        continue;
      gtk_widget_add_css_class (row, "sought");
      gtk_widget_add_tick_callback (row, reveal, NULL, NULL);
    }
  self->wanted = 0;
}

static gboolean
chb_journal_view_show (ChbPage *page, gpointer entry)
{
  ChbJournalView *self = CHB_JOURNAL_VIEW (page);

  gtk_editable_set_text (self->search, "");
  self->wanted = chb_id (entry);
  chb_page_invalidate (self);
  return TRUE;
}

static void
chb_journal_view_class_init (ChbJournalViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CHB_PAGE_CLASS (klass)->refresh = chb_journal_view_refresh;
  CHB_PAGE_CLASS (klass)->show = chb_journal_view_show;
  gtk_widget_class_set_template_from_resource (widget_class, CHB_TEMPLATE ("journal-view"));
  gtk_widget_class_bind_template_child (widget_class, ChbJournalView, search);
  gtk_widget_class_bind_template_child (widget_class, ChbJournalView, turner);
  gtk_widget_class_bind_template_child (widget_class, ChbJournalView, newer);
  gtk_widget_class_bind_template_child (widget_class, ChbJournalView, older);
  gtk_widget_class_bind_template_child (widget_class, ChbJournalView, place);
  gtk_widget_class_bind_template_child (widget_class, ChbJournalView, stack);
  gtk_widget_class_bind_template_child (widget_class, ChbJournalView, scroller);
  gtk_widget_class_bind_template_child (widget_class, ChbJournalView, lists);
  gtk_widget_class_bind_template_callback (widget_class, on_search);
  gtk_widget_class_bind_template_callback (widget_class, on_newer);
  gtk_widget_class_bind_template_callback (widget_class, on_older);
}

static void
chb_journal_view_init (ChbJournalView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
