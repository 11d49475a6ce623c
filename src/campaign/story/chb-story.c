#include "campaign/story/chb-story.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/chb-news-filter.h"
#include "campaign/chb-recap.h"
#include "campaign/journal/chb-journal.h"
#include "campaign/lives/chb-life-text.h"
#include "campaign/months/chb-months-text.h"
#include "campaign/story/chb-story-builder.h"
#include "model/records/chb-entrant.h"
#include "model/records/chb-forfeit.h"
#include "model/records/chb-horse.h"
#include "model/records/chb-occasion.h"
#include "play/bouts/chb-event-kind.h"
#include "play/chb-skills.h"
#include "play/chb-titles.h"
#include "play/people/chb-portraits.h"

#define FOREACH_DEED(deed, builder)                                                                          \
  for (const ChbDeed *deed =                                                                                 \
           chb_campaign_next ((builder)->campaign, CHB_ID (CHB_KIND_DEED, (builder)->from.deeds));           \
       deed && (int) CHB_ID_SERIAL (chb_id (deed)) <= (builder)->to.deeds;                                   \
       deed = chb_campaign_next ((builder)->campaign, chb_id (deed)))

/* The player character of that id, if the viewer knew him for one at the deed. */
static const ChbKnight *
find_player (const ChbStoryBuilder *self, ChbId id, const ChbDeed *deed)
{
  const ChbKnight *person = CHB_FIND (ChbKnight, self->campaign, id);

  return chb_story_builder_follows (self, person, deed) ? person : NULL;
}

/* A deed's own line may name him as he is known today, so he must be known today too. */
static gboolean
concerns_a_player (const ChbStoryBuilder *self, const ChbDeed *deed)
{
  gconstpointer horse = CHB_FIND (ChbHorse, self->campaign, deed->subject);
  const ChbId people[] = { horse ? chb_master_on (horse, deed->date) : deed->subject, deed->from, deed->to };

  for (gsize i = 0; i < G_N_ELEMENTS (people); i++)
    if (find_player (self, people[i], deed)
        && chb_viewer_knows (self->viewer, find_player (self, people[i], deed)))
      return TRUE;
  return FALSE;
}

static void
tell_favours (ChbStoryBuilder *self, const ChbOccasion *occasion, const ChbDeed *deed)
{
  if (occasion && occasion->business == CHB_BUSINESS_REGISTRATION)
    CHB_FOREACH_OF (ChbEntry, entry, chb_parent (occasion))
      if (*entry->favour && find_player (self, entry->person, deed))
        chb_story_line_say (
            chb_story_builder_line_for (self, find_player (self, entry->person, deed), deed, deed->date),
            _ ("wins the favour of %s"), chb_text_isolate (entry->favour));
}

static gboolean
went_in_ransom (const ChbHorse *horse, ChbDate date)
{
  CHB_FOREACH_OF (ChbForfeit, forfeit, horse)
    if (forfeit->date == date)
      return TRUE;
  return FALSE;
}

/* The foreclosure is told by itself. */
static gboolean
went_as_a_pledge (const ChbHorse *horse, const ChbDeed *handover)
{
  CHB_FOREACH_OF (ChbForfeit, forfeit, horse)
    CHB_FOREACH_OF (ChbDeed, deed, chb_parent (forfeit))
      if (deed->what == CHB_DEED_FORECLOSURE && deed->date == handover->date
          && forfeit->date == handover->date)
        return TRUE;
  return FALSE;
}

/* A horse's name would give away a disguised master, old or new. */
static void
tell_new_owner (ChbStoryBuilder *self, const ChbDeed *deed)
{
  const ChbHorse *horse = CHB_FIND (ChbHorse, self->campaign, deed->subject);
  const ChbKnight *from = find_player (self, deed->from, deed), *to = find_player (self, deed->to, deed);
  const ChbViewer viewers[] = { *self->viewer, chb_viewer_at (self->viewer, deed) };
  g_autofree char *named = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (viewers); i++)
    if (!horse || !chb_viewer_knows_horse (&viewers[i], horse)
        || !chb_viewer_knows (&viewers[i], CHB_FIND (ChbKnight, self->campaign, deed->from))
        || !chb_viewer_knows (&viewers[i], CHB_FIND (ChbKnight, self->campaign, deed->to)))
      return;
  if (went_as_a_pledge (horse, deed))
    return;
  if (from && went_in_ransom (horse, deed->date))
    chb_story_line_say_each (chb_story_builder_line_for (self, from, deed, deed->date),
                             _ ("gives up {his|her} horse %s in ransom"),
                             _ ("gives up {his|her} horses %s in ransom"), chb_possession_title (horse));
  else if (from)
    chb_story_line_say_each (chb_story_builder_line_for (self, from, deed, deed->date),
                             _ ("parts with {his|her} horse %s"), _ ("parts with {his|her} horses %s"),
                             chb_possession_title (horse));
  if (to)
    chb_story_line_say (chb_story_builder_line_for (self, to, deed, deed->date),
                        went_in_ransom (horse, deed->date) ? _ ("is given %s in ransom")
                                                           : _ ("leads home %s"),
                        named = g_strdup_printf (_ ("the horse %s"), chb_possession_title (horse)));
}

typedef struct
{
  const ChbStoryBuilder *builder;
  const ChbDeed *deed;
} OneDeed;

static GArray *
tell_one_deed (const ChbViewer *viewer, gconstpointer data)
{
  const OneDeed *one = data;
  GArray *news = chb_news_new ();

  if (one->deed->what == CHB_DEED_MONTH)
    chb_tell_of_months (news, viewer, one->deed, one->builder->from.deeds, one->builder->to.deeds);
  else
    chb_tell_of_deed (news, viewer, one->deed);
  return news;
}

static void
tell_deed (ChbStoryBuilder *self, const ChbDeed *deed)
{
  const ChbKnight *subject = find_player (self, deed->subject, deed);
  g_autoptr (GArray) news = NULL;

  if (subject
      && (deed->what == CHB_DEED_INFECTION || deed->what == CHB_DEED_HARM || deed->what == CHB_DEED_MENDING))
    {
      chb_tell_his_health (self, subject, deed);
      return;
    }
  switch (deed->what)
    {
    case CHB_DEED_HELD:
      tell_favours (self, CHB_FIND (ChbOccasion, self->campaign, deed->cause), deed);
      break;
    case CHB_DEED_IMPROVEMENT:
      if (subject && chb_deed_has_happened (deed))
        chb_story_line_say (
            chb_story_builder_line_for (self, subject, deed, deed->date), _ ("grows better at %s"),
            *deed->skill ? chb_text_isolate (chb_skill_name (self->campaign, deed->skill, NULL))
                         : chb_terms_label (chb_skills, deed->figure));
      break;
    case CHB_DEED_NEW_OWNER:
      tell_new_owner (self, deed);
      break;
    case CHB_DEED_TITLE:
      if (subject && CHB_FIND (ChbBout, self->campaign, deed->cause))
        chb_tell_his_title (self, subject, CHB_FIND (ChbBout, self->campaign, deed->cause));
      break;
    case CHB_DEED_REFUSAL:
      if (subject)
        chb_tell_his_refusal (self, subject, deed);
      break;
    case CHB_DEED_AMENDMENT:
    case CHB_DEED_BIRTH_DATE:
      break;
    default:
      news = concerns_a_player (self, deed)
                 ? chb_news_gather (self->viewer, self->campaign, tell_one_deed, &(OneDeed){ self, deed })
                 : NULL;
    }
  for (guint i = 0; news && i < news->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (news, ChbNewsItem, i);
      ChbStoryLine *line = chb_story_builder_add_sentence (self, deed->date, NULL, g_strdup (item->text));

      line->about = item->about;
      chb_moment_include (&line->moment, deed);
    }
}

/* A day's own business comes first, then its events, and then what has a sentence of its own. */
static guint
part_of_day (const ChbStoryLine *line)
{
  return line->event ? CHB_ID_SERIAL (chb_id (line->event)) : line->person ? 0 : G_MAXUINT;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const ChbStoryLine *first = *(ChbStoryLine *const *) a, *second = *(ChbStoryLine *const *) b;

  if (first->date != second->date)
    return first->date - second->date;
  if (part_of_day (first) != part_of_day (second))
    return part_of_day (first) < part_of_day (second) ? -1 : 1;
  return (int) CHB_ID_SERIAL (chb_id (first->person)) - (int) CHB_ID_SERIAL (chb_id (second->person));
}

/* Whether it was written before all that the line tells had happened. One about a bout follows its event.
 */
static gboolean
comes_before (const ChbNote *entry, const ChbStoryLine *line)
{
  gconstpointer bout = chb_campaign_find (chb_campaign_of (entry), entry->bout);
  ChbMark written = chb_journal_moment (entry);

  if (entry->sums_up || entry->date != line->date)
    return entry->sums_up || entry->date < line->date;
  if (bout && chb_parent (bout) == line->event)
    return FALSE;
  return written.transfers == 0 || written.deeds < line->moment.deeds
         || written.injuries < line->moment.injuries || written.ransoms < line->moment.ransoms
         || written.transfers < line->moment.transfers;
}

/* Those from @next on that come before @line, or all if it is NULL. Returns the first that is left. */
static guint
add_entries (const ChbStoryBuilder *self, GArray *news, const GPtrArray *entries, guint next,
             const ChbStoryLine *line)
{
  for (; next < entries->len && (!line || comes_before (entries->pdata[next], line)); next++)
    {
      const ChbNote *entry = entries->pdata[next];

      if (entry->date >= self->first && entry->date <= self->last)
        chb_news_add (news, CHB_TOPIC_STORY, entry->date, entry, chb_journal_line (self->viewer, entry));
    }
  return next;
}

/* Of those to whom nothing happened in the event of the line at @first, one sentence is enough. It takes
 * the place of the first of them. */
static void
tell_the_uneventful (ChbStoryBuilder *self, guint first)
{
  ChbStoryLine **lines = (ChbStoryLine **) self->lines->pdata, *all = lines[first];
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = first; i < self->lines->len && lines[i]->event == all->event && lines[i]->date == all->date;
       i++)
    if (chb_story_line_is_empty (lines[i]))
      {
        g_ptr_array_add (names, (gpointer) chb_viewer_styled_name (&lines[i]->viewer, lines[i]->person));
        lines[i]->person = NULL;
      }
  for (guint i = 0; i < names->len; i++)
    chb_story_line_say (all,
                        chb_event_kind (all->event)->teams.rules
                            ? ngettext ("%s comes through safely", "%s come through safely", names->len)
                            : ngettext ("%s takes part", "%s take part", names->len),
                        names->pdata[i]);
}

static GArray *
put_in_order (ChbStoryBuilder *self)
{
  g_autoptr (GPtrArray) entries = chb_journal_of_night (self->viewer, self->campaign, (guint) self->night);
  GArray *news = chb_news_new ();
  const ChbStoryLine *last = NULL;
  guint next = 0;

  g_ptr_array_sort (self->lines, compare_lines);
  for (guint i = 0; i < self->lines->len; i++)
    {
      ChbStoryLine *line = self->lines->pdata[i];
      gboolean goes_on = last && line->event && last->event == line->event && last->date == line->date;
      g_autofree char *text = NULL;

      if (chb_story_line_is_empty (line) && line->event && line->person)
        tell_the_uneventful (self, i);
      if (chb_story_line_is_empty (line))
        continue;
      next = goes_on ? next : add_entries (self, news, entries, next, line);
      text = chb_story_line_to_text (line);
      chb_news_add (news, CHB_TOPIC_STORY, line->date, chb_campaign_find (self->campaign, line->about),
                    line->event && !goes_on
                        ? g_strdup_printf (_ ("%s: %s"), chb_event_title (line->event), text)
                        : g_steal_pointer (&text));
      last = line;
    }
  add_entries (self, news, entries, next, NULL);
  return news;
}

GArray *
chb_story_of_night (const ChbCampaign *campaign, guint night, int year, const ChbViewer *viewer)
{
  static void (*const parts[]) (ChbStoryBuilder *,
                                const ChbKnight *) = { chb_tell_his_bouts, chb_tell_his_wounds,
                                                       chb_tell_his_captures, chb_tell_his_dealings };
  g_auto (ChbStoryBuilder) self = chb_story_builder_begin (campaign, night, year, viewer);
  g_autoptr (GPtrArray) players = g_ptr_array_new ();

  CHB_FOREACH (ChbKnight, person, campaign)
    if (person->player)
      g_ptr_array_add (players, person);
  for (gsize part = 0; part < G_N_ELEMENTS (parts); part++)
    for (guint i = 0; i < players->len; i++)
      parts[part](&self, players->pdata[i]);
  FOREACH_DEED (deed, &self)
  if (chb_story_builder_covers (&self, deed, deed->date))
    tell_deed (&self, deed);
  return put_in_order (&self);
}

static gboolean
leads_to (const GArray *story, ChbId record)
{
  for (guint i = 0; i < story->len; i++)
    if (g_array_index (story, ChbNewsItem, i).about == record)
      return TRUE;
  return FALSE;
}

/* The story tells of the players' bouts, but each of its lines leads to only one. So their list stays, behind
 * a count, only if it leads to more. */
static void
fold_bouts (GArray *news, const GArray *story)
{
  gboolean leads_to_more = FALSE;

  for (guint i = 0; i < news->len; i++)
    {
      ChbNewsItem *item = &g_array_index (news, ChbNewsItem, i);

      if (item->topic != CHB_TOPIC_BOUTS)
        continue;
      item->fold = CHB_FOLD_BOUTS;
      leads_to_more |= !leads_to (story, item->about);
    }
  for (guint i = news->len; !leads_to_more && i-- > 0;)
    if (g_array_index (news, ChbNewsItem, i).fold == CHB_FOLD_BOUTS)
      g_array_remove_index (news, i);
  chb_news_fold (news);
}

GArray *
chb_story_with_details (const ChbCampaign *campaign, guint night, const ChbViewer *viewer)
{
  g_autoptr (GArray) story = chb_story_of_night (campaign, night, 0, viewer);
  g_autoptr (GHashTable) detailed = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *news = chb_recap_of_night (campaign, night, viewer);

  fold_bouts (news, story);
  for (guint i = 0; i < news->len; i++)
    g_hash_table_add (detailed, g_array_index (news, ChbNewsItem, i).text);
  for (guint i = 0; i < story->len; i++)
    {
      const ChbNewsItem *item = &g_array_index (story, ChbNewsItem, i);

      if (CHB_ID_LETTER (item->about) != CHB_KIND_NOTE && !g_hash_table_contains (detailed, item->text))
        chb_news_add (news, item->topic, item->date, chb_campaign_find (campaign, item->about),
                      g_strdup (item->text));
    }
  chb_news_sort_by_topic (news);
  return news;
}

/* A battle or a challenge in which no player character was seen. */
static gboolean
was_fought_without_them (const ChbStoryBuilder *self, const ChbDeed *held)
{
  const ChbOccasion *occasion = CHB_FIND (ChbOccasion, self->campaign, held->cause);

  if (!chb_is_held_apart (occasion))
    return FALSE;
  CHB_FOREACH_OF (ChbEntrant, entrant, chb_occasion_event (occasion))
    if (find_player (self, entrant->person, held))
      return FALSE;
  return TRUE;
}

/* In a large realm there are dozens of these each year. */
static gboolean
is_a_strangers_rise (const ChbViewer *viewer, const ChbDeed *deed)
{
  const ChbKnight *subject = CHB_FIND (ChbKnight, chb_campaign_of (deed), deed->subject);

  return deed->what >= CHB_DEED_KNIGHTING && deed->what <= CHB_DEED_DECLINED
         && !chb_viewer_singles_out (viewer, subject) && !chb_is_close_to_the_players (viewer, subject);
}

static GArray *
tell_of_result (const ChbViewer *viewer, gconstpointer deed)
{
  GArray *news = chb_news_new ();

  chb_tell_of_deed (news, viewer, deed);
  return news;
}

static GArray *
tell_of_life (const ChbViewer *viewer, gconstpointer deed)
{
  GArray *news = chb_news_new ();

  if (!is_a_strangers_rise (viewer, deed))
    chb_tell_of_life_among_many (news, viewer, deed);
  return news;
}

static GArray *
tell_of_matter (const ChbViewer *viewer, gconstpointer deed)
{
  GArray *news = chb_news_new ();

  chb_tell_of_matter (news, viewer, deed);
  return news;
}

static void
add_parts_of_deed (const ChbStoryBuilder *self, GArray *parts, const ChbDeed *deed)
{
  gboolean is_of_the_months = chb_deed_is_of_the_months (deed);
  gboolean is_of_a_life = chb_deed_is_of_a_life (deed) && !is_of_the_months;

  if (deed->what == CHB_DEED_HELD && was_fought_without_them (self, deed))
    g_array_append_vals (parts, &(ChbNewsPart){ tell_of_result, deed }, 1);
  if (deed->what == CHB_DEED_TITLE && !find_player (self, deed->subject, deed))
    g_array_append_vals (parts, &(ChbNewsPart){ tell_of_result, deed, chb_deed_news_is_about (deed) }, 1);
  if (is_of_a_life && !concerns_a_player (self, deed))
    g_array_append_vals (parts, &(ChbNewsPart){ tell_of_life, deed, chb_deed_news_is_about (deed) }, 1);
  if ((is_of_a_life || is_of_the_months) && chb_viewer_sees_secrets (self->viewer))
    g_array_append_vals (parts, &(ChbNewsPart){ tell_of_matter, deed, deed }, 1);
}

static GArray *
tell_of_reminders (const ChbViewer *viewer, gconstpointer data)
{
  const ChbStoryBuilder *self = data;
  GArray *news = chb_news_new ();

  CHB_FOREACH (ChbNote, note, self->campaign)
    {
      ChbDate day = note->reminds ? chb_note_next_day (note, MAX (self->from.date, self->first - 1)) : 0;

      if (chb_story_builder_covers_dawn (self, day) && chb_journal_sees (viewer, note))
        chb_news_add (news, CHB_TOPIC_REMINDERS, day, note, chb_journal_line (viewer, note));
    }
  return news;
}

GArray *
chb_story_of_realm (const ChbCampaign *campaign, guint night, int year, const ChbViewer *viewer)
{
  g_auto (ChbStoryBuilder) self = chb_story_builder_begin (campaign, night, year, viewer);
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (ChbNewsPart));
  GArray *news;

  FOREACH_DEED (deed, &self)
  if (chb_story_builder_covers (&self, deed, deed->date))
    add_parts_of_deed (&self, parts, deed);
  g_array_append_vals (parts, &(ChbNewsPart){ tell_of_reminders, &self }, 1);
  news = chb_news_gather_parts (viewer, campaign, (const ChbNewsPart *) parts->data, parts->len);
  chb_news_sort_by_topic (news);
  return news;
}
