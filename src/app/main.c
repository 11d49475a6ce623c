#include <signal.h>

#include "app/chb-application.h"
#include "io/chb-paths.h"

int
main (int argc, char **argv)
{
  g_autoptr (ChbApplication) application = NULL;

  chb_start_i18n ();
  /* A campaign is being read by the time that GTK would set it again. */
  gtk_disable_setlocale ();
  /* A write beyond the file-size limit should fail like any other. */
  signal (SIGXFSZ, SIG_IGN);
  g_set_application_name ("Chelebin");
  application = chb_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
