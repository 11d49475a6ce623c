#include "campaign/story/chb-telling.h"

#include "model/records/chb-deed.h"
#include "play/chb-titles.h"

/* A file may hold causes that go round in a ring. */
#define LONGEST_CHAIN 6

/* NULL for a kind that a mark does not count. */
static int *
serial_in (ChbMark *mark, gconstpointer record)
{
  switch (chb_kind (record))
    {
    case CHB_KIND_DEED:
      return &mark->deeds;
    case CHB_KIND_INJURY:
      return &mark->injuries;
    case CHB_KIND_RANSOM:
      return &mark->ransoms;
    case CHB_KIND_TRANSFER:
      return &mark->transfers;
    default:
      return NULL;
    }
}

static const ChbEvent *
event_behind (gconstpointer record)
{
  for (int step = 0; record && chb_kind (record) != CHB_KIND_EVENT && step < LONGEST_CHAIN; step++)
    {
      const ChbField *cause = chb_fields_find (chb_record_info (record)->fields, "cause");

      record =
          cause ? chb_campaign_find (chb_campaign_of (record), (ChbId) chb_field_get (cause, record).number)
                : chb_parent (record);
    }
  return chb_kind (record) == CHB_KIND_EVENT ? record : NULL;
}

static gboolean
has_event (const ChbTelling *self, const ChbEvent *event, ChbDate date)
{
  for (guint i = 0; i < self->passages->len; i++)
    if (((ChbPassage *) self->passages->pdata[i])->event == event
        && ((ChbPassage *) self->passages->pdata[i])->date == date)
      return TRUE;
  return FALSE;
}

static ChbPassage *
find_passage (ChbTelling *self, const ChbKnight *person, const ChbEvent *event, ChbDate date,
              gconstpointer record)
{
  ChbViewer then = chb_viewer_at (self->viewer, record);
  ChbPassage *passage;

  for (guint i = 0; i < self->passages->len; i++)
    {
      passage = self->passages->pdata[i];
      if (passage->person == person && passage->event == event && passage->date == date)
        return passage;
    }
  g_ptr_array_add (self->passages, passage = chb_passage_new (date, event, person, &then));
  return passage;
}

ChbTelling
chb_telling_begin (const ChbCampaign *campaign, guint night, int year, const ChbViewer *viewer)
{
  const ChbNight *before = night > 0 ? chb_night_nth (campaign, night - 1) : NULL,
                 *own = chb_night_nth (campaign, night);

  return (ChbTelling){ campaign,
                       viewer,
                       (int) night,
                       before ? before->mark : (ChbMark){ 0 },
                       own ? own->mark : chb_mark_now (campaign),
                       year ? chb_date (year, 1, 1) : 0,
                       year ? chb_date (year, 1, 1) + CHB_DAYS_IN_YEAR - 1 : CHB_LAST_DATE,
                       g_ptr_array_new_with_free_func ((GDestroyNotify) chb_passage_free) };
}

void
chb_telling_clear (ChbTelling *self)
{
  g_ptr_array_unref (self->passages);
}

gboolean
chb_telling_covers (const ChbTelling *self, gconstpointer record, ChbDate date)
{
  ChbMark from = self->from, to = self->to;
  const int *after = serial_in (&from, record), *last = serial_in (&to, record);
  int serial = (int) CHB_ID_SERIAL (chb_id (record));

  return date >= self->first && date <= self->last
         && (after && last ? serial > *after && serial <= *last
                           : ((const ChbBout *) record)->night == self->night);
}

gboolean
chb_telling_covers_dawn (const ChbTelling *self, ChbDate date)
{
  return date > self->from.date && date <= self->to.date && date >= self->first && date <= self->last;
}

gboolean
chb_telling_covers_day (const ChbTelling *self, ChbDate date, int night)
{
  return night > 0 ? night == self->night && date >= self->first && date <= self->last
                   : chb_telling_covers_dawn (self, date);
}

gboolean
chb_telling_follows (const ChbTelling *self, const ChbKnight *person, gconstpointer record)
{
  ChbViewer then;

  if (!person || !person->player)
    return FALSE;
  then = chb_viewer_at (self->viewer, record);
  return chb_viewer_knows_as_player (&then, person);
}

const char *
chb_telling_name (const ChbTelling *self, ChbId account, gconstpointer record)
{
  ChbViewer then = chb_viewer_at (self->viewer, record);

  return chb_viewer_styled_name_of (&then, self->campaign, account);
}

ChbPassage *
chb_telling_passage_in (ChbTelling *self, const ChbKnight *person, const ChbBout *bout)
{
  ChbPassage *passage = find_passage (self, person, chb_parent (bout), bout->date, bout);

  passage->about = chb_id (bout);
  return passage;
}

ChbPassage *
chb_telling_passage_for (ChbTelling *self, const ChbKnight *person, gconstpointer record, ChbDate date)
{
  const ChbEvent *event = event_behind (record);
  ChbPassage *passage =
      find_passage (self, person, has_event (self, event, date) ? event : NULL, date, record);

  chb_moment_include (&passage->moment, record);
  return passage;
}

ChbPassage *
chb_telling_add_sentence (ChbTelling *self, ChbDate date, const ChbEvent *event, char *text)
{
  ChbPassage *passage = chb_passage_new (date, event, NULL, self->viewer);

  passage->text = text;
  g_ptr_array_add (self->passages, passage);
  return passage;
}

ChbId
chb_master_on (gconstpointer horse, ChbDate date)
{
  CHB_FOREACH_OF (ChbDeed, deed, horse)
    if (deed->what == CHB_DEED_NEW_OWNER && deed->date >= date)
      return deed->from;
  return chb_id (chb_parent (horse));
}

void
chb_moment_include (ChbMark *moment, gconstpointer record)
{
  int *serial = serial_in (moment, record);

  if (serial)
    *serial = MAX (*serial, (int) CHB_ID_SERIAL (chb_id (record)));
}
