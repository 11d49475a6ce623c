/* A blazon names the field and then each group of things upon it. A tincture belongs to every group since the
 * last one, and words such as "between" or "in chief" say where the next group goes. */
#include "rules/heraldry/chb-blazon-parser.h"

#include "rules/heraldry/chb-blazon-words.h"
#include "rules/heraldry/chb-charges.h"

#define NO_GROUP (-1)
#define MOST_NAMED 16
#define MOST_BANDS 8
#define FEWEST_PIECES 2
#define MOST_PIECES 20
#define USUAL_POINTS 3
#define MOST_POINTS 12
#define USUAL_IN_ORLE 8

/* What has been said of a group that is yet to be named. */
typedef struct
{
  ChbRelation relation;
  int host;
  ChbArrangement arrangement;
  guint positions, manners;
  gboolean is_host, is_joined, is_on_each;
  const ChbWord *promise; /* the word that it must follow */
} Preface;

typedef struct
{
  const ChbWord *word; /* the next */
  ChbDoubts *doubts;
  ChbMarshalling marshalling;
  guint quarters_read;

  /* Of the panel that is being read */
  ChbPanel *panel;
  ChbWord nouns[CHB_MOST_GROUPS];
  ChbTincture named[MOST_NAMED]; /* each once, for "of the second" */
  int n_named;
  ChbTincture last_named;
  int bare_host; /* named after "on", with nothing on it yet */
  Preface next;
} Parser;

static void
doubt (Parser *self, ChbDoubtKind kind, const ChbWord *word)
{
  ChbDoubts *doubts = self->doubts;
  int place = 0;

  for (int i = 0; i < doubts->count; i++)
    {
      if (doubts->at[i].start == word->start)
        return;
      if (kind != CHB_DOUBT_UNKNOWN || doubts->at[i].kind == CHB_DOUBT_UNKNOWN)
        place = i + 1;
    }
  doubts->count = MIN (doubts->count + 1, CHB_MOST_DOUBTS);
  for (int i = doubts->count - 1; i > place; i--)
    doubts->at[i] = doubts->at[i - 1];
  if (place < doubts->count)
    doubts->at[place] = (ChbDoubt){ kind, word->start, word->end };
}

static void
pass_over (Parser *self)
{
  doubt (self, self->word->kind == CHB_WORD_UNKNOWN ? CHB_DOUBT_UNKNOWN : CHB_DOUBT_MISPLACED, self->word);
  self->word++;
}

static gboolean
accept (Parser *self, ChbWordKind kind)
{
  if (self->word->kind != kind)
    return FALSE;
  self->word++;
  return TRUE;
}

static gboolean
is (const ChbWord *word, ChbWordKind kind, int value)
{
  return word->kind == kind && word->value == value;
}

static gboolean
is_tincture (const ChbWord *word)
{
  return word->kind == CHB_WORD_TINCTURE || word->kind == CHB_WORD_EARLIER_TINCTURE;
}

static gboolean
is_noun (const ChbWord *word)
{
  return word->kind == CHB_WORD_ORDINARY || word->kind == CHB_WORD_CHARGE;
}

static ChbChargeGroup *
last_group (const Parser *self)
{
  return self->panel->n_groups > 0 ? &self->panel->groups[self->panel->n_groups - 1] : NULL;
}

static gboolean
lacks_tincture (const ChbChargeGroup *group)
{
  return group->fill.first == CHB_TINCTURE_UNNAMED;
}

/* Tinctures and fields */

static ChbTincture
read_tincture (Parser *self)
{
  const ChbWord *word = self->word++;
  ChbTincture tincture = (ChbTincture) word->value;
  gboolean is_new = !word->is_implied && self->n_named < MOST_NAMED;

  if (word->kind == CHB_WORD_EARLIER_TINCTURE)
    {
      if (MAX (word->value, 1) > self->n_named)
        doubt (self, CHB_DOUBT_MISPLACED, word);
      return word->value > 0 && word->value <= self->n_named ? self->named[word->value - 1]
                                                             : self->last_named;
    }
  if (tincture == CHB_TINCTURE_COUNTERCHANGED)
    return tincture;
  for (int i = 0; i < self->n_named; i++)
    is_new = is_new && self->named[i] != tincture;
  if (is_new)
    self->named[self->n_named++] = tincture;
  self->last_named = tincture;
  return tincture;
}

static gboolean
read_true_tincture (Parser *self, ChbTincture *tincture)
{
  if (!is_tincture (self->word) || is (self->word, CHB_WORD_TINCTURE, CHB_TINCTURE_COUNTERCHANGED))
    return FALSE;
  *tincture = read_tincture (self);
  return TRUE;
}

/* "of six", "wavy" and the "per fess" of "quarterly per fess indented", in any order. */
static void
read_manner_of_division (Parser *self, ChbFill *fill)
{
  for (;;)
    if (self->word->kind == CHB_WORD_EDGE)
      fill->edge = (ChbEdge) self->word++->value;
    else if (self->word->kind == CHB_WORD_OF && self->word[1].kind == CHB_WORD_NUMBER)
      {
        fill->pieces = CLAMP (self->word[1].value, FEWEST_PIECES, MOST_PIECES);
        if (fill->pieces != self->word[1].value)
          doubt (self, CHB_DOUBT_MISPLACED, &self->word[1]);
        self->word += 2;
        accept (self, CHB_WORD_PIECES);
      }
    else if (fill->division == CHB_DIVISION_QUARTERLY
             && is (self->word, CHB_WORD_DIVISION, CHB_DIVISION_FESS))
      {
        fill->only_fess_line = TRUE;
        self->word++;
      }
    else
      return;
}

static int
usual_pieces (ChbDivision division)
{
  return division == CHB_DIVISION_GYRONNY ? 8 : 6;
}

static gboolean
read_division (Parser *self, ChbFill *fill)
{
  const ChbWord *start = self->word;

  *fill = (ChbFill){ .division = CHB_DIVISION_PALE };
  accept (self, CHB_WORD_PARTY);
  if (self->word->kind == CHB_WORD_DIVISION)
    fill->division = (ChbDivision) self->word++->value;
  fill->pieces = usual_pieces (fill->division);
  read_manner_of_division (self, fill);
  while (self->word->kind == CHB_WORD_UNKNOWN)
    pass_over (self);
  if (self->word->kind == CHB_WORD_OF)
    self->word++;
  if (read_true_tincture (self, &fill->first))
    {
      accept (self, CHB_WORD_AND);
      if (read_true_tincture (self, &fill->second))
        {
          if (!self->word->after_pause)
            read_manner_of_division (self, fill);
          return TRUE;
        }
    }
  else if (fill->division == CHB_DIVISION_VAIRY)
    {
      *fill = chb_fill_plain (CHB_TINCTURE_VAIR);
      return TRUE;
    }
  doubt (self, CHB_DOUBT_UNFINISHED, start);
  return FALSE;
}

static gboolean
read_field (Parser *self, ChbFill *fill)
{
  ChbTincture tincture;

  if (self->word->kind == CHB_WORD_DIVISION || self->word->kind == CHB_WORD_PARTY)
    return read_division (self, fill);
  accept (self, CHB_WORD_OF);
  if (self->word->kind != CHB_WORD_TINCTURE || !read_true_tincture (self, &tincture))
    return FALSE;
  *fill = chb_fill_plain (tincture);
  if (is (self->word, CHB_WORD_EDGE, CHB_EDGE_PLAIN))
    self->word++;
  return TRUE;
}

static void
colour_groups (Parser *self, ChbFill fill, const ChbWord *word)
{
  const ChbChargeGroup *last = last_group (self);

  if (!last || (!lacks_tincture (last) && last->fill.first != fill.first))
    doubt (self, CHB_DOUBT_MISPLACED, word);

  for (int i = 0; i < self->panel->n_groups; i++)
    if (lacks_tincture (&self->panel->groups[i]))
      self->panel->groups[i].fill = fill;
}

static void
colour_as_in_nature (Parser *self)
{
  for (ChbChargeGroup *group = self->panel->groups; group < self->panel->groups + self->panel->n_groups;
       group++)
    if (lacks_tincture (group) && group->charge && chb_charge_get (group->charge)->proper)
      group->fill =
          chb_fill_plain ((ChbTincture) chb_blazon_look_up (chb_charge_get (group->charge)->proper).value);
}

/* Groups */

static int
charge_named (const char *name)
{
  ChbWord word = chb_blazon_look_up (name);

  return word.kind == CHB_WORD_CHARGE ? word.value : 0;
}

/* Makes a lion a "lion passant", or a cross a "cross flory", if there is such a charge. */
static gboolean
vary (ChbChargeGroup *group, const char *adjective)
{
  const char *noun = group->charge                             ? chb_charge_get (group->charge)->names[0]
                     : group->ordinary == CHB_ORDINARY_CROSS   ? "cross"
                     : group->ordinary == CHB_ORDINARY_SALTIRE ? "saltire"
                                                               : NULL;
  g_autofree char *name = noun ? g_strjoin (" ", noun, adjective, NULL) : NULL;
  int charge = name && g_utf8_validate (name, -1, NULL) ? charge_named (name) : 0;

  if (charge)
    {
      group->ordinary = CHB_ORDINARY_NONE;
      group->charge = charge;
    }
  return charge != 0;
}

/* How many charges an ordinary has when it is strewn with them. */
static int
count_strewn_on (const ChbChargeGroup *host)
{
  switch (host->ordinary)
    {
    case CHB_ORDINARY_BORDURE:
    case CHB_ORDINARY_ORLE:
      return 12;
    case CHB_ORDINARY_CROSS:
    case CHB_ORDINARY_SALTIRE:
      return 9;
    case CHB_ORDINARY_LABEL:
      return 3 * host->points;
    default:
      return 5 * host->count;
    }
}

static void
relate (Parser *self, ChbChargeGroup *group)
{
  const ChbChargeGroup *last = last_group (self);
  gboolean goes_with_last = self->next.is_joined && last && last->relation && !group->ordinary
                            && (last->relation == CHB_RELATION_AROUND || !group->positions);

  if (group->relation || self->next.is_host)
    return;
  if (goes_with_last)
    {
      group->relation = last->relation;
      group->host = last->host;
    }
  else if (self->bare_host != NO_GROUP)
    {
      group->relation = CHB_RELATION_ON;
      group->host = self->bare_host;
    }
  else if (self->next.is_on_each && last)
    {
      group->relation = CHB_RELATION_ON;
      group->host = self->panel->n_groups - 1;
    }
}

static void
settle_count (Parser *self, ChbChargeGroup *group, const ChbWord *noun)
{
  const ChbChargeGroup *host = group->relation == CHB_RELATION_ON ? &self->panel->groups[group->host] : NULL;
  int most = group->ordinary ? MOST_BANDS : CHB_MOST_ALIKE;

  if (host && !group->ordinary && (group->arrangement == CHB_ARRANGED_SEMY || group->count == 0))
    {
      group->count = count_strewn_on (host);
      group->arrangement = CHB_ARRANGED_AS_USUAL;
    }
  else if (group->count == 0)
    group->count = group->arrangement == CHB_ARRANGED_IN_ORLE ? USUAL_IN_ORLE : 1;
  else if (host && !group->ordinary && (self->next.is_on_each || host->charge))
    group->count *= host->ordinary == CHB_ORDINARY_LABEL ? host->points : host->count;
  if (group->count > most)
    doubt (self, CHB_DOUBT_TOO_MUCH, noun);
  group->count = MIN (group->count, most);
}

/* @count is 0 if the blazon gives none. */
static void
add_group (Parser *self, const ChbWord *noun, int count)
{
  ChbChargeGroup group = { .ordinary = noun->kind == CHB_WORD_ORDINARY ? (ChbOrdinary) noun->value
                                                                       : CHB_ORDINARY_NONE,
                           .charge = noun->kind == CHB_WORD_CHARGE ? noun->value : 0,
                           .count = count,
                           .points = USUAL_POINTS,
                           .fill = chb_fill_plain (CHB_TINCTURE_UNNAMED),
                           .manners = self->next.manners,
                           .accent = CHB_TINCTURE_UNNAMED,
                           .crown = CHB_TINCTURE_UNNAMED,
                           .trim = CHB_TINCTURE_UNNAMED,
                           .relation = self->next.relation,
                           .host = self->next.host,
                           .arrangement = self->next.arrangement,
                           .positions = self->next.positions };

  if (self->panel->n_groups == CHB_MOST_GROUPS)
    {
      doubt (self, CHB_DOUBT_TOO_MUCH, noun);
      return;
    }
  relate (self, &group);

  /* Only one cross or saltire can reach across the field, or lie along another. */
  if (group.ordinary
      && (count > 1 || group.arrangement || group.positions || group.relation == CHB_RELATION_AROUND
          || (group.relation && self->panel->groups[group.host].ordinary
              && self->panel->groups[group.host].ordinary != group.ordinary)))
    vary (&group, "couped");
  settle_count (self, &group, noun);
  if (group.relation == CHB_RELATION_ON && group.host == self->bare_host)
    self->bare_host = NO_GROUP;
  if (self->next.is_host)
    self->bare_host = self->panel->n_groups;
  self->nouns[self->panel->n_groups] = *noun;
  self->panel->groups[self->panel->n_groups++] = group;
  self->next = (Preface){ 0 };
}

static ChbArrangement
arrangement_like (int ordinary)
{
  switch (ordinary)
    {
    case CHB_ORDINARY_FESS:
      return CHB_ARRANGED_IN_FESS;
    case CHB_ORDINARY_PALE:
      return CHB_ARRANGED_IN_PALE;
    case CHB_ORDINARY_BEND:
      return CHB_ARRANGED_IN_BEND;
    case CHB_ORDINARY_CHEVRON:
      return CHB_ARRANGED_IN_CHEVRON;
    case CHB_ORDINARY_CROSS:
      return CHB_ARRANGED_IN_CROSS;
    case CHB_ORDINARY_SALTIRE:
      return CHB_ARRANGED_IN_SALTIRE;
    case CHB_ORDINARY_ORLE:
    case CHB_ORDINARY_BORDURE:
      return CHB_ARRANGED_IN_ORLE;
    default:
      return CHB_ARRANGED_AS_USUAL;
    }
}

/* "an orle of martlets", "a fess of five fusils" */
static gboolean
is_made_of_charges (const ChbWord *word)
{
  if (word->kind != CHB_WORD_ORDINARY || !arrangement_like (word->value) || word[1].kind != CHB_WORD_OF)
    return FALSE;
  word += word[2].kind == CHB_WORD_NUMBER ? 3 : 2;
  return word->kind == CHB_WORD_CHARGE || word->kind == CHB_WORD_UNKNOWN;
}

/* "on the fess" returns to one that has been named. */
static gboolean
recall_host (Parser *self)
{
  for (int i = 0; i < self->panel->n_groups && self->next.is_host; i++)
    if (is (self->word, self->nouns[i].kind, self->nouns[i].value))
      {
        self->bare_host = i;
        self->next = (Preface){ .is_on_each = self->next.is_on_each };
        self->word++;
        return TRUE;
      }
  return FALSE;
}

static void
read_group (Parser *self)
{
  const ChbWord *start = self->word, *colour = NULL, *noun;
  int count = 0;

  if (is_noun (start) && recall_host (self))
    return;
  if (self->word->kind == CHB_WORD_NUMBER)
    count = self->word++->value;
  if (start->kind == CHB_WORD_NUMBER && count == 0)
    count = last_group (self) ? last_group (self)->count : 1;
  if (is_made_of_charges (self->word))
    {
      self->next.arrangement = arrangement_like (self->word->value);
      self->next.manners |= self->next.arrangement == CHB_ARRANGED_IN_ORLE ? 0 : CHB_MANNER_CONJOINED;
      self->word += 2;
      count = self->word->kind == CHB_WORD_NUMBER              ? self->word++->value
              : self->next.arrangement == CHB_ARRANGED_IN_ORLE ? USUAL_IN_ORLE
                                                               : 5;
    }

  /* "a red lion", "a sinister hand" */
  if (self->word->kind == CHB_WORD_TINCTURE && is_noun (&self->word[1]))
    colour = self->word++;
  if (self->word->kind == CHB_WORD_MANNER && is_noun (&self->word[1]))
    self->next.manners |= (guint) self->word++->value;
  accept (self, CHB_WORD_NICETY);
  noun = self->word;
  while (self->word->kind == CHB_WORD_UNKNOWN)
    pass_over (self);
  if (is_noun (self->word) && (self->word == noun || !self->word->after_pause))
    noun = self->word++;
  else if (noun->kind != CHB_WORD_UNKNOWN)
    {
      doubt (self, noun->kind == CHB_WORD_END ? CHB_DOUBT_UNFINISHED : CHB_DOUBT_MISPLACED, start);
      return;
    }
  add_group (self, noun, count);
  if (colour)
    last_group (self)->fill = chb_fill_plain ((ChbTincture) colour->value);
}

/* "3, 2 and 1", if they add up to the last group. */
static gboolean
read_rows (Parser *self)
{
  ChbChargeGroup *group = last_group (self);
  const ChbWord *word = self->word;
  int rows[CHB_MOST_ROWS] = { 0 }, n_rows = 0, sum = 0;

  while (group && sum < group->count && n_rows < CHB_MOST_ROWS)
    {
      word += n_rows > 0 && word->kind == CHB_WORD_AND;
      if (word->kind != CHB_WORD_NUMBER || word->value == 0 || is_noun (&word[1]))
        return FALSE;
      sum += rows[n_rows++] = word++->value;
    }
  if (n_rows < 2 || sum != group->count)
    return FALSE;
  memcpy (group->rows, rows, sizeof rows);
  self->word = word;
  return TRUE;
}

/* "armed and langued gules". If the group has no tincture and none follows, that one is for all of it. */
static void
read_tincture_of_part (Parser *self, ChbChargeGroup *group, ChbTincture *part)
{
  const ChbWord *word = self->word;

  if (!read_true_tincture (self, part))
    return;
  if (lacks_tincture (group) && !is_tincture (self->word))
    colour_groups (self, chb_fill_plain (*part), word);
}

static void
read_accents (Parser *self, ChbChargeGroup *group)
{
  gboolean has_accent = FALSE, has_crown = FALSE;
  ChbTincture tincture = CHB_TINCTURE_UNNAMED;

  for (;; self->word++)
    if (is (self->word, CHB_WORD_MANNER, CHB_MANNER_CROWNED))
      {
        has_crown = TRUE;
        if (!group->charge || !chb_charge_has_stroke (chb_charge_get (group->charge), CHB_STROKE_CROWN))
          doubt (self, CHB_DOUBT_MISPLACED, self->word);
      }
    else if (self->word->kind == CHB_WORD_ACCENT)
      {
        vary (group, self->word->spelling);
        has_accent = TRUE;
      }
    else if (self->word->kind != CHB_WORD_AND
             || (self->word[1].kind != CHB_WORD_ACCENT
                 && !is (&self->word[1], CHB_WORD_MANNER, CHB_MANNER_CROWNED)))
      break;
  if (lacks_tincture (group) || !accept (self, CHB_WORD_PROPER))
    read_tincture_of_part (self, group, &tincture);
  if (has_accent && group->accent == CHB_TINCTURE_UNNAMED)
    group->accent = tincture;
  if (has_crown)
    {
      group->manners |= CHB_MANNER_CROWNED;
      group->crown = tincture;
    }
}

static void
read_manner (Parser *self, ChbChargeGroup *group)
{
  const ChbWord *word = self->word++;
  guint manner = (guint) word->value;

  /* Beasts are "endorsed" back to back, and their heads are couped anyway. */
  if (group->charge && manner == CHB_MANNER_COTISED)
    manner = CHB_MANNER_ADDORSED;
  if (group->charge && manner == CHB_MANNER_COUPED)
    return;
  if (group->ordinary == CHB_ORDINARY_PILE && manner == CHB_MANNER_CONJOINED)
    manner = CHB_MANNER_IN_POINT;
  if ((group->charge && manner & CHB_MANNERS_OF_ORDINARIES)
      || (group->ordinary && manner & CHB_MANNERS_OF_CHARGES)
      || (manner == CHB_MANNER_REARING && group->charge
          && chb_charge_get (group->charge)->width <= chb_charge_get (group->charge)->height)
      || (manner == CHB_MANNER_FLORY && group->ordinary != CHB_ORDINARY_TRESSURE))
    doubt (self, CHB_DOUBT_MISPLACED, word);
  else
    group->manners |= manner;
  if (manner == CHB_MANNER_COTISED || manner == CHB_MANNER_FIMBRIATED)
    read_tincture_of_part (self, group, &group->trim);
  else if (manner == CHB_MANNER_VOIDED && !lacks_tincture (group))
    read_true_tincture (self, &group->trim);
}

/* "of five points" */
static void
read_points (Parser *self, ChbChargeGroup *group)
{
  int points = self->word[1].value ? self->word[1].value : group->count;
  g_autofree char *phrase = g_strdup_printf ("of %d points", points);

  if (group->ordinary == CHB_ORDINARY_LABEL && points <= MOST_POINTS)
    group->points = points;
  else if (!vary (group, phrase))
    doubt (self, CHB_DOUBT_MISPLACED, &self->word[1]);
  self->word += 2;
  accept (self, CHB_WORD_PIECES);
}

/* "a fess fusilly gules" is made of fusils, but "a fess fusilly Or and gules" is divided. */
static gboolean
read_as_lozenges (Parser *self, ChbChargeGroup *group)
{
  const ChbWord *word = self->word;

  if (!arrangement_like (group->ordinary) || group->ordinary == CHB_ORDINARY_BORDURE
      || (word->value != CHB_DIVISION_LOZENGY && word->value != CHB_DIVISION_FUSILLY)
      || (is_tincture (&word[1])
          && (is_tincture (&word[2]) || (word[2].kind == CHB_WORD_AND && is_tincture (&word[3])))))
    return FALSE;
  group->arrangement = arrangement_like (group->ordinary);
  group->count = group->arrangement >= CHB_ARRANGED_IN_CROSS ? 9 : 5;
  group->ordinary = CHB_ORDINARY_NONE;
  group->charge = charge_named (word->value == CHB_DIVISION_FUSILLY ? "fusil" : "lozenge");
  group->manners |= CHB_MANNER_CONJOINED;
  self->word++;
  return TRUE;
}

/* Whether "in chief" or "in pale" is said of the next group. */
static gboolean
looks_ahead (const Parser *self)
{
  const ChbWord *after = &self->word[1];
  const ChbChargeGroup *last = last_group (self);

  if (!last || self->next.promise || self->next.is_joined)
    return TRUE;
  if (after->kind == CHB_WORD_ON)
    return self->word->after_pause;
  if (after->kind != CHB_WORD_NUMBER || after[1].kind == CHB_WORD_NUMBER || after[1].kind == CHB_WORD_AND)
    return FALSE;
  return self->word->after_pause || (!after->after_pause && (last->ordinary || !lacks_tincture (last)));
}

static void
read_place (Parser *self)
{
  gboolean is_ahead = looks_ahead (self);
  const ChbWord *word = self->word++;
  ChbChargeGroup *last = last_group (self);

  if (is_ahead)
    self->next.promise = word;
  if (word->kind == CHB_WORD_POSITION)
    *(is_ahead ? &self->next.positions : &last->positions) |= (guint) word->value;
  else
    *(is_ahead ? &self->next.arrangement : &last->arrangement) = (ChbArrangement) word->value;
}

/* "semy" and "fretty" are said of the field, unless they follow what they cover. */
static void
read_strewing (Parser *self)
{
  const ChbChargeGroup *last = last_group (self);
  gboolean frames = last && (last->ordinary == CHB_ORDINARY_BORDURE || last->ordinary == CHB_ORDINARY_CHIEF);

  if (last && !self->next.is_joined && (frames || !self->word->after_pause) && !lacks_tincture (last)
      && last->arrangement != CHB_ARRANGED_SEMY && last->ordinary != CHB_ORDINARY_FRETTY)
    {
      self->next.relation = CHB_RELATION_ON;
      self->next.host = self->panel->n_groups - 1;
    }
  self->next.is_joined = FALSE;
  if (self->word->kind == CHB_WORD_ARRANGEMENT)
    {
      self->next.arrangement = CHB_ARRANGED_SEMY;
      self->next.promise = self->word++;
    }
  if (self->word->kind != CHB_WORD_END)
    read_group (self);
}

static void
read_relation (Parser *self)
{
  const ChbChargeGroup *last = last_group (self);
  int host = self->panel->n_groups - 1;

  if (!last)
    {
      pass_over (self);
      return;
    }
  self->next.promise = self->word;
  self->next.relation = self->word++->kind == CHB_WORD_CHARGED ? CHB_RELATION_ON : CHB_RELATION_AROUND;
  self->next.host = host;
  if (self->next.relation == CHB_RELATION_ON || !last->relation)
    return;

  /* "on a chief a lion between two mullets", but "a fess charged with a lion, between three mullets" */
  self->next.host = last->host;
  if (last->relation == CHB_RELATION_ON && last->count == 1
      && (is (self->word, CHB_WORD_NUMBER, 2)
          || (is (self->word, CHB_WORD_NUMBER, 4)
              && self->panel->groups[last->host].ordinary >= CHB_ORDINARY_CROSS)))
    {
      self->next.relation = CHB_RELATION_ON;
      self->next.manners |= CHB_MANNER_FLANKING;
    }
}

/* Whatever is said of the group that was named last. */
static gboolean
read_description (Parser *self, ChbChargeGroup *group)
{
  const ChbWord *word = self->word;
  ChbFill fill;

  switch (word->kind)
    {
    case CHB_WORD_UNKNOWN:
    case CHB_WORD_NICETY:
      if (!vary (group, word->spelling) && word->kind == CHB_WORD_UNKNOWN)
        return FALSE;
      self->word++;
      return TRUE;
    case CHB_WORD_MANNER:
      if (word->value == CHB_MANNER_CROWNED)
        read_accents (self, group);
      else if (vary (group, word->spelling))
        self->word++;
      else
        read_manner (self, group);
      return TRUE;
    case CHB_WORD_ACCENT:
      read_accents (self, group);
      return TRUE;
    case CHB_WORD_EDGE:
      if (group->charge)
        return FALSE;
      group->edge = (ChbEdge) self->word++->value;
      return TRUE;
    case CHB_WORD_OF:
      if (word[1].kind == CHB_WORD_NUMBER)
        read_points (self, group);
      else if (word[1].kind == CHB_WORD_TINCTURE)
        self->word++;
      return self->word != word;
    case CHB_WORD_DIVISION:
    case CHB_WORD_PARTY:
      if (!read_as_lozenges (self, group) && read_division (self, &fill))
        colour_groups (self, fill, word);
      return TRUE;
    case CHB_WORD_TINCTURE:
    case CHB_WORD_EARLIER_TINCTURE:
      colour_groups (self, chb_fill_plain (read_tincture (self)), word);
      return TRUE;
    case CHB_WORD_PROPER:
      colour_as_in_nature (self);
      self->word++;
      return TRUE;
    default:
      return FALSE;
    }
}

/* "(for Clare)" */
static void
skip_aside (Parser *self)
{
  do
    self->word++;
  while (self->word->kind != CHB_WORD_END && !self->word->after_pause);
}

static void
read_term (Parser *self)
{
  const ChbWord *word = self->word;

  if (last_group (self) && !self->next.promise && read_description (self, last_group (self)))
    {
      self->next.is_joined = FALSE;
      return;
    }
  switch (word->kind)
    {
    case CHB_WORD_NUMBER:
      if (self->next.promise || !read_rows (self))
        read_group (self);
      break;
    case CHB_WORD_ORDINARY:
    case CHB_WORD_CHARGE:
      (is (word, CHB_WORD_ORDINARY, CHB_ORDINARY_FRETTY) ? read_strewing : read_group) (self);
      break;
    case CHB_WORD_ARRANGEMENT:
    case CHB_WORD_POSITION:
      (is (word, CHB_WORD_ARRANGEMENT, CHB_ARRANGED_SEMY) ? read_strewing : read_place) (self);
      break;
    case CHB_WORD_BETWEEN:
    case CHB_WORD_CHARGED:
      read_relation (self);
      break;
    case CHB_WORD_ON:
    case CHB_WORD_EACH:
    case CHB_WORD_OVERALL:
    case CHB_WORD_WITHIN:
      self->next.is_host |= word->kind == CHB_WORD_ON;
      self->next.is_on_each |= word->kind == CHB_WORD_EACH;
      self->next.manners |= word->kind == CHB_WORD_OVERALL ? CHB_MANNER_OVERALL : 0;
      self->next.is_joined = FALSE;
      self->next.promise = self->word++;
      break;
    case CHB_WORD_AND:
      self->next.is_joined = TRUE;
      self->word++;
      break;
    case CHB_WORD_FOR:
      skip_aside (self);
      break;
    default:
      if (is (word, CHB_WORD_MANNER, CHB_MANNER_DIFFERENCE))
        self->next.manners |= (guint) self->word++->value;
      else
        pass_over (self);
    }
}

/* Panels */

/* The quarters that @word begins to list, as "1st and 4th" does, if they are unread and a field follows. */
static guint
peek_quarters (const Parser *self, const ChbWord *word, const ChbWord **after)
{
  guint quarters = 0;

  if (self->marshalling == CHB_MARSHALLING_IMPALED && g_str_equal (word->spelling, "dexter"))
    quarters = CHB_AT_FIRST_QUARTER;
  else if (self->marshalling == CHB_MARSHALLING_IMPALED && word->after_pause
           && is (word, CHB_WORD_MANNER, CHB_MANNER_SINISTER))
    quarters = CHB_AT_SECOND_QUARTER;
  word += quarters != 0;
  while ((word->kind == CHB_WORD_NUMBER || word->kind == CHB_WORD_ORDINAL) && word->value >= 1
         && word->value <= CHB_N_QUARTERS && *word->spelling != 'a')
    {
      quarters |= CHB_BIT (word++->value - 1);
      word += word->kind == CHB_WORD_AND || is (word, CHB_WORD_ORDINARY, CHB_ORDINARY_QUARTER);
    }
  *after = word;
  return !(quarters & self->quarters_read)
                 && (word->kind == CHB_WORD_TINCTURE || word->kind == CHB_WORD_DIVISION
                     || word->kind == CHB_WORD_PARTY)
             ? quarters
             : 0;
}

static gboolean
is_at_end_of_panel (const Parser *self, gboolean is_quarter)
{
  const ChbWord *word = self->word, *after;

  if (word->kind == CHB_WORD_END)
    return TRUE;
  if (!self->marshalling)
    return word->kind == CHB_WORD_MARSHALLING;
  if (!is_quarter)
    return FALSE;
  if (self->quarters_read != CHB_AT_QUARTERS)
    return peek_quarters (self, word, &after) != 0;

  /* What follows the last quarter is over them all if it is said to be, or is a mark of difference. */
  for (after = word; word->after_pause && after->kind != CHB_WORD_END; after++)
    if (after > word && after->after_pause)
      break;
    else if (is (after, CHB_WORD_MANNER, CHB_MANNER_DIFFERENCE))
      return TRUE;
  return word->kind == CHB_WORD_OVERALL || (word->kind == CHB_WORD_WITHIN && word->after_pause);
}

static gboolean
holds_the_middle (const ChbChargeGroup *group)
{
  return !group->relation && !group->positions
         && !(group->manners & (CHB_MANNER_OVERALL | CHB_MANNER_DIFFERENCE))
         && (group->charge ? group->arrangement < CHB_ARRANGED_IN_ORLE
                           : group->ordinary > CHB_ORDINARY_CHIEF && group->ordinary < CHB_ORDINARY_BORDURE);
}

/* Where the middle is taken and no place is named, several charges go around it, and a single small one is a
 * mark of difference. */
static void
give_way (ChbPanel *panel, ChbChargeGroup *group)
{
  static const char *const marks[] = { "crescent", "mullet",     "mullet pierced",
                                       "martlet",  "annulet",    "fleur-de-lis",
                                       "rose",     "cinquefoil", "trefoil",
                                       "escallop", NULL };
  const ChbChargeGroup *first = panel->groups;

  while (first < group && !holds_the_middle (first))
    first++;
  if (first == group || !group->charge || group->arrangement || !holds_the_middle (group))
    return;
  if (group->count > 1)
    {
      group->relation = CHB_RELATION_AROUND;
      group->host = (int) (first - panel->groups);
    }
  else if (g_strv_contains (marks, chb_charge_get (group->charge)->names[0]))
    group->manners |= CHB_MANNER_DIFFERENCE;
}

/* Gives a tincture to whatever still has none, so that it can be painted. */
static void
finish_group (Parser *self, int index)
{
  ChbChargeGroup *group = &self->panel->groups[index];
  const ChbFill *field = &self->panel->field;
  const ChbFill *ground = group->relation == CHB_RELATION_ON ? &self->panel->groups[group->host].fill : field;

  if (group->fill.first == CHB_TINCTURE_COUNTERCHANGED && !field->division && !ground->division)
    group->fill = chb_fill_plain (CHB_TINCTURE_UNNAMED);
  if (!lacks_tincture (group))
    return;
  if (group->charge && chb_charge_get (group->charge)->proper)
    colour_as_in_nature (self);
  else
    {
      doubt (self, CHB_DOUBT_NO_TINCTURE, &self->nouns[index]);
      group->fill =
          chb_fill_plain (ground->first <= CHB_TINCTURE_ARGENT ? CHB_TINCTURE_SABLE : CHB_TINCTURE_ARGENT);
    }
}

static void
read_groups (Parser *self, ChbPanel *panel, gboolean is_quarter)
{
  self->panel = panel;
  self->bare_host = NO_GROUP;
  self->next = (Preface){ 0 };
  while (!is_at_end_of_panel (self, is_quarter))
    read_term (self);
  if (self->next.promise)
    doubt (self, CHB_DOUBT_UNFINISHED, self->next.promise);
  if (self->bare_host != NO_GROUP)
    doubt (self, CHB_DOUBT_UNFINISHED, &self->nouns[self->bare_host]);
  for (int i = 0; i < panel->n_groups; i++)
    {
      finish_group (self, i);
      give_way (panel, &panel->groups[i]);
    }
}

static gboolean
read_panel (Parser *self, ChbPanel *panel)
{
  const ChbWord *start = self->word;

  self->n_named = 0;
  if (!read_field (self, &panel->field))
    {
      if (start->kind != CHB_WORD_END)
        doubt (self, start->kind == CHB_WORD_UNKNOWN ? CHB_DOUBT_UNKNOWN : CHB_DOUBT_MISPLACED, start);
      return FALSE;
    }
  read_groups (self, panel, self->marshalling != CHB_MARSHALLING_NONE);
  return TRUE;
}

/* "Quarterly, 1 and 4 …; 2 and 3 …", "Per pale, dexter …; sinister …" */
static gboolean
begin_quarters (Parser *self)
{
  const ChbWord *word = self->word + (self->word->kind == CHB_WORD_PARTY), *after;
  gboolean is_halved = is (word, CHB_WORD_DIVISION, CHB_DIVISION_PALE);
  Parser trial = *self;

  if (!is_halved && !is (word, CHB_WORD_DIVISION, CHB_DIVISION_QUARTERLY))
    return FALSE;
  trial.marshalling = is_halved ? CHB_MARSHALLING_IMPALED : CHB_MARSHALLING_QUARTERED;
  trial.quarters_read = is_halved ? CHB_AT_THIRD_QUARTER | CHB_AT_FOURTH_QUARTER : 0;
  trial.word = word + 1;
  if (!peek_quarters (&trial, trial.word, &after))
    return FALSE;
  *self = trial;
  return TRUE;
}

static gboolean
read_quarters (Parser *self, ChbDesign *design, const ChbWord *quarterly)
{
  const ChbWord *after;

  for (guint quarters; (quarters = peek_quarters (self, self->word, &after));)
    {
      ChbPanel panel = { 0 };

      self->word = after;
      self->quarters_read |= quarters;
      if (!read_panel (self, &panel))
        return FALSE;
      for (int i = 0; i < CHB_N_QUARTERS; i++)
        if (quarters & CHB_BIT (i))
          design->quarters[i] = panel;
    }
  for (int i = 0; i < CHB_N_QUARTERS; i++)
    if (!(self->quarters_read & CHB_BIT (i)))
      {
        design->quarters[i].field = chb_fill_plain (CHB_TINCTURE_ARGENT);
        doubt (self, CHB_DOUBT_UNFINISHED, quarterly);
      }
  return TRUE;
}

/* "… impaling …", "… quartering …" */
static void
read_second_coat (Parser *self, ChbDesign *design)
{
  const ChbWord *word = self->word++;

  self->marshalling = (ChbMarshalling) word->value;
  self->quarters_read = CHB_AT_QUARTERS;
  design->quarters[0] = design->whole;
  design->whole = (ChbPanel){ 0 };
  if (!read_panel (self, &design->quarters[1]))
    {
      design->quarters[1].field = chb_fill_plain (CHB_TINCTURE_ARGENT);
      doubt (self, CHB_DOUBT_UNFINISHED, word);
    }
  if (self->marshalling == CHB_MARSHALLING_QUARTERED)
    {
      design->quarters[2] = design->quarters[1];
      design->quarters[3] = design->quarters[0];
    }
}

gboolean
chb_blazon_parse (const char *text, ChbDesign *design, ChbDoubts *doubts)
{
  g_autoptr (GArray) words = chb_blazon_split (text);
  const ChbWord *first = &g_array_index (words, ChbWord, 0);
  Parser self = { first, doubts };

  *design = (ChbDesign){ 0 };
  *doubts = (ChbDoubts){ 0 };
  if (words->len == 0)
    return FALSE;
  if (begin_quarters (&self))
    {
      if (!read_quarters (&self, design, first))
        return FALSE;
    }
  else if (!read_panel (&self, &design->whole))
    return FALSE;
  else if (self.word->kind == CHB_WORD_MARSHALLING)
    read_second_coat (&self, design);
  design->marshalling = self.marshalling;
  if (self.marshalling)
    read_groups (&self, &design->whole, FALSE);
  return TRUE;
}
