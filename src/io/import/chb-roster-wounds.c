#include "io/import/chb-roster-wounds.h"

#include "io/import/chb-roster-actors.h"
#include "model/store/chb-change.h"
#include "play/people/chb-wound-care.h"

json_object *
chb_wounds_to_json (const ChbRosterActor *actor)
{
  json_object *wounds = json_object_new_object ();

  for (guint i = 0; i < actor->wounds->len; i++)
    {
      const ChbRosterWound *wound = &g_array_index (actor->wounds, ChbRosterWound, i);
      json_object *figures = json_object_new_object ();

      json_object_object_add (figures, "points", json_object_new_int (wound->points));
      json_object_object_add (figures, "rate", json_object_new_int (wound->rate));
      json_object_object_add (wounds, wound->id, figures);
    }
  return wounds;
}

/* One that the GM has typed into both programs has two ids. */
static ChbInjury *
find_likeness (const ChbKnight *person, const ChbRosterWound *wound, GHashTable *unclaimed)
{
  CHB_FOREACH_WOUND (injury, person)
    {
      g_autofree char *id = chb_actor_wound_id (injury);

      if (injury->points_left > 0 && injury->aspect == wound->aspect
          && (!chb_injury_has_place (injury)
              || (injury->place == wound->place && injury->flank == wound->flank))
          && g_hash_table_remove (unclaimed, id))
        return injury;
    }
  return NULL;
}

/* What has healed here stays healed, unless the wound has grown worse in Foundry. */
static void
compare_wound (GArray *updates, const ChbRosterWound *wound, ChbInjury *injury, json_object *before)
{
  ChbWoundUpdate update = { wound, injury, injury->points_left, injury->rate };
  double points = chb_json_number (before, "points", G_MAXINT);

  if (wound->points < points)
    update.points = MIN (update.points, wound->points);
  else if (wound->points > points && wound->points > chb_injury_level (injury) * CHB_POINTS_TO_A_LEVEL)
    update.points = wound->points;
  if (wound->rate > 0 && update.points > 0 && wound->rate != chb_json_number (before, "rate", wound->rate))
    update.rate = wound->rate;
  if (update.points != injury->points_left || update.rate != injury->rate
      || !g_str_equal (injury->item_id, wound->id))
    g_array_append_val (updates, update);
}

GArray *
chb_wounds_compare (const ChbRosterActor *actor, const ChbKnight *person, json_object *last,
                    gboolean takes_all)
{
  g_autoptr (GHashTable) unclaimed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();
  GArray *updates = g_array_new (FALSE, FALSE, sizeof (ChbWoundUpdate));

  CHB_FOREACH_WOUND (injury, person)
    g_hash_table_insert (unclaimed, chb_actor_wound_id (injury), injury);
  for (guint i = 0; i < actor->wounds->len; i++)
    {
      ChbRosterWound *wound = &g_array_index (actor->wounds, ChbRosterWound, i);
      ChbInjury *injury = g_hash_table_lookup (unclaimed, wound->id);

      if (injury)
        compare_wound (updates, wound, injury, chb_json_object (last, wound->id));
      else if (!chb_json_object (last, wound->id))
        g_ptr_array_add (unknown, wound);
      g_hash_table_remove (unclaimed, wound->id);
    }
  for (guint i = 0; i < unknown->len; i++)
    {
      const ChbRosterWound *wound = unknown->pdata[i];
      ChbInjury *injury = find_likeness (person, wound, unclaimed);
      ChbWoundUpdate update = { wound, injury, injury ? injury->points_left : wound->points,
                                injury ? injury->rate : wound->rate };

      if (injury || last || takes_all)
        g_array_append_val (updates, update);
    }
  CHB_FOREACH_WOUND (injury, person)
    if (injury->points_left > 0 && g_hash_table_contains (unclaimed, injury->item_id)
        && chb_json_object (last, injury->item_id))
      g_array_append_vals (updates, &(ChbWoundUpdate){ NULL, injury, 0, injury->rate }, 1);
  return updates;
}

static void
update_wound (ChbKnight *person, const ChbWoundUpdate *update)
{
  const ChbRosterWound *wound = update->wound;
  ChbInjury *injury = update->injury;

  if (!wound)
    {
      chb_wound_close (injury, NULL);
      return;
    }
  if (!injury)
    {
      injury = chb_add_injury (person, wound->place, wound->flank, wound->aspect, wound->severity,
                               wound->points, NULL);
      CHB_SET_TEXT (injury, note, wound->name);
    }
  CHB_SET_TEXT (injury, item_id, wound->id);
  if (update->rate != injury->rate || !update->injury)
    {
      CHB_SET (injury, rate, update->rate);
      CHB_SET (injury, treated, update->rate > 0);
    }
  if (update->points == injury->points_left)
    return;
  if (update->points > chb_injury_points (injury))
    CHB_SET (injury, amended, update->points - injury->points);
  CHB_SET (injury, points_left, update->points);
  chb_wound_reconcile (injury, NULL);
}

void
chb_wounds_update (ChbKnight *person, const GArray *updates)
{
  for (guint i = 0; i < updates->len; i++)
    update_wound (person, &g_array_index (updates, ChbWoundUpdate, i));
}
