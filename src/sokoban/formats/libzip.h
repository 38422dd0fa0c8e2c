/* libzip, opened when a zip file is met: it brings libcrypto, which would slow every start. */
#ifndef SOKOBAN_FORMATS_LIBZIP_H
#define SOKOBAN_FORMATS_LIBZIP_H

#include <stdbool.h>
#include <zip.h>

#define LIBZIP_FUNCTIONS(EACH)     \
    EACH(zip_error_init)           \
    EACH(zip_error_code_zip)       \
    EACH(zip_error_fini)           \
    EACH(zip_source_buffer_create) \
    EACH(zip_source_free)          \
    EACH(zip_open_from_source)     \
    EACH(zip_get_error)            \
    EACH(zip_get_num_entries)      \
    EACH(zip_get_name)             \
    EACH(zip_discard)              \
    EACH(zip_fopen_index)          \
    EACH(zip_fread)                \
    EACH(zip_file_get_error)       \
    EACH(zip_fclose)

#define LIBZIP_MEMBER(function) __typeof__(function) *(function);
typedef struct {
    LIBZIP_FUNCTIONS(LIBZIP_MEMBER)
} Libzip;

/* False if it is not installed. It stays loaded, so a second call costs little. */
bool libzip_open(Libzip *library);

#endif
