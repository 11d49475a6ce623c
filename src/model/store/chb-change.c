#include "base/chb-text.h"
#include "model/store/chb-kinds.h"
#include "model/store/chb-store-private.h"

#define UNDO_DEPTH 1000

typedef struct
{
  char *name;
  GArray *steps;
  guint64 revision_before, revision_after;
  gboolean merges;
} Act;

struct _ChbHistory
{
  GQueue done, undone; /* of Act, the latest at the head */
  Act *open;
  guint depth;
  gboolean keep;
  guint64 revision, last_revision;
  ChbStepObserver observer;
  gpointer observer_data;
};

struct _ChbChange
{
  ChbCampaign *campaign;
  guint first_step;
  gboolean ended;
};

static void
clear_step (gpointer data)
{
  ChbStep *step = data;

  if (step->op == CHB_STEP_SET)
    {
      chb_value_clear (step->field, &step->old);
      chb_value_clear (step->field, &step->new);
    }
}

static void
free_act (gpointer data)
{
  Act *act = data;

  g_array_unref (act->steps);
  g_free (act->name);
  g_free (act);
}

static ChbStep *
step_at (const Act *act, guint index)
{
  return &g_array_index (act->steps, ChbStep, index);
}

static ChbStep
invert (const ChbStep *step)
{
  ChbStep inverse = { step->op, step->id, step->field, step->new, step->old };

  if (step->op == CHB_STEP_ADD || step->op == CHB_STEP_REMOVE)
    inverse.op = step->op == CHB_STEP_ADD ? CHB_STEP_REMOVE : CHB_STEP_ADD;
  return inverse;
}

static void
take_step (ChbCampaign *campaign, ChbStep step)
{
  const Act *act = campaign->store->history->open;

  g_assert (act != NULL);
  if (step.op == CHB_STEP_SET)
    {
      step.old = chb_value_copy (step.field, step.old);
      step.new = chb_value_copy (step.field, step.new);
    }
  g_array_append_val (act->steps, step);
  chb_campaign_apply (campaign, &step);
}

static void
set_verbatim (ChbRecord *record, const ChbField *field, ChbValue value)
{
  ChbValue old = chb_field_get (field, record);

  if (!chb_field_equal (field, old, value))
    take_step (record->campaign, (ChbStep){ CHB_STEP_SET, record->id, field, old, value });
}

static void
observe (const ChbHistory *history, const GArray *steps)
{
  if (history->observer)
    history->observer ((const ChbStep *) steps->data, steps->len, history->observer_data);
}

static ChbStep *
last_step (const Act *act)
{
  return step_at (act, act->steps->len - 1);
}

/* The first of a run may also have kept the field's former value. */
static gboolean
can_merge (const Act *last, const Act *act)
{
  return last && last->merges && act->merges && act->steps->len == 1 && last_step (act)->op == CHB_STEP_SET
         && last_step (last)->id == last_step (act)->id && last_step (last)->field == last_step (act)->field;
}

static void
remember (ChbHistory *history, Act *act)
{
  Act *last = history->undone.length == 0 ? g_queue_peek_head (&history->done) : NULL;

  act->revision_before = history->revision;
  act->revision_after = history->revision = ++history->last_revision;
  g_queue_clear_full (&history->undone, free_act);
  if (can_merge (last, act))
    {
      ChbValue replaced = last_step (last)->new;

      last_step (last)->new = last_step (act)->new;
      last_step (act)->new = replaced;
      last->revision_after = act->revision_after;
      free_act (act);
      return;
    }
  g_queue_push_head (&history->done, act);
  if (history->done.length > (history->keep ? UNDO_DEPTH : 0))
    free_act (g_queue_pop_tail (&history->done));
}

static void
end (ChbChange *self)
{
  ChbHistory *history = self->campaign->store->history;
  Act *act;

  self->ended = TRUE;
  if (--history->depth > 0)
    return;

  act = g_steal_pointer (&history->open);
  if (act->steps->len > 0)
    {
      observe (history, act->steps);
      remember (history, act);
    }
  else
    free_act (act);
  /* Even a change that was rolled back may have replaced a record's object. */
  if (self->campaign->store->touched_kinds != 0)
    chb_campaign_announce (self->campaign);
}

ChbHistory *
chb_history_new (void)
{
  ChbHistory *self = g_new0 (ChbHistory, 1);

  self->keep = TRUE;
  return self;
}

void
chb_history_free (ChbHistory *self)
{
  g_queue_clear_full (&self->done, free_act);
  g_queue_clear_full (&self->undone, free_act);
  g_free (self);
}

ChbChange *
chb_change_begin (ChbCampaign *campaign, const char *name)
{
  ChbHistory *history = campaign->store->history;
  ChbChange *self = g_new0 (ChbChange, 1);

  if (history->depth++ == 0)
    {
      history->open = g_new0 (Act, 1);
      history->open->name = g_strdup (name);
      history->open->steps = g_array_new (FALSE, FALSE, sizeof (ChbStep));
      g_array_set_clear_func (history->open->steps, clear_step);
    }
  self->campaign = campaign;
  self->first_step = history->open->steps->len;
  return self;
}

guint
chb_change_count_steps (const ChbChange *self)
{
  return self->campaign->store->history->open->steps->len - self->first_step;
}

ChbStep
chb_change_get_step (const ChbChange *self, guint index)
{
  return *step_at (self->campaign->store->history->open, self->first_step + index);
}

gboolean
chb_change_commit (ChbChange *self)
{
  g_return_val_if_fail (!self->ended, FALSE);

  end (self);
  return TRUE;
}

gboolean
chb_change_commit_merging (ChbChange *self)
{
  ChbHistory *history = self->campaign->store->history;

  history->open->merges = history->depth == 1;
  return chb_change_commit (self);
}

void
chb_change_free (ChbChange *self)
{
  if (!self->ended)
    {
      const Act *act = self->campaign->store->history->open;

      for (guint i = act->steps->len; i > self->first_step; i--)
        {
          ChbStep inverse = invert (step_at (act, i - 1));

          chb_campaign_apply (self->campaign, &inverse);
        }
      g_array_set_size (act->steps, self->first_step);
      end (self);
    }
  g_free (self);
}

gpointer
chb_add (ChbCampaign *campaign, ChbKind kind, gconstpointer parent)
{
  guint last = chb_campaign_last_serial (campaign, kind);
  ChbId id = CHB_ID (kind, last + 1);
  gpointer record;

  take_step (campaign, (ChbStep){ CHB_STEP_COUNT, id, NULL, { .number = last }, { .number = last + 1 } });
  take_step (campaign, (ChbStep){ .op = CHB_STEP_ADD, .id = id });
  record = chb_campaign_find (campaign, id);
  if (parent)
    chb_set_parent (record, parent);
  return record;
}

void
chb_remove (gpointer record)
{
  ChbRecord *child;

  for (const ChbField *field = chb_record_info (record)->fields; field->name; field++)
    set_verbatim (record, field, chb_field_initial (field));
  while ((child = chb_record_next_referrer_of_any_kind (record, 0)))
    {
      g_assert (child->parent == chb_id (record));
      chb_remove (child);
    }
  take_step (chb_campaign_of (record), (ChbStep){ .op = CHB_STEP_REMOVE, .id = chb_id (record) });
}

void
chb_set_field (gpointer record, const ChbField *field, ChbValue value)
{
  g_autofree char *clean = NULL;

  if (chb_field_is_text (field))
    value.text = clean = chb_text_clean (value.text, chb_field_is_multiline (field));
  else if (field->type == CHB_FIELD_BOOL)
    value.number = value.number != 0;
  else if (field->type == CHB_FIELD_INT)
    /* A figure that the rules push past its range stops there, so that the campaign can still be loaded. */
    value.number = CLAMP (value.number, field->min, field->max);
  if (field->is_kept && !chb_field_equal (field, chb_field_get (field, record), value))
    chb_keep_former_value (record, field);
  set_verbatim (record, field, value);
}

void
chb_set_parent (gpointer record, gconstpointer parent)
{
  CHB_SET (CHB_RECORD (record), parent, chb_id (parent));
}

const char *
chb_history_undo_name (const ChbCampaign *campaign)
{
  const Act *act = g_queue_peek_head (&campaign->store->history->done);

  return act ? act->name : NULL;
}

const char *
chb_history_redo_name (const ChbCampaign *campaign)
{
  const Act *act = g_queue_peek_head (&campaign->store->history->undone);

  return act ? act->name : NULL;
}

void
chb_history_undo (ChbCampaign *campaign)
{
  ChbHistory *history = campaign->store->history;
  g_autoptr (GArray) inverses = g_array_new (FALSE, FALSE, sizeof (ChbStep));
  Act *act;

  g_return_if_fail (history->depth == 0 && history->done.length > 0);

  act = g_queue_pop_head (&history->done);
  for (guint i = act->steps->len; i > 0; i--)
    {
      ChbStep inverse = invert (step_at (act, i - 1));

      chb_campaign_apply (campaign, &inverse);
      g_array_append_val (inverses, inverse);
    }
  history->revision = act->revision_before;
  g_queue_push_head (&history->undone, act);
  observe (history, inverses);
  chb_campaign_announce (campaign);
}

void
chb_history_redo (ChbCampaign *campaign)
{
  ChbHistory *history = campaign->store->history;
  Act *act;

  g_return_if_fail (history->depth == 0 && history->undone.length > 0);

  act = g_queue_pop_head (&history->undone);
  for (guint i = 0; i < act->steps->len; i++)
    chb_campaign_apply (campaign, step_at (act, i));
  history->revision = act->revision_after;
  g_queue_push_head (&history->done, act);
  observe (history, act->steps);
  chb_campaign_announce (campaign);
}

void
chb_history_reset (ChbCampaign *campaign, gboolean keep)
{
  ChbHistory *history = campaign->store->history;

  g_queue_clear_full (&history->done, free_act);
  g_queue_clear_full (&history->undone, free_act);
  history->keep = keep;
}

guint64
chb_history_revision (const ChbCampaign *campaign)
{
  return campaign->store->history->revision;
}

gboolean
chb_history_is_changing (const ChbCampaign *campaign)
{
  return campaign->store->history->depth > 0;
}

void
chb_history_observe (ChbCampaign *campaign, ChbStepObserver observer, gpointer data)
{
  campaign->store->history->observer = observer;
  campaign->store->history->observer_data = data;
}

gboolean
chb_history_replay (ChbCampaign *campaign, const ChbStep *step)
{
  ChbKind kind = (ChbKind) CHB_ID_LETTER (step->id);
  ChbRecord *record = chb_campaign_find (campaign, step->id);
  gboolean is_listed = kind != CHB_KIND_CAMPAIGN && chb_kind_info (kind);

  if (step->op == CHB_STEP_SET && record)
    {
      if (step->field->type == CHB_FIELD_ID && CHB_ID_LETTER (step->new.number) != 0
          && !chb_campaign_find (campaign, (ChbId) step->new.number))
        return FALSE;
      set_verbatim (record, step->field, step->new);
    }
  else if (step->op == CHB_STEP_COUNT && is_listed)
    take_step (campaign, (ChbStep){ CHB_STEP_COUNT,
                                    step->id,
                                    NULL,
                                    { .number = chb_campaign_last_serial (campaign, kind) },
                                    step->new });
  else if (step->op == CHB_STEP_ADD && is_listed && !record)
    take_step (campaign, *step);
  else if (step->op == CHB_STEP_REMOVE && is_listed && record
           && !chb_record_next_referrer_of_any_kind (record, 0))
    chb_remove (record);
  else
    return FALSE;
  return TRUE;
}
