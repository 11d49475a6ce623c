#include "app/roster/chb-import-columns.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-picker.h"
#include "base/chb-text.h"
#include "io/import/chb-roster-choices.h"

#define MOST_COLUMNS 200
#define MOST_BOOKS 3

/* A column's picker has these, a ChbColumn, or FIRST_SKILL and the index of a skill. */
enum
{
  NEW_SKILL = -1,
  FIRST_SKILL = 100
};

/* A sheet's picker has these, or the sheet's index. */
enum
{
  NO_SHEET = -1,
  EVERY_SHEET = -2
};

struct _ChbImportColumns
{
  GtkBox parent_instance;

  GtkBox *sources, *cards;
  GtkWidget *scroller;

  ChbRoster *roster;
  GArray *skills; /* of ChbSkillInfo */
  guint table;    /* the one whose columns are shown */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (ChbImportColumns, chb_import_columns, GTK_TYPE_BOX)

static const ChbRosterTable *
shown_table (const ChbImportColumns *self)
{
  return self->roster->tables->pdata[self->table];
}

static const char *
column_label (ChbColumn column)
{
  static const char *const labels[CHB_COLUMN_UNKNOWN] = {
    [CHB_COLUMN_KIT] = N_ ("Kit"),
    [CHB_COLUMN_PURSE] = N_ ("Purse"),
    [CHB_COLUMN_ARMS] = N_ ("Arms"),
    [CHB_COLUMN_AGE] = N_ ("Age"),
    [CHB_COLUMN_HOUSE] = N_ ("House"),
    [CHB_COLUMN_LIEGE] = N_ ("Liege"),
    [CHB_COLUMN_HORSE] = N_ ("Horse"),
    [CHB_COLUMN_ID] = N_ ("Id"),
    [CHB_COLUMN_GIVEN_NAME] = N_ ("Given name"),
    [CHB_COLUMN_FAMILY_NAME] = N_ ("Family name"),
  };
  const char *label;

  if (column >= CHB_COLUMN_SKILLS && column < CHB_N_COLUMNS)
    return chb_terms_label (chb_skills, (int) (column - CHB_COLUMN_SKILLS));
  if (column >= CHB_COLUMN_ATTRIBUTES && column < CHB_N_COLUMNS)
    return chb_terms_label (chb_attributes, (int) (column - CHB_COLUMN_ATTRIBUTES));
  label = labels[column] ? labels[column] : chb_column_field (column)->label;
  return label ? _ (label) : chb_column_key (column);
}

static void
on_meaning_picked (ChbImportColumns *self, ChbPicker *picker)
{
  const ChbHeading *heading = g_object_get_data (G_OBJECT (picker), "heading");
  gint64 value = chb_picker_get_value (picker);
  ChbHeading chosen = { .column = (ChbColumn) CLAMP (value, 0, CHB_COLUMN_IGNORED),
                        .is_new_skill = value == NEW_SKILL };
  g_autofree char *meaning = NULL;

  if (value >= FIRST_SKILL)
    chosen.skill = g_array_index (self->skills, ChbSkillInfo, value - FIRST_SKILL);
  meaning = chb_heading_meaning (&chosen);
  chb_roster_choose_column (self->roster, shown_table (self)->file, heading->key, meaning);
  g_signal_emit (self, chosen_signal, 0);
}

static GtkWidget *
meaning_picker_new (ChbImportColumns *self, const ChbHeading *heading, const char *name)
{
  ChbPicker *picker = chb_picker_new (name);
  gint64 value = heading->is_new_skill ? NEW_SKILL : (gint64) heading->column;

  chb_picker_add (picker, CHB_COLUMN_IGNORED, _ ("Ignored"));
  if (*heading->text
      && (heading->is_new_skill
          || (!heading->skill.key && chb_column_for_heading (heading->text) >= CHB_COLUMN_UNKNOWN)))
    chb_picker_add (picker, NEW_SKILL, _ ("A new skill"));
  for (ChbColumn column = 0; column < CHB_COLUMN_UNKNOWN; column++)
    chb_picker_add (picker, column, column_label (column));
  for (guint i = 0; i < self->skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (self->skills, ChbSkillInfo, i);

      if (!skill->is_fixed)
        chb_picker_add (picker, FIRST_SKILL + i, skill->name);
      if (!heading->is_new_skill && g_strcmp0 (skill->key, heading->skill.key) == 0)
        value = FIRST_SKILL + i;
    }
  chb_picker_set_value (picker, value);
  g_object_set_data (G_OBJECT (picker), "heading", (gpointer) heading);
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_meaning_picked), self);
  return GTK_WIDGET (picker);
}

static GtkWidget *
line_new (const char *text, const char *classes)
{
  GtkLabel *label = GTK_LABEL (chb_label_new (text, classes));

  gtk_label_set_wrap (label, FALSE);
  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (label, 18);
  chb_label_tell_when_cut (label);
  return GTK_WIDGET (label);
}

static void
add_card (ChbImportColumns *self, const ChbHeading *heading, guint index)
{
  g_autofree char *name =
      *heading->text ? g_strdup (heading->text) : g_strdup_printf (_ ("Column %u"), index + 1);
  gboolean is_unknown = heading->column == CHB_COLUMN_UNKNOWN && !heading->skill.key;
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  gtk_box_append (card, line_new (name, is_unknown ? "heading warning" : "heading"));
  gtk_box_append (card, line_new (heading->example ? heading->example : "", "caption dim-label"));
  gtk_box_append (card, meaning_picker_new (self, heading, name));
  gtk_box_append (self->cards, GTK_WIDGET (card));
}

static void
show_cards (ChbImportColumns *self)
{
  const GArray *headings = self->table < self->roster->tables->len ? shown_table (self)->headings : NULL;

  chb_box_clear (self->cards);
  gtk_widget_set_visible (self->scroller, headings != NULL);
  for (guint i = 0, shown = 0; headings && i < headings->len && shown < MOST_COLUMNS; i++)
    {
      const ChbHeading *heading = &g_array_index (headings, ChbHeading, i);

      if (*heading->text == '\0' && !heading->example)
        continue;
      add_card (self, heading, i);
      shown++;
    }
}

static void
on_table_picked (ChbImportColumns *self, ChbPicker *picker)
{
  self->table = (guint) chb_picker_get_value (picker);
  show_cards (self);
}

static void
on_sheet_picked (ChbImportColumns *self, ChbPicker *picker)
{
  const ChbRosterBook *book = g_object_get_data (G_OBJECT (picker), "book");
  gint64 value = chb_picker_get_value (picker);

  if (value == NO_SHEET)
    return;
  chb_roster_choose_sheet (self->roster, book->file,
                           value == EVERY_SHEET ? NULL : book->sheets->pdata[value]);
  g_signal_emit (self, chosen_signal, 0);
}

static ChbPicker *
add_source (ChbImportColumns *self, const char *name, GCallback on_picked)
{
  ChbPicker *picker = chb_picker_new (name);

  gtk_box_append (self->sources, line_new (name, "dim-label"));
  gtk_box_append (self->sources, GTK_WIDGET (picker));
  g_signal_connect_swapped (picker, "picked", on_picked, self);
  return picker;
}

static void
add_book (ChbImportColumns *self, const ChbRosterBook *book)
{
  g_autoptr (GPtrArray) chosen = chb_roster_chosen_sheets (self->roster, book->file);
  gboolean takes_all = chosen->len > 0 && *(const char *) chosen->pdata[0] == '\0';
  ChbPicker *picker = add_source (self, self->roster->books->len > 1 ? book->file : _ ("Sheet"),
                                  G_CALLBACK (on_sheet_picked));

  g_object_set_data (G_OBJECT (picker), "book", (gpointer) book);
  if (book->taken < 0)
    chb_picker_add (picker, NO_SHEET, _ ("Choose a sheet"));
  for (guint i = 0; i < book->sheets->len; i++)
    chb_picker_add (picker, i, book->sheets->pdata[i]);
  if (book->rosters > 1)
    chb_picker_add (picker, EVERY_SHEET, _ ("Every sheet with a roster"));
  chb_picker_set_value (picker, takes_all ? EVERY_SHEET : book->taken);
}

static void
show_sources (ChbImportColumns *self)
{
  const GPtrArray *books = self->roster->books, *tables = self->roster->tables;
  ChbPicker *picker;
  guint shown = 0;

  chb_box_clear (self->sources);
  /* Of many, those that wait for a choice come first. */
  for (int is_taken = FALSE; is_taken <= TRUE; is_taken++)
    for (guint i = 0; i < books->len; i++)
      if ((((const ChbRosterBook *) books->pdata[i])->taken >= 0) == is_taken && shown++ < MOST_BOOKS)
        add_book (self, books->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self->sources), books->len > 0 || tables->len > 1);
  if (tables->len <= 1)
    return;
  picker = add_source (self, _ ("Columns of"), G_CALLBACK (on_table_picked));
  for (guint i = 0; i < tables->len; i++)
    chb_picker_add (picker, i, ((const ChbRosterTable *) tables->pdata[i])->file);
  chb_picker_set_value (picker, self->table);
}

static void
chb_import_columns_finalize (GObject *object)
{
  g_clear_pointer (&CHB_IMPORT_COLUMNS (object)->skills, g_array_unref);
  G_OBJECT_CLASS (chb_import_columns_parent_class)->finalize (object);
}

static void
chb_import_columns_class_init (ChbImportColumnsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_import_columns_finalize;
  chosen_signal = g_signal_new ("chosen", CHB_TYPE_IMPORT_COLUMNS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static GtkBox *
row_new (int spacing, int below)
{
  return g_object_new (GTK_TYPE_BOX, "spacing", spacing, "margin-start", 12, "margin-end", 12, "margin-top",
                       8, "margin-bottom", below, NULL);
}

static void
chb_import_columns_init (ChbImportColumns *self)
{
  self->sources = row_new (8, 4);
  self->cards = row_new (10, 14);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "child",
                                 g_object_new (GTK_TYPE_VIEWPORT, "hscroll-policy", GTK_SCROLL_NATURAL,
                                               "scroll-to-focus", TRUE, "child", self->cards, NULL),
                                 NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->sources));
  gtk_box_append (GTK_BOX (self), self->scroller);
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
chb_import_columns_show (ChbImportColumns *self, ChbRoster *roster, const ChbCampaign *campaign)
{
  self->roster = roster;
  self->table = self->table < roster->tables->len ? self->table : 0;
  g_clear_pointer (&self->skills, g_array_unref);
  self->skills = chb_skills_all (campaign);
  show_sources (self);
  show_cards (self);
  gtk_widget_set_visible (GTK_WIDGET (self), roster->tables->len + roster->books->len > 0);
}
