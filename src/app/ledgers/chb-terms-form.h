/* The two dialogs that set terms: a new loan, and new terms for a debt or a ransom. */
#pragma once

#include <gtk/gtk.h>

/* @record is the borrower or the campaign. */
void chb_loan_form_present (GtkWidget *window, gpointer record);
void chb_terms_form_present (GtkWidget *window, gpointer record);
