#include "io/import/chb-columns.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "io/workbook/chb-sheets.h"
#include "model/store/chb-kinds.h"
#include "play/people/chb-fighter-builder.h"
#include "play/realm/chb-realm.h"
#include "rules/heraldry/chb-arms.h"

#define LONGEST_HEADING 64
#define OLDEST 999
/* In bytes. Whatever is longer is over its limit, however it is tidied. */
#define LONGEST_LINE (16 * (gsize) CHB_LINE_LIMIT)
#define LONGEST_TEXT (2 * CHB_TEXT_LIMIT)

G_STATIC_ASSERT (CHB_COLUMN_DERIVED < 64);

typedef struct
{
  const char *means;
  const char *words; /* each between spaces */
} Synonyms;

static const Synonyms headings[] = {
  { "name", " names fullname charactername knightname knightsname charactersname charname " },
  { "givenname", " firstname forename christianname given first givennames firstnames forenames " },
  { "familyname", " lastname surname last " },
  { "strength", " str " },
  { "endurance", " end " },
  { "dexterity", " dex " },
  { "agility", " agl agi " },
  { "eyesight", " eye " },
  { "intelligence", " int " },
  { "will", " wil " },
  { "initiative", " init " },
  { "broadsword", " sword " },
  { "longbow", " bow " },
  { "player", " pc playercharacter playername playedby " },
  { "weight", " bodyweight weightlb weightlbs bodyweightlb bodyweightlbs " },
  { "purse", " pursed pursepence " },
  { "sex", " gender " },
  { "born", " birth birthday birthdate dateofbirth dob " },
  { "house", " clan " },
  { "liege", " liegelord " },
  { "notes", " note " },
  { "secret", " secrets secretnotes " },
  { NULL, NULL },
};

static const Synonyms stand_ins[] = {
  { "name", " knight knights character characters person npc npcs npcname pcname nametitle titlename " },
  { "familyname", " family " },
  { "endurance", " stamina sta " },
  { "arms", " blazon coatofarms " },
  { "home", " manor seat homemanor " },
  { "will", " willpower " },
  { "riding", " horsemanship ride " },
  { "weight", " wt wtlb wtlbs " },
  { "horse", " horsename mount steed " },
  { "purse", " money cash " },
  { NULL, NULL },
};

static const Synonyms ranks[] = {
  { "king", " queen " },
  { "earl", " countess " },
  { "baron", " baroness " },
  { "landed", " landedknight knightlanded lord " },
  { "landless", " knight landlessknight knightlandless knightbachelor bachelor sirknight sir dame lady " },
  { "squire", " esquire " },
  { "gentle", " gentleman gentlewoman " },
  { "commoner", " common yeoman freeman peasant serf " },
  { NULL, NULL },
};

static const Synonyms sexes[] = {
  { "male", " m man ♂ " },
  { "female", " f w woman ♀ " },
  { NULL, NULL },
};

/* A spreadsheet writes its tick boxes in its own language. */
static const Synonyms answers[] = {
  { "yes", " true 1 x y ✓ ✔ wahr vrai verdadero vero waar sant " },
  { "no", " false 0 n none falsch faux falso onwaar falskt " },
  { NULL, NULL },
};

/* Lower-case letters and digits only, and then the usual word for it. @synonyms may be NULL. */
static char *
plain_word (const char *text, const Synonyms *synonyms)
{
  g_autofree char *folded = chb_text_fold (text);
  g_autoptr (GString) word = g_string_new (" ");

  for (const char *p = folded; *p; p++)
    if (g_ascii_isalnum (*p) || (guchar) *p >= 0x80)
      g_string_append_c (word, *p);
  g_string_append_c (word, ' ');
  for (; synonyms && synonyms->means; synonyms++)
    if (strstr (synonyms->words, word->str))
      return g_strdup (synonyms->means);
  return g_strstrip (g_strdup (word->str));
}

static gboolean
says_nothing (const char *text)
{
  static const char *const words[] = { "-", "--", "–", "—", "?", "n/a", "null" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
parse_word (const ChbField *field, const char *text, ChbValue *value, GError **error)
{
  g_autofree char *word = plain_word (text, field->type == CHB_FIELD_BOOL ? answers
                                            : field->terms == chb_ranks   ? ranks
                                            : field->terms == chb_sexes   ? sexes
                                                                          : NULL);

  return chb_field_parse (field, word, value, NULL) || chb_field_parse (field, text, value, error);
}

/* Many a table has the player's name there. */
static gboolean
parse_player (const char *text, ChbValue *value, GError **error)
{
  static const Synonyms others[] = {
    { "no", " npc gm dm gamemaster referee nobody noone nein non " },
    { "", " perhaps maybe unknown tbd tba " },
    { NULL, NULL },
  };
  g_autofree char *word = plain_word (text, others);
  gboolean answer;

  if (chb_cell_is_answer (text, &answer) || chb_cell_is_answer (word, &answer))
    value->number = answer;
  else if (g_unichar_isalpha (g_utf8_get_char (word)))
    value->number = TRUE;
  else
    return chb_field_parse (chb_column_field (CHB_COLUMN_PLAYER), text, value, error);
  return TRUE;
}

/* A column's format turns 14 into "14.0", "14,00" or "1.40E+01". */
static gboolean
parse_figure (ChbColumn column, const char *text, ChbValue *value, GError **error)
{
  const ChbField *field = chb_column_field (column);
  g_autofree char *digits = g_strdelimit (g_strndup (text, strspn (text, "0123456789.,+-eE")), ",", '.');
  const char *point = strchr (digits, '.');
  gboolean may_be_thousands = point && strlen (point) == 4 && field->max >= 1000;
  char *end;
  double number = g_ascii_strtod (digits, &end);
  const char *unit = text + (end - digits);
  gboolean unit_fits;

  unit += strspn (unit, " ");
  unit_fits = *unit == '\0' || (column >= CHB_COLUMN_SKILLS && g_str_equal (unit, "%"))
              || (column == CHB_COLUMN_WEIGHT && *unit
                  && g_regex_match_simple ("^(lbs?\\.?|pounds)$", unit, G_REGEX_CASELESS | G_REGEX_RAW, 0));
  if (end > digits && unit_fits && !may_be_thousands && number >= field->min && number <= field->max)
    {
      /* A weight that was worked out from kilograms is seldom whole. */
      value->number = (gint64) (column == CHB_COLUMN_WEIGHT ? number + 0.5 : number);
      if (column == CHB_COLUMN_WEIGHT || (double) value->number == number)
        return TRUE;
    }
  return chb_field_parse (field, text, value, error);
}

/* A bare year will do. */
static gboolean
parse_birth (const char *text, ChbValue *value, GError **error)
{
  guint64 year;
  ChbDate date;

  if (g_ascii_string_to_unsigned (text, 10, 1, CHB_LAST_YEAR, &year, NULL))
    date = chb_date ((int) year, 1, 1);
  else if (!chb_birth_date_read (text, &date, error))
    return FALSE;
  value->number = date;
  return TRUE;
}

const ChbField *
chb_column_field (ChbColumn column)
{
  static const ChbField own[] = {
    { .name = "purse", .type = CHB_FIELD_MONEY }, { .name = "age", .type = CHB_FIELD_INT, .max = OLDEST },
    { .name = "house", .type = CHB_FIELD_LINE },  { .name = "liege", .type = CHB_FIELD_LINE },
    { .name = "horse", .type = CHB_FIELD_LINE },  { 0 },
  };
  static const char *const names[CHB_COLUMN_ATTRIBUTES] = {
    "name", "rank",  "weight", "kit", "purse", "player", "wealthy", "state", "renown", "alias",  "home",
    "arms", "title", "sex",    "age", "born",  "house",  "liege",   "horse", "notes",  "secret",
  };
  const ChbField *fields = chb_kind_info (CHB_KIND_KNIGHT)->fields;

  if (column >= CHB_COLUMN_SKILLS)
    return chb_fields_find (fields, chb_skills[column - CHB_COLUMN_SKILLS].key);
  if (column >= CHB_COLUMN_ATTRIBUTES)
    return chb_fields_find (fields, chb_attributes[column - CHB_COLUMN_ATTRIBUTES].key);
  return chb_fields_find (chb_fields_find (own, names[column]) ? own : fields, names[column]);
}

ChbHorse *
chb_column_horse (const ChbKnight *person)
{
  ChbHorse *mount = chb_knight_horse (person);

  if (mount && !mount->possession.lender)
    return mount;
  CHB_FOREACH_OF (ChbHorse, horse, person)
    if (!horse->dead && !horse->possession.lender)
      return horse;
  return NULL;
}

ChbValue
chb_column_value (ChbColumn column, const ChbKnight *person)
{
  switch (column)
    {
    case CHB_COLUMN_PURSE:
      return (ChbValue){ .number = chb_knight_balance (person) };
    case CHB_COLUMN_AGE:
      return (ChbValue){ .number = chb_knight_age (person, chb_campaign_of (person)->today) };
    case CHB_COLUMN_HOUSE:
      return (ChbValue){ .text = person->house ? chb_house_of (person)->name : "" };
    case CHB_COLUMN_LIEGE:
      return (ChbValue){ .text = person->liege ? chb_liege_of (person)->name : "" };
    case CHB_COLUMN_HORSE:
      return (ChbValue){ .text =
                             chb_column_horse (person) ? chb_column_horse (person)->possession.name : "" };
    default:
      return chb_field_get (chb_column_field (column), person);
    }
}

const char *
chb_column_key (ChbColumn column)
{
  static const char *const others[] = { "id", "given-name", "family-name", "ignore" };

  return column < CHB_N_COLUMNS ? chb_column_field (column)->name
                                : others[MIN (column, CHB_COLUMN_UNKNOWN) - CHB_N_COLUMNS];
}

/* From the word of each column's usual heading to the column, counted from 1. */
static GHashTable *
index_columns (void)
{
  static const char *const derived[] = { "injurypoints",    "physicalpenalty", "joustingeml",
                                         "joustinitiative", "blazon",          "fief",
                                         "denounced" };
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (derived); i++)
    g_hash_table_insert (index, g_strdup (derived[i]), GUINT_TO_POINTER (CHB_COLUMN_DERIVED + 1));
  for (ChbColumn column = 0; column < CHB_COLUMN_UNKNOWN; column++)
    {
      g_hash_table_insert (index, chb_heading_word (chb_column_key (column)), GUINT_TO_POINTER (column + 1));
      /* As in "Riding ML". */
      if (column >= CHB_COLUMN_SKILLS && column < CHB_N_COLUMNS)
        g_hash_table_insert (index, g_strconcat (chb_column_key (column), "ml", NULL),
                             GUINT_TO_POINTER (column + 1));
    }
  return index;
}

static ChbColumn
find_column (const char *heading, const Synonyms *synonyms)
{
  static GHashTable *index;
  g_autofree char *word = NULL;
  guint found;

  if (*heading == '\0' || strnlen (heading, LONGEST_HEADING + 1) > LONGEST_HEADING)
    return CHB_COLUMN_UNKNOWN;
  if (g_once_init_enter (&index))
    g_once_init_leave (&index, index_columns ());
  word = plain_word (heading, synonyms);
  found = GPOINTER_TO_UINT (g_hash_table_lookup (index, word));
  return found > 0 ? (ChbColumn) (found - 1) : CHB_COLUMN_UNKNOWN;
}

ChbColumn
chb_column_for_heading (const char *heading)
{
  return find_column (heading, headings);
}

/* "Strength (STR)" and "Riding skill" say one thing twice, but "Weight (kg)" and "Riding SB" do not. */
static ChbColumn
find_restated (const char *heading)
{
  const char *cut = strpbrk (heading, "([/") ? strpbrk (heading, "([/") : strrchr (heading, ' ');
  g_autofree char *first = NULL, *rest = NULL;
  ChbColumn column;

  if (!cut || strnlen (heading, LONGEST_HEADING + 1) > LONGEST_HEADING)
    return CHB_COLUMN_UNKNOWN;
  first = g_strndup (heading, (gsize) (cut - heading));
  rest = chb_heading_word (cut);
  column = chb_column_for_heading (first);
  if (column >= CHB_COLUMN_SKILLS && column < CHB_N_COLUMNS
      && g_strv_contains ((const char *const[]){ "skill", "ml", "level", "mastery", NULL }, rest))
    return column;
  return chb_column_for_heading (cut) == column ? column : CHB_COLUMN_UNKNOWN;
}

static ChbColumn
find_stand_in (const char *heading)
{
  ChbColumn column = find_column (heading, stand_ins);

  return column == CHB_COLUMN_UNKNOWN ? find_restated (heading) : column;
}

gboolean
chb_heading_is_no_name (const char *heading)
{
  ChbColumn column = MIN (chb_column_for_heading (heading), find_stand_in (heading));

  return column >= CHB_COLUMN_ATTRIBUTES && column < CHB_N_COLUMNS
         && (strlen (heading) > strlen ("Lance") || !strpbrk (heading, "abcdefghijklmnopqrstuvwxyz"));
}

gboolean
chb_cell_names_a_group (const char *cell)
{
  static const Synonyms groups[] = {
    { "group",
      " pcs npcs players playercharacters nonplayercharacters knights landedknights landlessknights squires "
      "commoners lords barons earls nobles others " },
    { NULL, NULL },
  };
  g_autofree char *word =
      strnlen (cell, LONGEST_HEADING) < LONGEST_HEADING ? plain_word (cell, groups) : NULL;

  return g_strcmp0 (word, "group") == 0;
}

ChbColumn
chb_column_for_want_of (const char *heading, ChbColumnSet present)
{
  ChbColumn column = find_stand_in (heading);
  gboolean has_given_name = (present & CHB_COLUMN_BIT (CHB_COLUMN_GIVEN_NAME)) != 0;

  if (column >= CHB_COLUMN_UNKNOWN || (present & CHB_COLUMN_BIT (column))
      || column == (has_given_name ? CHB_COLUMN_NAME : CHB_COLUMN_FAMILY_NAME))
    return CHB_COLUMN_UNKNOWN;
  return column;
}

gboolean
chb_heading_is_of_names (const char *heading, gboolean is_first)
{
  return chb_column_for_heading (heading) == CHB_COLUMN_NAME
         || (is_first && chb_column_for_want_of (heading, 0) == CHB_COLUMN_NAME);
}

char *
chb_heading_word (const char *heading)
{
  return plain_word (heading, NULL);
}

char *
chb_columns_join (ChbColumnSet columns)
{
  GString *out = g_string_new (NULL);

  for (ChbColumn column = 0; column < CHB_N_COLUMNS; column++)
    if (columns & CHB_COLUMN_BIT (column))
      g_string_append (chb_text_separate (out, ", "), chb_column_field (column)->name);
  return g_string_free (out, FALSE);
}

char *
chb_column_tidy (ChbColumn column, const char *cell)
{
  const ChbField *field = chb_column_field (column);
  gsize longest = chb_field_is_multiline (field) ? LONGEST_TEXT : LONGEST_LINE;
  char *text;

  if (strnlen (cell, longest) == longest)
    return g_utf8_make_valid (cell, (gssize) longest);
  if (chb_field_is_multiline (field))
    return chb_text_clean (cell, TRUE);
  text = column == CHB_COLUMN_ARMS ? chb_arms_tidy (cell) : chb_text_tidy (cell);
  if ((!chb_field_is_text (field) || column == CHB_COLUMN_HORSE) && says_nothing (text))
    *text = '\0';
  return text;
}

gboolean
chb_column_parse (ChbColumn column, const char *text, char thousands_mark, ChbValue *value, GError **error)
{
  const ChbField *field = chb_column_field (column);

  if ((column == CHB_COLUMN_NAME || !chb_field_is_text (field)) && !chb_cell_check_calculated (text, error))
    return FALSE;
  if (column == CHB_COLUMN_ARMS && !chb_arms_check (text, error))
    return FALSE;
  if (chb_field_is_text (field))
    return chb_field_parse (field, text, value, error);
  if (strlen (text) > CHB_LINE_LIMIT)
    return chb_invalid (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  if (column == CHB_COLUMN_PLAYER)
    return parse_player (text, value, error);
  if (field->type == CHB_FIELD_DATE)
    return parse_birth (text, value, error);
  if (field->type == CHB_FIELD_MONEY)
    return chb_money_parse_grouped (text, thousands_mark, &value->number, error);
  return field->type == CHB_FIELD_INT ? parse_figure (column, text, value, error)
                                      : parse_word (field, text, value, error);
}

gboolean
chb_cell_is_answer (const char *text, gboolean *answer)
{
  g_autofree char *word = plain_word (text, answers);

  *answer = g_str_equal (word, "yes");
  return *answer || g_str_equal (word, "no");
}

gboolean
chb_cell_check_calculated (const char *cell, GError **error)
{
  static const char *const errors[] = { "#N/A",   "#REF!",   "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!",
                                        "#NULL!", "#SPILL!", "#CALC!",  "#ERROR!", NULL };

  if (g_str_equal (cell, CHB_CELL_UNCALCULATED))
    return chb_invalid (
        error,
        _ ("The formula was saved without its value. Open the workbook in a spreadsheet program, and save it again."));
  if ((*cell == '#' && g_strv_contains (errors, cell))
      || (g_str_has_prefix (cell, "Err:") && g_ascii_isdigit (cell[4])))
    return chb_invalid (error, _ ("The formula gives the error %s"), cell);
  return TRUE;
}
