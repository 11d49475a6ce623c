/* Assertions, scratch files and child programs. */
#pragma once

#include "base/chb-error.h"
#include "support/chb-test-rules.h"

#include <glib/gstdio.h>

#define CHB_AWKWARD_TEXT "d'Hârn & <b>\"x\"</b>"

/* Each test starts with an empty scratch folder and empty XDG folders, and so with no recovery logs. */
void chb_test_init (int *argc, char ***argv);
void chb_test_add (const char *path, GTestFunc function);
#define CHB_ADD_TEST(function) chb_test_add ("/" #function, function)

/* These add the last argument of @function, its GError. "result = function" keeps what it returns. */
#define CHB_ASSERT_OK(function, ...)                                                                         \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autoptr (GError) error_ = NULL;                                                                        \
    gboolean ok_ = (function (__VA_ARGS__, &error_)) != 0;                                                   \
    g_assert_no_error (error_);                                                                              \
    g_assert_true (ok_);                                                                                     \
  }                                                                                                          \
  G_STMT_END

#define CHB_ASSERT_FAILS(code, words, function, ...)                                                         \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autoptr (GError) error_ = NULL;                                                                        \
    g_assert_false (function (__VA_ARGS__, &error_));                                                        \
    g_assert_error (error_, CHB_ERROR, code);                                                                \
    CHB_ASSERT_HAS (error_->message, words);                                                                 \
  }                                                                                                          \
  G_STMT_END

#define CHB_ASSERT_REFUSED(...) CHB_ASSERT_FAILS (CHB_ERROR_REFUSED, __VA_ARGS__)
#define CHB_ASSERT_INVALID(...) CHB_ASSERT_FAILS (CHB_ERROR_INVALID, __VA_ARGS__)

#define CHB_ASSERT_HAS(text, words) chb_test_assert_words (G_STRLOC, text, words, TRUE)
#define CHB_ASSERT_LACKS(text, words) chb_test_assert_words (G_STRLOC, text, words, FALSE)
void chb_test_assert_words (const char *where, const char *text, const char *words, gboolean wanted);

/* Frees @owned, and names the first line that differs. */
void chb_test_assert_same_lines (char *owned, const char *expected);

/* Frees @owned. */
#define CHB_ASSERT_GIVES(owned, expected)                                                                    \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autofree char *given_ = (owned);                                                                       \
    g_assert_cmpstr (given_, ==, expected);                                                                  \
  }                                                                                                          \
  G_STMT_END

/* A path in the test's scratch folder. Do not free it. */
const char *chb_test_path (const char *name);
/* The same, in the program's state folder. */
const char *chb_test_state_path (const char *name);
/* Writes a scratch file, and returns its path. */
const char *chb_test_write (const char *name, const char *text, gssize length);
char *chb_test_read (const char *path);
/* With the first @from replaced; there must be one. */
char *chb_test_replace (const char *text, const char *from, const char *to);

/* Runs a program in the scratch folder, and returns its exit status. @envp, @out and @err may be NULL. */
int chb_test_spawn (const char *const *argv, const char *const *envp, char **out, char **err);
/* What a program prints. It must succeed. */
char *chb_test_output (const char *const *argv);

typedef struct
{
  const char *const *argv;
  int status;
  const char *words; /* somewhere in its standard error */
} ChbTestRefusal;

/* Runs each, and checks too that it leaves the scratch file of that @name as it was. */
void chb_test_assert_refusals (const char *name, const ChbTestRefusal *cases, gsize n_cases);
#define CHB_ARGV(...) ((const char *const[]){ __VA_ARGS__, NULL })
