/* A campaign as XML. data/README.md describes the format. */
#pragma once

#include "io/chb-files.h"
#include "model/store/chb-campaign.h"

#define CHB_FORMAT_VERSION 2

GBytes *chb_xml_write (const ChbCampaign *campaign);
/* The same XML, which is never in memory as a whole. */
ChbContents chb_contents_of_campaign (const ChbCampaign *campaign);

/* Writes it in pieces, between which the campaign must not change. Begin with only the campaign set. */
typedef struct
{
  const ChbCampaign *campaign;
  const ChbKind *kind;
  ChbId last;
} ChbXmlWriter;

/* Appends about @amount bytes, and returns whether more remain. */
gboolean chb_xml_writer_continue (ChbXmlWriter *self, GString *out, gsize amount);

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
