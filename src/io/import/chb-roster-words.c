/* What importing a row does, in words. */
#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "io/chb-stock.h"
#include "io/import/chb-roster-gear.h"
#include "io/import/chb-roster-plan.h"
#include "io/import/chb-roster-realm.h"
#include "io/import/chb-roster-update.h"
#include "io/import/chb-roster-wounds.h"

#define GENERATED_COLUMNS                                                                                    \
  (CHB_COLUMN_BIT (CHB_COLUMN_WEIGHT) | CHB_COLUMN_BIT (CHB_COLUMN_KIT) | CHB_COLUMN_BIT (CHB_COLUMN_PURSE)  \
   | (CHB_COLUMN_BIT (CHB_N_COLUMNS) - CHB_COLUMN_BIT (CHB_COLUMN_ATTRIBUTES)))

static void say (GPtrArray *lines, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
say (GPtrArray *lines, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (lines, g_strdup_vprintf (format, args));
  va_end (args);
}

static void
tell_conversions (const ChbRosterActor *actor, GPtrArray *lines)
{
  for (guint i = 0; i < actor->conversions->len; i++)
    say (lines, "%s", (const char *) actor->conversions->pdata[i]);
}

static void
tell_gear (const ChbRosterActor *actor, GPtrArray *lines)
{
  g_autoptr (GString) armour = g_string_new (NULL);
  g_autoptr (GString) weapons = g_string_new (NULL);
  g_autoptr (GString) stowed = g_string_new (NULL);

  for (guint i = 0; i < actor->gear->len; i++)
    {
      const ChbRosterGear *gear = &g_array_index (actor->gear, ChbRosterGear, i);
      GString *list = gear->is_stowed ? stowed : gear->shelf == CHB_SHELF_ARMOUR ? armour : weapons;

      chb_text_separate (list, ", ");
      if (gear->quantity > 1)
        g_string_append_printf (list, "%d × ", gear->quantity);
      g_string_append (list, chb_text_isolate (gear->name));
      if (gear->shelf == CHB_SHELF_WEAPONS && g_ascii_strcasecmp (gear->name, gear->figures.row.name) != 0)
        g_string_append_printf (list, _ (" (as %s)"), _ (gear->figures.row.name));
    }
  if (armour->len > 0)
    say (lines, _ ("Armour: %s"), armour->str);
  if (weapons->len > 0)
    say (lines, _ ("Weapons: %s"), weapons->str);
  if (stowed->len > 0)
    say (lines, _ ("Stowed: %s"), stowed->str);
}

static void
tell_skills (const ChbRosterRow *row, gboolean attributes, GPtrArray *lines)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; row->skills && i < row->skills->len; i++)
    {
      const ChbSkillInfo *skill = &g_array_index (row->skills, ChbSkillInfo, i);

      if (skill->is_attribute == attributes)
        g_string_append_printf (chb_text_separate (list, ", "), "%s %d", chb_text_isolate (skill->name),
                                skill->level);
    }
  if (list->len > 0)
    say (lines, attributes ? _ ("Other attributes: %s") : _ ("Other skills: %s"), list->str);
}

static void
tell_portrait (const ChbRosterActor *actor, GPtrArray *lines)
{
  if (*actor->portrait || actor->why_no_portrait)
    say (lines, "%s", *actor->portrait ? _ ("The actor’s picture is the portrait") : actor->why_no_portrait);
}

static void
tell_wound (const ChbRosterWound *wound, GPtrArray *lines)
{
  if (wound->aspect == CHB_ASPECT_ILLNESS)
    say (lines, _ ("“%s” is an illness of %d IP"), chb_text_isolate (wound->name), wound->points);
  else
    say (lines, _ ("The wound “%s” is %d IP to the %s"), chb_text_isolate (wound->name), wound->points,
         chb_place_describe (wound->place, wound->flank));
}

static void
tell_wounds (const ChbRosterRow *row, const ChbKnight *known, const ChbRosterUpdate *update, GPtrArray *lines)
{
  for (guint i = 0; i < update->wounds->len; i++)
    {
      const ChbWoundUpdate *each = &g_array_index (update->wounds, ChbWoundUpdate, i);

      if (!each->injury)
        tell_wound (each->wound, lines);
      else if (each->points != each->injury->points_left || each->rate != each->injury->rate)
        say (lines, _ ("Now %d IP, at healing rate %d: %s"), each->points, each->rate,
             chb_injury_describe (each->injury));
    }
  if (!*known->last_import && !row->actor->is_from_here && update->wounds->len < row->actor->wounds->len)
    say (lines, _ ("The actor’s wounds are ignored: someone who is already here keeps his own"));
}

static const char *
explain_rank (ChbRank rank)
{
  if (rank == CHB_RANK_EARL || rank == CHB_RANK_BARON)
    return rank == CHB_RANK_EARL ? _ ("The occupation says earl") : _ ("The occupation says baron");
  return rank == CHB_RANK_COMMONER ? _ ("The occupation does not say knight: taken as a commoner")
                                   : _ ("The occupation says knight: taken as a landless knight");
}

static void
explain_new_actor (const ChbRosterRow *row, GPtrArray *lines)
{
  g_autofree char *purse = chb_money_describe (row->values[CHB_COLUMN_PURSE].number);

  say (lines, _ ("No horse: Foundry keeps none"));
  if (row->assumed & CHB_COLUMN_BIT (CHB_COLUMN_RANK))
    say (lines, "%s", explain_rank ((ChbRank) row->values[CHB_COLUMN_RANK].number));
  if (*row->actor->defaults)
    say (lines, _ ("Missing, and given low figures: %s"), row->actor->defaults);
  tell_conversions (row->actor, lines);
  tell_skills (row, TRUE, lines);
  tell_skills (row, FALSE, lines);
  tell_gear (row->actor, lines);
  tell_portrait (row->actor, lines);
  say (lines,
       row->given & CHB_COLUMN_BIT (CHB_COLUMN_PURSE) ? _ ("Purse: %s in coins")
                                                      : _ ("No coins: the purse is %s"),
       purse);
  for (guint i = 0; i < row->actor->wounds->len; i++)
    tell_wound (&g_array_index (row->actor->wounds, ChbRosterWound, i), lines);
}

static void
explain_new (const ChbRosterRow *row, GPtrArray *lines)
{
  g_autofree char *generated = chb_columns_join (GENERATED_COLUMNS & ~(row->given | row->assumed));

  if (row->actor)
    explain_new_actor (row, lines);
  else if (!chb_roster_row_has (row, CHB_COLUMN_RANK))
    say (lines, _ ("No rank is given: taken as a landless knight"));
  if (!row->actor)
    {
      tell_skills (row, TRUE, lines);
      tell_skills (row, FALSE, lines);
    }
  if (*generated)
    say (lines, _ ("Generated: %s"), generated);
}

static void
tell_change (const ChbField *field, ChbValue old, ChbValue new, gboolean is_merged, GPtrArray *lines)
{
  g_autofree char *before =
      field->type == CHB_FIELD_DATE && !old.number ? g_strdup ("") : chb_field_to_string (field, old);
  g_autofree char *after = chb_field_to_string (field, new);

  if (field == chb_column_field (CHB_COLUMN_HORSE) && *before == '\0')
    say (lines, "%s: %s", field->name, chb_text_isolate (after));
  else if (chb_field_is_multiline (field) && *before && is_merged)
    say (lines, _ ("%s: the actor’s lines are brought up to date, and any others stay"), field->name);
  else if (chb_field_is_multiline (field) || *before == '\0')
    say (lines, *before ? _ ("%s: replaced") : _ ("%s: added"), field->name);
  else
    say (lines, "%s: %s → %s", field->name, chb_text_isolate (before), chb_text_isolate (after));
}

static void
tell_pieces (const char *label, json_object *pieces, GPtrArray *lines)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (gsize i = 0; i < chb_json_length (pieces); i++)
    {
      json_object *piece = json_object_array_get_idx (pieces, i);

      g_string_append (chb_text_separate (names, ", "), chb_text_isolate (chb_json_text (piece, "name")));
      if (chb_json_number (piece, "stowed", 0) > 0)
        g_string_append (names, _ (" (stowed)"));
    }
  if (names->len > 0)
    say (lines, _ ("%s: %s"), label, names->str);
}

/* Adds to @kept the names of those that stay. */
static void
tell_levels (const ChbRosterUpdate *update, GString *kept, GPtrArray *lines)
{
  for (guint i = 0; i < update->levels->len; i++)
    {
      const ChbLevelUpdate *level = &g_array_index (update->levels, ChbLevelUpdate, i);
      const char *name = chb_text_isolate (level->skill->name);

      if (level->fate == CHB_LEVEL_IS_KEPT)
        g_string_append (chb_text_separate (kept, ", "), name);
      else if (level->fate == CHB_LEVEL_IS_REFUSED)
        say (lines, _ ("%s is ignored: something else in the campaign has that name"), name);
      else if (level->from == 0)
        say (lines, _ ("%s: added at %d"), name, level->to);
      else
        say (lines, "%s: %d → %d", name, level->from, level->to);
    }
}

static void
explain_known (const ChbRosterRow *row, const ChbKnight *known, GPtrArray *lines)
{
  g_autoptr (ChbRosterUpdate) update = chb_roster_update_new (row, known, FALSE);
  g_autofree char *kept_columns = chb_columns_join (update->kept);
  g_autofree char *name = chb_text_tidy (known->name);
  g_autoptr (GString) kept = g_string_new (kept_columns);

  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    if (update->changes & CHB_COLUMN_BIT (column))
      tell_change (chb_column_field (column), chb_column_value (column, known), update->values[column],
                   row->actor != NULL, lines);
  if (!row->actor && !(update->changes & CHB_COLUMN_BIT (CHB_COLUMN_NAME))
      && !g_str_equal (chb_roster_row_name (row), name))
    say (lines, _ ("“%s” is taken for this person, whose name stays"),
         chb_text_isolate (chb_roster_row_name (row)));
  tell_levels (update, kept, lines);
  if (update->record && (update->takes_portrait || (!*known->portrait && !*row->actor->portrait)))
    tell_portrait (row->actor, lines);
  if ((row->given & CHB_COLUMN_BIT (CHB_COLUMN_PURSE))
      && row->values[CHB_COLUMN_PURSE].number != chb_knight_balance (known))
    say (lines, _ ("The purse is ignored: the ledgers keep the money of someone who is already here"));
  if (row->actor && !update->record)
    say (lines, _ ("This is the actor as Chelebin exports it"));
  if (!update->record)
    return;

  if (*row->actor->id && !g_str_equal (row->actor->id, known->actor_id))
    say (lines, _ ("Known by this Foundry actor from now on"));
  else if (!chb_roster_update_changes_him (update) && chb_roster_update_renews_record (update, known))
    say (lines, _ ("The next import will be compared with this one"));
  if (kept->len > 0)
    say (lines, _ ("Kept as they are in the campaign: %s"), kept->str);
  if (!chb_gear_follows_actor (known))
    say (lines, _ ("The actor’s gear is ignored: this person has been equipped here"));
  else if (update->lacks_record)
    say (lines, _ ("The gear stays as it is, and follows what changes in the actor from now on"));
  tell_pieces (_ ("Gear removed"), update->gear_lost, lines);
  tell_pieces (_ ("Gear added"), update->gear_gained, lines);
  tell_wounds (row, known, update, lines);
  if (update->changes != 0)
    tell_conversions (row->actor, lines);
}

static void
explain_creature (const ChbRosterRow *row, GPtrArray *lines)
{
  if (chb_roster_row_fate (row, NULL) == CHB_FATE_SKIPPED)
    {
      say (lines, _ ("A creature is no person. Given an owner in the import preview, it becomes a horse."));
      return;
    }
  say (lines, _ ("%s, with the creature’s Initiative, Endurance and Dodge"),
       _ (chb_tables_find_gear (chb_stock_tables (), row->actor->horse_kind, NULL)->row.name));
  tell_conversions (row->actor, lines);
}

char *
chb_roster_row_headline (const ChbRosterRow *row, const ChbKnight *known)
{
  return g_strdup_printf (_ ("%s: %s"), chb_terms_label (chb_fates, chb_roster_row_fate (row, known)),
                          chb_text_isolate (chb_roster_row_final_name (row, known)));
}

char *
chb_roster_plan_describe_likeness (const ChbRosterPlan *self, guint index)
{
  const ChbLikeness *like = &g_array_index (self->likenesses, ChbLikeness, index);

  if (like->row)
    return g_strdup_printf (_ ("Nearly the same name as %s, on line %d of %s"),
                            chb_text_isolate (chb_roster_row_name (like->row)), like->row->line,
                            chb_text_isolate (like->row->file));
  if (!like->person)
    return NULL;
  if (*like->person->home)
    return g_strdup_printf (_ ("Nearly the same name as %s of %s, who is already in the campaign"),
                            chb_text_isolate (like->person->name), chb_text_isolate (like->person->home));
  return g_strdup_printf (_ ("Nearly the same name as %s, who is already in the campaign"),
                          chb_text_isolate (like->person->name));
}

GPtrArray *
chb_roster_row_explain (const ChbRosterRow *row, const ChbKnight *known)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  if (chb_roster_row_is_creature (row))
    explain_creature (row, lines);
  else if (known)
    explain_known (row, known, lines);
  else
    explain_new (row, lines);
  if ((row->given & CHB_COLUMN_BIT (CHB_COLUMN_LIEGE)) && !chb_roster_row_names_liege (row, known))
    say (lines, _ ("The liege is ignored: the id is another campaign’s, and no row has it"));
  return lines;
}
