#include "base/chb-file-names.h"

#include "base/chb-text.h"

char *
chb_path_describe (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  return g_strdup (chb_text_isolate (name));
}

char *
chb_path_describe_last (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return g_strdup (chb_text_isolate (name));
}

char *
chb_file_name_for (const char *text)
{
  g_autoptr (GRegex) controls =
      g_regex_new ("[\\x{061C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]", 0, 0, NULL);
  g_autofree char *clean = chb_text_clean (text, FALSE);

  return g_strdelimit (g_regex_replace_literal (controls, clean, -1, 0, "", 0, NULL), "/\\:*?\"<>|", '-');
}
