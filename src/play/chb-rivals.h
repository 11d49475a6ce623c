/* How knights become rivals, what the GM does about it, and who may know. */
#pragma once

#include "model/realm/chb-tie.h"
#include "model/records/chb-bout.h"
#include "model/records/chb-deed.h"
#include "play/chb-viewer.h"

/* The rules, each within an open change. A @cause is a bout or a wound: the other side of the bout is to
 * blame, and nobody is if it had none. */
void chb_rivals_note_defeat (const ChbBout *bout);
void chb_rivals_note_capture (const ChbRansom *ransom);
void chb_rivals_note_maiming (const ChbKnight *victim, gconstpointer cause);
void chb_rivals_note_death (const ChbKnight *victim, gconstpointer cause);
/* On being denounced. @creditor may be NULL. */
void chb_rivals_note_default (const ChbKnight *debtor, const ChbKnight *creditor);
/* Takes back the grudge that came of it, unless another denunciation between the two bears it out. */
void chb_rivals_withdraw_default (const ChbDeed *denunciation);
/* Takes back the rivalries that a bout's result made, and unless @keep_harm those that its blows made. */
void chb_rivals_revert (const ChbBout *bout, gboolean keep_harm);

/* The GM's acts. @what is CHB_TIE_RIVALS, whose @name may be empty, or CHB_TIE_NAMED. */
ChbTie *chb_tie_make (ChbTieKind what, const ChbKnight *one, const ChbKnight *other, const char *name,
                      gboolean secret, GError **error);
/* A rivalry ends whole, whatever its causes, and only what happens after that day can renew it. */
void chb_tie_end (ChbTie *tie);

/* Whether it holds for the viewer, and could give away nobody who is or was in disguise. */
gboolean chb_viewer_sees_tie (const ChbViewer *self, const ChbTie *tie);
/* Those of a person that it sees, rivalries first and the newest first. */
GPtrArray *chb_viewer_ties (const ChbViewer *self, const ChbKnight *person);
