/* The GM's own words for one of a record's papers. It is that record's child, and goes when that goes. */
#pragma once

#include "model/store/chb-campaign.h"

/* Each text is empty where the program's own stands. */
typedef struct
{
  const char *title, *text, *dating;
  gboolean is_undated; /* he has struck the dating out */
  const char *facts;   /* a digest of the program's text when he wrote, to tell when that has changed */
} ChbWords;

CHB_DECLARE_RECORD (ChbWording, chb_wording, WORDING)

struct _ChbWording
{
  ChbRecord record;

  const char *paper; /* which of them: "bond", or for one guest "invitation-p12" */
  ChbWords words;
};

/* NULL if there is none. */
ChbWording *chb_wording_find (gconstpointer record, const char *paper);
/* One change. Words that are all empty remove it. */
gboolean chb_wording_set (gconstpointer record, const char *paper, const ChbWords *words, GError **error);
