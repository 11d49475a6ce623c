/* Mending a bout that is too old to replay. Its result and transcript stand; notes and dated entries set the
 * ledgers right. */
#pragma once

#include "campaign/chb-news.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-injury.h"
#include "model/records/chb-note.h"

/* Of ChbNewsItem, by topic, for the GM: the later bouts, the wounds, deaths, money and ransoms that came of
 * it, and its notes. */
GArray *chb_bout_consequences (const ChbBout *bout);

typedef struct
{
  ChbInjury *injury;
  int points; /* what it should have been; 0 if there should have been none */
} ChbWoundAmendment;

typedef struct
{
  const char *note;
  const ChbWoundAmendment *wounds;
  guint n_wounds;
  ChbId from, to;  /* accounts */
  ChbMoney amount; /* what the payer lacks becomes a debt */
} ChbAmendment;

gboolean chb_amend (const ChbBout *bout, const ChbAmendment *amendment, GError **error);
