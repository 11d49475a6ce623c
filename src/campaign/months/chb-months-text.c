#include "campaign/months/chb-months-text.h"

#include <glib/gi18n-lib.h>

#include "base/chb-text.h"
#include "campaign/months/chb-happenings.h"
#include "campaign/months/chb-pastimes.h"
#include "campaign/months/chb-recurring-payments.h"
#include "model/records/chb-horse.h"
#include "play/chb-skills.h"
#include "play/chb-titles.h"
#include "play/money/chb-trade.h"
#include "play/realm/chb-realm.h"
#include "play/text/chb-and.h"
#include "play/text/chb-skill-text.h"

#define MONTHS_IN_SEASON 3

/* A deed with the styled names of its people, which are "" where it has none. */
typedef struct
{
  const ChbViewer *viewer;
  const ChbDeed *deed;
  const ChbCampaign *campaign;
  const ChbKnight *subject, *from;
  const char *name, *from_name, *to_name;
} NamedDeed;

/* FALSE if one of them is in disguise. */
static gboolean
begin (NamedDeed *self, const ChbViewer *viewer, const ChbDeed *deed)
{
  const ChbCampaign *campaign = chb_campaign_of (deed);
  const ChbKnight *subject = CHB_FIND (ChbKnight, campaign, deed->subject);
  const ChbKnight *from = CHB_FIND (ChbKnight, campaign, deed->from);
  const ChbKnight *to = CHB_FIND (ChbKnight, campaign, deed->to);

  *self = (NamedDeed){ viewer,
                       deed,
                       campaign,
                       subject,
                       from,
                       chb_viewer_styled_name (viewer, subject),
                       from ? chb_viewer_styled_name (viewer, from) : "",
                       to ? chb_viewer_styled_name (viewer, to) : "" };
  return chb_viewer_knows (viewer, subject) && chb_viewer_knows (viewer, from)
         && chb_viewer_knows (viewer, to);
}

static const char *
money (ChbMoney amount)
{
  return chb_text_intern_take (chb_money_describe (amount));
}

static const char *
day (ChbDate date)
{
  return chb_text_intern_take (chb_date_describe_day (date));
}

static const char *
skill_of (const NamedDeed *self)
{
  return chb_text_isolate (
      chb_skill_name (self->campaign, self->deed->skill, chb_viewer_closed (self->viewer, self->deed)));
}

static const char *
seat_of (const NamedDeed *self)
{
  return chb_text_isolate (chb_fief_seat (CHB_FIND (ChbFief, self->campaign, self->deed->fief)));
}

/* Takes the sentence, and goes on with what came of it: "…, earning 2s and 1 renown". */
static char *
with_gains (char *sentence, ChbMoney coin, int renown, const char *more)
{
  g_autofree char *opening = sentence, *gains = NULL;
  g_autofree char *fame =
      g_strdup_printf (ngettext ("%d renown", "%d renown", (gulong) ABS (renown)), ABS (renown));
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  if (coin > 0)
    g_ptr_array_add (parts, (gpointer) money (coin));
  if (renown > 0)
    g_ptr_array_add (parts, fame);
  if (more)
    g_ptr_array_add (parts, (gpointer) more);
  gains = chb_join_with_and (parts);
  if (*gains)
    return g_strdup_printf (renown < 0 ? _ ("%s, earning %s but losing %s") : _ ("%s, earning %s"), opening,
                            gains, fame);
  return renown < 0 ? g_strdup_printf (_ ("%s, losing %s"), opening, fame) : g_steal_pointer (&opening);
}

static char *
describe_journey (const NamedDeed *self)
{
  static const char *const results[][2] = {
    [CHB_CF] = { N_ ("%s is unhorsed in the first course at %s"), N_ ("%s makes a poor showing at %s") },
    [CHB_MF] = { N_ ("%s breaks a few lances at %s, and wins nothing"), N_ ("%s wins nothing at %s") },
    [CHB_MS] = { N_ ("%s jousts well at %s"), N_ ("%s does well on foot at %s") },
    [CHB_CS] = { N_ ("%s wins the joust at %s"), N_ ("%s takes the prize on foot at %s") },
  };
  gboolean is_on_foot = !g_str_equal (self->deed->skill, chb_skills[CHB_SKILL_LANCE].key);

  return g_strdup_printf (_ (results[self->deed->value][is_on_foot]), self->name,
                          self->deed->fief ? seat_of (self) : _ ("a country tourney"));
}

static char *
describe_journeys (const NamedDeed *self, const GPtrArray *months)
{
  int count = (int) months->len, won = 0;
  NamedDeed victory = *self;

  for (guint i = 0; i < months->len; i++)
    if (((const ChbDeed *) months->pdata[i])->value == CHB_CS)
      {
        victory.deed = months->pdata[i];
        won++;
      }
  if (count == 1)
    return describe_journey (self);
  if (won == 1 && victory.deed->fief)
    return g_strdup_printf (ngettext ("%s travels to %d small tourney, and wins at %s",
                                      "%s travels to %d small tourneys, and wins at %s", (gulong) count),
                            self->name, count, seat_of (&victory));
  if (won > 0)
    return g_strdup_printf (ngettext ("%s travels to %d small tourney, and wins %d",
                                      "%s travels to %d small tourneys, and wins %d", (gulong) count),
                            self->name, count, won);
  return g_strdup_printf (
      ngettext ("%s travels to %d small tourney", "%s travels to %d small tourneys", (gulong) count),
      self->name, count);
}

static char *
describe_pastime_of (const NamedDeed *self, const GPtrArray *months)
{
  int count = (int) months->len;

  switch (self->deed->figure)
    {
    case CHB_PASTIME_SERVICE:
      return g_strdup_printf (
          ngettext ("%s serves %s for %d month", "%s serves %s for %d months", months->len), self->name,
          self->to_name, count);
    case CHB_PASTIME_TRAVEL:
      return describe_journeys (self, months);
    case CHB_PASTIME_PRACTICE:
      return g_strdup_printf (
          ngettext ("%s practises %s for %d month", "%s practises %s for %d months", months->len), self->name,
          skill_of (self), count);
    default:
      return g_strdup_printf (ngettext ("%s rests for %d month", "%s rests for %d months", months->len),
                              self->name, count);
    }
}

static char *
describe_award (const NamedDeed *self)
{
  const ChbDeed *deed = self->deed;
  g_autofree char *roll = *deed->skill ? g_strdup_printf (_ ("a roll to improve %s"), skill_of (self)) : NULL;
  gboolean is_blame = deed->renown < 0 && deed->amount == 0 && !roll;

  return with_gains (
      *deed->reason
          ? g_strdup_printf (is_blame ? _ ("%s is spoken ill of for “%s”") : _ ("%s is rewarded for “%s”"),
                             self->name, chb_text_isolate (deed->reason))
          : g_strdup_printf (is_blame ? _ ("%s is spoken ill of") : _ ("%s is rewarded"), self->name),
      chb_viewer_sees_purse (self->viewer, self->subject) ? deed->amount : 0, deed->renown, roll);
}

/* @from and @to are "" for a purse that is no person's. The horse and the fief may be NULL. */
static char *
name_payment (ChbRecurringKind what, const char *from, const char *to, gconstpointer horse,
              const ChbFief *fief)
{
  if (horse)
    return g_strdup_printf (_ ("The keep of %s, paid by %s"), chb_possession_title (horse), from);
  if (fief)
    return g_strdup_printf (_ ("The income of %s, paid to %s"), chb_text_isolate (fief->name), to);
  if (!*from)
    return g_strdup_printf (what == CHB_RECURRING_WAGE   ? _ ("A wage for %s")
                            : what == CHB_RECURRING_RENT ? _ ("A manor’s income for %s")
                                                         : _ ("A payment to %s"),
                            to);
  if (!*to)
    return g_strdup_printf (what == CHB_RECURRING_WAGE ? _ ("A wage paid by %s") : _ ("A payment by %s"),
                            from);
  return g_strdup_printf (
      what == CHB_RECURRING_WAGE ? _ ("A wage from %s to %s") : _ ("A payment from %s to %s"), from, to);
}

static const char *
describe_ending (ChbPayday payday)
{
  static const char *const endings[CHB_N_PAYDAYS] = {
    [CHB_PAYDAY_LAST] = N_ ("the last payment is made"),
    [CHB_PAYDAY_UNPAID] = N_ ("it ends, having fallen short too often"),
    [CHB_PAYDAY_DEATH] = N_ ("it ends with a death"),
    [CHB_PAYDAY_NO_HORSE] = N_ ("it ends, since the horse is gone"),
    [CHB_PAYDAY_NO_FIEF] = N_ ("it ends, since the fief is in other hands"),
  };

  return endings[payday] ? _ (endings[payday]) : "";
}

static char *
describe_payday (const NamedDeed *self)
{
  const ChbDeed *deed = self->deed;
  g_autofree char *payment = name_payment ((ChbRecurringKind) deed->value, self->from_name, self->to_name,
                                           CHB_FIND (ChbHorse, self->campaign, deed->cause),
                                           CHB_FIND (ChbFief, self->campaign, deed->fief));

  if (!chb_viewer_sees_purse (self->viewer, self->subject))
    return NULL;
  return deed->figure == CHB_PAYDAY_SHORT
             ? g_strdup_printf (_ ("%s: the purse is %s short, which is now owed"), payment,
                                money (deed->amount))
             : g_strdup_printf (_ ("%s: %s"), payment, describe_ending ((ChbPayday) deed->figure));
}

static const char *
describe_feast (const NamedDeed *self)
{
  static const char *const seasons[] = { N_ ("to greet the spring"), N_ ("in the long days of summer"),
                                         N_ ("now that the harvest is in"), N_ ("to cheer the winter") };

  switch (self->deed->figure)
    {
    case CHB_FEAST_SUCCESSION:
      return chb_viewer_pronouns (self->viewer, self->from, _ ("to mark {his|her} succession"));
    case CHB_FEAST_CHILD:
      return chb_text_intern_take (g_strdup_printf (_ ("for the new spurs of %s"), self->to_name));
    case CHB_FEAST_TITLE:
      return chb_viewer_pronouns (self->viewer, self->from,
                                  _ ("to celebrate {his|her} victory in the lists"));
    default:
      return _ (seasons[(chb_date_month (chb_invitation_day (self->deed)) - 1) / MONTHS_IN_SEASON]);
    }
}

static char *
describe_demand (const NamedDeed *self)
{
  const ChbDeed *deed = self->deed;

  if (deed->waits)
    return g_strdup_printf (_ ("%s would demand the %s that %s has left unpaid"), self->from_name,
                            money (chb_overdue_between (self->subject, self->from)), self->name);
  if (!chb_viewer_sees_purse (self->viewer, self->subject))
    return NULL;
  return g_strdup_printf (deed->figure == CHB_DEMAND_MET ? _ ("%s demands %s of %s, who pays it all")
                          : deed->figure == CHB_DEMAND_MET_IN_PART
                              ? _ ("%s demands %s of %s, who can pay only part")
                              : _ ("%s demands %s of %s, who has nothing to pay with"),
                          self->from_name, money (deed->amount), self->name);
}

gboolean
chb_deed_is_of_the_months (const ChbDeed *deed)
{
  return deed->what >= CHB_DEED_MONTH && deed->what <= CHB_DEED_OFFER;
}

char *
chb_describe_months (const ChbViewer *viewer, const GPtrArray *months)
{
  g_autofree char *doing = NULL;
  ChbMoney coin = 0;
  int renown = 0, value = 0;
  NamedDeed self;

  if (!begin (&self, viewer, months->pdata[months->len - 1]))
    return NULL;
  for (guint i = 0; i < months->len; i++)
    {
      const ChbDeed *month = months->pdata[i];

      coin += month->amount;
      renown += month->renown;
      value += month->value;
    }
  doing = describe_pastime_of (&self, months);
  if (value > 0 && self.deed->figure == CHB_PASTIME_REST && chb_viewer_sees_figures (viewer, self.subject))
    return g_strdup_printf (_ ("%s, and sheds %d Fatigue"), doing, value);
  return with_gains (g_steal_pointer (&doing), chb_viewer_sees_purse (viewer, self.subject) ? coin : 0,
                     renown, NULL);
}

char *
chb_describe_deed_of_the_months (const ChbViewer *viewer, const ChbDeed *deed)
{
  g_autoptr (GPtrArray) alone = NULL;
  NamedDeed self;

  if (!begin (&self, viewer, deed))
    return NULL;
  switch (deed->what)
    {
    case CHB_DEED_MONTH:
      alone = g_ptr_array_new ();
      g_ptr_array_add (alone, (gpointer) deed);
      return chb_describe_months (viewer, alone);
    case CHB_DEED_AWARD:
      return describe_award (&self);
    case CHB_DEED_RECURRING:
      return describe_payday (&self);
    case CHB_DEED_INVITATION:
      /* Translators: a lord, a knight, a town, a day, and why, such as "to greet the spring" */
      return g_strdup_printf (deed->waits ? _ ("%s would invite %s to a tourney at %s on %s, %s")
                                          : _ ("%s invites %s to a tourney at %s on %s, %s"),
                              self.from_name, self.name, seat_of (&self), day (chb_invitation_day (deed)),
                              describe_feast (&self));
    case CHB_DEED_DEMAND:
      return describe_demand (&self);
    case CHB_DEED_CHALLENGE:
      return g_strdup_printf (
          deed->waits ? chb_viewer_pronouns (viewer, self.from, _ ("%s would challenge {his|her} rival %s"))
                      : _ ("%s sends a challenge to %s"),
          self.from_name, self.name);
    default:
      return g_strdup_printf (_ ("%s would offer %s %s for %s"), self.from_name, self.name,
                              money (deed->amount),
                              chb_possession_title (chb_campaign_find (self.campaign, deed->cause)));
    }
}

static char *
explain_offer (const NamedDeed *self)
{
  const ChbHorse *horse = CHB_FIND (ChbHorse, self->campaign, self->deed->cause);
  g_autofree char *looks = chb_horse_describe (horse);
  const char *kind = _ (chb_possession_gear (horse)->row.name);
  g_autofree char *what = chb_text_join (kind, looks);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s, worth %s."), what, money (chb_possession_price (horse)));
  if (chb_count_owned (self->subject, chb_possession_role (horse)) <= 1)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("%s has no other of its kind."), self->name);
  return g_string_free (text, FALSE);
}

char *
chb_explain_happening (const ChbViewer *viewer, const ChbDeed *deed)
{
  const struct ChbHappeningFigures *rules = &chb_tables_of (deed)->happenings;
  NamedDeed self;

  begin (&self, viewer, deed);
  switch (deed->what)
    {
    case CHB_DEED_INVITATION:
      return g_strdup_printf (
          ngettext (
              "A Joust goes on the calendar, for the player characters and %d knight, at %d in 100 of the King’s fees and prizes.",
              "A Joust goes on the calendar, for the player characters and %d knights, at %d in 100 of the King’s fees and prizes.",
              (gulong) rules->guests),
          rules->guests, rules->scale);
    case CHB_DEED_DEMAND:
      return chb_demand_payable (deed) > 0
                 ? g_strdup_printf (_ ("%s has %s, and would pay %s at once."), self.name,
                                    money (chb_knight_balance (self.subject)),
                                    money (chb_demand_payable (deed)))
                 : g_strdup_printf (_ ("%s has nothing to pay with, so it is only a warning."), self.name);
    case CHB_DEED_CHALLENGE:
      return g_strdup (_ ("You set the terms next, and the player may still refuse."));
    default:
      return explain_offer (&self);
    }
}

char *
chb_describe_pastime (const ChbViewer *viewer, const ChbKnight *person)
{
  static const char *const hindrances[] = {
    [CHB_HINDRANCE_OUT_OF_PLAY] = N_ ("%s: on hold while out of play"),
    [CHB_HINDRANCE_UNFIT] = N_ ("%s: on hold while unfit"),
    [CHB_HINDRANCE_TOURNAMENT] = N_ ("%s: on hold for the tournament"),
    [CHB_HINDRANCE_NO_LORD] = N_ ("%s: on hold, with nobody to serve"),
    [CHB_HINDRANCE_NO_COIN] = N_ ("%s: on hold, for want of coin"),
  };
  ChbPastime pastime = chb_knight_pastime (person);
  ChbHindrance hindrance = chb_pastime_hindrance (person);
  const ChbKnight *lord = pastime == CHB_PASTIME_SERVICE ? chb_pastime_lord (person) : NULL;
  g_autofree char *doing = NULL;

  if (pastime == CHB_PASTIME_NONE || pastime == CHB_PASTIME_PRACTICE)
    return chb_describe_practice (person);
  doing = lord && chb_viewer_knows (viewer, lord)
              ? g_strdup_printf (_ ("Serving %s"), chb_viewer_styled_name (viewer, lord))
              : g_strdup (chb_terms_label (chb_pastimes, (int) pastime));
  return hindrance != CHB_HINDRANCE_NONE
             ? g_strdup_printf (_ (hindrances[hindrance]), doing)
             : g_strdup_printf (_ ("%s: %d of %d days"), doing, person->pastime_days, CHB_DAYS_IN_MONTH);
}

char *
chb_explain_pastime (const ChbViewer *viewer, const ChbKnight *person, ChbPastime pastime)
{
  const ChbTables *tables = chb_tables_of (person);
  const ChbKnight *lord = chb_pastime_lord (person);
  ChbSkill skill = chb_pastime_tourney_skill (person);

  switch (pastime)
    {
    case CHB_PASTIME_PRACTICE:
      return g_strdup_printf (ngettext ("Every %d day while fit earns an improvement roll.",
                                        "Every %d days while fit earn an improvement roll.",
                                        (gulong) tables->years.practice_days),
                              tables->years.practice_days);
    case CHB_PASTIME_SERVICE:
      if (!lord)
        return g_strdup_printf (_ ("%s has no liege to serve. Name one on the sheet, under Kin."),
                                chb_viewer_styled_name (viewer, person));
      if (chb_pastime_days_to_work_off (person) > 0)
        return g_strdup_printf (_ ("The days that are owed to %s come first, and bring no wage."),
                                chb_viewer_styled_name (viewer, lord));
      return g_strdup_printf (_ ("%s pays %s a month, and each month has %d chances in 100 of +1 renown."),
                              chb_viewer_styled_name (viewer, lord), money (tables->months.wage),
                              tables->months.notice);
    case CHB_PASTIME_REST:
      return g_strdup_printf (
          _ ("Wounds heal as if Endurance were %d higher, and a full month ends all Fatigue."),
          tables->months.rest);
    case CHB_PASTIME_TRAVEL:
      return g_strdup_printf (
          _ ("Each month costs %s, and the program tests %s against %d. A success brings %s, and a critical one %s and %d renown."),
          money (tables->months.fare), chb_terms_label (chb_skills, (int) skill),
          chb_test_target (person->skill[skill] + tables->months.modifier),
          money (tables->travel[CHB_MS].prize), money (tables->travel[CHB_CS].prize),
          tables->travel[CHB_CS].renown);
    default:
      return g_strdup (_ ("The months pass, and bring nothing."));
    }
}

char *
chb_recurring_title (const ChbViewer *viewer, const ChbRecurring *payment)
{
  const ChbCampaign *campaign = chb_campaign_of (payment);

  return name_payment (
      payment->what,
      payment->from == CHB_ACCOUNT_WORLD ? "" : chb_viewer_styled_name_of (viewer, campaign, payment->from),
      payment->to == CHB_ACCOUNT_WORLD ? "" : chb_viewer_styled_name_of (viewer, campaign, payment->to),
      CHB_FIND (ChbHorse, campaign, payment->horse), CHB_FIND (ChbFief, campaign, payment->fief));
}

char *
chb_recurring_describe_terms (const ChbRecurring *payment)
{
  static const char *const periods[] = { N_ ("%s a month"), N_ ("%s a season"), N_ ("%s a year") };
  ChbPayday obstacle = chb_recurring_obstacle (payment);
  g_autofree char *next =
      chb_date_describe_in (payment->next, chb_date_year (chb_campaign_of (payment)->today));
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ (periods[payment->period]), money (payment->amount));
  g_string_append (text, " · ");
  if (obstacle != CHB_PAYDAY_USUAL)
    g_string_append (text, describe_ending (obstacle));
  else
    g_string_append_printf (text, _ ("next on %s"), next);
  if (obstacle == CHB_PAYDAY_USUAL && payment->left > 0)
    g_string_append_printf (chb_text_separate (text, " · "),
                            ngettext ("%d payment left", "%d payments left", (gulong) payment->left),
                            payment->left);
  if (*payment->note)
    g_string_append (chb_text_separate (text, " · "), chb_text_isolate (payment->note));
  return g_string_free (text, FALSE);
}
