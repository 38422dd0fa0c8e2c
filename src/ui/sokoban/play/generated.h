/* Generated levels: endless mode and the daily puzzle. A small screen waits while one is made. */
#ifndef UI_SOKOBAN_PLAY_GENERATED_H
#define UI_SOKOBAN_PLAY_GENERATED_H

#include "ui/sokoban/play/current_level.h"

/* Asks for the difficulty first. */
void generated_open_endless(SokobanContext *context);
/* Another endless level as difficult as the current one. */
void generated_open_next(const CurrentLevel *current);
void generated_open_daily(SokobanContext *context, const char *date);

#endif
