#include "app/images/chb-image-source.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/chb-path-chooser.h"
#include "base/chb-error.h"
#include "io/chb-image-file.h"

static ChbImageTaker *
hold (ChbImageTaker taker)
{
  g_object_ref (taker.widget);
  g_object_ref (taker.subject);
  return g_memdup2 (&taker, sizeof taker);
}

static void
release (ChbImageTaker *taker)
{
  g_object_unref (taker->widget);
  g_object_unref (taker->subject);
  g_free (taker);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbImageTaker, release)

static void
answer (const ChbImageTaker *taker, const char *code, const GError *error)
{
  if (gtk_widget_get_mapped (taker->widget))
    taker->taken (taker->widget, taker->subject, code, error);
}

static void
import_in_thread (GTask *task, gpointer nothing, gpointer source, GCancellable *cancellable)
{
  GError *error = NULL;
  char *code = G_IS_FILE (source) ? chb_image_import_file (g_file_peek_path (source), &error)
                                  : chb_image_import_pixels (source, &error);

  if (code)
    g_task_return_pointer (task, code, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_imported (GObject *nothing, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChbImageTaker) taker = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *code = g_task_propagate_pointer (G_TASK (result), &error);

  answer (taker, code, error);
}

/* Takes @source, a local GFile or a GdkPixbuf. */
static void
import (ChbImageTaker taker, gpointer source)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_imported, hold (taker));

  g_task_set_task_data (task, source, g_object_unref);
  g_task_run_in_thread (task, import_in_thread);
}

/* Left with the widget, which must not hold itself. */
static void
leave_waiting (ChbImageTaker taker)
{
  g_object_set_data_full (G_OBJECT (taker.widget), "image-subject", g_object_ref (taker.subject),
                          g_object_unref);
  g_object_set_data_full (G_OBJECT (taker.widget), "image-taker", g_memdup2 (&taker, sizeof taker), g_free);
}

static ChbImageTaker
waiting_at (GtkWidget *widget)
{
  return *(const ChbImageTaker *) g_object_get_data (G_OBJECT (widget), "image-taker");
}

static void
on_chosen (GtkWidget *widget, const char *path)
{
  import (waiting_at (widget), g_file_new_for_path (path));
}

static gboolean
on_drop (GtkWidget *widget, const GValue *value)
{
  if (!chb_image_is_in_value (value))
    return FALSE;
  chb_image_take_value (waiting_at (widget), value);
  return TRUE;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (ChbImageTaker) taker = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;

  if (value && chb_image_is_in_value (value))
    {
      chb_image_take_value (*taker, value);
      return;
    }
  chb_invalid (&error, _ ("The clipboard holds no picture"));
  answer (taker, NULL, error);
}

/* NULL unless there is just one. */
static GFile *
only_file (const GValue *value)
{
  const GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;

  return files && !files->next ? files->data : NULL;
}

void
chb_image_choose (ChbImageTaker taker, const char *title)
{
  leave_waiting (taker);
  chb_choose_path (taker.widget, title, NULL, _ ("Pictures"), "png jpg jpeg webp", on_chosen);
}

void
chb_image_paste (ChbImageTaker taker)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (taker.widget);
  gboolean has_pixels =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE);

  gdk_clipboard_read_value_async (clipboard, has_pixels ? GDK_TYPE_TEXTURE : GDK_TYPE_FILE_LIST,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read, hold (taker));
}

gboolean
chb_image_is_in_value (const GValue *value)
{
  g_autofree char *name = only_file (value) ? g_file_get_basename (only_file (value)) : NULL;
  g_autofree char *type = name ? g_content_type_guess (name, NULL, 0, NULL) : NULL;

  return type ? g_str_has_prefix (type, "image/")
              : G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE) && g_value_get_object (value);
}

void
chb_image_take_value (ChbImageTaker taker, const GValue *value)
{
  GFile *file = only_file (value);

  if (!file)
    import (taker, gdk_pixbuf_get_from_texture (g_value_get_object (value)));
  else if (chb_local_path (taker.widget, file))
    import (taker, g_object_ref (file));
}

void
chb_image_accept_drops (ChbImageTaker taker)
{
  GType types[] = { GDK_TYPE_TEXTURE, GDK_TYPE_FILE_LIST };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  leave_waiting (taker);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), taker.widget);
  gtk_widget_add_controller (taker.widget, GTK_EVENT_CONTROLLER (target));
}
