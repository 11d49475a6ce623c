#pragma once

#include "base/chb-terms.h"

/* What a command line holds. An option that was not given is NULL or FALSE. */
typedef struct
{
  const char *file;
  char **operands; /* those after FILE */
  char *seed, *year, *years, *days, *knights, *commoners, *realm, *lords, *runs, *threads, *format, *paper,
      *output;
  gboolean dry_run, gm, players;
  char **actors;
  gboolean list_actors;
  char *reader, *event, *house;
  gboolean secret, remind;
  char *date, *repeat;
  char *form, *arms, *until, *courses, *stake;
  char *interest, *pledge, *surety, *instalments, *every, *service;
  char **sheets, **columns;
  gboolean all_sheets, remember_columns;
} ChbArguments;

/* An error in G_OPTION_ERROR is bad usage; any other is bad input or a refusal. */
typedef gboolean (*ChbCommandFunc) (const ChbArguments *arguments, GError **error);

gboolean chb_command_new (const ChbArguments *arguments, GError **error);
gboolean chb_command_realm (const ChbArguments *arguments, GError **error);
gboolean chb_command_import (const ChbArguments *arguments, GError **error);
gboolean chb_command_export (const ChbArguments *arguments, GError **error);
gboolean chb_command_play (const ChbArguments *arguments, GError **error);
gboolean chb_command_advance (const ChbArguments *arguments, GError **error);
gboolean chb_command_battle (const ChbArguments *arguments, GError **error);
gboolean chb_command_duel (const ChbArguments *arguments, GError **error);
gboolean chb_command_note (const ChbArguments *arguments, GError **error);
gboolean chb_command_lend (const ChbArguments *arguments, GError **error);
gboolean chb_command_list (const ChbArguments *arguments, GError **error);
gboolean chb_command_search (const ChbArguments *arguments, GError **error);
gboolean chb_command_report (const ChbArguments *arguments, GError **error);
gboolean chb_command_odds (const ChbArguments *arguments, GError **error);
gboolean chb_command_check (const ChbArguments *arguments, GError **error);

/* Sets the error and returns FALSE. */
gboolean chb_misuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Leaves @number alone if @text is NULL. */
gboolean chb_number_option (const char *option, const char *text, gint64 min, gint64 max, gint64 *number,
                            GError **error);
/* Leaves @value alone if @text is NULL. */
gboolean chb_term_option (const char *option, const char *text, const ChbTerm *terms, int *value,
                          GError **error);
/* Puts the file's name before the error and returns FALSE. */
gboolean chb_blame_file (const ChbArguments *arguments, GError **error);
