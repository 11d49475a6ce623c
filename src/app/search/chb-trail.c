#include "app/search/chb-trail.h"

#define MOST_STEPS 100

struct _ChbTrail
{
  GArray *places[2]; /* by ChbWay, the nearest last */
};

static gboolean
is_same (ChbPlaceSeen a, ChbPlaceSeen b)
{
  return a.page == b.page && a.record == b.record;
}

ChbTrail *
chb_trail_new (void)
{
  ChbTrail *self = g_new (ChbTrail, 1);

  for (ChbWay way = CHB_BACK; way <= CHB_FORWARD; way++)
    self->places[way] = g_array_new (FALSE, FALSE, sizeof (ChbPlaceSeen));
  return self;
}

void
chb_trail_free (ChbTrail *self)
{
  g_array_unref (self->places[CHB_BACK]);
  g_array_unref (self->places[CHB_FORWARD]);
  g_free (self);
}

void
chb_trail_clear (ChbTrail *self)
{
  g_array_set_size (self->places[CHB_BACK], 0);
  g_array_set_size (self->places[CHB_FORWARD], 0);
}

void
chb_trail_add (ChbTrail *self, ChbPlaceSeen from, ChbPlaceSeen to)
{
  if (is_same (from, to))
    return;
  if (self->places[CHB_BACK]->len == MOST_STEPS)
    g_array_remove_index (self->places[CHB_BACK], 0);
  g_array_append_val (self->places[CHB_BACK], from);
  g_array_set_size (self->places[CHB_FORWARD], 0);
}

gboolean
chb_trail_leads (const ChbTrail *self, ChbWay way)
{
  return self->places[way]->len > 0;
}

gboolean
chb_trail_follow (ChbTrail *self, ChbWay way, const ChbCampaign *campaign, ChbPlaceSeen *place)
{
  GArray *places = self->places[way];

  while (places->len > 0)
    {
      ChbPlaceSeen next = g_array_index (places, ChbPlaceSeen, places->len - 1);

      g_array_set_size (places, places->len - 1);
      if (!is_same (next, *place) && (!next.record || chb_campaign_find (campaign, next.record)))
        {
          g_array_append_val (self->places[way == CHB_BACK ? CHB_FORWARD : CHB_BACK], *place);
          *place = next;
          return TRUE;
        }
    }
  return FALSE;
}
