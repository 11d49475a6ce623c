#include "support/chb-test-common.h"

#include <stdlib.h>
#include <sys/wait.h>

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks in GLib 2.74 from too deep for a suppression to see. */
static char *root;

static void
empty_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name (dir)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        empty_folder (path);
      g_assert_no_errno (g_remove (path));
    }
}

static void
remove_root (void)
{
  g_rmdir (root);
}

static void
run_and_tidy (gconstpointer function)
{
  ((GTestFunc) function) ();
  empty_folder (root);
}

void
chb_test_init (int *argc, char ***argv)
{
  const char *const variables[] = { "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME" };

  g_test_init (argc, argv, NULL);
  CHB_ASSERT_OK (root = g_dir_make_tmp, "chelebin-test-XXXXXX");
  atexit (remove_root);
  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_setenv (variables[i], root, TRUE);
}

void
chb_test_add (const char *path, GTestFunc function)
{
  g_test_add_data_func (path, function, run_and_tidy);
}

void
chb_test_assert_words (const char *where, const char *text, const char *words, gboolean wanted)
{
  if ((strstr (text, words) != NULL) != wanted)
    g_error ("%s: “%s” should %sbe in: %.2000s", where, words, wanted ? "" : "not ", text);
}

const char *
chb_test_path (const char *name)
{
  g_autofree char *folder = g_build_filename (root, "scratch", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_intern_string (path);
}

const char *
chb_test_state_path (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "chelebin", name, NULL);

  return g_intern_string (path);
}

const char *
chb_test_write (const char *name, const char *text, gssize length)
{
  const char *path = chb_test_path (name);

  CHB_ASSERT_OK (g_file_set_contents, path, text, length);
  return path;
}

char *
chb_test_read (const char *path)
{
  char *text = NULL;

  CHB_ASSERT_OK (g_file_get_contents, path, &text, NULL);
  return text;
}

char *
chb_test_replace (const char *text, const char *from, const char *to)
{
  GString *out = g_string_new (text);

  CHB_ASSERT_HAS (text, from);
  g_string_replace (out, from, to, 1);
  return g_string_free (out, FALSE);
}

int
chb_test_spawn (const char *const *argv, const char *const *envp, char **out, char **err)
{
  int status = 0;

  CHB_ASSERT_OK (g_spawn_sync, chb_test_path (""), (char **) argv, (char **) envp,
                 G_SPAWN_SEARCH_PATH | (out ? 0 : G_SPAWN_STDOUT_TO_DEV_NULL), NULL, NULL, out, err, &status);
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status);
}

char *
chb_test_output (const char *const *argv)
{
  g_autofree char *err = NULL;
  char *out = NULL;

  if (chb_test_spawn (argv, NULL, &out, &err) != 0)
    g_error ("%s failed: %s", argv[0], err);
  return out;
}

void
chb_test_assert_refusals (const char *name, const ChbTestRefusal *cases, gsize n_cases)
{
  g_autofree char *before = chb_test_read (chb_test_path (name));

  for (gsize i = 0; i < n_cases; i++)
    {
      g_autofree char *err = NULL;

      g_assert_cmpint (chb_test_spawn (cases[i].argv, NULL, NULL, &err), ==, cases[i].status);
      CHB_ASSERT_HAS (err, cases[i].words);
      CHB_ASSERT_GIVES (chb_test_read (chb_test_path (name)), before);
    }
}

void
chb_test_assert_same_lines (char *owned, const char *expected)
{
  g_auto (GStrv) lines = g_strsplit (owned, "\n", -1), expected_lines = g_strsplit (expected, "\n", -1);

  for (int i = 0; lines[i] || expected_lines[i]; i++)
    g_assert_cmpstr (lines[i], ==, expected_lines[i]);
  g_free (owned);
}
