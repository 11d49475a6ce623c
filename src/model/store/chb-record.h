/* The base of everything that a campaign stores.
 *
 * A record's struct is public so that code can read it directly. Only chb-change.h and chb-loader.h write to
 * one. Its list of fields gives it its XML and its editors. Records refer to
 * each other by id, and each knows the records that refer to it. */
#pragma once

#include <gio/gio.h>

#include "rules/tables/chb-field.h"

/* The value is the letter of the kind's ids. */
typedef enum
{
  CHB_KIND_FIEF = 'F',
  CHB_KIND_HOUSE = 'H',
  CHB_KIND_RECURRING = 'M',
  CHB_KIND_MASTERY = 'P',
  CHB_KIND_ABILITY = 'R',
  CHB_KIND_TIE = 'T',
  CHB_KIND_PAIRING = 'U',
  CHB_KIND_WORDING = 'W',
  CHB_KIND_ARMOUR = 'a',
  CHB_KIND_BOUT = 'b',
  CHB_KIND_CAMPAIGN = 'c',
  CHB_KIND_DEBT = 'd',
  CHB_KIND_ENTRANT = 'e',
  CHB_KIND_EFFECT = 'f',
  CHB_KIND_NIGHT = 'g',
  CHB_KIND_HORSE = 'h',
  CHB_KIND_INJURY = 'i',
  CHB_KIND_TRANSFER = 'j',
  CHB_KIND_DEED = 'k',
  CHB_KIND_ITEM = 'm',
  CHB_KIND_ENTRY = 'n',
  CHB_KIND_OCCASION = 'o',
  CHB_KIND_KNIGHT = 'p',
  CHB_KIND_NOTE = 'q',
  CHB_KIND_HOUSE_RULE = 'r',
  CHB_KIND_RANSOM = 's',
  CHB_KIND_TOURNAMENT = 't',
  CHB_KIND_TURN = 'u',
  CHB_KIND_EVENT = 'v',
  CHB_KIND_WEAPON = 'w',
  CHB_KIND_WAGER = 'x',
  CHB_KIND_FORFEIT = 'y',
  CHB_KIND_FORMER = 'z',
} ChbKind;

#define CHB_KIND_BIT(kind) (G_GUINT64_CONSTANT (1) << CHB_LETTER_INDEX (kind))
#define CHB_LETTER_INDEX(letter) ((letter) >= 'a' ? (letter) - 'a' : (letter) - 'A' + 26)
#define CHB_N_LETTERS 52

typedef struct _ChbCampaign ChbCampaign;
typedef struct _ChbReferrers ChbReferrers;

typedef struct
{
  GObject parent_instance;

  ChbCampaign *campaign; /* NULL once it has been removed */
  ChbId id;
  ChbId parent; /* its owner, or the whole that it is part of; XML nests it there */

  /*< private >*/
  ChbReferrers *referrers;
  gboolean is_open;
} ChbRecord;

typedef struct
{
  ChbKind kind;
  const char *element;
  const char *section; /* the element that holds those without a parent; NULL if each must have one */
  const ChbField *fields;
  /* Keeps derived figures true. It is called with -1 before a field changes, and with +1 after. */
  void (*index) (ChbRecord *record, int sign);
  void (*dispose) (ChbRecord *record);
} ChbRecordInfo;

typedef struct
{
  GObjectClass parent_class;

  const ChbRecordInfo *info;
} ChbRecordClass;

#define CHB_TYPE_RECORD (chb_record_get_type ())
#define CHB_RECORD(record) ((ChbRecord *) (record))

GType chb_record_get_type (void);

/* A set of ChbKinds, such as those that an id field may name. */
#define CHB_KINDS(...) ((const char[]){ __VA_ARGS__, 0 })
/* The first field of a kind that has a parent. */
#define CHB_PARENT_FIELD(...)                                                                                \
  {                                                                                                          \
    CHB_FIELD (ChbRecord, parent, "parent", ID, NULL), .refers = CHB_KINDS (__VA_ARGS__)                     \
  }

#define CHB_DECLARE_RECORD(Name, name, KIND)                                                                 \
  typedef struct _##Name Name;                                                                               \
  enum                                                                                                       \
  {                                                                                                          \
    Name##Letter = CHB_KIND_##KIND                                                                           \
  };                                                                                                         \
  GType name##_get_type (void);

#define CHB_DEFINE_RECORD(Name, name, ...)                                                                   \
  typedef ChbRecordClass Name##Class;                                                                        \
  G_DEFINE_FINAL_TYPE (Name, name, CHB_TYPE_RECORD)                                                          \
  static const ChbRecordInfo name##_info = { .kind = (ChbKind) Name##Letter,                                 \
                                             .fields = fields,                                               \
                                             __VA_ARGS__ };                                                  \
  static void name##_class_init (Name##Class *klass) { klass->info = &name##_info; }                         \
  static void name##_init (Name *self) { chb_record_reset (CHB_RECORD (self), &name##_info); }

void chb_record_reset (ChbRecord *self, const ChbRecordInfo *info);

/* These take any record. The id of NULL is 0. */
static inline ChbId
chb_id (gconstpointer record)
{
  return record ? ((const ChbRecord *) record)->id : 0;
}

static inline ChbKind
chb_kind (gconstpointer record)
{
  return (ChbKind) CHB_ID_LETTER (chb_id (record));
}

static inline ChbCampaign *
chb_campaign_of (gconstpointer record)
{
  return ((const ChbRecord *) record)->campaign;
}

static inline const ChbRecordInfo *
chb_record_info (gconstpointer record)
{
  return ((const ChbRecordClass *) ((const GTypeInstance *) record)->g_class)->info;
}

/* The field that describes @member, which points into @record. */
const ChbField *chb_record_field (gconstpointer record, gconstpointer member);

/* The next record after @after that refers to @record, in the order of ids; NULL at the end of @after's kind.
 */
gpointer chb_record_next_referrer (gconstpointer record, ChbId after);
gpointer chb_record_previous_referrer (gconstpointer record, ChbId before);
/* The next that refers to both records. Those that refer to only one are not visited. */
gpointer chb_records_next_referrer (gconstpointer one, gconstpointer other, ChbId after);
/* From 0; NULL past the last of that kind. */
gpointer chb_record_nth_referrer (gconstpointer record, ChbKind kind, guint index);
guint chb_record_count_referrers (gconstpointer record, ChbKind kind);
/* As chb_record_next_referrer(), across all kinds. */
gpointer chb_record_next_referrer_of_any_kind (gconstpointer record, ChbId after);

/* Visits each record of a type that refers to @record: a knight's horses, an event's bouts, the wounds that a
 * bout caused. The body may add and change records, but not remove the one it is given. */
#define CHB_FOREACH_OF(Type, item, record)                                                                   \
  for (Type *item = CHB_FIRST_OF (Type, record); item;                                                       \
       item = chb_record_next_referrer ((record), chb_id (item)))

#define CHB_FOREACH_OF_BOTH(Type, item, one, other)                                                          \
  for (Type *item = chb_records_next_referrer ((one), (other), CHB_ID (Type##Letter, 0)); item;              \
       item = chb_records_next_referrer ((one), (other), chb_id (item)))

/* As CHB_FOREACH_OF(), the newest first: the quicker way to what belongs to this year. */
#define CHB_FOREACH_NEWEST_OF(Type, item, record)                                                            \
  for (Type *item = chb_record_previous_referrer ((record), CHB_ID (Type##Letter, CHB_LAST_SERIAL)); item;   \
       item = chb_record_previous_referrer ((record), chb_id (item)))

#define CHB_FIRST_OF(Type, record) ((Type *) chb_record_next_referrer ((record), CHB_ID (Type##Letter, 0)))
