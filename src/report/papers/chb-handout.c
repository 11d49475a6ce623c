#include "report/papers/chb-handout.h"

#include "base/chb-text.h"

static const char *
clean (ChbDocument *document, const char *text, gboolean is_multiline)
{
  return chb_document_keep (document, g_strstrip (chb_text_clean (text ? text : "", is_multiline)));
}

void
chb_handout_free (ChbHandout *self)
{
  g_free (self->title);
  g_free (self->wording);
  g_free (self->dating);
  g_free (self->parties[0].name);
  g_free (self->parties[1].name);
  g_free (self->legend);
  g_free (self);
}

void
chb_handout_write (const ChbHandout *self, ChbDocument *document)
{
  ChbBlock *block = chb_document_add (
      document, CHB_BLOCK_HANDOUT, clean (document, self->title, FALSE),
      clean (document, self->parties[0].part, FALSE), clean (document, self->parties[1].part, FALSE),
      clean (document, self->parties[0].name, FALSE), clean (document, self->parties[1].name, FALSE),
      clean (document, self->wording, TRUE), clean (document, self->dating, FALSE),
      clean (document, self->legend, FALSE), NULL);

  block->wax = self->wax;
  chb_block_add_bearing (block, self->parties[0].bearing);
  chb_block_add_bearing (block, self->parties[1].bearing);
}

ChbDocument *
chb_handout_to_document (const ChbHandout *self)
{
  g_autofree char *title = chb_text_clean (self->title, FALSE);
  ChbDocument *document = chb_document_new (&(ChbViewer){ 0 }, title, NULL);

  chb_handout_write (self, document);
  return document;
}
