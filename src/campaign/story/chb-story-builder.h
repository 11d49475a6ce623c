/* A story while it is being gathered: which records belong to it, and the line that each goes into. */
#pragma once

#include "campaign/story/chb-story-line.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-deed.h"

typedef struct
{
  const ChbCampaign *campaign;
  const ChbViewer *viewer;
  int night;
  ChbMark from, to;
  ChbDate first, last; /* of the year that it keeps to */
  GPtrArray *lines;
} ChbStoryBuilder;

ChbStoryBuilder chb_story_builder_begin (const ChbCampaign *campaign, guint night, int year,
                                         const ChbViewer *viewer);
void chb_story_builder_clear (ChbStoryBuilder *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbStoryBuilder, chb_story_builder_clear)

/* Whether a bout, a deed, a wound, a ransom or a transfer of that date came about within it. */
gboolean chb_story_builder_covers (const ChbStoryBuilder *self, gconstpointer record, ChbDate date);
/* Whether that day dawned within it. */
gboolean chb_story_builder_covers_dawn (const ChbStoryBuilder *self, ChbDate date);
/* The same for a record of that day whose @night is from chb_night_begun_today(). */
gboolean chb_story_builder_covers_day (const ChbStoryBuilder *self, ChbDate date, int night);
/* Whether the viewer knew him as a player character when @record came about. @person may be NULL. */
gboolean chb_story_builder_follows (const ChbStoryBuilder *self, const ChbKnight *person,
                                    gconstpointer record);
/* A person or an account, as he was known when @record came about. */
const char *chb_story_builder_name (const ChbStoryBuilder *self, ChbId account, gconstpointer record);

/* His line in an event, which is begun if there is none. */
ChbStoryLine *chb_story_builder_line_in (ChbStoryBuilder *self, const ChbKnight *person, const ChbBout *bout);
/* His line in the event that caused @record, if the day has one for anybody, or else that for the day. */
ChbStoryLine *chb_story_builder_line_for (ChbStoryBuilder *self, const ChbKnight *person,
                                          gconstpointer record, ChbDate date);
/* A line that is a whole sentence, which it takes. */
ChbStoryLine *chb_story_builder_add_sentence (ChbStoryBuilder *self, ChbDate date, const ChbEvent *event,
                                              char *text);

/* The id of whoever had a horse on the morning of that day. */
ChbId chb_master_on (gconstpointer horse, ChbDate date);

/* Moves a moment on to when a deed, a wound, a ransom or a transfer was made. */
void chb_moment_include (ChbMark *moment, gconstpointer record);

/* A challenge between two that is over: one sentence has the winner and the stake. */
gboolean chb_is_told_by_its_result (const ChbEvent *event);

/* The parts of a player character's story. Bouts come first, since they begin the events' lines. */
void chb_tell_his_bouts (ChbStoryBuilder *builder, const ChbKnight *person);
void chb_tell_his_title (ChbStoryBuilder *builder, const ChbKnight *person, const ChbBout *bout);
void chb_tell_his_refusal (ChbStoryBuilder *builder, const ChbKnight *person, const ChbDeed *deed);
void chb_tell_his_wounds (ChbStoryBuilder *builder, const ChbKnight *person);
/* A wound that is infected, or lasting harm that comes or goes. */
void chb_tell_his_health (ChbStoryBuilder *builder, const ChbKnight *person, const ChbDeed *deed);
void chb_tell_his_captures (ChbStoryBuilder *builder, const ChbKnight *person);
void chb_tell_his_dealings (ChbStoryBuilder *builder, const ChbKnight *person);
