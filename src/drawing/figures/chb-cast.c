#include "drawing/figures/chb-cast.h"

#include "play/people/chb-fighter-builder.h"
#include "play/people/chb-portraits.h"
#include "play/people/chb-weapon-figure.h"
#include "rules/contest/chb-line.h"

static const ChbHorseCoat coats[] = {
  [CHB_HORSE_BAY] = { 0x9A5630, 0x2E2420, 0x3C2E28, TRUE },
  [CHB_HORSE_CHESTNUT] = { 0xC0712F, 0xE8C88A, 0xF4ECDA, TRUE },
  [CHB_HORSE_GREY] = { 0xEEEDE8, 0xAEB0B4, 0xC8C9CB, FALSE },
  [CHB_HORSE_BLACK] = { 0x55505A, 0x28242A, 0x55505A, FALSE },
  [CHB_HORSE_DUN] = { 0xD6B176, 0x3A2C24, 0x54423A, FALSE },
  [CHB_HORSE_ROAN] = { 0xB58E82, 0x5E3428, 0x7A4A3A, TRUE },
  [CHB_HORSE_PIEBALD] = { 0xF2EFE8, 0x28242A, 0x45414A, FALSE, TRUE },
};

static ChbHorseCoat
coat_of (const ChbViewer *viewer, const ChbBout *bout, ChbSide side)
{
  const ChbKnight *person = chb_bout_person (bout, side);
  const ChbHorse *horse = bout->mount[side] ? CHB_FIND (ChbHorse, chb_campaign_of (bout), bout->mount[side])
                                            : chb_knight_horse (person);

  if (!chb_viewer_knows (viewer, person) || (horse && !chb_viewer_knows_horse (viewer, horse)))
    return coats[CHB_HORSE_BLACK];
  if (horse && horse->colour == CHB_HORSE_UNTOLD)
    return coats[CHB_HORSE_BAY + CHB_ID_SERIAL (chb_id (horse)) % (CHB_HORSE_ROAN - CHB_HORSE_BAY)];
  return coats[horse ? horse->colour : CHB_HORSE_BAY];
}

/* By the name of its skill, or else by what it strikes with. */
static ChbWeaponShape
shape_of (const ChbWeapon *weapon)
{
  static const struct
  {
    const char *word;
    ChbWeaponShape shape;
  } words[] = { { "axe", CHB_SHAPE_AXE },     { "flail", CHB_SHAPE_FLAIL }, { "dagger", CHB_SHAPE_DAGGER },
                { "spear", CHB_SHAPE_SPEAR }, { "pole", CHB_SHAPE_SPEAR },  { "sword", CHB_SHAPE_SWORD } };
  ChbGear gear = chb_weapon_figures (weapon);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (strstr (gear.skill, words[i].word))
      return words[i].shape;
  if (gear.edge > 0 || gear.role == CHB_ROLE_BLUNTED_SWORD)
    return CHB_SHAPE_SWORD;
  return gear.point > gear.blunt ? CHB_SHAPE_SPEAR : CHB_SHAPE_MACE;
}

ChbCast *
chb_cast_new (const ChbViewer *viewer, const ChbBout *bout, const GArray *lines)
{
  const ChbEvent *event = chb_parent (bout);
  ChbCast *self = g_new0 (ChbCast, 1);

  self->begins_on_foot = event->terms.form == CHB_FORM_FOOT;
  self->weapons = g_hash_table_new (NULL, NULL);
  CHB_FOREACH_SIDE (side)
    if (chb_bout_person (bout, side))
      {
        chb_livery_init (&self->look[side].livery, chb_viewer_bearing (viewer, chb_bout_person (bout, side)));
        self->look[side].livery.is_for_war = event->terms.arms == CHB_ARMS_OF_WAR;
        self->look[side].coat = coat_of (viewer, bout, side);
      }
  for (guint i = 0; i < lines->len; i++)
    {
      int figure = g_array_index (lines, ChbLine, i).figures.n[0];
      const ChbWeapon *weapon = chb_weapon_from_figure (chb_campaign_of (bout), figure);

      if (weapon)
        g_hash_table_insert (self->weapons, GINT_TO_POINTER (figure), GINT_TO_POINTER (shape_of (weapon)));
    }
  return self;
}

void
chb_cast_free (ChbCast *self)
{
  CHB_FOREACH_SIDE (side)
    chb_livery_clear (&self->look[side].livery);
  g_hash_table_unref (self->weapons);
  g_free (self);
}

ChbWeaponShape
chb_cast_weapon (const ChbCast *self, int figure)
{
  switch (figure)
    {
    case CHB_SKILL_BROADSWORD:
      return CHB_SHAPE_SWORD;
    case CHB_SKILL_MACE:
      return CHB_SHAPE_MACE;
    case CHB_SKILL_SPEAR:
      return CHB_SHAPE_SPEAR;
    default:
      return (ChbWeaponShape) GPOINTER_TO_INT (g_hash_table_lookup (self->weapons, GINT_TO_POINTER (figure)));
    }
}
