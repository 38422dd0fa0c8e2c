/* Wording that the online screens share. */
#ifndef UI_CHECKERS_ONLINE_WORDS_H
#define UI_CHECKERS_ONLINE_WORDS_H

#include "puzzlegames/error.h"

#include <ctype.h>
#include <string.h>

/* Lower layers word their errors for the command line. */
static inline Error words_as_sentence(const Error *error)
{
    const size_t length = strlen(error->message);
    const bool is_closed = length == 0 || strchr(".?!_", error->message[length - 1]);
    Error sentence;
    error_set(&sentence, "%s%s", error->message, is_closed ? "" : ".");
    sentence.message[0] = (char)toupper((unsigned char)sentence.message[0]);
    return sentence;
}

#endif
