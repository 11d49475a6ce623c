#pragma once

#include "events/chainmail/rules/chb-chainmail.h"
#include "play/tournament/chb-battle.h"

typedef struct
{
  ChbArmies armies;
  int start[CHB_N_BANDS]; /* ChbStart */
  ChbPatches patches;
} ChbChainmailSetup;

/* The transcript of its deployment, without knights. NULL if the set-up would be refused. */
GArray *chb_chainmail_preview (const ChbChainmailSetup *setup, const ChbTables *tables, GError **error);

extern const ChbEventKind chb_chainmail_event;
extern const ChbPicture chb_chainmail_picture;
