#include "rules/heraldry/chb-arms.h"
#include "rules/heraldry/chb-blazon-words.h"
#include "rules/heraldry/chb-charges.h"
#include "support/chb-test-blazons.h"

static ChbDesign
understood (const char *arms)
{
  g_autofree char *doubts = chb_arms_describe_doubts (arms);
  g_autoptr (GError) error = NULL;
  ChbDesign design;

  if (!chb_arms_read (arms, &design, NULL, &error) || doubts)
    g_error ("%s: %s", arms, error ? error->message : doubts);
  return design;
}

static const char *
name_of (const ChbChargeGroup *group)
{
  return chb_charge_get (group->charge)->names[0];
}

static void
test_corpus (void)
{
  g_auto (GStrv) blazons = chb_test_blazons ();

  g_assert_cmpuint (g_strv_length (blazons), >, 150);
  for (int i = 0; blazons[i]; i++)
    understood (blazons[i]);
}

static void
test_lines_and_divisions (void)
{
  ChbPanel cross = understood ("Argent, a cross engrailed sable").whole;
  ChbFill barry = understood ("Barry wavy of eight vair and gules").whole.field;

  g_assert_cmpint (cross.field.first, ==, CHB_TINCTURE_ARGENT);
  g_assert_cmpint (cross.n_groups, ==, 1);
  g_assert_cmpint (cross.groups[0].ordinary, ==, CHB_ORDINARY_CROSS);
  g_assert_cmpint (cross.groups[0].edge, ==, CHB_EDGE_ENGRAILED);
  g_assert_cmpint (cross.groups[0].fill.first, ==, CHB_TINCTURE_SABLE);

  g_assert_cmpint (barry.division, ==, CHB_DIVISION_BARRY);
  g_assert_cmpint (barry.pieces, ==, 8);
  g_assert_cmpint (barry.edge, ==, CHB_EDGE_WAVY);
  g_assert_cmpint (barry.first, ==, CHB_TINCTURE_VAIR);
  g_assert_cmpint (barry.second, ==, CHB_TINCTURE_GULES);
}

static void
test_on_and_between (void)
{
  ChbPanel panel =
      understood (
          "Argent, on a chevron between three leopards' faces sable five mullets or, in chief a rose gules")
          .whole;

  g_assert_cmpint (panel.n_groups, ==, 4);
  g_assert_cmpint (panel.groups[0].fill.first, ==, CHB_TINCTURE_SABLE);
  g_assert_cmpstr (name_of (&panel.groups[1]), ==, "leopard’s face");
  g_assert_cmpint (panel.groups[1].relation, ==, CHB_RELATION_AROUND);
  g_assert_cmpint (panel.groups[2].relation, ==, CHB_RELATION_ON);
  g_assert_cmpint (panel.groups[2].host, ==, 0);
  g_assert_cmpint (panel.groups[2].count, ==, 5);
  g_assert_cmpint (panel.groups[2].positions, ==, 0);
  g_assert_cmpint (panel.groups[3].relation, ==, CHB_RELATION_FREE);
  g_assert_cmpint (panel.groups[3].positions, ==, CHB_AT_CHIEF);
}

static void
test_quartering (void)
{
  ChbDesign design =
      understood ("Quarterly, 1 and 4 gules 3 castles or, 2 and 1; 2 and 3 vert; over all a bend sable");

  g_assert_cmpint (design.marshalling, ==, CHB_MARSHALLING_QUARTERED);
  g_assert_cmpstr (name_of (&design.quarters[3].groups[0]), ==, "castle");
  g_assert_cmpint (design.quarters[2].field.first, ==, CHB_TINCTURE_VERT);
  g_assert_cmpint (design.quarters[2].n_groups, ==, 0);
  g_assert_cmpint (design.whole.groups[0].ordinary, ==, CHB_ORDINARY_BEND);
}

static void
test_wordings (void)
{
  static const char *const alike[][2] = {
    { "Argent, a chevron between three martlets sable", "ARG. A CHEV. BETW. 3 MARTLETS SA." },
    { "Argent, a fess sable between three mullets sable",
      "silver a fesse sable between iii molets of the same" },
    { "Gules, on a chief or two roses gules", "Gules; on a chief Or, 2 roses of the field." },
    { "Gules, on a chief or two roses gules", "Gules, a chief or charged with two roses of the first" },
    { "Or, on a fess vert a rose or", "Or, a fess vert, on the fess a rose or" },
    { "Or, two bars vert between two roses vert", "Or, two bars between as many roses vert" },
    { "Azure, three roundels or", "Azure, three bezants" },
    { "Or, two bars gules, in chief three roundels gules", "Or, two bars & three torteaux in chief" },
    { "Azure semy of fleurs-de-lis or", "azure semé-de-lys d’or" },
    { "Gules semy of crosses crosslet or, a lion or", "Gules crusilly and a lion rampant gold" },
    { "Or, 3 wolf's head sable", "Or, three wolves’ heads erased sable" },
    { "Chequy or and azure", "Checky, or and az." },
    { "Per pale or and vert", "Party or and vert" },
    { "Barry of six or and vert", "Barry or and vert" },
    { "Or, a cross formy gules", "Or, a cross gules patée" },
    { "Gules, three leopards or", "Gules, three lions pass. gard. or" },
    { "Or, a lion forked vert", "Or, a lion rampant vert, double-queued" },
    { "Or, eight martlets in orle gules", "Or, an orle of martlets gules" },
    { "Or, a raven sable", "Or, a raven proper" },
    { "Or, a label of five points azure", "Or (for Segrave), a label of 5 pendants azure" },
    { "Or, a fess gules, a crescent azure for difference", "Or, a fess gules, a crescent azure" },
    { "Or, impaling vert", "Per pale, dexter or; sinister vert" },
    { "Or, quartering vert", "Quarterly: 1st and 4th, or; 2nd and 3rd, vert" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (alike); i++)
    {
      ChbDesign one = understood (alike[i][0]), other = understood (alike[i][1]);
      ChbDesign unlike = understood (alike[(i + 2) % G_N_ELEMENTS (alike)][0]);

      if (!chb_design_equal (&one, &other) || chb_design_equal (&one, &unlike))
        g_error ("“%s” is misread", alike[i][1]);
    }
}

static void
test_doubts (void)
{
  static const char *const cases[][2] = {
    { "Argent, a cross engraield sable", "“engraield” is not understood. Did you mean “engrailed”?" },
    { "Or, a fess between three Ivashu sable", "“Ivashu” is not understood." },
    { "Or, a lion sejant gules, a gârgún vert", "“sejant” is not understood. “gârgún” is not understood." },
    { "Or, a fess", "“fess” needs a tincture." },
    { "Or, a fess counterchanged", "“fess” needs a tincture." },
    { "Or, a fess gules between", "Something is missing after “between”." },
    { "Or, a lion wavy gules", "“wavy” is not understood where it stands." },
    { "Or, a fess of the third", "“of the third” is not understood where it stands." },
    { "Or, twelve bars gules", "The shield has no room for “bars”." },
    { "Quarterly, 1 and 4 or", "Something is missing after “Quarterly”." },
  };
  ChbDesign design;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *doubts = chb_arms_describe_doubts (cases[i][0]);

      g_assert_cmpstr (doubts, ==, cases[i][1]);
    }
  g_assert_true (chb_arms_read (cases[1][0], &design, NULL, NULL));
  g_assert_cmpint (design.whole.groups[0].fill.first, ==, CHB_TINCTURE_SABLE);
}

static void
test_refusals (void)
{
  g_autofree char *endless = g_strdup_printf ("Or%*s", 199, "");
  const char *const cases[][2] = {
    { "", "begins with its field" },
    { "Argnet, a fess gules", "Did you mean “argent”?" },
    { "a lion gules", "begins with its field" },
    { "Per pale or", "Something is missing" },
    { "or//lion:gules:9", "neither a blazon nor" },
    { "Or \xff", "neither a blazon nor" },
    { endless, "limit of 200" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (chb_arms_check (cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_every_name_of_a_charge (void)
{
  g_assert_cmpint (chb_charges_count (), >=, 40);
  for (int number = 1; number <= chb_charges_count (); number++)
    {
      const ChbCharge *charge = chb_charge_get (number);

      if (charge->proper)
        g_assert_cmpint (chb_blazon_look_up (charge->proper).kind, ==, CHB_WORD_TINCTURE);
      for (GStrv name = charge->names; *name; name++)
        {
          g_autofree char *blazon =
              g_strdup_printf ("Or, 3 %s%s gules", *name, g_str_has_suffix (*name, "ox") ? "" : "s");

          g_assert_cmpstr (name_of (understood (blazon).whole.groups), ==, charge->names[0]);
        }
    }
}

static void
test_generated_coats (void)
{
  ChbRng rng = chb_rng_new (1, "test");

  for (guint i = 0; i < 1000; i++)
    {
      ChbCoat coat = chb_coat_roll (&rng);
      g_autofree char *plain = chb_coat_to_string (&coat);
      g_autofree char *code = i % 2 ? chb_arms_add_difference (plain, i / 2) : g_strdup (plain);
      g_autofree char *blazon = chb_arms_english_blazon (code), *again = chb_arms_tidy (blazon);
      ChbDesign design = understood (blazon);

      g_assert_cmpstr (again, ==, code);
      if (i % 2 && i / 2 % 63 < 9)
        {
          ChbTincture mark = design.whole.groups[design.whole.n_groups - 1].fill.first;

          g_assert_true (mark != coat.field && (!coat.ordinary || mark != coat.ordinary_tincture));
        }
      g_assert_true (chb_design_keeps_the_rule (&design));
    }
}

static void
test_differences (void)
{
  g_autoptr (GHashTable) sons = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *eldest = chb_arms_add_difference ("or/fess:gules/", 0);
  g_autofree char *grandson = chb_arms_add_difference (eldest, 1);
  g_autofree char *typed = chb_arms_add_difference ("Az., 3 garbs or.", 3);
  g_autofree char *full = g_strdup_printf ("Or,%*s", 190, "a fess gules");
  g_auto (GStrv) blazons = chb_test_blazons ();

  g_assert_cmpstr (eldest, ==, "or/fess:gules//label:azure");
  g_assert_cmpstr (grandson, ==,
                   "Or, a fess gules, a label azure for difference, a crescent vert for difference");
  g_assert_cmpstr (typed, ==, "Az., 3 garbs or, a martlet argent for difference");
  g_assert_null (chb_arms_add_difference (full, 0));
  for (guint son = 0; son < 63; son++)
    g_assert_true (g_hash_table_add (sons, chb_arms_add_difference ("or/fess:gules/", son)));
  for (guint i = 0; blazons[i]; i++)
    {
      g_autofree char *marked = chb_arms_add_difference (blazons[i], i);
      ChbPanel before = understood (blazons[i]).whole, after = understood (marked).whole;

      g_assert_cmpint (after.n_groups, ==, before.n_groups + 1);
      g_assert_cmpmem (after.groups, sizeof *after.groups * (gsize) before.n_groups, before.groups,
                       sizeof *before.groups * (gsize) before.n_groups);
      g_assert_cmpint (after.groups[before.n_groups].relation, ==, CHB_RELATION_FREE);
    }
}

static void
test_rule_of_tincture (void)
{
  static const char *const lawful[] = { "Ermine, a fess or", "Gules, a label azure",
                                        "Or, on a fess gules a bezant" };
  static const char *const frowned[] = { "Argent, a cross or", "Or, on a fess gules a hurt",
                                         "Vair, a fess vair", "Or, impaling vert a fess azure" };

  for (gsize i = 0; i < G_N_ELEMENTS (lawful); i++)
    g_assert_true (chb_design_keeps_the_rule ((ChbDesign[]){ understood (lawful[i]) }));
  for (gsize i = 0; i < G_N_ELEMENTS (frowned); i++)
    g_assert_false (chb_design_keeps_the_rule ((ChbDesign[]){ understood (frowned[i]) }));
}

static void
assert_whole (const ChbPanel *panel)
{
  g_assert_cmpint (MAX (panel->field.first, panel->field.second), <, CHB_TINCTURE_UNNAMED);
  for (int i = 0; i < panel->n_groups; i++)
    {
      const ChbChargeGroup *group = &panel->groups[i];

      g_assert_true (group->count >= 1 && group->count <= CHB_MOST_ALIKE);
      g_assert_true (!group->relation || (group->host >= 0 && group->host < i));
      g_assert_false (group->ordinary && group->charge);
      g_assert_cmpint (MAX (group->fill.first, group->fill.second), <, CHB_TINCTURE_UNNAMED);
    }
}

static void
test_any_text (void)
{
  g_auto (GStrv) blazons = chb_test_blazons ();
  ChbRng rng = chb_rng_new (1, "garble");
  int clear = 0, doubted = 0, refused = 0;

  for (int i = 0; i < 10000; i++)
    {
      g_autofree char *text = chb_test_garble_blazon (&rng, blazons);
      g_autofree char *remark = chb_arms_describe_doubts (text);
      g_autoptr (GError) error = NULL;
      ChbDesign design;
      ChbDoubts doubts;

      if (!chb_arms_read (text, &design, &doubts, &error))
        {
          g_assert_true (g_utf8_validate (error->message, -1, NULL));
          refused++;
          continue;
        }
      assert_whole (&design.whole);
      for (int j = 0; j < CHB_N_QUARTERS; j++)
        assert_whole (&design.quarters[j]);
      for (int j = 0; j < doubts.count; j++)
        {
          g_assert_true (doubts.at[j].start < doubts.at[j].end && doubts.at[j].end <= (int) strlen (text));
          g_assert_true (
              g_utf8_validate (text + doubts.at[j].start, doubts.at[j].end - doubts.at[j].start, NULL));
        }
      g_assert_cmpint (remark != NULL, ==, doubts.count > 0);
      ++*(remark ? &doubted : &clear);
    }
  g_assert_cmpint (MIN (clear, MIN (doubted, refused)), >, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blazon/medieval-arms-are-understood", test_corpus);
  g_test_add_func ("/blazon/has-lines-and-divisions", test_lines_and_divisions);
  g_test_add_func ("/blazon/puts-charges-on-between-and-in-chief", test_on_and_between);
  g_test_add_func ("/blazon/may-be-quartered", test_quartering);
  g_test_add_func ("/blazon/means-the-same-in-other-words", test_wordings);
  g_test_add_func ("/blazon/what-is-not-understood-is-pointed-out", test_doubts);
  g_test_add_func ("/blazon/is-refused-without-a-field", test_refusals);
  g_test_add_func ("/blazon/knows-every-name-of-a-charge", test_every_name_of_a_charge);
  g_test_add_func ("/blazon/of-a-generated-coat-gives-its-code", test_generated_coats);
  g_test_add_func ("/blazon/takes-a-mark-of-difference", test_differences);
  g_test_add_func ("/blazon/rule-of-tincture", test_rule_of_tincture);
  g_test_add_func ("/blazon/any-text-is-read-or-refused", test_any_text);
  return g_test_run ();
}
