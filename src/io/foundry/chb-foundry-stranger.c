/* A new actor, for someone who did not come from Foundry. Its owner can read all of it, the biography
 * included, so its words are those that the players may see. */
#include "base/chb-text.h"
#include "io/foundry/chb-foundry-writer.h"
#include "model/records/chb-armour.h"
#include "model/records/chb-weapon.h"
#include "play/chb-viewer.h"

#define USUAL_ABILITY 10
#define CONDITION_TO_ENDURANCE 5

static const ChbViewer players;

static void
write_abilities (ChbFoundryWriter *self, json_object *data, json_object *assumed)
{
  static const char *const names[] = { "strength", "stamina",    "dexterity", "agility", "intelligence",
                                       "aura",     "will",       "eyesight",  "hearing", "smell",
                                       "voice",    "comeliness", "morality" };
  json_object *abilities = chb_foundry_set_object (data, "abilities");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      ChbSkillInfo info;
      gboolean has_it = chb_skill_find (chb_campaign_of (self->person), names[i], &info) && info.is_attribute
                        && (info.is_fixed || chb_skill_mastery (self->person, names[i]));
      int score = has_it                              ? chb_skill_level (self->person, names[i])
                  : g_str_equal (names[i], "stamina") ? self->person->attribute[CHB_ENDURANCE]
                                                      : USUAL_ABILITY;

      chb_foundry_set_number (chb_foundry_set_object (abilities, names[i]), "base", score);
      if (!has_it)
        chb_foundry_set_number (assumed, names[i], score);
    }
  chb_foundry_set_number (chb_foundry_set_object (data, "move"), "base",
                          self->person->attribute[CHB_AGILITY]);
}

static void
append_paragraphs (GString *html, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line; line++)
    {
      g_autofree char *escaped = g_markup_escape_text (*line, -1);

      if (*escaped)
        g_string_append_printf (html, "<p>%s</p>", escaped);
    }
}

static const char *
occupation_of (const ChbKnight *person)
{
  if (person->rank == CHB_RANK_EARL || person->rank == CHB_RANK_BARON)
    return person->rank == CHB_RANK_EARL ? "Earl" : "Baron";
  return chb_knight_is_knighted (person) ? "Knight" : person->rank == CHB_RANK_SQUIRE ? "Squire" : "";
}

static void
write_life (const ChbKnight *person, json_object *data, json_object *assumed)
{
  gboolean is_known = chb_viewer_knows (&players, person);
  int age = chb_knight_age (person, chb_campaign_of (person)->today);
  g_autofree char *gender = chb_foundry_name_for (is_known ? chb_sexes[person->sex].key : "");
  g_autoptr (GString) description = g_string_new (NULL);
  g_autoptr (GString) biography = g_string_new (NULL);

  append_paragraphs (description, chb_viewer_notes (&players, person));
  g_string_append_printf (biography, "<p><b>Weight</b>: %d</p>", person->weight);
  if (is_known && age >= 0)
    g_string_append_printf (biography, "<p><b>Age</b>: %d</p>", age);
  chb_foundry_set_text (data, "species", "Human");
  chb_foundry_set_text (data, "gender", gender);
  chb_foundry_set_text (data, "occupation", is_known ? occupation_of (person) : "");
  chb_foundry_set_text (data, "description", description->str);
  chb_foundry_set_text (data, "biography", biography->str);
  chb_foundry_set_text (assumed, "biography", biography->str);
}

/* Foundry needs these to take a blow, and works out their figures from their types. */
static void
write_locations (ChbFoundryWriter *self)
{
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    {
      g_autofree char *name = chb_foundry_name_for (chb_places[place].key);
      g_autoptr (GString) type = g_string_new (chb_places[place].key);
      gboolean is_single = chb_foundry_says (" skull face neck thorax abdomen groin ", type->str);

      g_string_replace (type, "-", "", 0);
      for (int side = 0; place != CHB_PLACE_EYE && side < (is_single ? 1 : 2); side++)
        {
          g_autofree char *whole = g_strconcat (is_single ? "" : side == 0 ? "Left " : "Right ", name, NULL);

          chb_foundry_set_text (chb_foundry_add_item (self, "armorlocation", whole), "impactType", type->str);
        }
    }
}

static json_object *
add_possession (ChbFoundryWriter *self, const char *type, const ChbPossession *thing, const ChbGear *figures)
{
  g_autofree char *name = chb_text_bare (*thing->name ? thing->name : figures->row.name);
  json_object *data = chb_foundry_add_gear (self, type, name, figures->weight / 10.0,
                                            (double) chb_possession_price (thing) / CHB_PENNY);

  chb_foundry_set_number (data, "quantity", chb_possession_count (thing));
  json_object_object_add (data, "isEquipped", json_object_new_boolean (chb_possession_is_worn (thing)));
  return data;
}

static void
write_armour (ChbFoundryWriter *self, const ChbArmour *piece)
{
  ChbGear figures = chb_armour_figures (piece);
  json_object *data = add_possession (self, "armorgear", &piece->possession, &figures);
  json_object *locations = json_object_new_array (),
              *protection = chb_foundry_set_object (data, "protection");
  g_autofree char *material = chb_foundry_name_for (chb_materials[chb_armour_grade (piece)].key);

  chb_foundry_set_text (data, "material", material);
  chb_foundry_set_number (data, "armorQuality", piece->quality);
  for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
    chb_foundry_set_number (protection, chb_foundry_aspects[aspect],
                            chb_tables_of (piece)->materials[figures.material].protection[aspect]);
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    if (place != CHB_PLACE_EYE && (figures.covers & CHB_BIT (place)))
      {
        g_autofree char *name = chb_foundry_name_for (chb_places[place].key);

        json_object_array_add (locations, json_object_new_string (name));
      }
  json_object_object_add (data, "locations", locations);
}

/* @skills has the keys of those that the actor will have. */
static void
write_weapon (ChbFoundryWriter *self, const ChbWeapon *weapon, GHashTable *skills)
{
  ChbGear figures = chb_weapon_figures (weapon);
  gboolean is_bow = figures.role == CHB_ROLE_BOW;
  json_object *data =
      add_possession (self, is_bow ? "missilegear" : "weapongear", &weapon->possession, &figures);
  const int impacts[CHB_N_ASPECTS] = { figures.blunt, figures.edge, figures.point };
  ChbSkillInfo skill;

  chb_foundry_set_number (data, "weaponQuality", figures.quality);
  if (figures.skill && chb_skill_find (chb_campaign_of (weapon), figures.skill, &skill))
    {
      g_autofree char *name = chb_foundry_skill_name (&skill);

      chb_foundry_set_text (data, "assocSkill", name);
      if (g_hash_table_add (skills, (gpointer) skill.key))
        chb_foundry_add_his_skill (self, &skill);
    }
  if (is_bow)
    return;
  chb_foundry_set_number (data, "attack", figures.attack_class * CHB_FOUNDRY_POINTS_TO_A_CLASS);
  chb_foundry_set_number (data, "defense", figures.defence_class * CHB_FOUNDRY_POINTS_TO_A_CLASS);
  for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
    chb_foundry_set_number (data, chb_foundry_aspects[aspect], impacts[aspect]);
}

static void
write_items (ChbFoundryWriter *self, json_object *assumed)
{
  int condition = MIN (self->person->attribute[CHB_ENDURANCE] * CONDITION_TO_ENDURANCE, CHB_GREATEST_MASTERY);
  g_autoptr (GHashTable) skills = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) things = chb_possessions_of (self->person);
  ChbSkillInfo skill;

  chb_foundry_add_skill (self, "Condition", "Physical", condition);
  chb_foundry_set_number (assumed, "condition", condition);
  for (ChbSkill fixed = 0; fixed < CHB_N_SKILLS; fixed++)
    if (chb_skill_find (chb_campaign_of (self->person), chb_skills[fixed].key, &skill))
      {
        g_hash_table_add (skills, (gpointer) skill.key);
        chb_foundry_add_his_skill (self, &skill);
      }
  for (guint i = 0; i < things->len; i++)
    if (chb_kind (things->pdata[i]) == CHB_KIND_ARMOUR)
      write_armour (self, things->pdata[i]);
    else if (chb_kind (things->pdata[i]) == CHB_KIND_WEAPON)
      write_weapon (self, things->pdata[i], skills);
  write_locations (self);
}

void
chb_foundry_write_stranger (ChbFoundryWriter *self)
{
  g_autofree char *name = chb_text_bare (chb_viewer_name (&players, self->person));
  json_object *document = self->document, *data, *flags, *assumed, *token;

  chb_foundry_set_text (document, "name", name);
  chb_foundry_set_text (document, "type", "character");
  chb_foundry_set_text (document, "img", "icons/svg/mystery-man.svg");
  data = chb_foundry_set_object (document, "system");
  flags = chb_foundry_set_object (chb_foundry_set_object (document, "flags"), CHB_FOUNDRY_FLAGS);
  token = chb_foundry_set_object (document, "prototypeToken");
  chb_foundry_set_text (token, "name", name);
  json_object_object_add (token, "actorLink", json_object_new_boolean (TRUE));
  json_object_object_add (document, "effects", json_object_new_array ());
  chb_foundry_set_number (chb_foundry_set_object (document, "ownership"), "default", 0);
  chb_foundry_set_text (chb_foundry_set_object (document, "_stats"), "systemId", "hm3");
  assumed = chb_foundry_set_object (flags, "assumed");
  write_abilities (self, data, assumed);
  write_life (self->person, data, assumed);
  write_items (self, assumed);
}
