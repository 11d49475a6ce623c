/* Hârn's calendar: twelve months of thirty days. */
#pragma once

#include "base/chb-terms.h"

/* Days since the first day of year 0. Zero means "no date". Only a birth can be before year 1. */
typedef int ChbDate;

#define CHB_DAYS_IN_TENDAY 10
#define CHB_DAYS_IN_MONTH 30
#define CHB_DAYS_IN_YEAR 360
#define CHB_LAST_YEAR 9999
#define CHB_LAST_DATE ((CHB_LAST_YEAR + 1) * CHB_DAYS_IN_YEAR - 1)
#define CHB_FIRST_YEAR_OF_BIRTH (-1000)
#define CHB_FULL_MOON_DAY 15
#define CHB_NEW_MOON_DAY 30

extern const ChbTerm chb_months[];

/* Months and days count from 1. */
ChbDate chb_date (int year, int month, int day);
int chb_date_year (ChbDate date);
int chb_date_month (ChbDate date);
int chb_date_day (ChbDate date);
/* Never zero. */
ChbDate chb_birth_date (ChbDate today, int days_old);

/* "720-05-16" */
char *chb_date_to_string (ChbDate date);
gboolean chb_date_parse (const char *text, ChbDate *date, GError **error);
/* Reads "720-05-16" or "16 Larane 720". A month may be cut short, and in any case. */
gboolean chb_date_read (const char *text, ChbDate *date, GError **error);
/* The same two, with years back to CHB_FIRST_YEAR_OF_BIRTH: "-24-05-16", "16 Larane -24". */
gboolean chb_birth_date_parse (const char *text, ChbDate *date, GError **error);
gboolean chb_birth_date_read (const char *text, ChbDate *date, GError **error);

/* "16 Larane 720" */
char *chb_date_describe (ChbDate date);
/* "16 Larane" */
char *chb_date_describe_day (ChbDate date);
/* Without its year, if that is @year. */
char *chb_date_describe_in (ChbDate date, int year);
