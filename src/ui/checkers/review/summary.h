/* A game in a few words. */
#ifndef UI_CHECKERS_REVIEW_SUMMARY_H
#define UI_CHECKERS_REVIEW_SUMMARY_H

#include "checkers/review/transcript.h"
#include "ui/terminal/theme.h"

/* The player's own name, or else the colour's. */
const char *summary_name(const Transcript *transcript, const Look *look, int seat);
void summary_write_players(const Transcript *transcript, const Look *look, Text *text);
void summary_write_result(const Transcript *transcript, const Look *look, Text *text);

#endif
