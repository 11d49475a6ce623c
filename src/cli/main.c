#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdio.h>

#include "cli/chb-command.h"
#include "io/chb-paths.h"

enum
{
  EXIT_REFUSED = 1,
  EXIT_MISUSED = 2
};

typedef struct
{
  const char *name;
  const char *operands;
  int least, most; /* operands after FILE */
  const char *options[10];
  const char *summary;
  ChbCommandFunc run;
} Command;

static const Command commands[] = {
  { "new",
    "FILE",
    0,
    0,
    { "seed", "year", "knights", "commoners", "realm", "lords" },
    N_ ("Make a campaign with a generated field"),
    chb_command_new },
  { "realm",
    "FILE",
    0,
    0,
    { "realm" },
    N_ ("Give its people ages, houses, fiefs and lieges"),
    chb_command_realm },
  { "import",
    "FILE INPUT...",
    1,
    G_MAXINT,
    { "dry-run", "sheet", "all-sheets", "column", "remember-columns", "actor", "list-actors" },
    N_ ("Add people from rosters, Foundry files or folders, or bring in house rules"),
    chb_command_import },
  { "export",
    "FILE WHAT -o OUT",
    1,
    G_MAXINT,
    { "output" },
    N_ ("Write the house rules (rules), or people as Foundry actors (foundry NAME...)"),
    chb_command_export },
  { "play", "FILE", 0, 0, { "years" }, N_ ("Play to the close of the next tournament"), chb_command_play },
  { "advance",
    "FILE --days N",
    0,
    0,
    { "days" },
    N_ ("Let days pass, playing whatever falls on them"),
    chb_command_advance },
  { "field",
    "FILE SYSTEM [NAME...]",
    1,
    G_MAXINT,
    { NULL },
    N_ ("Play a battle in the field today, with stock forces"),
    chb_command_battle },
  { "duel",
    "FILE NAME NAME",
    2,
    2,
    { "form", "arms", "until", "courses", "stake" },
    N_ ("Fight a duel today, and print its story"),
    chb_command_duel },
  { "note",
    "FILE TEXT",
    1,
    1,
    { "secret", "date", "remind", "repeat" },
    N_ ("Write in today’s journal. @Name or @[Two Words] makes a link"),
    chb_command_note },
  { "lend",
    "FILE LENDER BORROWER MONEY --days N",
    3,
    3,
    { "days", "interest", "pledge", "surety", "instalments", "every", "service" },
    N_ ("Make a loan; the lender may be “liege” or “usurer”"),
    chb_command_lend },
  { "list",
    "FILE WHAT",
    1,
    1,
    { "format" },
    N_ ("Print people, skills, attributes, horses, gear, journal, debts, ransoms, wagers, injuries, harm, bouts, results, teams, notes or calendar"),
    chb_command_list },
  { "search",
    "FILE TEXT",
    1,
    G_MAXINT,
    { "format" },
    N_ ("Find people, horses, gear, houses, notes, secrets, debts, bouts and rules"),
    chb_command_search },
  { "report",
    "FILE KIND -o OUT",
    1,
    1,
    { "output", "paper", "year", "event", "for", "house", "players", "gm" },
    N_ ("Write results, bracket, entries, sheet, character, ransoms, debts, bond, injuries, purses, exchequer, champions, odds, field, duels, recap, book, annals, rules or bout-sheets as .pdf, .html or .md"),
    chb_command_report },
  { "odds",
    "FILE EVENT NAME [NAME]",
    2,
    3,
    { "runs", "threads", "format" },
    N_ ("Simulate an event from today’s state"),
    chb_command_odds },
  { "check",
    "FILE",
    0,
    0,
    { NULL },
    N_ ("Check the schema, the references and the books"),
    chb_command_check },
};

static void
print_usage (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: chelebin-cli COMMAND FILE [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-6s %-22s %s\n", commands[i].name, commands[i].operands, _ (commands[i].summary));
  fprintf (stream, "\n%s\n", _ ("“chelebin-cli COMMAND --help” lists a command’s options."));
}

static gboolean
run (const Command *command, int argc, char **argv, GError **error)
{
  ChbArguments given = { 0 };
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &given.seed, N_ ("The dice’s seed (default: random)"), "N" },
    { "year", 0, 0, G_OPTION_ARG_STRING, &given.year, N_ ("The year, TR"), "Y" },
    { "years", 0, 0, G_OPTION_ARG_STRING, &given.years, N_ ("How many tournaments (default: 1)"), "N" },
    { "days", 0, 0, G_OPTION_ARG_STRING, &given.days, N_ ("How many days"), "N" },
    { "knights", 0, 0, G_OPTION_ARG_STRING, &given.knights, N_ ("How many knights (default: 0)"), "N" },
    { "commoners", 0, 0, G_OPTION_ARG_STRING, &given.commoners, N_ ("How many commoners (default: 0)"), "N" },
    { "realm", 0, 0, G_OPTION_ARG_STRING, &given.realm, N_ ("kaldor (the default), invented or none"),
      "REALM" },
    { "lords", 0, 0, G_OPTION_ARG_FILENAME, &given.lords,
      N_ ("A file that lists the lords of your own realm"), "LIST" },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &given.runs, N_ ("How many bouts (default: 100000)"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &given.threads,
      N_ ("How many threads (default: one for each core)"), "N" },
    { "format", 0, 0, G_OPTION_ARG_STRING, &given.format, N_ ("text or json; for a list, also csv"),
      "FORMAT" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &given.paper, N_ ("a4 or letter (default: the locale’s)"),
      "PAPER" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output, N_ ("The file to write"), "OUT" },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &given.dry_run, N_ ("Say what would happen, and change nothing"),
      NULL },
    { "actor", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.actors,
      N_ ("Take only the Foundry actor with this name or id; may be repeated"), N_ ("NAME") },
    { "list-actors", 0, 0, G_OPTION_ARG_NONE, &given.list_actors,
      N_ ("List the Foundry actors, and import nothing"), NULL },
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.sheets,
      N_ ("Take this sheet of a workbook; may be repeated"), N_ ("NAME") },
    { "all-sheets", 0, 0, G_OPTION_ARG_NONE, &given.all_sheets, N_ ("Take every sheet that has a roster"),
      NULL },
    { "column", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.columns,
      N_ ("Read a column as another, or as new-skill, ignore or auto; may be repeated"),
      N_ ("HEADING=MEANING") },
    { "remember-columns", 0, 0, G_OPTION_ARG_NONE, &given.remember_columns,
      N_ ("Use and keep the choices of columns, as the window does"), NULL },
    { "event", 0, 0, G_OPTION_ARG_STRING, &given.event, N_ ("One event only, such as joust"), "EVENT" },
    { "for", 0, 0, G_OPTION_ARG_FILENAME, &given.reader, N_ ("The player character who will read it"),
      "NAME" },
    { "players", 0, 0, G_OPTION_ARG_NONE, &given.players, N_ ("Only the player characters"), NULL },
    { "form", 0, 0, G_OPTION_ARG_STRING, &given.form, N_ ("joust, foot, both or wrestling (default: joust)"),
      "FORM" },
    { "arms", 0, 0, G_OPTION_ARG_STRING, &given.arms, N_ ("peace or war (default: peace)"), "ARMS" },
    { "until", 0, 0, G_OPTION_ARG_STRING, &given.until,
      N_ ("courses, fall, blood, yield or death (default: courses)"), "END" },
    { "courses", 0, 0, G_OPTION_ARG_STRING, &given.courses, N_ ("How many courses or rounds (default: 3)"),
      "N" },
    { "stake", 0, 0, G_OPTION_ARG_FILENAME, &given.stake, N_ ("What the loser pays"), "MONEY" },
    { "secret", 0, 0, G_OPTION_ARG_NONE, &given.secret, N_ ("Keep it from the players"), NULL },
    { "date", 0, 0, G_OPTION_ARG_FILENAME, &given.date, N_ ("The day that it is for (default: today)"),
      "DATE" },
    { "remind", 0, 0, G_OPTION_ARG_NONE, &given.remind, N_ ("Make it a reminder"), NULL },
    { "repeat", 0, 0, G_OPTION_ARG_STRING, &given.repeat, N_ ("A reminder every day, tenday, month or year"),
      "PERIOD" },
    { "interest", 0, 0, G_OPTION_ARG_STRING, &given.interest, N_ ("Simple interest for each whole month"),
      "PERCENT" },
    { "pledge", 0, 0, G_OPTION_ARG_STRING, &given.pledge, N_ ("A horse or a piece of gear of the borrower’s"),
      "ID" },
    { "surety", 0, 0, G_OPTION_ARG_FILENAME, &given.surety, N_ ("Who pays if the borrower does not"),
      "NAME" },
    { "instalments", 0, 0, G_OPTION_ARG_STRING, &given.instalments,
      N_ ("How many payments; the last is on the day that it is due"), "N" },
    { "every", 0, 0, G_OPTION_ARG_STRING, &given.every, N_ ("Days between instalments (default: 30)"), "N" },
    { "service", 0, 0, G_OPTION_ARG_STRING, &given.service, N_ ("Days of service in place of coin"), "N" },
    { "house", 0, 0, G_OPTION_ARG_FILENAME, &given.house, N_ ("The annals of this house only"), N_ ("NAME") },
    { "gm", 0, 0, G_OPTION_ARG_NONE, &given.gm, N_ ("Include what the players must not see"), NULL },
  };
  g_auto (GStrv) operands = NULL;
  g_autoptr (GOptionContext) context = g_option_context_new (command->operands);
  g_autofree char *program = g_strconcat ("chelebin-cli ", command->name, NULL);
  GOptionEntry entries[G_N_ELEMENTS (options) + 2] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, NULL }
  };
  int count = 1;
  gboolean ok;

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (g_strv_contains (command->options, options[i].long_name))
      entries[count++] = options[i];
  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  count = operands ? (int) g_strv_length (operands) - 1 : -1;
  if (operands && count >= command->least && count <= command->most)
    {
      given.file = operands[0];
      given.operands = operands + 1;
      ok = command->run (&given, error);
    }
  else
    ok = chb_misuse (error, _ ("Usage: %s %s"), program, command->operands);

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (options[i].arg == G_OPTION_ARG_FILENAME_ARRAY)
      g_strfreev (*(char ***) options[i].arg_data);
    else if (options[i].arg != G_OPTION_ARG_NONE)
      g_free (*(char **) options[i].arg_data);
  return ok;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  const Command *command = NULL;

  chb_start_i18n ();
  /* A write beyond the file-size limit should fail like any other, and not leave a temporary file behind. */
  signal (SIGXFSZ, SIG_IGN);
  for (gsize i = 0; argc > 1 && i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i].name))
      command = &commands[i];

  if (command)
    run (command, argc - 1, argv + 1, &error);
  else if (argc == 2 && g_str_equal (argv[1], "--version"))
    printf ("chelebin-cli %s\n", CHB_VERSION);
  else if (argc == 2 && g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1]))
    print_usage (stdout);
  else
    {
      if (argc > 1)
        fprintf (stderr, _ ("There is no command “%s”.\n"), argv[1]);
      print_usage (stderr);
      return EXIT_MISUSED;
    }

  if (!error && (fflush (stdout) != 0 || ferror (stdout)))
    g_set_error (&error, G_FILE_ERROR, G_FILE_ERROR_IO, _ ("The output could not be written"));
  if (!error)
    return 0;
  fprintf (stderr, "%s\n", error->message);
  return error->domain == G_OPTION_ERROR ? EXIT_MISUSED : EXIT_REFUSED;
}
