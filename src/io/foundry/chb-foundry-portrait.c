/* An actor's picture. Its path is from Foundry's Data folder, which is somewhere above a world's or a
 * module's files. An export has left that folder, but the GM may have put the picture beside it. */
#include <glib/gi18n-lib.h>

#include "base/chb-error.h"
#include "base/chb-text.h"
#include "io/chb-files.h"
#include "io/chb-image-file.h"
#include "io/foundry/chb-foundry.h"

#define LONGEST_PATH 1024

static gboolean
matches (const char *pattern, const char *text)
{
  return *text && g_regex_match_simple (pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static char *
existing (const char *folder, const char *relative)
{
  g_autofree char *path = g_build_filename (folder, relative, NULL);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer (&path) : NULL;
}

/* "modules/NAME/a.png" is "a.png" in that module's own folder, whatever the folder is called. */
static const char *
within_package (const char *relative)
{
  return matches ("^(modules|worlds)/[^/]+/", relative) ? strchr (strchr (relative, '/') + 1, '/') + 1
                                                        : relative;
}

static char *
find_file (const char *actor_file, const char *relative)
{
  g_autofree char *resolved = chb_file_resolve (actor_file);
  g_autofree char *beside = g_path_get_dirname (resolved), *name = g_path_get_basename (relative);
  char *found = NULL;

  for (char *slash; !found && (slash = strrchr (resolved, '/')) && slash > resolved;)
    {
      *slash = '\0';
      found = existing (resolved, relative);
      if (!found)
        found = existing (resolved, within_package (relative));
    }
  return found ? found : existing (beside, name);
}

static char *
import_embedded (const char *uri, GError **error)
{
  gsize length;
  guchar *data = g_base64_decode (strchr (uri, ',') + 1, &length);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, length);

  return chb_image_import (bytes, error);
}

/* Nothing is fetched, and no path may lead out of the folders that are searched. Foundry's own icons are SVG.
 */
static char *
import_named (ChbFoundryActor *self, const char *path, GError **error)
{
  g_autofree char *relative = strlen (path) < LONGEST_PATH ? g_uri_unescape_string (path, NULL) : NULL;
  g_autofree char *file = NULL, *name = NULL, *shown = NULL;

  if (!relative || !matches ("\\.(png|jpe?g|webp)$", relative))
    return NULL;
  if (self->roster->path && !matches ("^/|://|(^|/)\\.\\./", relative))
    file = find_file (self->roster->path, relative);
  if (file)
    return chb_image_import_file (file, error);
  name = g_filename_display_basename (relative);
  shown = chb_text_excerpt (name);
  chb_refuse (error, _ ("“%s” was not found"), chb_text_isolate (shown));
  return NULL;
}

gboolean
chb_foundry_convert_portrait (ChbFoundryActor *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *code = matches ("^data:image/(png|jpeg|webp);base64,", path)
                              ? import_embedded (path, &error)
                              : import_named (self, path, &error);
  g_autofree char *why = error ? g_strdup_printf (_ ("No portrait: %s"), error->message) : NULL;

  if (why && !self->row.actor->why_no_portrait)
    self->row.actor->why_no_portrait = chb_roster_keep (self->roster, why);
  if (code)
    self->row.actor->portrait = chb_roster_keep (self->roster, code);
  return code != NULL;
}
