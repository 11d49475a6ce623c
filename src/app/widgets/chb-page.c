#include "app/widgets/chb-page.h"

typedef struct
{
  ChbCampaign *campaign;
  ChbId last_shown;
  gboolean is_stale;
  guint idle;
} ChbPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ChbPage, chb_page, ADW_TYPE_BIN)

static gboolean
on_idle (gpointer self)
{
  ChbPagePrivate *priv = chb_page_get_instance_private (self);

  priv->idle = 0;
  if (gtk_widget_get_mapped (self))
    {
      priv->is_stale = FALSE;
      CHB_PAGE_GET_CLASS (self)->refresh (self);
    }
  return G_SOURCE_REMOVE;
}

static void
chb_page_map (GtkWidget *widget)
{
  const ChbPagePrivate *priv = chb_page_get_instance_private (CHB_PAGE (widget));

  GTK_WIDGET_CLASS (chb_page_parent_class)->map (widget);
  if (priv->is_stale)
    chb_page_invalidate (widget);
}

/* A page fills what it is given, so its height need not follow its width. Inside a GtkPaned, wrapped text
 * would otherwise give answers that contradict each other. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
}

static void
chb_page_dispose (GObject *object)
{
  ChbPagePrivate *priv = chb_page_get_instance_private (CHB_PAGE (object));

  g_signal_handlers_disconnect_by_data (priv->campaign, object);
  G_OBJECT_CLASS (chb_page_parent_class)->dispose (object);
  g_clear_handle_id (&priv->idle, g_source_remove);
}

static void
chb_page_finalize (GObject *object)
{
  const ChbPagePrivate *priv = chb_page_get_instance_private (CHB_PAGE (object));

  g_object_unref (priv->campaign);
  G_OBJECT_CLASS (chb_page_parent_class)->finalize (object);
}

static void
chb_page_class_init (ChbPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = chb_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = chb_page_finalize;
  GTK_WIDGET_CLASS (klass)->map = chb_page_map;
}

static void
chb_page_init (ChbPage *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), gtk_custom_layout_new (NULL, measure, allocate));
}

gpointer
chb_page_new (GType type, ChbCampaign *campaign)
{
  ChbPage *self = g_object_new (type, NULL);
  ChbPagePrivate *priv = chb_page_get_instance_private (self);

  priv->campaign = g_object_ref (campaign);
  priv->is_stale = TRUE;
  g_signal_connect_swapped (campaign, "changed", G_CALLBACK (chb_page_invalidate), self);
  if (CHB_PAGE_GET_CLASS (self)->start)
    CHB_PAGE_GET_CLASS (self)->start (self);
  return self;
}

ChbCampaign *
chb_page_campaign (gpointer self)
{
  return ((ChbPagePrivate *) chb_page_get_instance_private (self))->campaign;
}

/* From an idle, so that a button is never destroyed by its own click. */
void
chb_page_invalidate (gpointer self)
{
  ChbPagePrivate *priv = chb_page_get_instance_private (self);

  priv->is_stale = TRUE;
  if (priv->idle == 0 && gtk_widget_get_mapped (self))
    priv->idle = g_idle_add_full (G_PRIORITY_HIGH, on_idle, self, NULL);
}

gboolean
chb_page_show (ChbPage *self, gpointer record)
{
  ChbPagePrivate *priv = chb_page_get_instance_private (self);

  if (!CHB_PAGE_GET_CLASS (self)->show || !CHB_PAGE_GET_CLASS (self)->show (self, record))
    return FALSE;
  priv->last_shown = chb_id (record);
  return TRUE;
}

ChbId
chb_page_get_subject (ChbPage *self)
{
  const ChbPagePrivate *priv = chb_page_get_instance_private (self);

  return CHB_PAGE_GET_CLASS (self)->get_subject ? CHB_PAGE_GET_CLASS (self)->get_subject (self)
                                                : priv->last_shown;
}

void
chb_page_forget_subject (ChbPage *self)
{
  ((ChbPagePrivate *) chb_page_get_instance_private (self))->last_shown = 0;
}
