/* What the players' screen shows at one moment, as words, shields and a picture. It holds no record, so it
 * stays as it is while the campaign changes. Whoever makes one reads through chb_table_viewer alone. */
#pragma once

#include "drawing/figures/chb-bout-drawing.h"
#include "play/people/chb-heraldry.h"
#include "report/layout/chb-pages.h"

typedef enum
{
  CHB_SLIDE_BLANK,
  CHB_SLIDE_BANNER,   /* a headline and a text, over a row of shields */
  CHB_SLIDE_LIST,     /* in two columns */
  CHB_SLIDE_PAIRS,    /* two items to a row */
  CHB_SLIDE_TREE,     /* the last rounds of a knock-out: the items of each round in turn */
  CHB_SLIDE_BOUT,     /* one or two items, and perhaps a picture */
  CHB_SLIDE_FIELD,    /* the same between teams, with the text beside a map */
  CHB_SLIDE_CHAMPION, /* one item */
  CHB_SLIDE_DEATHS,
  CHB_SLIDE_PERSON, /* one item */
  CHB_SLIDE_REPORT,
} ChbSlideKind;

typedef enum
{
  CHB_EMPHASIS_NONE,
  CHB_EMPHASIS_LIT,   /* a winner, today's business, or whoever is asked */
  CHB_EMPHASIS_FADED, /* beaten, or over */
} ChbEmphasis;

typedef struct
{
  char *name, *detail, *figure, *portrait;
  ChbBearing bearing;
  ChbEmphasis emphasis;
  gboolean is_player;
  int place; /* 0 for none */
} ChbSlideItem;

/* Any of its texts may be NULL. */
typedef struct
{
  ChbSlideKind kind;
  char *title, *corner; /* along the top */
  char *headline, *text;
  GArray *items;
  int page, n_pages;

  /* Whose roll or choice it is, what for, and with which dice against what. */
  char *who, *question, *dice;
  char *options; /* of a player's choice */
  char *verdict; /* in their place, once a bout is over */

  ChbId bout;
  int step;       /* that it tells of, from 0 */
  double seconds; /* for which its picture moves */
  const ChbPicture *picture;
  ChbPictureInput subject; /* it owns the arrays, the question and the names. The painter gives the size */
  ChbBoutDrawing *drawing; /* if the picture moves */

  ChbPages *pages; /* of a report */
} ChbSlide;

/* All the players, today, whatever the GM's window shows. */
extern const ChbViewer chb_table_viewer;

/* @title may be NULL. */
ChbSlide *chb_slide_new (ChbSlideKind kind, const char *title);
ChbSlide *chb_slide_ref (ChbSlide *self);
void chb_slide_unref (ChbSlide *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ChbSlide, chb_slide_unref)

/* The item lasts until the next is added. */
ChbSlideItem *chb_slide_add (ChbSlide *self, const char *name);
/* With his shield and portrait. A NULL @person gives an item without a name. */
ChbSlideItem *chb_slide_add_person (ChbSlide *self, const ChbViewer *viewer, const ChbKnight *person);
const ChbSlideItem *chb_slide_item (const ChbSlide *self, guint index);
/* Cuts @count things into pages, and turns to one; after the last comes the first. Returns the index of the
 * page's first thing, and leaves that after its last in @end. */
guint chb_slide_turn_to (ChbSlide *self, int page, guint count, guint to_a_page, guint *end);

/* All its words, a line at a time, as a screen reader would say them. */
char *chb_slide_describe (const ChbSlide *self);
