#include "app/realm/chb-realm-lists.h"

#include <glib/gi18n.h>

#include "base/chb-text.h"
#include "play/realm/chb-house-and-fief.h"

CHB_TEXT_CELL (house_name, const ChbHouse *house, g_strdup (chb_text_isolate (house->name)))
CHB_TEXT_CELL (fief_name, const ChbFief *fief, g_strdup (chb_text_isolate (fief->name)))

static int
compare_fiefs (gconstpointer first, gconstpointer second)
{
  const ChbFief *a = first, *b = second;

  return a->rank != b->rank ? (int) a->rank - (int) b->rank : g_utf8_collate (a->name, b->name);
}

static gint64
count_living (gconstpointer house, const ChbListContext *context)
{
  int count = 0;

  CHB_FOREACH_OF (ChbKnight, member, house)
    count += member->state != CHB_STATE_DEAD && chb_viewer_knows (context->viewer, member) ? 1 : 0;
  return count;
}

static char *
fief_kind (gconstpointer fief, const ChbListContext *context)
{
  static const char *const kinds[] = { N_ ("Kingdom"), N_ ("Earldom"), N_ ("Barony"), N_ ("Manor") };

  return g_strdup (_ (kinds[MIN (((const ChbFief *) fief)->rank, CHB_RANK_LANDED)]));
}

static gboolean
shows_house (gpointer house, gpointer data)
{
  return chb_viewer_knows_house (chb_screen_viewer (house), house);
}

static ChbRecordView *
make_view (const ChbCampaign *campaign, ChbKind kind, const ChbViewSpec *spec, const char *act,
           const char *label)
{
  ChbRecordView *view = chb_record_view_new (campaign, chb_campaign_list (campaign, kind), spec, NULL);
  GtkWidget *add =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-add-symbolic", "tooltip-text", label, NULL);

  chb_set_accessible_name (add, label);
  chb_act_button_set (add, act, campaign);
  chb_record_view_add_tool (view, add);
  return view;
}

ChbRecordView *
chb_house_view_new (const ChbCampaign *campaign)
{
  static const ChbListColumn columns[] = {
    { N_ ("House"), 0, house_name, "house", CHB_PUBLIC, .with_arms = TRUE },
    { N_ ("Living"), 4, NULL, "living", count_living, CHB_PUBLIC },
    { 0 },
  };
  static const ChbViewSpec spec = { columns, shows_house, .sort_column = 1, .export_name = N_ ("Houses") };
  ChbRecordView *view = make_view (campaign, CHB_KIND_HOUSE, &spec, "act.add-house", _ ("New House"));

  chb_record_view_set_empty (view, _ ("No Houses"), _ ("A house is a family, with its name and arms"));
  return view;
}

ChbRecordView *
chb_fief_view_new (const ChbCampaign *campaign)
{
  static const ChbListColumn columns[] = {
    { N_ ("Fief"), 0, fief_name, "fief", CHB_PUBLIC, .with_arms = TRUE },
    { N_ ("Kind"), 8, fief_kind, "kind", CHB_PUBLIC, .compare = compare_fiefs },
    { 0 },
  };
  static const ChbViewSpec spec = { columns, .sort_column = 2, .export_name = N_ ("Fiefs") };
  ChbRecordView *view = make_view (campaign, CHB_KIND_FIEF, &spec, "act.add-fief", _ ("New Fief"));

  chb_record_view_set_empty (view, _ ("No Fiefs"),
                             _ ("A fief is a manor, a barony, an earldom or the crown"));
  return view;
}
