/* Who refers to a record: sorted by id, once for each reference. An old knight has hundreds, so the ids are
 * kept here, where a search need not visit the records, and a walk remembers where it stands. */
#include "model/store/chb-record-private.h"

typedef struct
{
  ChbId id;
  ChbRecord *record;
} Link;

struct _ChbReferrers
{
  guint count, room;
  guint last_found;
  Link links[];
};

static ChbReferrers *
referrers_of (gconstpointer record)
{
  return ((const ChbRecord *) record)->referrers;
}

static gboolean
is_first_from (const ChbReferrers *self, guint position, ChbId id)
{
  return position <= self->count && (position == 0 || self->links[position - 1].id < id)
         && (position == self->count || self->links[position].id >= id);
}

/* The position of the first whose id is at least @id. */
static guint
search (ChbReferrers *self, ChbId id)
{
  guint low = 0, high = self ? self->count : 0;

  if (high == 0 || self->links[high - 1].id < id)
    return high;
  if (is_first_from (self, self->last_found + 1, id))
    return ++self->last_found;
  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (self->links[middle].id < id)
        low = middle + 1;
      else
        high = middle;
    }
  return self->last_found = low;
}

void
chb_record_link (ChbRecord *self, ChbRecord *referrer)
{
  ChbReferrers *list = self->referrers;
  guint position = search (list, referrer->id), count = list ? list->count : 0;

  if (!list || count == list->room)
    {
      guint room = count + count / 2 + 2;

      list = self->referrers = g_realloc (list, sizeof (ChbReferrers) + room * sizeof (Link));
      *list = (ChbReferrers){ count, room, position };
    }
  memmove (list->links + position + 1, list->links + position, (list->count++ - position) * sizeof (Link));
  list->links[position] = (Link){ referrer->id, referrer };
}

void
chb_record_unlink (ChbRecord *self, ChbRecord *referrer)
{
  ChbReferrers *list = self->referrers;
  guint position = search (list, referrer->id);

  memmove (list->links + position, list->links + position + 1, (--list->count - position) * sizeof (Link));
}

gpointer
chb_record_next_referrer_of_any_kind (gconstpointer record, ChbId after)
{
  ChbReferrers *list = referrers_of (record);
  guint next = search (list, after + 1);

  return list && next < list->count ? list->links[next].record : NULL;
}

gpointer
chb_record_next_referrer (gconstpointer record, ChbId after)
{
  ChbReferrers *list = referrers_of (record);
  guint next = search (list, after + 1);

  return list && next < list->count && CHB_ID_LETTER (list->links[next].id) == CHB_ID_LETTER (after)
             ? list->links[next].record
             : NULL;
}

gpointer
chb_record_previous_referrer (gconstpointer record, ChbId before)
{
  ChbReferrers *list = referrers_of (record);
  guint next = search (list, before);

  return next > 0 && CHB_ID_LETTER (list->links[next - 1].id) == CHB_ID_LETTER (before)
             ? list->links[next - 1].record
             : NULL;
}

gpointer
chb_records_next_referrer (gconstpointer one, gconstpointer other, ChbId after)
{
  ChbReferrers *first = referrers_of (one), *second = referrers_of (other);
  guint i = search (first, after + 1), j = search (second, after + 1);

  while (first && second && i < first->count && j < second->count
         && CHB_ID_LETTER (first->links[i].id) == CHB_ID_LETTER (after))
    if (first->links[i].id < second->links[j].id)
      i++;
    else if (first->links[i].id > second->links[j].id)
      j++;
    else
      return first->links[i].record;
  return NULL;
}

guint
chb_record_count_referrers (gconstpointer record, ChbKind kind)
{
  return search (referrers_of (record), CHB_ID (kind + 1, 0))
         - search (referrers_of (record), CHB_ID (kind, 0));
}

gpointer
chb_record_nth_referrer (gconstpointer record, ChbKind kind, guint index)
{
  ChbReferrers *list = referrers_of (record);

  return list && index < chb_record_count_referrers (record, kind)
             ? list->links[search (list, CHB_ID (kind, 0)) + index].record
             : NULL;
}
