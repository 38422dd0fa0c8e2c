/* The result of a game as lines of text, in columns. */
#ifndef UI_CHECKERS_BOARD_RANKING_TABLE_H
#define UI_CHECKERS_BOARD_RANKING_TABLE_H

#include "puzzlegames/checkers.h"
#include "ui/terminal/theme.h"

typedef struct {
    int place;
    int seat;
    const char *name;
    CheckersStatus status;
} RankingRow;

void ranking_table_write(const RankingRow *rows, int count, const Checkers *game, const Look *look,
                         Text *text);

#endif
