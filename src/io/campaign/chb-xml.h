/* A campaign as XML. data/README.md describes the format. */
#pragma once

#include "model/store/chb-campaign.h"

#define CHB_FORMAT_VERSION 2

/* Makes libxml2 ready, once, for whichever thread first needs it. */
void chb_xml_start (void);

GBytes *chb_xml_write (const ChbCampaign *campaign);

typedef enum
{
  CHB_READ_QUICKLY,
  CHB_READ_THOROUGHLY, /* every transcript too */
} ChbReadDepth;

/* Builds and checks a whole new campaign; any thread may call it. Errors begin "NAME:LINE: ". */
ChbCampaign *chb_xml_read (GInputStream *stream, const char *name, ChbReadDepth depth, GError **error);
/* The same, and it adds what it reads to @copy and to @checksum. Either may be NULL. */
ChbCampaign *chb_xml_read_full (GInputStream *stream, const char *name, ChbReadDepth depth, GString *copy,
                                GChecksum *checksum, GError **error);
ChbCampaign *chb_xml_read_bytes (GBytes *bytes, const char *name, GError **error);

/* Against the RELAX NG schema. */
gboolean chb_xml_validate (const char *path, GError **error);
