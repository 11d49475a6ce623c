/* Dated lines of news, in words: what the recaps, the chronicles and the list of loose ends are made of. */
#pragma once

#include "model/records/chb-debt.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-ransom.h"
#include "play/chb-viewer.h"

typedef enum
{
  CHB_TOPIC_REMINDERS,
  CHB_TOPIC_DEATHS,
  CHB_TOPIC_TOURNAMENT,
  CHB_TOPIC_BATTLES,
  CHB_TOPIC_BOUTS,
  CHB_TOPIC_MONEY,
  CHB_TOPIC_WOUNDS,
  CHB_TOPIC_PEOPLE,
} ChbTopic;

extern const ChbTerm chb_topics[];

typedef struct
{
  ChbTopic topic;
  ChbDate date; /* 0 for a line that sums up many days */
  char *text;
  ChbId about; /* the record to turn to, if any */
} ChbNewsItem;

/* Of ChbNewsItem. */
GArray *chb_news_new (void);

/* Takes the text. */
void chb_news_add (GArray *news, ChbTopic topic, ChbDate date, gconstpointer about, char *text);

void chb_news_sort_by_topic (GArray *news);
void chb_news_sort_by_date (GArray *news);

gboolean chb_is_death_of_a_person (const ChbDeed *deed);
/* A player character, someone starred, or a horse of theirs: those who are named where the crowd is counted.
 */
gboolean chb_is_notable (gconstpointer person_or_horse);
gboolean chb_ransom_is_notable (const ChbRansom *ransom);

/* The same for this viewer. To the players, being singled out would give away a disguise or a star. */
gboolean chb_viewer_singles_out (const ChbViewer *self, gconstpointer person_or_horse);
gboolean chb_viewer_singles_out_ransom (const ChbViewer *self, const ChbRansom *ransom);

/* Each of these adds one line. */
void chb_tell_of_deed (GArray *news, const ChbViewer *viewer, const ChbDeed *deed);
void chb_tell_of_favour (GArray *news, const ChbViewer *viewer, const ChbEntry *entry);
void chb_tell_of_wound (GArray *news, const ChbViewer *viewer, const ChbInjury *injury);
void chb_tell_of_capture (GArray *news, const ChbViewer *viewer, const ChbRansom *ransom);

/* Of a ChbDebt or a ChbRansom: who owes what to whom, dated the day that it is due. */
void chb_tell_of_debt (GArray *news, const ChbViewer *viewer, gconstpointer debt);
