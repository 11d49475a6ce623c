#include "app/realm/chb-realm-trees.h"

#include <glib/gi18n.h>

#include "app/realm/chb-lineage.h"
#include "base/chb-text.h"
#include "play/chb-shown-names.h"
#include "play/chb-titles.h"
#include "play/realm/chb-house-and-fief.h"
#include "play/text/chb-connections.h"

/* Cards are slow to make by the hundred. The roster has the rest. */
#define MOST_IN_A_TREE 150
#define MOST_IN_A_CROWD 18

static void
add_heading (GtkBox *box, const char *title, GtkWidget *tool)
{
  GtkBox *line =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-classes", (const char *[]){ "list-head", NULL }, NULL);

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                      "css-classes", (const char *[]){ "heading", NULL }, NULL));
  if (tool)
    gtk_box_append (line, tool);
  chb_set_class (line, "later", gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
  gtk_box_append (box, GTK_WIDGET (line));
}

/* A tree of many generations scrolls sideways by itself. */
static ChbLineage *
add_lineage (GtkBox *box)
{
  ChbLineage *lineage = chb_lineage_new ();
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", lineage, "scroll-to-focus", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (lineage), "lineage");
  gtk_box_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vscrollbar-policy",
                                     GTK_POLICY_NEVER, "overlay-scrolling", FALSE, NULL));
  return lineage;
}

/* His lordship, his manor or his rank. */
static const char *
standing_of (const ChbKnight *person)
{
  const char *lordship = chb_viewer_lordship (chb_screen_viewer (person), person);

  return *lordship              ? lordship
         : chb_fief_of (person) ? chb_fief_title (chb_fief_of (person))
                                : chb_viewer_rank (chb_screen_viewer (person), person);
}

static GtkWidget *
make_member_card (const ChbKnight *person, gboolean is_head)
{
  g_autofree char *age =
      chb_describe_age (chb_screen_viewer (person), person, chb_campaign_of (person)->today);
  g_autofree char *state = chb_text_join (age, is_head                              ? _ ("Head")
                                               : person->state == CHB_STATE_RETIRED ? _ ("Retired")
                                                                                    : "");
  g_autofree char *caption = g_strjoin ("\n", standing_of (person), *state ? state : NULL, NULL);

  return chb_person_card_new (person, caption, is_head);
}

static void
add_descent (ChbLineage *lineage, const ChbHouse *house, const ChbKnight *person, int depth)
{
  g_autoptr (GPtrArray) children =
      chb_viewer_keep_known (chb_screen_viewer (house), chb_children_of (person));

  if (chb_lineage_count (lineage) == MOST_IN_A_TREE)
    return;
  chb_lineage_add (lineage, depth, make_member_card (person, house->head == chb_id (person)));
  for (guint i = 0; i < children->len; i++)
    if (chb_house_of (children->pdata[i]) == house)
      add_descent (lineage, house, children->pdata[i], depth + 1);
}

void
chb_draw_family (GtkBox *box, const ChbHouse *house)
{
  const ChbViewer *viewer = chb_screen_viewer (house);
  g_autoptr (GPtrArray) members = chb_viewer_keep_known (viewer, chb_house_members (house));
  ChbLineage *lineage;

  add_heading (box, _ ("Family Tree"),
               chb_viewer_sees_secrets (viewer)
                   ? chb_act_button_new (_ ("Add a Member…"), "act.add-member", house)
                   : NULL);
  if (members->len == 0)
    {
      gtk_box_append (box, chb_label_new (_ ("Nobody is of this house yet."), "dim-label"));
      return;
    }
  lineage = add_lineage (box);
  for (guint i = 0; i < members->len; i++)
    {
      const ChbKnight *parent = chb_viewer_if_known (viewer, chb_parent_of (members->pdata[i]));

      if (!parent || chb_house_of (parent) != house)
        add_descent (lineage, house, members->pdata[i], 0);
    }
  if (chb_lineage_count (lineage) < members->len)
    gtk_box_append (box, chb_act_button_new (_ ("List Them All"), "act.list-people", house));
}

/* Those of his vassals who are lords, or else those who are knights. */
static GPtrArray *
list_vassals (const ChbKnight *lord, gboolean are_lords)
{
  GPtrArray *vassals = chb_viewer_keep_known (chb_screen_viewer (lord), chb_vassals_of (lord));

  for (guint i = vassals->len; i > 0; i--)
    if (chb_is_lord (vassals->pdata[i - 1]) != are_lords
        || (!are_lords && !chb_knight_is_knighted (vassals->pdata[i - 1])))
      g_ptr_array_remove_index (vassals, i - 1);
  return vassals;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (int) (*(const ChbKnight *const *) a)->rank - (int) (*(const ChbKnight *const *) b)->rank;
}

static void
sort_by_rank (GPtrArray *people)
{
  chb_knights_sort_by_name (people);
  g_ptr_array_sort (people, compare_ranks);
}

static GtkWidget *
make_lord_card (const ChbKnight *lord, gboolean is_holder)
{
  g_autoptr (GPtrArray) knights = list_vassals (lord, FALSE);
  g_autofree char *count = g_strdup_printf (ngettext ("%u knight", "%u knights", knights->len), knights->len);
  g_autofree char *caption = g_strjoin ("\n", standing_of (lord), knights->len > 0 ? count : NULL, NULL);

  return chb_person_card_new (lord, caption, is_holder);
}

static void
add_lords (ChbLineage *lineage, const ChbKnight *lord, int depth, gboolean is_holder)
{
  g_autoptr (GPtrArray) lords = list_vassals (lord, TRUE);

  sort_by_rank (lords);
  chb_lineage_add (lineage, depth, make_lord_card (lord, is_holder));
  for (guint i = 0; i < lords->len && chb_lineage_count (lineage) < MOST_IN_A_TREE; i++)
    add_lords (lineage, lords->pdata[i], depth + 1, FALSE);
}

static void
add_crowd (GtkBox *box, const GPtrArray *people)
{
  GtkGrid *crowd =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 8, "column-spacing", 8,
                    "css-classes", (const char *[]){ "lineage", NULL }, NULL);

  for (int i = 0; i < (int) MIN (people->len, MOST_IN_A_CROWD); i++)
    gtk_grid_attach (crowd, make_member_card (people->pdata[i], FALSE), i % 2, i / 2, 1, 1);
  gtk_box_append (box, GTK_WIDGET (crowd));
  if (people->len > MOST_IN_A_CROWD)
    {
      guint rest = people->len - MOST_IN_A_CROWD;
      g_autofree char *more = g_strdup_printf (ngettext ("And %u more", "And %u more", rest), rest);

      gtk_box_append (box, chb_label_new (more, "dim-label"));
    }
}

static void
add_knights (GtkBox *box, const ChbFief *fief, const ChbKnight *holder)
{
  g_autoptr (GPtrArray) knights = list_vassals (holder, FALSE);
  g_autofree char *title = g_strdup_printf (ngettext ("%u Knight", "%u Knights", knights->len), knights->len);

  if (knights->len == 0)
    return;
  sort_by_rank (knights);
  add_heading (box, title, chb_act_button_new (_ ("List the Whole Following"), "act.list-people", fief));
  add_crowd (box, knights);
}

static void
add_former_holders (GtkBox *box, const ChbFief *fief)
{
  g_autoptr (GPtrArray) dead = g_ptr_array_new ();

  CHB_FOREACH_NEWEST_OF (ChbKnight, person, fief)
    if (person->state == CHB_STATE_DEAD && chb_viewer_knows (chb_screen_viewer (fief), person))
      g_ptr_array_add (dead, person);
  if (dead->len == 0)
    return;
  add_heading (box, _ ("Former Holders"), NULL);
  add_crowd (box, dead);
}

void
chb_draw_tenure (GtkBox *box, const ChbFief *fief)
{
  const ChbViewer *viewer = chb_screen_viewer (fief);
  const ChbKnight *holder = chb_viewer_if_known (viewer, chb_fief_holder (fief));
  const ChbKnight *liege = holder ? chb_viewer_if_known (viewer, chb_liege_of (holder)) : NULL;

  add_heading (box, _ ("Who Holds of Whom"),
               chb_viewer_sees_secrets (viewer) ? chb_act_button_new (_ ("Grant…"), "act.grant-fief", fief)
                                                : NULL);
  if (holder)
    {
      ChbLineage *lineage = add_lineage (box);

      if (liege)
        chb_lineage_add (lineage, 0, make_lord_card (liege, FALSE));
      add_lords (lineage, holder, liege ? 1 : 0, TRUE);
      add_knights (box, fief, holder);
    }
  else
    gtk_box_append (box, chb_label_new (_ ("Nobody is known to hold it."), "dim-label"));
  add_former_holders (box, fief);
}
