#include "app/roster/chb-roster-filter.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-picker.h"
#include "base/chb-text.h"
#include "play/chb-titles.h"
#include "play/realm/chb-house-and-fief.h"
#include "play/text/chb-connections.h"

struct _ChbRosterFilter
{
  GtkBox parent_instance;

  GtkDropDown *grouping;
  ChbPicker *picker; /* NULL until there is a realm */
  char *offered;     /* all that the picker was made from */
  ChbId chosen;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (ChbRosterFilter, chb_roster_filter, GTK_TYPE_BOX)

static const ChbHouse *
house_of (gconstpointer person)
{
  return chb_viewer_knows (chb_screen_viewer (person), person) ? chb_house_of (person) : NULL;
}

static const ChbKnight *
lord_of (gconstpointer person)
{
  return chb_viewer_following_lord (chb_screen_viewer (person), person);
}

static const char *
name_following (const ChbKnight *lord)
{
  return !lord                ? ""
         : chb_fief_of (lord) ? chb_text_isolate (chb_fief_of (lord)->name)
                              : chb_viewer_name (chb_screen_viewer (lord), lord);
}

CHB_TEXT_CELL (house_name, gconstpointer person,
               g_strdup (house_of (person) ? chb_text_isolate (house_of (person)->name) : ""))
CHB_LINK_CELL (house_link, gconstpointer person, chb_id (house_of (person)))
CHB_TEXT_CELL (following_name, gconstpointer person, g_strdup (name_following (lord_of (person))))
CHB_LINK_CELL (following_link, gconstpointer person, chb_id (lord_of (person)))

/* The greatest come first. A disguise comes last, where its place tells nothing. */
static int
standing_of (const ChbKnight *person)
{
  if (!chb_viewer_knows (chb_screen_viewer (person), person))
    return CHB_N_RANKS + 1;
  return person->state == CHB_STATE_DEAD ? CHB_N_RANKS : (int) person->rank;
}

static int
compare_standing (const ChbKnight *a, const ChbKnight *b)
{
  int order = standing_of (a) - standing_of (b);

  return order != 0 ? order : chb_person_compare (a, b);
}

static int
compare_by_house (gconstpointer a, gconstpointer b)
{
  const ChbHouse *first = house_of (a), *second = house_of (b);
  int order;

  if (first == second)
    return compare_standing (a, b);
  if (!first || !second)
    return first ? -1 : 1;
  order = g_utf8_collate (first->name, second->name);
  return order != 0 ? order : (int) chb_id (first) - (int) chb_id (second);
}

static int
compare_by_following (gconstpointer a, gconstpointer b)
{
  const ChbKnight *first = lord_of (a), *second = lord_of (b);

  if (first == second)
    return compare_standing (a, b);
  return first && second ? compare_standing (first, second) : first ? -1 : 1;
}

static const ChbListColumn groupings[][2] = {
  { { N_ ("House"), 10, house_name, "house", CHB_PUBLIC, .link = house_link, .compare = compare_by_house } },
  { { N_ ("Following"), 10, following_name, "following", CHB_PUBLIC, .link = following_link,
      .compare = compare_by_following } },
};

static void
announce (ChbRosterFilter *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_picked (ChbRosterFilter *self)
{
  self->chosen = (ChbId) chb_picker_get_value (self->picker);
  announce (self);
}

/* The lords' fiefs, and then the houses. */
static GPtrArray *
list_choices (const ChbCampaign *campaign)
{
  const ChbViewer *viewer = chb_screen_viewer (campaign);
  GPtrArray *choices = g_ptr_array_new (), *houses = g_ptr_array_new ();

  CHB_FOREACH (ChbFief, fief, campaign)
    if (chb_viewer_if_known (viewer, chb_fief_holder (fief))
        && (fief->rank <= CHB_RANK_BARON
            || chb_record_count_referrers (chb_fief_holder (fief), CHB_KIND_KNIGHT) > 0))
      {
        g_autoptr (GPtrArray) vassals =
            chb_viewer_keep_known (viewer, chb_vassals_of (chb_fief_holder (fief)));

        if (fief->rank <= CHB_RANK_BARON || vassals->len > 0)
          g_ptr_array_add (choices, fief);
      }
  CHB_FOREACH (ChbHouse, house, campaign)
    if (chb_viewer_knows_house (viewer, house))
      g_ptr_array_add (houses, house);
  g_ptr_array_sort (houses, chb_house_compare_names);
  g_ptr_array_extend_and_steal (choices, houses);
  return choices;
}

static char *
label_choice (gconstpointer record)
{
  return chb_kind (record) == CHB_KIND_HOUSE
             ? g_strdup (chb_house_title (record))
             : g_strdup_printf (_ ("Following of %s"), chb_text_isolate (((const ChbFief *) record)->name));
}

static void
make_picker (ChbRosterFilter *self, const GPtrArray *choices)
{
  if (self->picker)
    gtk_box_remove (GTK_BOX (self), GTK_WIDGET (self->picker));
  self->picker = chb_picker_new (_ ("House or Following"));
  chb_picker_add (self->picker, 0, _ ("Everyone"));
  for (guint i = 0; i < choices->len; i++)
    {
      g_autofree char *label = label_choice (choices->pdata[i]);

      chb_picker_add (self->picker, chb_id (choices->pdata[i]), label);
    }
  chb_picker_set_value (self->picker, self->chosen);
  self->chosen = (ChbId) chb_picker_get_value (self->picker);
  gtk_widget_set_hexpand (GTK_WIDGET (self->picker), TRUE);
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->picker));
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_picked), self);
}

static void
chb_roster_filter_finalize (GObject *object)
{
  g_free (CHB_ROSTER_FILTER (object)->offered);
  G_OBJECT_CLASS (chb_roster_filter_parent_class)->finalize (object);
}

static void
chb_roster_filter_class_init (ChbRosterFilterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = chb_roster_filter_finalize;
  changed_signal = g_signal_new ("changed", CHB_TYPE_ROSTER_FILTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
chb_roster_filter_init (ChbRosterFilter *self)
{
  static const ChbTerm terms[] = { { "house", N_ ("By House") },
                                   { "following", N_ ("By Following") },
                                   { NULL, NULL } };

  self->grouping = chb_term_filter_new (_ ("Grouping"), _ ("Not Grouped"), terms);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grouping));
  g_signal_connect_swapped (self->grouping, "notify::selected", G_CALLBACK (announce), self);
}

ChbRosterFilter *
chb_roster_filter_new (void)
{
  return g_object_new (CHB_TYPE_ROSTER_FILTER, "spacing", 6, "visible", FALSE, "hexpand", FALSE,
                       "css-classes", (const char *[]){ "rolls", NULL }, NULL);
}

void
chb_roster_filter_update (ChbRosterFilter *self, const ChbCampaign *campaign)
{
  g_autoptr (GPtrArray) choices = list_choices (campaign);
  g_autoptr (GString) offered = g_string_new (NULL);

  for (guint i = 0; i < choices->len; i++)
    {
      g_autofree char *label = label_choice (choices->pdata[i]);

      g_string_append_printf (offered, "%u %s\n", chb_id (choices->pdata[i]), label);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), choices->len > 0);
  if (g_str_equal (offered->str, self->offered ? self->offered : ""))
    return;
  g_free (self->offered);
  self->offered = g_strdup (offered->str);
  make_picker (self, choices);
}

void
chb_roster_filter_choose (ChbRosterFilter *self, gconstpointer record)
{
  if (record)
    chb_roster_filter_update (self, chb_campaign_of (record));
  if (!self->picker)
    return;
  chb_picker_set_value (self->picker, chb_id (record));
  on_picked (self);
}

gboolean
chb_roster_filter_passes (gpointer person, gpointer self)
{
  ChbId chosen = CHB_ROSTER_FILTER (self)->chosen;
  const ChbKnight *knight = person, *liege, *lord;

  if (!chosen || CHB_ID_LETTER (chosen) == CHB_KIND_HOUSE)
    return !chosen || chb_id (house_of (person)) == chosen;
  liege = chb_liege_of (knight);
  lord = lord_of (person);
  return knight->state != CHB_STATE_DEAD && chb_viewer_knows (chb_screen_viewer (person), person)
         && (knight->fief == chosen || (lord && lord->fief == chosen)
             || (liege && liege->fief == chosen && liege->rank != CHB_RANK_KING));
}

const ChbListColumn *
chb_roster_filter_get_grouping (ChbRosterFilter *self)
{
  guint selected = gtk_drop_down_get_selected (self->grouping);

  return selected > 0 && gtk_widget_get_visible (GTK_WIDGET (self)) ? groupings[selected - 1] : NULL;
}
