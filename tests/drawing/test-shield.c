#include "drawing/chb-outline.h"
#include "drawing/chb-shield-painter.h"
#include "support/chb-test-blazons.h"

#define RIM 2
#define OR 0xF2C53D
#define ARGENT 0xFBFAF6
#define GULES 0xB8232B
#define AZURE 0x1F4E9E

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* At a height of 124, a pixel is one of the shield's units. */
static cairo_surface_t *
paint (const char *arms, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, height, height);
  cairo_t *cr = cairo_create (surface);

  chb_shield_paint (&(ChbBearing){ CHB_BEARING_COAT, arms }, cr, 0, 0, height);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static guint32
hue_at (cairo_surface_t *surface, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (surface)
              + (gsize) (y + RIM) * (gsize) cairo_image_surface_get_stride (surface)
              + (gsize) (x + RIM) * sizeof pixel,
          sizeof pixel);
  return pixel & 0xFFFFFF;
}

static void
test_tinctures_fall_in_their_places (void)
{
  static const struct
  {
    const char *arms;
    int x, y;
    guint32 hue;
  } cases[] = {
    { "Per pale or and gules", 25, 50, OR },
    { "Per pale or and gules", 75, 50, GULES },
    { "Per fess or and gules", 50, 90, GULES },
    { "Per bend or and gules", 80, 20, OR },
    { "Per bend sinister or and gules", 20, 20, OR },
    { "Quarterly or and gules", 70, 80, OR },
    { "Per saltire or and gules", 15, 54, GULES },
    { "Barry of four or and gules", 50, 25, OR },
    { "Barry of ten or and gules", 50, 17, GULES },
    { "Or, a bend gules", 15, 17, GULES },
    { "Or, a bend sinister gules", 15, 17, OR },
    { "Or, two bars gules", 50, 54, OR },
    { "Or, a cross voided gules", 50, 20, OR },
    { "Or, a canton gules", 18, 18, GULES },
    { "Or, a bend gules and a chief azure", 15, 17, AZURE },
    { "Or, a fess gules within a bordure azure", 6, 54, AZURE },
    { "Or, on a fess gules three plates", 20, 55, ARGENT },
    { "Or, a fess gules between three hurts", 50, 91, AZURE },
    { "Or, a fess gules, in chief three hurts", 50, 20, AZURE },
    { "Per pale or and gules, a roundel counterchanged", 35, 53, GULES },
    { "Per pale or and gules, a roundel counterchanged", 65, 53, OR },
    { "Or, a label azure", 50, 22, AZURE },
    { "Or, a label of four points azure", 50, 22, OR },
    { "Or, quartering gules a hurt", 75, 25, AZURE },
    { "Or, a fess gules between three basilisks azure", 27, 20, OR },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (cairo_surface_t) surface = paint (cases[i].arms, 124);

      if (hue_at (surface, cases[i].x, cases[i].y) != cases[i].hue)
        g_error ("%s: %06X at %d, %d", cases[i].arms, hue_at (surface, cases[i].x, cases[i].y), cases[i].x,
                 cases[i].y);
    }
}

static void
assert_looks_new (GHashTable *seen, const char *arms, int height)
{
  g_autoptr (cairo_surface_t) surface = paint (arms, height);
  gsize size = (gsize) cairo_image_surface_get_stride (surface) * (gsize) height;

  if (!g_hash_table_add (
          seen, g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface), size)))
    g_error ("%s looks like other arms", arms);
}

static void
test_different_arms_look_different (void)
{
  static const char *const manners[] = { "plain",    "engrailed", "invected",  "wavy",   "nebuly",
                                         "indented", "dancetty",  "embattled", "raguly", "dovetailed",
                                         "cotised",  "voided",    "couped" };
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) blazons = chb_test_blazons ();

  for (int i = 0; blazons[i]; i++)
    assert_looks_new (seen, blazons[i], 40);
  assert_looks_new (seen, "Purpure", 24);
  for (int charge = 1; charge <= chb_charges_count (); charge++)
    {
      g_autofree char *arms = g_strdup_printf ("Purpure, a %s or", chb_charge_get (charge)->names[0]);

      assert_looks_new (seen, arms, 24);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (manners); i++)
    {
      g_autofree char *arms = g_strdup_printf ("Purpure, a fess %s or", manners[i]);

      assert_looks_new (seen, arms, 24);
    }
}

static void
test_charges_keep_to_their_room (void)
{
  for (int number = 1; number <= chb_charges_count (); number++)
    {
      const ChbCharge *charge = chb_charge_get (number);

      for (guint i = 0; i < charge->strokes->len; i++)
        {
          const ChbStroke *stroke = &g_array_index (charge->strokes, ChbStroke, i);
          g_autoptr (ChbOutline) outline = chb_outline_new (stroke->path, stroke->copies);
          cairo_rectangle_t box = chb_outline_bounds (outline);

          if (MAX (-box.x, box.x + box.width) > 0.7 * charge->width
              || MAX (-box.y, box.y + box.height) > 0.7 * charge->height)
            g_error ("A stroke of the %s strays: %s", charge->names[0], stroke->path);
        }
    }
}

typedef struct
{
  GHashTable *defined, *wanted;
} Ids;

static void
on_element (GMarkupParseContext *context, const char *element, const char **keys, const char **values,
            gpointer data, GError **error)
{
  Ids *ids = data;

  for (int i = 0; keys[i]; i++)
    {
      g_assert_true (!strstr (values[i], "nan") && !strstr (values[i], "inf"));
      if (g_str_equal (keys[i], "id"))
        g_assert_true (g_hash_table_add (ids->defined, g_strdup (values[i])));
      else if (g_str_equal (keys[i], "href") || g_str_equal (keys[i], "clip-path"))
        g_hash_table_add (
            ids->wanted, g_strndup (strchr (values[i], '#') + 1, strcspn (strchr (values[i], '#') + 1, ")")));
    }
}

static void
test_whatever_is_read_is_painted (void)
{
  g_auto (GStrv) blazons = chb_test_blazons ();
  g_autoptr (GString) page = g_string_new ("<body>");
  g_autoptr (GHashTable) defined = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) wanted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Ids ids = { defined, wanted };
  const GMarkupParser parser = { on_element };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &ids, NULL);
  g_autoptr (GList) references = NULL;
  ChbRng rng = chb_rng_new (1, "paint");

  chb_shield_append_svg (
      &(ChbBearing){ CHB_BEARING_COAT, "Or, a </title><use href=\"#c999\"> & a lion gules" }, page);
  for (int i = 0; i < (g_test_thorough () ? 20000 : 600); i++)
    {
      g_autofree char *arms = chb_test_garble_blazon (&rng, blazons);

      if (!chb_arms_check (arms, NULL))
        continue;
      cairo_surface_destroy (paint (arms, 16));
      chb_shield_append_svg (&(ChbBearing){ CHB_BEARING_COAT, arms }, page);
    }
  chb_shield_append_svg_outlines (page);
  g_string_append (page, "</body>");
  g_assert_true (g_markup_parse_context_parse (context, page->str, (gssize) page->len, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  references = g_hash_table_get_keys (wanted);
  g_assert_nonnull (references);
  for (const GList *each = references; each; each = each->next)
    g_assert_true (g_hash_table_contains (defined, each->data));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shield/tinctures-fall-in-their-places", test_tinctures_fall_in_their_places);
  g_test_add_func ("/shield/different-arms-look-different", test_different_arms_look_different);
  g_test_add_func ("/shield/charges-keep-to-their-room", test_charges_keep_to_their_room);
  g_test_add_func ("/shield/whatever-is-read-is-painted", test_whatever_is_read_is_painted);
  return g_test_run ();
}
