/* Sizes of memory and files. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define MEBIBYTES(count) ((size_t)(count) << 20)

#endif
