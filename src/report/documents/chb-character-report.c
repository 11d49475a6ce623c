/* A character sheet to play from, as he stands today: the reader's, or in a GM's copy each player
 * character's. */

#include "report/documents/chb-builders.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-calendar.h"
#include "campaign/chb-horse-history.h"
#include "events/joust/rules/chb-joust.h"
#include "model/records/chb-armour.h"
#include "play/chb-skills.h"
#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-portraits.h"
#include "play/text/chb-transcript-text.h"
#include "play/text/chb-wound-text.h"

#define SKILLS_ACROSS 3
#define SPARE_WOUND_LINES 3

#define NUMBER_COLUMN(title)                                                                                 \
  {                                                                                                          \
    (title), 0, CHB_CELLS_NUMBER                                                                             \
  }
#define KEY_COLUMN(title)                                                                                    \
  {                                                                                                          \
    (title), 0, CHB_CELLS_KEY_NUMBER                                                                         \
  }

typedef struct
{
  ChbDocument *document;
  const ChbKnight *person;
  ChbFighter fighter; /* armed, and on his horse if he has one */
} Sheet;

static const char *
number (const Sheet *self, int value)
{
  return value < 0 ? CHB_PRINTF (self->document, "−%d", -value) : CHB_PRINTF (self->document, "%d", value);
}

static const char *
number_or_dash (const Sheet *self, int value)
{
  return value != 0 ? number (self, value) : "–";
}

static const char *
pounds (const Sheet *self, int tenths)
{
  return CHB_PRINTF (self->document, _ ("%d lb"), (tenths + 5) / 10);
}

static ChbBlock *
add_titled_table (const Sheet *self, const char *title, const ChbDocumentColumn *columns)
{
  chb_document_add (self->document, CHB_BLOCK_SUBHEADING, title, NULL);
  return chb_document_add_table (self->document, columns);
}

static void
add_note (const Sheet *self, const char *text)
{
  chb_document_add (self->document, CHB_BLOCK_NOTE, text, NULL);
}

static void
write_attributes (const Sheet *self, const GArray *abilities)
{
  ChbBlock *boxes = chb_document_add (self->document, CHB_BLOCK_FIGURES, NULL);

  for (guint i = 0; i < abilities->len; i++)
    {
      const ChbSkillInfo *each = &g_array_index (abilities, ChbSkillInfo, i);
      int penalty = chb_skill_penalty (each, &self->fighter);

      if (each->is_attribute)
        chb_block_add_row (
            boxes, each->name, number (self, each->level),
            /* Translators: an attribute, less what wounds and load take from it. */
            penalty > 0 ? CHB_PRINTF (self->document, _ ("now %s"), number (self, each->level - penalty))
                        : "");
    }
}

static int
universal_penalty (const ChbKnight *person)
{
  int levels = 0;

  CHB_FOREACH_WOUND (injury, person)
    levels += chb_injury_level (injury);
  return levels;
}

static void
write_condition (const Sheet *self)
{
  const ChbFighter *fighter = &self->fighter;
  ChbBlock *boxes = chb_document_add (self->document, CHB_BLOCK_FIGURES, NULL);

  chb_block_add_row (boxes, _ ("Injury Points"), number (self, fighter->injury_points),
                     chb_knight_is_unfit (self->person) ? _ ("unfit to fight") : "");
  chb_block_add_row (boxes, _ ("Encumbrance"), number (self, chb_fighter_encumbrance (fighter)),
                     pounds (self, fighter->load));
  chb_block_add_row (boxes, _ ("Fatigue"), number (self, fighter->fatigue), "");
  chb_block_add_row (
      boxes, _ ("Physical Penalty"), number (self, chb_fighter_penalty (fighter)),
      CHB_PRINTF (self->document, _ ("Endurance Index %d"), chb_fighter_endurance_index (fighter)));
  chb_block_add_row (boxes, _ ("Renown"), number (self, self->person->renown), "");
  chb_block_add_row (boxes, _ ("Purse"),
                     chb_document_money (self->document, chb_knight_balance (self->person)), "");
}

static void
add_skill (const Sheet *self, ChbBlock *table, const ChbSkillInfo *skill)
{
  if (skill)
    chb_block_add_cells (
        table, skill->name, number (self, skill->level),
        number (self, skill->level - chb_skill_penalty (skill, &self->fighter) + self->fighter.special),
        NULL);
  else
    chb_block_add_cells (table, "", "", "", NULL);
}

static const char *
skill_name (ChbDocument *document, gconstpointer skill)
{
  return ((const ChbSkillInfo *) skill)->name;
}

/* By name, down each column. */
static void
write_skills (const Sheet *self, const GArray *abilities)
{
#define SKILL_COLUMNS { N_ ("Skill"), 1 }, NUMBER_COLUMN (N_ ("ML")), KEY_COLUMN (N_ ("EML"))
  static const ChbDocumentColumn columns[] = { SKILL_COLUMNS, SKILL_COLUMNS, SKILL_COLUMNS, { 0 } };
  ChbBlock *table = add_titled_table (self, _ ("Skills"), columns);
  g_autoptr (GPtrArray) skills = g_ptr_array_new ();
  guint rows;

  for (guint i = 0; i < abilities->len; i++)
    if (!g_array_index (abilities, ChbSkillInfo, i).is_attribute)
      g_ptr_array_add (skills, &g_array_index (abilities, ChbSkillInfo, i));
  chb_document_sort (self->document, skills, skill_name);
  rows = (skills->len + SKILLS_ACROSS - 1) / SKILLS_ACROSS;
  for (guint row = 0; row < rows; row++)
    for (guint i = row; i < rows * SKILLS_ACROSS; i += rows)
      add_skill (self, table, i < skills->len ? skills->pdata[i] : NULL);

  add_note (
      self,
      _ ("Roll d100 at or under the EML, which never counts as under 5 or over 95. A roll that ends in 0 or 5 is critical. Each EML is as armed today."));
  if (self->fighter.special != 0)
    add_note (self, CHB_PRINTF (self->document, _ ("Each includes a special modifier of %+d."),
                                self->fighter.special));
}

static const char *
name_thing (const Sheet *self, gconstpointer thing)
{
  int count = chb_possession_count (thing);

  return count > 1 ? CHB_PRINTF (self->document, _ ("%d × %s"), count, chb_possession_title (thing))
                   : chb_possession_title (thing);
}

static const char *
remark_on (const Sheet *self, gconstpointer thing)
{
  const ChbPossession *possession = thing;
  int quality = chb_kind (thing) == CHB_KIND_ARMOUR ? ((const ChbArmour *) thing)->quality : 0;
  GString *text = g_string_new (NULL);

  if (quality != 0)
    g_string_printf (text, "%+d", quality);
  if (!chb_possession_is_worn (thing))
    g_string_append (chb_text_separate (text, ", "), _ ("stowed"));
  if (possession->lender)
    g_string_append_printf (
        chb_text_separate (text, ", "), _ ("lent by %s"),
        chb_viewer_name_of (&self->document->viewer, chb_campaign_of (thing), possession->lender));
  return chb_document_keep (self->document, g_string_free (text, FALSE));
}

static const char *
name_with_remark (const Sheet *self, gconstpointer thing)
{
  const char *remark = remark_on (self, thing);

  return *remark ? CHB_PRINTF (self->document, _ ("%s (%s)"), name_thing (self, thing), remark)
                 : name_thing (self, thing);
}

static void
add_weapon (const Sheet *self, ChbBlock *table, const ChbWeapon *weapon)
{
  const ChbFighter *fighter = &self->fighter;
  ChbGear gear = chb_weapon_figures (weapon);
  ChbSkillInfo skill;
  gboolean has_skill = chb_skill_find (chb_campaign_of (weapon), chb_weapon_skill (weapon), &skill);
  int eml = has_skill ? chb_weapon_mastery (weapon) - chb_skill_penalty (&skill, fighter) : 0;
  int mounted = chb_mean_of_skills (chb_fighter_eml (fighter, CHB_SKILL_RIDING), eml);

  chb_block_add_row (
      table, name_with_remark (self, weapon), has_skill ? skill.name : "", number (self, gear.quality),
      CHB_PRINTF (self->document, "%s/%s", number_or_dash (self, gear.attack_class),
                  number_or_dash (self, gear.defence_class)),
      number_or_dash (self, gear.blunt), number_or_dash (self, gear.edge), number_or_dash (self, gear.point),
      has_skill ? number (self, eml + fighter->special) : "",
      has_skill && fighter->horse.tag && gear.role != CHB_ROLE_BOW ? number (self, mounted + fighter->special)
                                                                   : "–");
}

static void
write_weapons (const Sheet *self)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Weapon"), 3 },
    { N_ ("Skill"), 2 },
    NUMBER_COLUMN (N_ ("WQ")),
    /* Translators: a weapon's attack class and its defence class. */
    NUMBER_COLUMN (N_ ("Class A/D")),
    NUMBER_COLUMN (N_ ("Blunt")),
    NUMBER_COLUMN (N_ ("Edge")),
    NUMBER_COLUMN (N_ ("Point")),
    KEY_COLUMN (N_ ("EML")),
    KEY_COLUMN (N_ ("Mounted")),
    { 0 },
  };
  ChbBlock *table = add_titled_table (self, _ ("Weapons"), columns);

  for (int worn = TRUE; worn >= FALSE; worn--)
    CHB_FOREACH_OF (ChbWeapon, weapon, self->person)
      if (weapon->quantity > 0 && chb_possession_is_worn (weapon) == worn)
        add_weapon (self, table, weapon);
  if (chb_block_count_rows (table) == 0)
    add_note (self, _ ("None"));
  else if (self->fighter.horse.tag && chb_knight_lance (self->person))
    add_note (self, CHB_PRINTF (self->document, _ ("In the Joust: Jousting EML %s, Initiative %s."),
                                number (self, chb_joust_eml (&self->fighter)),
                                number (self, chb_joust_initiative (&self->fighter))));
}

static const char *
location_rolls (const Sheet *self, ChbZone zone, ChbPlace place)
{
  int first, last;

  if (!chb_tables_place_range (chb_tables_of (self->person), zone, place, &first, &last))
    return "";
  return first == last ? number (self, first) : CHB_PRINTF (self->document, "%d–%d", first, last);
}

static const char *
layers_at (const Sheet *self, ChbPlace place)
{
  GString *text = g_string_new (NULL);

  CHB_FOREACH_OF (ChbArmour, piece, self->person)
    {
      ChbGear gear = chb_armour_figures (piece);

      if (piece->worn && (gear.covers & CHB_BIT (place)))
        g_string_append (chb_text_separate (text, ", "),
                         chb_material_name (chb_tables_of (piece), gear.material));
    }
  return chb_document_keep (self->document, g_string_free (text, FALSE));
}

static void
write_armour (const Sheet *self)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Place") },
    NUMBER_COLUMN (N_ ("Head")),
    NUMBER_COLUMN (N_ ("Arms")),
    NUMBER_COLUMN (N_ ("Body")),
    NUMBER_COLUMN (N_ ("Legs")),
    { N_ ("Layers"), 1 },
    KEY_COLUMN (N_ ("Blunt")),
    KEY_COLUMN (N_ ("Edge")),
    KEY_COLUMN (N_ ("Point")),
    { 0 },
  };
  ChbBlock *table = add_titled_table (self, _ ("Where a Blow Lands, and the Armour There"), columns);
  const int *costs = chb_tables_of (self->person)->aim_costs;

  table->is_unbroken = TRUE;
  for (ChbPlace place = 0; place < CHB_N_PLACES; place++)
    {
      chb_block_add_cells (table, chb_terms_label (chb_places, place), NULL);
      for (ChbZone zone = 0; zone < CHB_N_ZONES; zone++)
        chb_block_add_cells (table, location_rolls (self, zone, place), NULL);
      chb_block_add_cells (table, layers_at (self, place), NULL);
      for (ChbAspect aspect = 0; aspect < CHB_N_ASPECTS; aspect++)
        chb_block_add_cells (table, number (self, self->fighter.armour[aspect][place]), NULL);
    }
  add_note (
      self,
      CHB_PRINTF (
          self->document,
          _ ("Roll d100 in the column of the aim. Aiming takes from the EML: head %d, arms %d, body %d, legs %d."),
          costs[CHB_ZONE_HEAD], costs[CHB_ZONE_ARMS], costs[CHB_ZONE_BODY], costs[CHB_ZONE_LEGS]));
}

static void
write_loans (const Sheet *self)
{
  g_autoptr (GPtrArray) things = chb_possessions_lent_by (self->person);
  ChbBlock *list =
      things->len > 0 ? chb_document_add (self->document, CHB_BLOCK_NAMES, _ ("Lent Out"), "", NULL) : NULL;

  for (guint i = 0; i < things->len; i++)
    chb_block_add_row (list, name_thing (self, things->pdata[i]),
                       CHB_PRINTF (self->document, _ ("lent to %s"),
                                   chb_viewer_name (&self->document->viewer, chb_parent (things->pdata[i]))));
}

static void
write_belongings (const Sheet *self)
{
  g_autoptr (GPtrArray) things = chb_possessions_of (self->person);
  ChbBlock *list = chb_document_add (self->document, CHB_BLOCK_NAMES, _ ("Armour and Belongings"), "", NULL);

  for (guint i = 0; i < things->len; i++)
    if (chb_kind (things->pdata[i]) == CHB_KIND_ARMOUR || chb_kind (things->pdata[i]) == CHB_KIND_ITEM)
      chb_block_add_row (list, name_thing (self, things->pdata[i]), remark_on (self, things->pdata[i]));
}

static void
add_horse (const Sheet *self, ChbBlock *table, const ChbHorse *horse)
{
  const char *state = horse == chb_knight_horse (self->person)
                          ? C_ ("horse", "in use")
                          : chb_document_keep (self->document, chb_horse_describe_state (horse));
  const char *kind = chb_document_join (self->document, _ (chb_possession_gear (horse)->row.name),
                                        chb_document_keep (self->document, chb_horse_describe (horse)));

  chb_block_add_portrait (table, chb_viewer_portrait (&self->document->viewer, horse));
  chb_block_add_row (table, name_with_remark (self, horse), chb_document_join (self->document, kind, state),
                     number (self, horse->initiative), number (self, horse->endurance),
                     number (self, horse->dodge), pounds (self, 10 * horse->load),
                     number_or_dash (self, chb_open_wounds (horse).points));
}

static void
write_horses (const Sheet *self)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Name"), 1, CHB_CELLS_PORTRAYED },
    { N_ ("Kind"), 1 },
    NUMBER_COLUMN (N_ ("Initiative")),
    NUMBER_COLUMN (N_ ("Endurance")),
    NUMBER_COLUMN (N_ ("Dodge")),
    NUMBER_COLUMN (N_ ("Load")),
    NUMBER_COLUMN (N_ ("IP")),
    { 0 },
  };
  ChbBlock *table = NULL;

  CHB_FOREACH_OF (ChbHorse, horse, self->person)
    if (!horse->dead)
      {
        table = table ? table : add_titled_table (self, _ ("Horses"), columns);
        add_horse (self, table, horse);
      }
}

static void
write_wounds (const Sheet *self)
{
  static const ChbDocumentColumn columns[] = {
    { N_ ("Wound"), 5 },         { N_ ("Date"), 2 },
    KEY_COLUMN (N_ ("IP Left")), NUMBER_COLUMN (N_ ("Injury Level")),
    { N_ ("Healing"), 4 },       { 0 },
  };
  ChbBlock *table = add_titled_table (self, _ ("Wounds"), columns);
  int year = chb_date_year (chb_campaign_of (self->person)->today);

  table->is_form = TRUE;
  CHB_FOREACH_WOUND (injury, self->person)
    if (injury->points_left > 0)
      chb_block_add_row (table, chb_document_keep (self->document, chb_describe_injury (injury)),
                         chb_document_date (self->document, injury->date, year),
                         number (self, injury->points_left), number (self, chb_injury_level (injury)),
                         chb_document_keep (self->document, chb_describe_prognosis (injury)));
  for (int i = 0; i < SPARE_WOUND_LINES; i++)
    chb_block_add_row (table, "", "", "", "", "");
  add_note (self, CHB_PRINTF (self->document,
                              _ ("In the later edition, the injury levels make a Universal Penalty of %d."),
                              universal_penalty (self->person)));
}

static void
write_debts (const Sheet *self)
{
  ChbReportRequest today = { chb_calendar_current_tournament (chb_campaign_of (self->person)),
                             .runs_to_today = TRUE };
  GPtrArray *blocks = self->document->blocks;
  guint before = blocks->len;

  chb_document_add (self->document, CHB_BLOCK_SUBHEADING, _ ("Debts"), NULL);
  chb_write_debts (self->document, &today, self->person);
  if (chb_block_count_rows (blocks->pdata[blocks->len - 1]) == 0)
    g_ptr_array_set_size (blocks, (int) before);
}

static void
write_sheet (ChbDocument *document, const ChbKnight *person)
{
  g_autoptr (GArray) abilities = chb_skills_of (person, NULL);
  Sheet self = { document, person };

  chb_build_rider (person, &self.fighter);
  chb_write_personal_title (document, person);
  write_attributes (&self, abilities);
  write_condition (&self);
  write_skills (&self, abilities);
  write_weapons (&self);
  write_horses (&self);
  write_wounds (&self);
  write_armour (&self);
  write_belongings (&self);
  write_loans (&self);
  write_debts (&self);
  chb_write_connections (document, person, chb_campaign_of (person)->today);
}

ChbDocument *
chb_report_character (const ChbReportRequest *request)
{
  const ChbCampaign *campaign = chb_campaign_of (request->tournament);
  ChbViewer viewer = { request->audience, chb_id (request->reader), .stays_today = TRUE };
  g_autofree char *day = chb_date_describe (campaign->today);
  g_autofree char *title = chb_text_join (_ ("Character Sheet"), day);
  ChbDocument *document = chb_document_new (&viewer, title, NULL);
  g_autoptr (GPtrArray) people = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (request->reader ? person == request->reader
                        : person->player && person->state == CHB_STATE_ACTIVE
                              && chb_viewer_sees_figures (&viewer, person))
      g_ptr_array_add (people, person);
  chb_document_sort_people (document, people);
  for (guint i = 0; i < people->len; i++)
    write_sheet (document, people->pdata[i]);
  if (people->len == 0)
    {
      chb_document_add (document, CHB_BLOCK_TITLE, _ ("Character Sheet"), day, NULL);
      chb_document_add (
          document, CHB_BLOCK_PARAGRAPH,
          _ ("A character sheet is for one reader’s eyes. Choose the reader whose sheet to print."), NULL);
    }
  return document;
}
