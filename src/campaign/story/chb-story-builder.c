#include "campaign/story/chb-story-builder.h"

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
has_event (const ChbStoryBuilder *self, const ChbEvent *event, ChbDate date)
{
  for (guint i = 0; i < self->lines->len; i++)
    if (((ChbStoryLine *) self->lines->pdata[i])->event == event
        && ((ChbStoryLine *) self->lines->pdata[i])->date == date)
      return TRUE;
  return FALSE;
}

static ChbStoryLine *
find_line (ChbStoryBuilder *self, const ChbKnight *person, const ChbEvent *event, ChbDate date,
           gconstpointer record)
{
  ChbViewer then = chb_viewer_at (self->viewer, record);
  ChbStoryLine *line;

  for (guint i = 0; i < self->lines->len; i++)
    {
      line = self->lines->pdata[i];
      if (line->person == person && line->event == event && line->date == date)
        return line;
    }
  g_ptr_array_add (self->lines, line = chb_story_line_new (date, event, person, &then));
  return line;
}

ChbStoryBuilder
chb_story_builder_begin (const ChbCampaign *campaign, guint night, int year, const ChbViewer *viewer)
{
  const ChbNight *before = night > 0 ? chb_night_nth (campaign, night - 1) : NULL,
                 *own = chb_night_nth (campaign, night);

  return (ChbStoryBuilder){ campaign,
                            viewer,
                            (int) night,
                            before ? before->mark : (ChbMark){ 0 },
                            own ? own->mark : chb_mark_now (campaign),
                            year ? chb_date (year, 1, 1) : 0,
                            year ? chb_date (year, 1, 1) + CHB_DAYS_IN_YEAR - 1 : CHB_LAST_DATE,
                            g_ptr_array_new_with_free_func ((GDestroyNotify) chb_story_line_free) };
}

void
chb_story_builder_clear (ChbStoryBuilder *self)
{
  g_ptr_array_unref (self->lines);
}

gboolean
chb_story_builder_covers (const ChbStoryBuilder *self, gconstpointer record, ChbDate date)
{
  ChbMark from = self->from, to = self->to;
  const int *after = serial_in (&from, record), *last = serial_in (&to, record);
  int serial = (int) CHB_ID_SERIAL (chb_id (record));

  return date >= self->first && date <= self->last
         && (after && last ? serial > *after && serial <= *last
                           : ((const ChbBout *) record)->night == self->night);
}

gboolean
chb_story_builder_covers_dawn (const ChbStoryBuilder *self, ChbDate date)
{
  return date > self->from.date && date <= self->to.date && date >= self->first && date <= self->last;
}

gboolean
chb_story_builder_covers_day (const ChbStoryBuilder *self, ChbDate date, int night)
{
  return night > 0 ? night == self->night && date >= self->first && date <= self->last
                   : chb_story_builder_covers_dawn (self, date);
}

gboolean
chb_story_builder_follows (const ChbStoryBuilder *self, const ChbKnight *person, gconstpointer record)
{
  ChbViewer then;

  if (!person || !person->player)
    return FALSE;
  then = chb_viewer_at (self->viewer, record);
  return chb_viewer_knows_as_player (&then, person);
}

const char *
chb_story_builder_name (const ChbStoryBuilder *self, ChbId account, gconstpointer record)
{
  ChbViewer then = chb_viewer_at (self->viewer, record);

  return chb_viewer_styled_name_of (&then, self->campaign, account);
}

ChbStoryLine *
chb_story_builder_line_in (ChbStoryBuilder *self, const ChbKnight *person, const ChbBout *bout)
{
  ChbStoryLine *line = find_line (self, person, chb_parent (bout), bout->date, bout);

  line->about = chb_id (bout);
  return line;
}

ChbStoryLine *
chb_story_builder_line_for (ChbStoryBuilder *self, const ChbKnight *person, gconstpointer record,
                            ChbDate date)
{
  const ChbEvent *event = event_behind (record);
  ChbStoryLine *line = find_line (self, person, has_event (self, event, date) ? event : NULL, date, record);

  chb_moment_include (&line->moment, record);
  return line;
}

ChbStoryLine *
chb_story_builder_add_sentence (ChbStoryBuilder *self, ChbDate date, const ChbEvent *event, char *text)
{
  ChbStoryLine *line = chb_story_line_new (date, event, NULL, self->viewer);

  line->text = text;
  g_ptr_array_add (self->lines, line);
  return line;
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
