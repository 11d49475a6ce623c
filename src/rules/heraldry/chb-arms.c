#include "rules/heraldry/chb-arms.h"

#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "rules/tables/chb-field.h"

#define N_MARKS (CHB_N_DIFFERENCES - 1)
#define N_PLAIN_TINCTURES CHB_TINCTURE_COUNTERCHANGED

gboolean
chb_arms_is_code (const char *arms)
{
  return strchr (arms, '/') != strrchr (arms, '/') && !strchr (arms, ' ');
}

gboolean
chb_arms_read (const char *arms, ChbDesign *design, ChbDoubts *doubts, GError **error)
{
  g_autofree char *blazon = NULL, *reason = NULL;
  ChbDoubts unwanted;
  ChbCoat coat;

  doubts = doubts ? doubts : &unwanted;
  *doubts = (ChbDoubts){ 0 };
  *design = (ChbDesign){ 0 };
  if (!g_utf8_validate (arms, -1, NULL))
    return chb_invalid (error, _ ("That is neither a blazon nor the code of a coat of arms."));
  if (g_utf8_strlen (arms, -1) > CHB_LINE_LIMIT)
    return chb_invalid (error, _ ("The text is over the limit of %d characters"), CHB_LINE_LIMIT);
  if (chb_arms_is_code (arms) && !chb_coat_parse (arms, &coat))
    return chb_invalid (error, _ ("That is neither a blazon nor the code of a coat of arms."));
  blazon = chb_arms_is_code (arms) ? chb_coat_english_blazon (&coat) : g_strdup (arms);
  if (chb_blazon_parse (blazon, design, doubts))
    return TRUE;
  reason = error && doubts->count > 0 ? chb_doubt_describe (&doubts->at[0], blazon) : g_strdup ("");
  return chb_invalid (error, "%s%s%s", reason, *reason ? " " : "",
                      _ ("A blazon begins with its field, such as “Azure” or “Per pale Or and gules”."));
}

gboolean
chb_arms_check (const char *arms, GError **error)
{
  ChbDesign design;

  return chb_coat_parse (arms, &(ChbCoat){ 0 }) || chb_arms_read (arms, &design, NULL, error);
}

char *
chb_arms_describe_doubts (const char *arms)
{
  ChbDesign design;
  ChbDoubts doubts;
  GString *out;

  if (!chb_arms_read (arms, &design, &doubts, NULL) || doubts.count == 0)
    return NULL;

  /* The other doubts often follow from an unknown word. */
  out = g_string_new (NULL);
  for (int i = 0; i < doubts.count && (i == 0 || doubts.at[i].kind == CHB_DOUBT_UNKNOWN); i++)
    {
      g_autofree char *sentence = chb_doubt_describe (&doubts.at[i], arms);

      if (!strstr (out->str, sentence))
        g_string_append (chb_text_separate (out, " "), sentence);
    }
  return g_string_free (out, FALSE);
}

char *
chb_arms_tidy (const char *typed)
{
  g_autofree char *arms = chb_text_tidy (typed), *blazon = NULL;
  ChbCoat coat;

  if (chb_arms_to_coat (arms, &coat))
    blazon = chb_coat_english_blazon (&coat);
  return g_strcmp0 (arms, blazon) == 0 ? chb_coat_to_string (&coat) : g_steal_pointer (&arms);
}

char *
chb_arms_blazon (const char *arms)
{
  ChbCoat coat;

  return chb_coat_parse (arms, &coat) ? chb_coat_blazon (&coat) : g_strdup (arms);
}

char *
chb_arms_english_blazon (const char *arms)
{
  ChbCoat coat;

  return chb_coat_parse (arms, &coat) ? chb_coat_english_blazon (&coat) : g_strdup (arms);
}

/* The first group that the simple coat's blazon names. */
static ChbChargeGroup
first_group_of (ChbCoat coat)
{
  g_autofree char *blazon = chb_coat_english_blazon (&coat);
  ChbDesign design;
  ChbDoubts doubts;

  chb_blazon_parse (blazon, &design, &doubts);
  return design.whole.groups[0];
}

static void
take_into_coat (ChbCoat *coat, const ChbChargeGroup *group)
{
  ChbTincture tincture = MIN (group->fill.first, CHB_TINCTURE_COUNTERCHANGED);

  if (group->manners & CHB_MANNER_DIFFERENCE)
    {
      for (ChbDifference mark = CHB_DIFFERENCE_LABEL; mark < CHB_N_DIFFERENCES; mark++)
        if (first_group_of ((ChbCoat){ .difference = mark }).charge == group->charge)
          coat->difference = mark;
      coat->difference_tincture = MIN (tincture, CHB_TINCTURE_PURPURE);
    }
  else if (group->ordinary && group->ordinary < CHB_N_ORDINARIES)
    {
      coat->ordinary = group->ordinary;
      coat->ordinary_tincture = tincture;
    }
  else if (group->charge)
    {
      for (ChbCoatCharge charge = CHB_CHARGE_LION; charge < CHB_N_CHARGE_KINDS; charge++)
        if (first_group_of ((ChbCoat){ .charge = charge, .count = 1 }).charge == group->charge)
          coat->charge = charge;
      coat->charge_tincture = tincture;
      coat->count = MIN (group->count, CHB_MOST_FREE_CHARGES);
      coat->on_ordinary = group->relation == CHB_RELATION_ON;
    }
}

gboolean
chb_arms_to_coat (const char *arms, ChbCoat *coat)
{
  ChbDesign design, simple;
  ChbDoubts doubts;
  const ChbFill *field = &design.whole.field;
  ChbCoat nearest;
  g_autofree char *code = NULL;

  if (chb_coat_parse (arms, coat))
    return TRUE;
  if (!chb_arms_read (arms, &design, &doubts, NULL) || doubts.count > 0 || field->division >= CHB_N_DIVISIONS
      || MAX (field->first, field->second) >= N_PLAIN_TINCTURES)
    return FALSE;
  nearest = (ChbCoat){ field->division, field->first, field->second };
  for (int i = 0; i < design.whole.n_groups; i++)
    take_into_coat (&nearest, &design.whole.groups[i]);
  code = chb_coat_to_string (&nearest);
  return chb_arms_read (code, &simple, NULL, NULL) && chb_design_equal (&design, &simple)
         && chb_coat_parse (code, coat);
}

static gboolean
is_light (ChbTincture tincture)
{
  return tincture <= CHB_TINCTURE_ARGENT || tincture == CHB_TINCTURE_ERMINE
         || tincture == CHB_TINCTURE_ERMINOIS;
}

/* How badly a mark at the top of the shield would show in @tincture. */
static int
count_clashes (const ChbPanel *panel, ChbTincture tincture)
{
  ChbFill ground = panel->field;
  int clashes = 0;

  for (const ChbChargeGroup *group = panel->groups; group < panel->groups + panel->n_groups; group++)
    {
      gboolean is_under = group->ordinary == CHB_ORDINARY_CHIEF || group->ordinary == CHB_ORDINARY_BORDURE
                          || group->ordinary == CHB_ORDINARY_PALE || group->ordinary == CHB_ORDINARY_CROSS
                          || group->ordinary == CHB_ORDINARY_PILE;
      gboolean is_charged =
          group + 1 < panel->groups + panel->n_groups && group[1].relation == CHB_RELATION_ON;

      if (group->fill.first == tincture || group->fill.second == tincture)
        clashes += group->ordinary ? 20 : 3;
      if (is_under && !is_charged && group->fill.first != CHB_TINCTURE_COUNTERCHANGED)
        ground = group->fill;
    }
  return clashes + 20 * (tincture == panel->field.first || tincture == panel->field.second)
         + 2
               * ((is_light (tincture) == is_light (ground.first))
                  + (is_light (tincture) == is_light (ground.second)));
}

/* The best for @rank 0, the next best for 1, and so on. */
static ChbTincture
choose_tincture_of_mark (const ChbDesign *design, guint rank)
{
  ChbTincture best = CHB_TINCTURE_OR;
  guint taken = 0;

  for (guint turn = 0; turn <= rank % N_PLAIN_TINCTURES; turn++)
    {
      int fewest = G_MAXINT;

      for (ChbTincture tincture = CHB_TINCTURE_OR; tincture < N_PLAIN_TINCTURES; tincture++)
        {
          int clashes = design->marshalling ? count_clashes (&design->quarters[0], tincture)
                                                  + count_clashes (&design->quarters[1], tincture)
                                            : count_clashes (&design->whole, tincture);

          if (!(taken & CHB_BIT (tincture)) && clashes < fewest)
            {
              fewest = clashes;
              best = tincture;
            }
        }
      taken |= CHB_BIT (best);
    }
  return best;
}

char *
chb_arms_add_difference (const char *arms, guint son)
{
  ChbDifference mark = (ChbDifference) (CHB_DIFFERENCE_LABEL + son % N_MARKS);
  g_autofree char *plain = NULL, *marked = NULL;
  ChbTincture tincture;
  ChbDesign design;
  ChbCoat coat;

  if (!chb_arms_read (arms, &design, NULL, NULL) || design.whole.n_groups == CHB_MOST_GROUPS)
    return NULL;
  tincture = choose_tincture_of_mark (&design, son / N_MARKS);
  if (chb_coat_parse (arms, &coat) && !coat.difference)
    {
      coat.difference = mark;
      coat.difference_tincture = tincture;
      return chb_coat_to_string (&coat);
    }
  plain = chb_arms_english_blazon (arms);
  if (g_str_has_suffix (plain, "."))
    plain[strlen (plain) - 1] = '\0';
  marked = chb_blazon_add_difference (plain, mark, tincture);
  return chb_arms_check (marked, NULL) ? g_steal_pointer (&marked) : NULL;
}

gboolean
chb_design_equal (const ChbDesign *a, const ChbDesign *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

/* Furs, and the tinctures of nature, are neither metal nor colour. */
static gboolean
clash (ChbTincture a, ChbTincture b)
{
  return a == b || (MAX (a, b) < N_PLAIN_TINCTURES && is_light (a) == is_light (b));
}

static gboolean
panel_keeps_the_rule (const ChbPanel *panel)
{
  for (const ChbChargeGroup *group = panel->groups; group < panel->groups + panel->n_groups; group++)
    {
      const ChbFill *ground =
          group->relation == CHB_RELATION_ON ? &panel->groups[group->host].fill : &panel->field;
      gboolean is_exempt =
          group->manners & (CHB_MANNER_DIFFERENCE | CHB_MANNER_OVERALL | CHB_MANNER_FIMBRIATED)
          || group->ordinary == CHB_ORDINARY_LABEL || group->ordinary == CHB_ORDINARY_CANTON
          || group->fill.division;

      if (group->fill.first == CHB_TINCTURE_COUNTERCHANGED
              ? clash (ground->first, ground->second)
              : !is_exempt && clash (group->fill.first, ground->first)
                    && clash (group->fill.first, ground->second))
        return FALSE;
    }
  return TRUE;
}

gboolean
chb_design_keeps_the_rule (const ChbDesign *self)
{
  for (int i = 0; i < CHB_N_QUARTERS; i++)
    if (!panel_keeps_the_rule (&self->quarters[i]))
      return FALSE;
  return self->marshalling || panel_keeps_the_rule (&self->whole);
}
