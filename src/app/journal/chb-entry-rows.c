#include "app/journal/chb-entry-rows.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-news-list.h"
#include "app/widgets/chb-wrapping.h"
#include "base/chb-text.h"
#include "play/text/chb-transcript-text.h"

#define MOST_LABELS 60 /* for one entry; the last takes all the blocks that are left */
#define INDENT 22
#define LEAST_CHARACTERS 12
#define FIRST_ROWS 3
#define MORE_ROWS 20

static void
append_markup (GString *markup, const ChbRichTextBlock *block)
{
  for (guint i = 0; i < block->spans->len; i++)
    {
      const ChbRichTextSpan *span = &g_array_index (block->spans, ChbRichTextSpan, i);
      g_autofree char *text = chb_link (span->link, span->text);

      g_string_append_printf (markup, "%s%s%s%s%s", span->is_strong ? "<b>" : "",
                              span->is_emphasised ? "<i>" : "", text, span->is_emphasised ? "</i>" : "",
                              span->is_strong ? "</b>" : "");
    }
}

/* Takes the markup. An item's lines hang beside its marker. */
static GtkWidget *
make_block (const ChbRichTextBlock *block, char *markup)
{
  GtkWidget *label = chb_markup_label_new (markup, NULL), *line;
  g_autofree char *marker = chb_rich_text_marker (block);

  g_object_set (label, "hexpand", TRUE, "width-chars", LEAST_CHARACTERS, NULL);
  if (block->depth == 0)
    return label;
  line = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", INDENT * (block->depth - 1), NULL);
  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", marker, "valign", GTK_ALIGN_START,
                                                "xalign", 1.0, "width-request", INDENT - 6, NULL));
  gtk_box_append (GTK_BOX (line), label);
  chb_box_ignore_height (GTK_BOX (line));
  return line;
}

static void
append_blocks (GtkBox *box, const ChbNote *entry)
{
  g_autoptr (GArray) blocks = chb_journal_read (chb_screen_viewer (entry), entry);

  for (guint i = 0; i < MIN (blocks->len, MOST_LABELS); i++)
    {
      const ChbRichTextBlock *block = &g_array_index (blocks, ChbRichTextBlock, i);
      GString *markup = g_string_new (NULL);
      GtkWidget *part;

      append_markup (markup, block);
      for (guint j = MOST_LABELS; j < blocks->len && i == MOST_LABELS - 1; j++)
        {
          g_autofree char *marker = chb_rich_text_marker (&g_array_index (blocks, ChbRichTextBlock, j));

          g_string_append_printf (markup, *marker ? "\n%s " : "\n\n%s", marker);
          append_markup (markup, &g_array_index (blocks, ChbRichTextBlock, j));
        }
      part = make_block (block, g_string_free (markup, FALSE));
      gtk_widget_set_margin_top (part, i > 0 && block->kind == CHB_RICH_TEXT_PARAGRAPH ? 8 : 2);
      gtk_box_append (box, part);
    }
}

char *
chb_entry_describe_kind (const ChbNote *entry)
{
  g_autofree char *reminder =
      chb_text_join (entry->reminds ? _ ("Reminder") : "",
                     entry->reminds && entry->repeats ? chb_terms_label (chb_repeats, entry->repeats) : "");

  return chb_text_join (entry->is_public ? "" : C_ ("entry", "Secret"), reminder);
}

/* As markup. A reminder that repeats goes by its next day. */
static char *
describe_occasion (const ChbNote *entry)
{
  const ChbCampaign *campaign = chb_campaign_of (entry);
  const ChbBout *bout = CHB_FIND (ChbBout, campaign, entry->bout);
  g_autofree char *date =
      chb_date_describe (MAX (entry->date, chb_note_next_day (entry, campaign->today - 1)));
  g_autofree char *kind = chb_entry_describe_kind (entry), *both = chb_text_join (date, kind);
  g_autofree char *escaped = g_markup_escape_text (both, -1);
  g_autofree char *title = bout ? chb_bout_title (bout) : g_strdup ("");
  g_autofree char *link = chb_link (entry->bout, title);

  return chb_text_join (escaped, link);
}

/* NULL under Hide Secrets. */
static GtkWidget *
make_menu (const ChbNote *entry)
{
  GMenu *menu;

  if (!chb_viewer_sees_secrets (chb_screen_viewer (entry)))
    return NULL;
  menu = g_menu_new ();
  chb_menu_add_act (menu, _ ("_Edit…"), "act.edit-entry", entry);
  chb_menu_add_act (menu, _ ("_Remove"), "act.remove-entry", entry);
  return chb_menu_button_new (menu, _ ("Edit or Remove the Entry"));
}

GtkWidget *
chb_entry_row_new (const ChbNote *entry)
{
  GtkBox *across = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkBox *down = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", across, "activatable", FALSE, NULL);
  GtkWidget *menu = make_menu (entry);
  g_autofree char *line = chb_journal_line (chb_screen_viewer (entry), entry);

  gtk_box_append (down, chb_markup_label_new (describe_occasion (entry), "caption summary"));
  append_blocks (down, entry);
  gtk_box_append (across, GTK_WIDGET (down));
  if (menu)
    {
      gtk_widget_set_valign (menu, GTK_ALIGN_START);
      gtk_box_append (across, menu);
    }
  chb_box_wrap_quickly (down, LEAST_CHARACTERS);
  chb_box_ignore_height (across);
  gtk_widget_add_css_class (row, "journal-entry");
  chb_set_class (row, "secret", !entry->is_public);
  chb_set_accessible_name (row, line);
  return row;
}

AdwActionRow *
chb_entry_short_row_new (const ChbNote *entry)
{
  g_autofree char *line = chb_journal_line (chb_screen_viewer (entry), entry);
  g_autofree char *kind = chb_entry_describe_kind (entry);
  AdwActionRow *row = chb_row_new (line, kind, NULL);
  GtkWidget *menu = make_menu (entry);

  adw_action_row_set_title_lines (row, 2);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  chb_act_button_set (row, "act.show", entry);
  adw_action_row_add_prefix (
      row, gtk_image_new_from_icon_name (entry->reminds ? "alarm-symbolic" : "document-edit-symbolic"));
  if (menu)
    chb_row_add_suffix (row, menu);
  return row;
}

static void on_more (GtkListBoxRow *row, gpointer record);

static void
add_rows (GtkListBox *list, gconstpointer record, const GPtrArray *entries, guint shown, guint most)
{
  g_autofree char *text = NULL;
  guint left = entries->len - MIN (shown, entries->len);
  AdwActionRow *more;

  for (; left > 0 && most > 0; most--)
    gtk_list_box_append (list, chb_entry_row_new (entries->pdata[--left]));
  if (left == 0)
    return;
  text = g_strdup_printf (ngettext ("And %u more", "And %u more", left), left);
  more = chb_row_new (text, NULL, NULL);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (more), TRUE);
  adw_action_row_add_suffix (more, gtk_image_new_from_icon_name ("pan-down-symbolic"));
  g_object_set_data (G_OBJECT (more), "shown", GUINT_TO_POINTER (entries->len - left));
  g_signal_connect_object (more, "activated", G_CALLBACK (on_more), (gpointer) record, 0);
  gtk_list_box_append (list, GTK_WIDGET (more));
}

static void
on_more (GtkListBoxRow *row, gpointer record)
{
  GtkListBox *list = GTK_LIST_BOX (gtk_widget_get_parent (GTK_WIDGET (row)));
  g_autoptr (GPtrArray) entries = chb_journal_about (chb_screen_viewer (record), record);

  add_rows (list, record, entries, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "shown")), MORE_ROWS);
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (list, gtk_list_box_row_get_index (row) + 1)));
  gtk_widget_hide (GTK_WIDGET (row));
}

void
chb_list_entries_about (GtkBox *box, gconstpointer record)
{
  g_autoptr (GPtrArray) entries = chb_journal_about (chb_screen_viewer (record), record);
  GtkListBox *list;
  GtkWidget *group;

  if (entries->len == 0)
    return;
  list = chb_boxed_list_new ("");
  add_rows (list, record, entries, 0, FIRST_ROWS);
  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("In the Journal"), NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (list));
  gtk_box_append (box, group);
}
