/* A game as text that people can read and type; see docs/formats.md. */
#ifndef CHECKERS_REVIEW_TRANSCRIPT_TEXT_H
#define CHECKERS_REVIEW_TRANSCRIPT_TEXT_H

#include "checkers/review/transcript.h"

#define TRANSCRIPT_FORMAT "checkers-game"
enum { TRANSCRIPT_VERSION = 1, TRANSCRIPT_LARGEST_TEXT = 4 << 20 };

void transcript_write(const Transcript *transcript, Text *text);
/* Only the lines of the turns. */
void transcript_write_turns(const Transcript *transcript, Text *text);
/* In any encoding, with any line ends. `name` stands for the file in the error. */
Transcript *transcript_read(const void *bytes, size_t count, const char *name, Error *error);
/* "-" is standard input. */
Transcript *transcript_read_file(const char *path, Error *error);

#endif
