/* Dated lines of news, in words: what the recaps, the chronicles and the list of loose ends are made of. */
#pragma once

#include "campaign/lives/chb-prominence.h"
#include "model/records/chb-debt.h"
#include "model/records/chb-deed.h"
#include "model/records/chb-entry.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-ransom.h"
#include "play/chb-viewer.h"

typedef enum
{
  CHB_TOPIC_DECISIONS,
  CHB_TOPIC_REMINDERS,
  CHB_TOPIC_STORY,
  CHB_TOPIC_DEATHS,
  CHB_TOPIC_HEIRS,
  CHB_TOPIC_TOURNAMENT,
  CHB_TOPIC_BATTLES,
  CHB_TOPIC_BOUTS,
  CHB_TOPIC_MONEY,
  CHB_TOPIC_WOUNDS,
  CHB_TOPIC_PEOPLE,
} ChbTopic;

extern const ChbTerm chb_topics[];

/* The counts that lines go behind, if they are about the crowd or already summed up. */
typedef enum
{
  CHB_FOLD_NONE,
  CHB_FOLD_DEATHS,
  CHB_FOLD_HEIRS,
  CHB_FOLD_WRITE_OFFS,
  CHB_FOLD_RETIREMENTS,
  CHB_FOLD_ARRIVALS,
  CHB_FOLD_BOUTS,
  CHB_N_FOLDS
} ChbFold;

typedef struct
{
  ChbTopic topic;
  ChbDate date; /* 0 for a line that sums up many days */
  char *text;
  ChbId about;     /* the record to turn to, if any */
  ChbFold fold;    /* until chb_news_fold() */
  GArray *details; /* of a count: the lines behind it. Otherwise NULL */
} ChbNewsItem;

/* Of ChbNewsItem. */
GArray *chb_news_new (void);

/* Takes the text. */
void chb_news_add (GArray *news, ChbTopic topic, ChbDate date, gconstpointer about, char *text);

/* The line that was last added goes behind that count. */
void chb_news_mark_last (GArray *news, ChbFold fold);
/* Moves each fold's lines to the end, and behind a count if there are several. */
void chb_news_fold (GArray *news);

void chb_news_sort_by_topic (GArray *news);
void chb_news_sort_by_date (GArray *news);

gboolean chb_is_death_of_a_person (const ChbDeed *deed);
/* Whether either party is notable, or singled out: see chb-prominence.h. */
gboolean chb_ransom_is_notable (const ChbRansom *ransom);
gboolean chb_viewer_singles_out_ransom (const ChbViewer *self, const ChbRansom *ransom);

/* The record that its line turns to. That of a battle or a challenge turns to a bout instead. */
gconstpointer chb_deed_news_is_about (const ChbDeed *deed);

/* These add one line, or none for a deed that has not happened, that another line tells, or that would give a
 * disguise away. */
void chb_tell_of_deed (GArray *news, const ChbViewer *viewer, const ChbDeed *deed);
/* For a deed of which chb_deed_is_of_a_life() holds: the prominent are named, and the crowd goes behind a
 * count or is left out. */
void chb_tell_of_life_among_many (GArray *news, const ChbViewer *viewer, const ChbDeed *deed);
/* If it waits for the GM: what he is to decide. The line is about the deed. */
void chb_tell_of_matter (GArray *news, const ChbViewer *viewer, const ChbDeed *deed);

/* One line for a run of like months, if @month ends it: see chb_months_ending_with(). */
void chb_tell_of_months (GArray *news, const ChbViewer *viewer, const ChbDeed *month, int after, int last);
/* Each of these adds one line. */
void chb_tell_of_favour (GArray *news, const ChbViewer *viewer, const ChbEntry *entry);
void chb_tell_of_wound (GArray *news, const ChbViewer *viewer, const ChbInjury *injury);
void chb_tell_of_capture (GArray *news, const ChbViewer *viewer, const ChbRansom *ransom);

/* Of a ChbDebt or a ChbRansom: who owes what to whom, dated the day that it is due. */
void chb_tell_of_debt (GArray *news, const ChbViewer *viewer, gconstpointer debt);
