#include "campaign/lives/chb-life-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "play/chb-titles.h"
#include "play/realm/chb-realm.h"
#include "play/text/chb-debt-text.h"

/* A deed with its people and its fief. Any but the subject may be NULL. */
typedef struct
{
  const ChbViewer *viewer;
  const ChbDeed *deed;
  const ChbKnight *subject, *from, *to;
  const ChbFief *fief;
} NamedDeed;

static NamedDeed
begin (const ChbViewer *viewer, const ChbDeed *deed)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);

  return (NamedDeed){ viewer,
                      deed,
                      CHB_FIND (ChbKnight, campaign, deed->subject),
                      CHB_FIND (ChbKnight, campaign, deed->from),
                      CHB_FIND (ChbKnight, campaign, deed->to),
                      CHB_FIND (ChbFief, campaign, deed->fief) };
}

/* The GM's view from the first close after the deed. A rank is no secret once the name is known. */
static ChbViewer
view_after (const ChbDeed *deed)
{
  ChbViewer then = chb_gm_viewer;

  CHB_FOREACH (ChbTournament, tournament, chb_campaign_of (deed))
    if (tournament->closed && !tournament->lesser && chb_existed_at (deed, tournament))
      {
        then.closed = chb_id (tournament);
        break;
      }
  return then;
}

static const char *
styled (const NamedDeed *self, const ChbKnight *person)
{
  ChbViewer then = view_after (self->deed);

  if (!person)
    return "";
  return chb_viewer_knows (self->viewer, person) ? chb_viewer_styled_name (&then, person)
                                                 : chb_viewer_name (self->viewer, person);
}

static const char *
with_lordship (const NamedDeed *self, const ChbKnight *person)
{
  ChbViewer then = view_after (self->deed);
  const ChbFief *fief =
      CHB_FIND (ChbFief, chb_campaign_of (person), (ChbId) CHB_VIEWED (&then, person, fief).number);

  if (!fief || fief->rank == CHB_RANK_KING || fief->rank == CHB_RANK_LANDED
      || !chb_viewer_knows (self->viewer, person))
    return styled (self, person);
  return chb_text_intern_take (
      g_strdup_printf (C_ ("lordship", "%s of %s"), styled (self, person), chb_text_isolate (fief->name)));
}

/* "his father Troda Dariune", for a sentence about @person. One who is no kin is just styled. */
static const char *
relative (const NamedDeed *self, const ChbKnight *person, const ChbKnight *other)
{
  static const char *const phrases[][2] = {
    [CHB_KIN_PARENT] = { N_ ("{his|her} father %s"), N_ ("{his|her} mother %s") },
    [CHB_KIN_CHILD] = { N_ ("{his|her} son %s"), N_ ("{his|her} daughter %s") },
    [CHB_KIN_SIBLING] = { N_ ("{his|her} brother %s"), N_ ("{his|her} sister %s") },
    [CHB_KIN_GRANDPARENT] = { N_ ("{his|her} grandfather %s"), N_ ("{his|her} grandmother %s") },
    [CHB_KIN_GRANDCHILD] = { N_ ("{his|her} grandson %s"), N_ ("{his|her} granddaughter %s") },
    [CHB_KIN_UNCLE] = { N_ ("{his|her} uncle %s"), N_ ("{his|her} aunt %s") },
    [CHB_KIN_NEPHEW] = { N_ ("{his|her} nephew %s"), N_ ("{his|her} niece %s") },
    [CHB_KIN_COUSIN] = { N_ ("{his|her} kinsman %s"), N_ ("{his|her} kinswoman %s") },
  };
  ChbKinship kinship = other ? chb_kinship (person, other) : CHB_KIN_NONE;

  if (kinship == CHB_KIN_NONE)
    return styled (self, other);
  return chb_text_intern_take (g_strdup_printf (
      chb_viewer_pronouns (self->viewer, person, _ (phrases[kinship][other->sex == CHB_SEX_FEMALE])),
      chb_viewer_name (self->viewer, other)));
}

/* Less than nothing if it is unknown to the viewer. */
static int
age_of (const NamedDeed *self)
{
  return chb_viewer_knows (self->viewer, self->subject) ? chb_knight_age (self->subject, self->deed->date)
                                                        : -1;
}

static const char *about_him (const NamedDeed *self, const char *text) G_GNUC_FORMAT (2);

static const char *
about_him (const NamedDeed *self, const char *text)
{
  return chb_viewer_pronouns (self->viewer, self->subject, text);
}

static char *
describe_death (const NamedDeed *self)
{
  const char *name = with_lordship (self, self->subject);

  if (!chb_deed_is_death_in_bed (self->deed))
    return g_strdup_printf (_ ("%s dies"), name);
  return age_of (self) < 0 ? g_strdup_printf (_ ("%s dies in bed"), name)
                           : g_strdup_printf (_ ("%s dies in bed, aged %d"), name, age_of (self));
}

static char *
describe_arrival (const NamedDeed *self)
{
  const ChbKnight *parent = chb_parent_of (self->subject);

  if (!parent || !chb_viewer_knows (self->viewer, parent) || !chb_viewer_knows (self->viewer, self->subject))
    return g_strdup_printf (_ ("%s comes to the lists"), styled (self, self->subject));
  return g_strdup_printf (about_him (self, _ ("%s, {son|daughter} of %s, comes to the lists")),
                          styled (self, self->subject), styled (self, parent));
}

static char *
describe_retirement (const NamedDeed *self)
{
  const char *name = with_lordship (self, self->subject);

  if (age_of (self) < 0)
    return g_strdup_printf (_ ("%s retires"), name);
  if (self->to && chb_viewer_knows (self->viewer, self->to))
    return g_strdup_printf (about_him (self, _ ("%s retires at %d, and leaves {his|her} following to %s")),
                            name, age_of (self), relative (self, self->subject, self->to));
  return g_strdup_printf (_ ("%s retires at %d"), name, age_of (self));
}

/* Whether it went with a fief, whose line tells it. */
static gboolean
goes_with_the_fief (const ChbDeed *estate)
{
  CHB_FOREACH_OF (ChbDeed, deed, estate)
    if ((deed->what == CHB_DEED_SUCCESSION && deed->from == estate->subject && deed->subject == estate->to)
        || (deed->what == CHB_DEED_REVERSION && deed->subject == estate->subject && deed->to == estate->to))
      return TRUE;
  return FALSE;
}

static char *
describe_estate (const NamedDeed *self)
{
  if (goes_with_the_fief (self->deed))
    return NULL;
  if (!self->to)
    return g_strdup_printf (_ ("%s leaves no heir"), styled (self, self->subject));
  if (self->subject->liege == self->deed->to && chb_kinship (self->subject, self->to) == CHB_KIN_NONE)
    return g_strdup_printf (about_him (self, _ ("The estate of %s goes to {his|her} liege, %s")),
                            styled (self, self->subject), styled (self, self->to));
  return g_strdup_printf (_ ("%s inherits from %s"), styled (self, self->to),
                          relative (self, self->to, self->subject));
}

static char *
describe_succession (const NamedDeed *self)
{
  const ChbDeed *estate = CHB_FIND (ChbDeed, chb_campaign_of (self->deed), self->deed->cause);
  const char *predecessor = relative (self, self->subject, self->from);
  g_autofree char *text =
      self->fief->rank != CHB_RANK_LANDED
          ? g_strdup_printf (_ ("%s succeeds %s as %s"), chb_viewer_name (self->viewer, self->subject),
                             predecessor, chb_viewer_lordship_of (self->viewer, self->subject, self->fief))
          : g_strdup_printf (estate && estate->subject == self->deed->from
                                 ? _ ("%s inherits the manor of %s from %s")
                                 : _ ("%s takes over the manor of %s from %s"),
                             styled (self, self->subject), chb_text_isolate (self->fief->name), predecessor);

  if (self->deed->figure == CHB_SUCCEEDED_UNKNIGHTED)
    return g_strdup_printf (about_him (self, _ ("%s, and will ride once {he|she} is knighted")), text);
  return g_steal_pointer (&text);
}

static char *
describe_reversion (const NamedDeed *self)
{
  const char *fief = chb_text_isolate (self->fief->name), *name = styled (self, self->subject);

  return self->to ? g_strdup_printf (_ ("%s has no heir, and %s goes back to %s"), name, fief,
                                     styled (self, self->to))
                  : g_strdup_printf (_ ("%s has no heir, and nobody holds %s"), name, fief);
}

static char *
describe_write_off (const NamedDeed *self)
{
  g_autofree char *amount = chb_money_describe (self->deed->amount);
  const char *name = styled (self, self->subject);

  return self->to ? g_strdup_printf (_ ("%s loses %s that the estate of %s cannot pay"),
                                     styled (self, self->to), amount, name)
                  : g_strdup_printf (_ ("%s that the estate of %s cannot pay is written off"), amount, name);
}

static char *
describe_appointment (const NamedDeed *self)
{
  return g_strdup_printf (self->deed->figure == CHB_POST_SHERIFF  ? _ ("%s is made sheriff")
                          : self->deed->figure == CHB_POST_HERALD ? _ ("%s is made chief herald")
                                                                  : _ ("%s is made a marshal of the list"),
                          chb_viewer_name (self->viewer, self->subject));
}

static char *
describe_fortune (const NamedDeed *self)
{
  const ChbHouse *house = CHB_FIND (ChbHouse, chb_campaign_of (self->deed), self->deed->house);
  const char *name = styled (self, self->subject), *patron = styled (self, self->from);

  switch (self->deed->what)
    {
    case CHB_DEED_HEADSHIP:
      return g_strdup_printf (_ ("%s becomes the head of the house of %s"), name,
                              chb_text_isolate (house->name));
    case CHB_DEED_EXTINCTION:
      return g_strdup_printf (_ ("The house of %s dies out with %s"), chb_text_isolate (house->name), name);
    case CHB_DEED_KNIGHTING:
      return self->from
                 ? g_strdup_printf (_ ("%s, the squire of %s, is knighted"),
                                    chb_viewer_name (self->viewer, self->subject), patron)
                 : g_strdup_printf (_ ("%s is knighted"), chb_viewer_name (self->viewer, self->subject));
    case CHB_DEED_HOUSEHOLD:
      return g_strdup_printf (_ ("%s takes a place in the household of %s"), name, patron);
    case CHB_DEED_GRANT:
      return g_strdup_printf (_ ("%s grants the manor of %s to %s"), patron,
                              chb_text_isolate (self->fief->name), name);
    case CHB_DEED_DECLINED:
      return self->fief ? g_strdup_printf (_ ("%s declines the manor of %s"), name,
                                           chb_text_isolate (self->fief->name))
                        : g_strdup_printf (_ ("%s declines a place in the household of %s"), name, patron);
    case CHB_DEED_AGEING:
      return g_strdup_printf (about_him (self, _ ("%s feels {his|her} %d years, and %s falls by 1")), name,
                              age_of (self), chb_terms_label (chb_attributes, self->deed->figure));
    case CHB_DEED_BIRTH_DATE:
      return g_strdup_printf (_ ("%s had no date of birth, and is taken to be %d"), name, age_of (self));
    case CHB_DEED_APPOINTMENT:
      return describe_appointment (self);
    default:
      return NULL;
    }
}

/* Whom a man inherits from, or serves, would say who he is. */
static char *
describe_standing (const NamedDeed *self)
{
  if (!chb_viewer_knows (self->viewer, self->subject) || !chb_viewer_knows (self->viewer, self->from)
      || !chb_viewer_knows (self->viewer, self->to))
    return NULL;
  switch (self->deed->what)
    {
    case CHB_DEED_ESTATE:
      return describe_estate (self);
    case CHB_DEED_SUCCESSION:
      return describe_succession (self);
    case CHB_DEED_REVERSION:
      return describe_reversion (self);
    case CHB_DEED_WRITE_OFF:
      return describe_write_off (self);
    default:
      return describe_fortune (self);
    }
}

gboolean
chb_deed_is_of_a_life (const ChbDeed *deed)
{
  return CHB_ID_LETTER (deed->subject) == CHB_KIND_KNIGHT
         && (deed->what >= CHB_DEED_ESTATE || deed->what == CHB_DEED_DEATH || deed->what == CHB_DEED_ARRIVAL
             || deed->what == CHB_DEED_RETIREMENT);
}

const char *
chb_name_at_deed (const ChbViewer *viewer, const ChbDeed *deed, ChbId person)
{
  NamedDeed self = begin (viewer, deed);

  return with_lordship (&self, CHB_FIND (ChbKnight, chb_campaign_of (deed), person));
}

char *
chb_describe_life (const ChbViewer *viewer, const ChbDeed *deed)
{
  NamedDeed self = begin (viewer, deed);

  switch (deed->what)
    {
    case CHB_DEED_DEATH:
      return describe_death (&self);
    case CHB_DEED_ARRIVAL:
      return describe_arrival (&self);
    case CHB_DEED_RETIREMENT:
      return describe_retirement (&self);
    default:
      return chb_deed_is_of_a_debt (deed) ? chb_describe_debt_deed (viewer, deed) : describe_standing (&self);
    }
}

char *
chb_describe_matter (const ChbViewer *viewer, const ChbDeed *deed)
{
  NamedDeed self = begin (viewer, deed);
  const char *name = with_lordship (&self, self.subject), *patron = styled (&self, self.from);
  g_autofree char *wage = chb_money_describe (chb_tables_of (deed)->advancement.wage);

  switch (deed->what)
    {
    case CHB_DEED_KNIGHTING:
      return self.from
                 ? g_strdup_printf (_ ("%s, the squire of %s, is of an age to be knighted"), name, patron)
                 : g_strdup_printf (_ ("%s is of an age to be knighted"), name);
    case CHB_DEED_HOUSEHOLD:
      return g_strdup_printf (_ ("%s offers %s a place in the royal household, at %s a year"), patron, name,
                              wage);
    case CHB_DEED_FORECLOSURE:
    case CHB_DEED_SURETY:
    case CHB_DEED_DENUNCIATION:
      return chb_describe_default_offer (viewer, deed);
    case CHB_DEED_GRANT:
      return g_strdup_printf (_ ("%s offers the manor of %s to %s"), patron,
                              chb_text_isolate (self.fief->name), name);
    default:
      return g_strdup_printf (self.subject->rank == CHB_RANK_KING ? _ ("The crown of %s waits for an heir")
                                                                  : _ ("The estate of %s waits for an heir"),
                              name);
    }
}
