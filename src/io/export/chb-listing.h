/* The GM's lists, for scripts and spreadsheets. Their names and keys are a promise: add, never rename. */
#pragma once

#include "model/store/chb-campaign.h"

typedef enum
{
  CHB_FORMAT_TEXT,
  CHB_FORMAT_CSV,
  CHB_FORMAT_JSON
} ChbListFormat;

typedef enum
{
  CHB_DATUM_NONE,
  CHB_DATUM_TEXT,
  CHB_DATUM_NUMBER,
  CHB_DATUM_MONEY,
  CHB_DATUM_BOOL
} ChbDatumType;

typedef struct
{
  ChbDatumType type;
  gint64 number;
  char *text;
  gboolean is_array; /* of the words of its text */
} ChbDatum;

typedef struct
{
  GStrv keys;
  GArray *data; /* of ChbDatum, row after row */
} ChbListing;

extern const ChbTerm chb_formats[];

/* "people, horses, ..." */
char *chb_listing_names (void);
gboolean chb_listing_exists (const char *name);
ChbListing *chb_listing_new (const ChbCampaign *campaign, const char *name);
/* The list "people", of just these and in their order. It is a roster. */
ChbListing *chb_listing_new_for_people (const ChbCampaign *campaign, GListModel *people);
/* Takes @keys, and the text of each datum that is then appended. */
ChbListing *chb_listing_new_empty (GStrv keys);
void chb_listing_free (ChbListing *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbListing, chb_listing_free)

char *chb_listing_format (const ChbListing *self, ChbListFormat format);
