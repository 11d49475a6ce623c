#include "report/papers/chb-handout-draft.h"

#include <glib/gi18n-lib.h>

#include "play/chb-titles.h"

static const ChbInk waxes[] = {
  [CHB_WAX_RED] = { 0.58, 0.11, 0.11, 1 },
  [CHB_WAX_GREEN] = { 0.14, 0.38, 0.24, 1 },
  [CHB_WAX_BLUE] = { 0.14, 0.25, 0.5, 1 },
  [CHB_WAX_BLACK] = { 0.22, 0.18, 0.18, 1 },
};

ChbHandoutDraft
chb_handout_draft_begin (gconstpointer record, const char *title, ChbWax wax)
{
  ChbHandoutDraft self = { chb_campaign_of (record), chb_viewer_at (&(ChbViewer){ 0 }, record),
                           g_new0 (ChbHandout, 1), g_string_new (NULL),
                           g_ptr_array_new_with_free_func (g_free) };

  self.handout->title = g_strdup (title);
  self.handout->wax = waxes[wax];
  return self;
}

ChbHandout *
chb_handout_draft_finish (ChbHandoutDraft *self, const char *place, ChbDate date)
{
  self->handout->wording = g_strchomp (g_string_free (self->wording, FALSE));
  self->handout->dating =
      *place ? g_strdup_printf (_ ("Given under seal at %s, on %s TR."), place,
                                chb_handout_draft_date (self, date))
             : g_strdup_printf (_ ("Given under seal on %s TR."), chb_handout_draft_date (self, date));
  g_ptr_array_unref (self->kept);
  return self->handout;
}

void
chb_handout_draft_set_party (ChbHandoutDraft *self, guint index, const char *part, ChbId account)
{
  const ChbKnight *person = chb_handout_draft_person (self, account);

  self->handout->parties[index] =
      (ChbHandoutParty){ part, g_strdup (chb_handout_draft_formal_name (self, account)),
                         person ? chb_viewer_bearing (&self->viewer, person)
                                : (ChbBearing){ CHB_BEARING_NONE } };
  if (index == 0)
    self->handout->legend =
        g_strdup (person ? chb_viewer_name (&self->viewer, person) : chb_handout_draft_name (self, account));
}

void
chb_handout_draft_set_named_party (ChbHandoutDraft *self, guint index, const char *part, const char *name)
{
  self->handout->parties[index] = (ChbHandoutParty){ part, g_strdup (name) };
  if (index == 0)
    self->handout->legend = g_strdup (name);
}

void
chb_handout_draft_say (ChbHandoutDraft *self, const char *format, ...)
{
  va_list args;

  if (self->wording->len > 0 && self->wording->str[self->wording->len - 1] != '\n')
    g_string_append_c (self->wording, ' ');
  va_start (args, format);
  g_string_append_vprintf (self->wording, format, args);
  va_end (args);
}

void
chb_handout_draft_end_paragraph (ChbHandoutDraft *self)
{
  if (self->wording->len > 0 && self->wording->str[self->wording->len - 1] != '\n')
    g_string_append (self->wording, "\n\n");
}

const char *
chb_handout_draft_about (const ChbHandoutDraft *self, ChbId account, const char *format)
{
  return chb_viewer_pronouns (&self->viewer, chb_handout_draft_person (self, account), format);
}

const ChbKnight *
chb_handout_draft_person (const ChbHandoutDraft *self, ChbId account)
{
  return CHB_FIND (ChbKnight, self->campaign, account);
}

gboolean
chb_handout_draft_knows (const ChbHandoutDraft *self, ChbId account)
{
  return chb_viewer_knows (&self->viewer, chb_handout_draft_person (self, account));
}

const char *
chb_handout_draft_keep (ChbHandoutDraft *self, char *text)
{
  g_ptr_array_add (self->kept, text);
  return text;
}

const char *
chb_handout_draft_name (const ChbHandoutDraft *self, ChbId account)
{
  if (account == CHB_ACCOUNT_WORLD)
    return _ ("a merchant of the town");
  return chb_viewer_styled_name_of (&self->viewer, self->campaign, account);
}

const char *
chb_handout_draft_formal_name (const ChbHandoutDraft *self, ChbId account)
{
  const ChbKnight *person = chb_handout_draft_person (self, account);

  return person ? chb_viewer_formal_name (&self->viewer, person) : chb_handout_draft_name (self, account);
}

const char *
chb_handout_draft_money (ChbHandoutDraft *self, ChbMoney amount)
{
  return chb_handout_draft_keep (self, chb_money_describe (amount));
}

const char *
chb_handout_draft_date (ChbHandoutDraft *self, ChbDate date)
{
  return chb_handout_draft_keep (self, chb_date_describe (date));
}
