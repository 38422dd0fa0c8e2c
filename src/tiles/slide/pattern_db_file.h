/* Pattern databases in the cache. A file is a line that names the format and the pattern, the
 * entries, and the CRC-32 of the entries in hexadecimal. */
#ifndef TILES_SLIDE_PATTERN_DB_FILE_H
#define TILES_SLIDE_PATTERN_DB_FILE_H

#include "tiles/slide/pattern_db.h"

/* False, leaving `entries` all zeros, if the file is missing or in any way wrong. */
bool slide_pattern_load(const SlidePattern *pattern, const char *folder, uint8_t *entries);
/* A failure costs only the time to build the table again, so it is not reported. */
void slide_pattern_save(const SlidePattern *pattern, const char *folder, const uint8_t *entries);

#endif
