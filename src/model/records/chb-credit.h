/* What a debt and a ransom have in common: their terms, and what has come of them. Both structs hold one as
 * "credit". Read either through play/money/chb-obligation.h. */
#pragma once

#include "model/store/chb-campaign.h"

#define CHB_PERCENT 100               /* interest is in hundredths of one */
#define CHB_WHOLE (100 * CHB_PERCENT) /* which is also the most that a month can cost */
#define CHB_MOST_INSTALMENTS 120
#define CHB_MOST_DAYS_OF_CREDIT 9999

/* All zeros is a sum that is paid at once, in coin, with no interest and no security. */
typedef struct
{
  int interest;    /* for each whole month */
  int instalments; /* the last falls on the day that it is due */
  int interval;    /* in days, between two of them */
  int service;     /* the days still to be served in place of coin */
  ChbId pledge;    /* until it is forfeit */
  ChbId surety;    /* until he has been called on */
} ChbDebtTerms;

typedef struct
{
  ChbDebtTerms terms;
  ChbDate agreed;        /* when the terms were last changed; 0 if they never were */
  ChbMoney instalment;   /* the first takes what does not divide, and the last the interest */
  ChbDate interest_from; /* months are counted from it */
  ChbMoney accrued;      /* all the interest so far, paid or not */
  int accrued_part;      /* of a farthing more, out of CHB_WHOLE */
  ChbMoney served;       /* what service has worked off */
  ChbDate denounced;     /* 0 unless the debtor has been, and the creditor has not relented */
  ChbDate reprieved;     /* the days to a default are counted from it, if it was due before */
} ChbCredit;

#define CHB_CREDIT_FIELD(Struct, member, name, type, ...)                                                    \
  {                                                                                                          \
    CHB_FIELD (Struct, credit.member, name, type, NULL), __VA_ARGS__                                         \
  }

/* The surety is unlinked, so whoever a debt or a ransom is a referrer of is a party to it. */
#define CHB_CREDIT_FIELDS(Struct)                                                                            \
  CHB_CREDIT_FIELD (Struct, terms.interest, "interest", INT, .is_kept = TRUE, .max = CHB_WHOLE),             \
      CHB_CREDIT_FIELD (Struct, terms.instalments, "instalments", INT, .is_kept = TRUE,                      \
                        .max = CHB_MOST_INSTALMENTS),                                                        \
      CHB_CREDIT_FIELD (Struct, terms.interval, "interval", INT, .is_kept = TRUE,                            \
                        .max = CHB_MOST_DAYS_OF_CREDIT),                                                     \
      CHB_CREDIT_FIELD (Struct, terms.service, "service", INT, .is_kept = TRUE,                              \
                        .max = CHB_MOST_DAYS_OF_CREDIT),                                                     \
      CHB_CREDIT_FIELD (Struct, terms.pledge, "pledge", ID, .is_kept = TRUE,                                 \
                        .refers =                                                                            \
                            CHB_KINDS (CHB_KIND_HORSE, CHB_KIND_ARMOUR, CHB_KIND_WEAPON, CHB_KIND_ITEM)),    \
      CHB_CREDIT_FIELD (Struct, terms.surety, "surety", ID, .is_kept = TRUE,                                 \
                        .refers = CHB_KINDS (CHB_KIND_KNIGHT), .is_unlinked = TRUE),                         \
      CHB_CREDIT_FIELD (Struct, agreed, "agreed", DATE, .is_kept = TRUE),                                    \
      CHB_CREDIT_FIELD (Struct, instalment, "instalment", MONEY, .is_kept = TRUE),                           \
      CHB_CREDIT_FIELD (Struct, interest_from, "interest-from", DATE, .is_kept = TRUE),                      \
      CHB_CREDIT_FIELD (Struct, accrued, "accrued", MONEY, .is_kept = TRUE),                                 \
      CHB_CREDIT_FIELD (Struct, accrued_part, "accrued-part", INT, .is_kept = TRUE, .max = CHB_WHOLE - 1),   \
      CHB_CREDIT_FIELD (Struct, served, "served", MONEY, .is_kept = TRUE),                                   \
      CHB_CREDIT_FIELD (Struct, denounced, "denounced", DATE, .is_kept = TRUE),                              \
      CHB_CREDIT_FIELD (Struct, reprieved, "reprieved", DATE, .is_kept = FALSE)
