/* Which language the work under way is in. Translations and the decimal mark follow it. */
#pragma once

typedef enum {
    OD_LANGUAGE_USER,  /* that of the user's locale, in which every thread starts */
    OD_LANGUAGE_PLAIN, /* English with a decimal point, for what programs read */
} OdLanguage;

/* Adopts the user's locale and finds the translations. Call it first in main(). */
void od_language_init(void);

OdLanguage od_language(void);

/* Sets the language of this thread's work. Returns the one before, for the caller to put back. */
OdLanguage od_language_switch(OdLanguage language);
