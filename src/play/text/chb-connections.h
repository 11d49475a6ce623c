/* Whom and what a person is bound to, as a viewer knows it. Someone in disguise is bound to nothing, and
 * nobody to him. */
#pragma once

#include "play/chb-rivals.h"
#include "play/realm/chb-realm.h"

/* In the order that they are listed. */
typedef enum
{
  CHB_CONNECTION_HOUSE,
  CHB_CONNECTION_FIEF,
  CHB_CONNECTION_LIEGE,
  CHB_CONNECTION_MASTER,
  CHB_CONNECTION_HEIR, /* that the GM has named */
  CHB_CONNECTION_PARENT,
  CHB_CONNECTION_SIBLING,
  CHB_CONNECTION_CHILD,
  CHB_CONNECTION_SQUIRE,
  CHB_CONNECTION_TIE,
} ChbConnectionKind;

/* It lasts until the campaign changes. */
typedef struct
{
  ChbConnectionKind kind;
  gconstpointer record; /* a person, a house or a fief */
  const char *name;
  const char *label; /* "Liege", "Sister", "Rival", or the GM's name for a tie */
  const ChbTie *tie; /* the newest, if they are rivals for several causes */
} ChbConnection;

/* Of ChbConnection. */
GArray *chb_connections (const ChbViewer *viewer, const ChbKnight *person);

/* "Aged 35" on @day, or "685–721" if he had died by then. It is empty if nothing is known. */
char *chb_describe_age (const ChbViewer *viewer, const ChbKnight *person, ChbDate day);
/* "House Dariune" */
const char *chb_house_title (const ChbHouse *house);
/* "Earldom of Balim" */
const char *chb_fief_title (const ChbFief *fief);
