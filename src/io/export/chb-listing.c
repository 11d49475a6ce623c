#include "io/export/chb-listing.h"

#include "base/chb-text.h"
#include "campaign/lists/chb-lists.h"
#include "io/import/chb-columns.h"
#include "play/chb-skills.h"

static void
clear_datum (gpointer datum)
{
  g_free (((ChbDatum *) datum)->text);
}

typedef struct
{
  const char *name;
  const char *keys;
  const ChbList *list;
} List;

static const List lists[] = {
  { "people",
    "id name rank player state strength endurance dexterity agility eyesight intelligence will "
    "initiative riding lance broadsword mace shield dodge unarmed longbow spear throwing physician weight kit "
    "purse injury_points physical_penalty jousting_eml joust_initiative renown alias home notes secret "
    "wealthy arms blazon title sex born age house liege fief denounced",
    &chb_people_list },
  { "skills", "person skill level key", &chb_skill_list },
  { "attributes", "person attribute level key", &chb_attribute_list },
  { "horses", "id name kind owner injury_points dead initiative endurance dodge worth born sex colour",
    &chb_horse_list },
  { "gear", "id owner kind name worn quantity borrower", &chb_gear_list },
  { "journal", "entry date kind account amount memo", &chb_posting_list },
  { "debts",
    "id date debtor creditor amount paid due owed next_due origin pardoned accrued pledge surety terms",
    &chb_debt_list },
  { "ransoms", "id date captive captor amount paid due state pardoned owed", &chb_ransom_list },
  { "wagers", "id date year tournament event backer layer on against stake to_win state", &chb_wager_list },
  { "injuries",
    "id person horse date location side severity points points_left cause state rate physician closes where aspect level",
    &chb_injury_list },
  { "harm", "id date person horse attribute injury", &chb_harm_list },
  { "bouts", "year tournament event round a b winner how", &chb_bout_list },
  { "results", "year tournament event place person", &chb_result_list },
  { "teams", "year tournament person team captor breaks standing", &chb_team_list },
  { "notes", "id date secret mentions reminds repeats bout text", &chb_note_list },
  { "calendar", "date title done", &chb_calendar_list },
};

static const List *
find_list (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (g_str_equal (lists[i].name, name))
      return &lists[i];
  return NULL;
}

char *
chb_listing_names (void)
{
  GString *names = g_string_new (lists[0].name);

  for (gsize i = 1; i < G_N_ELEMENTS (lists); i++)
    g_string_append_printf (names, ", %s", lists[i].name);
  return g_string_free (names, FALSE);
}

gboolean
chb_listing_exists (const char *name)
{
  return find_list (name) != NULL;
}

ChbListing *
chb_listing_new_empty (GStrv keys)
{
  ChbListing *self = g_new0 (ChbListing, 1);

  self->keys = keys;
  self->data = g_array_new (FALSE, FALSE, sizeof (ChbDatum));
  g_array_set_clear_func (self->data, clear_datum);
  return self;
}

static ChbDatum
read_cell (const ChbListColumn *column, gconstpointer item, const ChbListContext *context)
{
  ChbField field = { .type = column->type, .terms = column->terms };
  ChbValue value;

  if (column->text)
    {
      g_autofree char *shown = column->text (item, context);

      if (column->may_be_null && *shown == '\0')
        return (ChbDatum){ CHB_DATUM_NONE };
      return (ChbDatum){ CHB_DATUM_TEXT, 0, chb_text_bare (shown), column->is_array };
    }
  value = chb_list_column_value (column, item, context);
  if (column->may_be_null && (field.type == CHB_FIELD_DATE ? value.number == 0 : value.number < 0))
    return (ChbDatum){ CHB_DATUM_NONE };
  if (field.type == CHB_FIELD_INT || field.type == CHB_FIELD_MONEY || field.type == CHB_FIELD_BOOL)
    return (ChbDatum){ field.type == CHB_FIELD_INT     ? CHB_DATUM_NUMBER
                       : field.type == CHB_FIELD_MONEY ? CHB_DATUM_MONEY
                                                       : CHB_DATUM_BOOL,
                       value.number };
  if (field.type == CHB_FIELD_ID && value.number == 0)
    return (ChbDatum){ CHB_DATUM_NONE };
  return (ChbDatum){ CHB_DATUM_TEXT, 0, chb_field_to_string (&field, value) };
}

static gboolean
has_skill (gconstpointer person, gconstpointer key)
{
  return chb_skill_mastery (person, key) != NULL;
}

/* Its name, unless an import would take that for another column. */
static char *
heading_of (const ChbSkillInfo *skill, const GArray *all)
{
  g_autofree char *word = chb_heading_word (skill->name);
  gboolean is_plain = *word && chb_column_for_heading (skill->name) == CHB_COLUMN_UNKNOWN;

  for (guint i = 0; i < all->len && is_plain; i++)
    {
      g_autofree char *other = chb_heading_word (g_array_index (all, ChbSkillInfo, i).name);

      is_plain = skill == &g_array_index (all, ChbSkillInfo, i) || !g_str_equal (word, other);
    }
  return is_plain ? g_strdup (skill->name) : g_strconcat (CHB_SKILL_PREFIX, skill->key, NULL);
}

/* A roster also has the horse, and each other skill that one of @people has. @skills gets their keys. */
static GStrv
roster_keys (const List *list, const ChbCampaign *campaign, const GPtrArray *people, GPtrArray *skills)
{
  g_autoptr (GArray) all = chb_skills_all (campaign);
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  g_auto (GStrv) fixed = g_strsplit (list->keys, " ", -1);

  g_strv_builder_addv (keys, (const char **) fixed);
  g_strv_builder_add (keys, chb_column_key (CHB_COLUMN_HORSE));
  for (guint i = 0; i < all->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (all, ChbSkillInfo, i);
      g_autofree char *heading = NULL;

      if (skill->is_fixed
          || !g_ptr_array_find_with_equal_func ((GPtrArray *) people, skill->key, has_skill, NULL))
        continue;
      heading = heading_of (skill, all);
      g_strv_builder_add (keys, heading);
      g_ptr_array_add (skills, (gpointer) skill->key);
    }
  return g_strv_builder_end (keys);
}

static void
append_roster_cells (ChbListing *self, const ChbKnight *person, const GPtrArray *skills)
{
  const char *horse = chb_column_value (CHB_COLUMN_HORSE, person).text;
  ChbDatum datum = *horse ? (ChbDatum){ CHB_DATUM_TEXT, 0, g_strdup (horse) } : (ChbDatum){ CHB_DATUM_NONE };

  g_array_append_val (self->data, datum);
  for (guint i = 0; i < skills->len; i++)
    {
      const ChbMastery *mastery = chb_skill_mastery (person, skills->pdata[i]);

      datum = mastery && mastery->level > 0 ? (ChbDatum){ CHB_DATUM_NUMBER, mastery->level }
                                            : (ChbDatum){ CHB_DATUM_NONE };
      g_array_append_val (self->data, datum);
    }
}

static ChbListing *
list_items (const List *list, const ChbCampaign *campaign, const GPtrArray *items)
{
  gboolean is_roster = list->list == &chb_people_list;
  g_autoptr (GPtrArray) skills = g_ptr_array_new ();
  ChbListing *self = chb_listing_new_empty (is_roster ? roster_keys (list, campaign, items, skills)
                                                      : g_strsplit (list->keys, " ", -1));
  g_autoptr (GArray) columns = chb_list_pick (list->list, list->keys);

  for (guint row = 0; row < items->len; row++)
    {
      for (guint i = 0; i < columns->len; i++)
        {
          ChbDatum datum = read_cell (&g_array_index (columns, ChbListColumn, i), items->pdata[row],
                                      &CHB_LIST_CONTEXT (campaign, &chb_gm_viewer));

          g_array_append_val (self->data, datum);
        }
      if (is_roster)
        append_roster_cells (self, items->pdata[row], skills);
    }
  return self;
}

ChbListing *
chb_listing_new (const ChbCampaign *campaign, const char *name)
{
  const List *list = find_list (name);
  g_autoptr (GPtrArray) items = NULL;

  g_return_val_if_fail (list != NULL, NULL);
  items = chb_list_gather (list->list, campaign);
  return list_items (list, campaign, items);
}

ChbListing *
chb_listing_new_for_people (const ChbCampaign *campaign, GListModel *people)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (people); i++)
    g_ptr_array_add (items, g_list_model_get_item (people, i));
  return list_items (find_list ("people"), campaign, items);
}

void
chb_listing_free (ChbListing *self)
{
  g_strfreev (self->keys);
  g_array_unref (self->data);
  g_free (self);
}
