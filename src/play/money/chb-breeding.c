#include "play/money/chb-breeding.h"

#include "model/store/chb-change.h"
#include "play/chb-names.h"

#define YEARS_OF_YOUTH 5

static ChbRng
stream (const ChbHorse *horse, const char *purpose)
{
  return chb_rng_branch (chb_rng_new (chb_campaign_of (horse)->seed, purpose), chb_id (horse));
}

/* Foals come in spring. */
static void
set_age (ChbHorse *horse, int years_ridden)
{
  int year =
      chb_date_year (chb_campaign_of (horse)->today) - chb_tables_of (horse)->stable.ridden - years_ridden;

  CHB_SET (horse, born, chb_date (year, 2, 1));
}

ChbHorse *
chb_horse_breed (ChbCampaign *campaign, const ChbGear *kind)
{
  ChbHorse *self = CHB_ADD (ChbHorse, campaign, NULL);
  ChbRng rng = stream (self, "horse");
  g_autofree char *name = chb_name_horse (&rng);

  CHB_SET_TEXT (&self->possession, kind, kind->row.key);
  CHB_SET_TEXT (&self->possession, name, name);
  CHB_SET (self, load, kind->load);
  CHB_SET (self, initiative, kind->initiative);
  CHB_SET (self, endurance, kind->endurance);
  CHB_SET (self, dodge, kind->dodge);
  chb_horse_fill_in (self);
  return self;
}

void
chb_horse_fill_in (ChbHorse *self)
{
  static const ChbHorseColour colours[] = { CHB_HORSE_BAY,      CHB_HORSE_BAY,      CHB_HORSE_BAY,
                                            CHB_HORSE_CHESTNUT, CHB_HORSE_CHESTNUT, CHB_HORSE_GREY,
                                            CHB_HORSE_GREY,     CHB_HORSE_BLACK,    CHB_HORSE_BLACK,
                                            CHB_HORSE_DUN,      CHB_HORSE_ROAN,     CHB_HORSE_PIEBALD };
  ChbRng rng = stream (self, "horse's looks");
  int colour = chb_rng_die (&rng, G_N_ELEMENTS (colours)) - 1, years = chb_rng_die (&rng, YEARS_OF_YOUTH) - 1;
  /* War-horses are mostly stallions. */
  gboolean is_entire = chb_possession_role (self) == CHB_ROLE_WAR_HORSE && chb_rng_die (&rng, 3) > 1;

  if (self->born == 0)
    set_age (self, years);
  if (self->sex == CHB_HORSE_UNSEXED)
    CHB_SET (self, sex,
             is_entire                    ? CHB_HORSE_STALLION
             : chb_rng_die (&rng, 2) == 1 ? CHB_HORSE_GELDING
                                          : CHB_HORSE_MARE);
  if (self->colour == CHB_HORSE_UNTOLD)
    CHB_SET (self, colour, colours[colour]);
}

/* Within the range of its field. */
static void
shift (ChbHorse *horse, const int *figure, int by)
{
  const ChbField *field = chb_record_field (horse, figure);

  chb_set_field (horse, field, (ChbValue){ .number = CLAMP (*figure + by, field->min, field->max) });
}

void
chb_horse_vary (ChbHorse *self)
{
  ChbRng rng = stream (self, "horse's figures");

  shift (self, &self->initiative, chb_rng_dice (&rng, 2, 6) - 7);
  shift (self, &self->endurance, chb_rng_die (&rng, 5) - 3);
  shift (self, &self->dodge, chb_rng_dice (&rng, 2, 6) - 7);
}

void
chb_stable_vary (const ChbKnight *owner)
{
  const struct ChbHorseFigures *figures = &chb_tables_of (owner)->stable;

  CHB_FOREACH_OF (ChbHorse, horse, owner)
    {
      ChbRng rng = stream (horse, "horse's age");

      chb_horse_vary (horse);
      set_age (horse, chb_rng_die (&rng, MIN (figures->pasture, figures->oldest) - figures->ridden) - 1);
    }
}
