/* Sizes of memory and files, and `g_auto(Text)`, a text that is freed at the end of its scope. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "puzzlegames/text.h"

#include <glib.h>

#define MEBIBYTES(count) ((size_t)(count) << 20)

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Text, text_free)

#endif
