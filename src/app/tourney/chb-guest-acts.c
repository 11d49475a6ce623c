#include "app/tourney/chb-guest-acts.h"

#include <glib/gi18n.h>

#include "app/widgets/chb-acts.h"
#include "app/widgets/chb-ui.h"
#include "base/chb-text.h"
#include "model/store/chb-change.h"
#include "play/chb-shown-names.h"
#include "play/realm/chb-realm.h"
#include "play/tourney/chb-guests.h"
#include "rules/contest/chb-knockout.h"

#define USUAL_GUESTS 8

enum
{
  CIRCLE,
  RANKS,
  BY_RENOWN,
  MOST,
  AFRESH
};

ChbPicker *
chb_guest_circle_add (ChbForm *form, const ChbCampaign *campaign, const ChbGuestRule *rule)
{
  ChbPicker *picker = chb_form_add_picker (form, _ ("From among"));
  g_autoptr (GPtrArray) lords = chb_realm_lords (campaign);

  chb_picker_add (picker, 0, _ ("Everyone"));
  /* A lord's name in this list would tie him to his alias. */
  if (!chb_viewer_sees_secrets (chb_screen_viewer (campaign)))
    return picker;
  for (guint i = 0; i < lords->len; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("The following of %s"), chb_shown_name (lords->pdata[i]));

      chb_picker_add (picker, chb_id (lords->pdata[i]), label);
    }
  CHB_FOREACH (ChbHouse, house, campaign)
    {
      g_autofree char *label = g_strdup_printf (_ ("The house of %s"), chb_text_isolate (house->name));

      chb_picker_add (picker, chb_id (house), label);
    }
  chb_picker_set_value (picker, rule->lord ? rule->lord : rule->house);
  return picker;
}

ChbGuestRule
chb_guest_circle_read (gint64 value)
{
  ChbId id = (ChbId) value;

  return CHB_ID_LETTER (id) == CHB_KIND_HOUSE ? (ChbGuestRule){ .house = id } : (ChbGuestRule){ .lord = id };
}

static ChbGuestRule
read_rule (ChbForm *form)
{
  ChbGuestRule rule = chb_guest_circle_read (chb_picker_get_value (chb_form_get_control (form, CIRCLE)));

  rule.ranks = (guint) chb_picker_get_value (chb_form_get_control (form, RANKS));
  rule.by_renown = chb_picker_get_value (chb_form_get_control (form, BY_RENOWN)) != 0;
  return rule;
}

static void
tell_of_guests (ChbForm *form, const ChbTournament *tourney)
{
  g_autoptr (GPtrArray) awaited = chb_guests_awaited (tourney);
  g_autofree char *done =
      g_strdup_printf (ngettext ("%u guest is awaited", "%u guests are awaited", awaited->len), awaited->len);

  chb_toast_done (form, done);
}

static gboolean
apply_guests (ChbForm *form, gpointer tourney, const ChbValue *values, GError **error)
{
  ChbGuestRule rule = read_rule (form);

  if (!chb_guests_invite (tourney, &rule, (int) values[MOST].number, values[AFRESH].number != 0, error))
    return FALSE;
  tell_of_guests (form, tourney);
  return TRUE;
}

static void
count_matches (ChbForm *form)
{
  const ChbCampaign *campaign = g_object_get_data (G_OBJECT (form), "campaign");
  ChbGuestRule rule = read_rule (form);
  g_autoptr (GPtrArray) people = chb_guests_matching (campaign, NULL, &rule);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u person fits this. The player characters come uninvited.",
                                 "%u people fit this. The player characters come uninvited.", people->len),
                       people->len);

  chb_form_set_description (form, count);
}

static void
invite_guests (GtkWidget *window, gpointer record)
{
  static const ChbField fields[] = {
    { CHB_ASK ("most", INT, N_ ("How many, at most")), .max = CHB_MAX_ENTRANTS, .initial = USUAL_GUESTS },
    { CHB_ASK ("afresh", BOOL, N_ ("In place of the knights already invited")) },
    { 0 },
  };
  const ChbTournament *tourney = record;
  ChbForm *form = chb_form_new (window, _ ("Invite Guests"), _ ("_Invite"), apply_guests, record);
  ChbPicker *circle = chb_guest_circle_add (form, chb_campaign_of (tourney), &tourney->guests);
  ChbPicker *ranks = chb_form_add_picker (form, _ ("Rank"));
  ChbPicker *order = chb_form_add_picker (form, _ ("Chosen"));
  const guint lords = CHB_BIT (CHB_RANK_EARL) | CHB_BIT (CHB_RANK_BARON);

  chb_picker_add (ranks, 0, _ ("Any knight"));
  chb_picker_add (ranks, lords, _ ("Earls and barons"));
  chb_picker_add (ranks, lords | CHB_BIT (CHB_RANK_LANDED), _ ("All who hold land"));
  chb_picker_add (ranks, CHB_BIT (CHB_RANK_LANDED), _ ("Landed knights"));
  chb_picker_add (ranks, CHB_BIT (CHB_RANK_LANDLESS), _ ("Landless knights"));
  chb_picker_add (ranks, CHB_BIT (CHB_RANK_SQUIRE), _ ("Squires"));
  chb_picker_add (ranks, CHB_BIT (CHB_RANK_COMMONER), _ ("Commoners"));
  chb_picker_set_value (ranks, tourney->guests.ranks);
  chb_picker_add (order, FALSE, _ ("By lot"));
  chb_picker_add (order, TRUE, _ ("The most renowned first"));
  chb_picker_set_value (order, tourney->guests.by_renown);
  chb_form_add_all (form, fields);
  g_object_set_data (G_OBJECT (form), "campaign", chb_campaign_of (tourney));
  g_signal_connect_swapped (circle, "picked", G_CALLBACK (count_matches), form);
  g_signal_connect_swapped (ranks, "picked", G_CALLBACK (count_matches), form);
  count_matches (form);
  chb_form_present (form);
}

static gboolean
apply_list (ChbForm *form, gpointer tourney, const ChbValue *values, GError **error)
{
  g_autoptr (ChbChange) change = chb_change_begin (chb_campaign_of (tourney), _ ("Invite Guests"));
  const ChbKnight *more = chb_picked_person (tourney, values[0]);
  const ChbKnight *fewer = chb_picked_person (tourney, values[1]);

  if ((more && !chb_guest_invite (tourney, more, error))
      || (fewer && !chb_guest_dismiss (tourney, fewer, error)))
    return FALSE;
  chb_change_commit (change);
  if (more || fewer)
    tell_of_guests (form, tourney);
  return TRUE;
}

static void
list_guests (GtkWidget *window, gpointer tourney)
{
  g_autoptr (GPtrArray) awaited = chb_guests_awaited (tourney);
  g_autoptr (GString) names = g_string_new (NULL);
  ChbForm *form = chb_form_new (window, _ ("The Guests"), _ ("_Apply"), apply_list, tourney);
  ChbPicker *more = chb_form_add_picker (form, _ ("Also invite"));
  ChbPicker *fewer = chb_form_add_picker (form, _ ("No longer invite"));

  chb_picker_add (more, 0, _ ("Nobody"));
  chb_picker_add_people (more, chb_campaign_of (tourney), NULL);
  chb_picker_add (fewer, 0, _ ("Nobody"));
  chb_knights_sort_by_name (awaited);
  for (guint i = 0; i < awaited->len; i++)
    {
      chb_picker_add (fewer, chb_id (awaited->pdata[i]), chb_shown_name (awaited->pdata[i]));
      g_string_append (chb_text_separate (names, ", "), chb_shown_name (awaited->pdata[i]));
    }
  chb_form_add_widget (form, chb_label_new (_ ("Awaited"), "heading"));
  chb_form_add_widget (form,
                       g_object_new (GTK_TYPE_LABEL, "label", names->len > 0 ? names->str : _ ("Nobody"),
                                     "wrap", TRUE, "xalign", 0.0, "max-width-chars", 50, NULL));
  chb_form_present (form);
}

const ChbAct chb_guest_acts[] = {
  { "invite-guests", CHB_KINDS (CHB_KIND_TOURNAMENT), invite_guests },
  { "list-guests", CHB_KINDS (CHB_KIND_TOURNAMENT), list_guests, TRUE },
  { 0 },
};
