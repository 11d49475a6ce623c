/* A story while it is being gathered: which records belong to it, and the passage that each goes into. */
#pragma once

#include "campaign/story/chb-passage.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-deed.h"

typedef struct
{
  const ChbCampaign *campaign;
  const ChbViewer *viewer;
  int night;
  ChbMark from, to;
  ChbDate first, last; /* of the year that it keeps to */
  GPtrArray *passages;
} ChbTelling;

ChbTelling chb_telling_begin (const ChbCampaign *campaign, guint night, int year, const ChbViewer *viewer);
void chb_telling_clear (ChbTelling *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChbTelling, chb_telling_clear)

/* Whether a bout, a deed, a wound, a ransom or a transfer of that date came about within it. */
gboolean chb_telling_covers (const ChbTelling *self, gconstpointer record, ChbDate date);
/* Whether that day dawned within it. */
gboolean chb_telling_covers_dawn (const ChbTelling *self, ChbDate date);
/* The same for a record of that day whose @night is from chb_night_begun_today(). */
gboolean chb_telling_covers_day (const ChbTelling *self, ChbDate date, int night);
/* Whether the viewer knew him as a player character when @record came about. @person may be NULL. */
gboolean chb_telling_follows (const ChbTelling *self, const ChbKnight *person, gconstpointer record);
/* A person or an account, as he was known when @record came about. */
const char *chb_telling_name (const ChbTelling *self, ChbId account, gconstpointer record);

/* His passage in an event, which is begun if there is none. */
ChbPassage *chb_telling_passage_in (ChbTelling *self, const ChbKnight *person, const ChbBout *bout);
/* His passage in the event that caused @record, if the day has one for anybody, or else that for the day. */
ChbPassage *chb_telling_passage_for (ChbTelling *self, const ChbKnight *person, gconstpointer record,
                                     ChbDate date);
/* A passage that is a whole sentence, which it takes. */
ChbPassage *chb_telling_add_sentence (ChbTelling *self, ChbDate date, const ChbEvent *event, char *text);

/* The id of whoever had a horse on the morning of that day. */
ChbId chb_master_on (gconstpointer horse, ChbDate date);

/* Moves a moment on to when a deed, a wound, a ransom or a transfer was made. */
void chb_moment_include (ChbMark *moment, gconstpointer record);

/* A challenge between two that is over: one sentence has the winner and the stake. */
gboolean chb_is_told_by_its_result (const ChbEvent *event);

/* The parts of a player character's story. Bouts come first, since they begin the events' passages. */
void chb_tell_his_bouts (ChbTelling *telling, const ChbKnight *person);
void chb_tell_his_title (ChbTelling *telling, const ChbKnight *person, const ChbBout *bout);
void chb_tell_his_refusal (ChbTelling *telling, const ChbKnight *person, const ChbDeed *deed);
void chb_tell_his_wounds (ChbTelling *telling, const ChbKnight *person);
/* A wound that is infected, or lasting harm that comes or goes. */
void chb_tell_his_health (ChbTelling *telling, const ChbKnight *person, const ChbDeed *deed);
void chb_tell_his_captures (ChbTelling *telling, const ChbKnight *person);
void chb_tell_his_dealings (ChbTelling *telling, const ChbKnight *person);
