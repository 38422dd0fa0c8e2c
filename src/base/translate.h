/* Marks for the text that people read: _(), N_() in tables, C_() with a context, P_() for a count.
 */
#ifndef BASE_TRANSLATE_H
#define BASE_TRANSLATE_H

#define GETTEXT_PACKAGE "puzzlegames"
#include <glib/gi18n-lib.h>

#define P_(one, many, count) g_dngettext(GETTEXT_PACKAGE, one, many, (gulong)(count))

#endif
