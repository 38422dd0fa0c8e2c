/* The list of games that the menu offers. A new game adds one row to games.c. */
#ifndef UI_MENU_GAMES_H
#define UI_MENU_GAMES_H

#include "puzzlegames/game.h"
#include "ui/app/app.h"

enum { MOST_GAMES = 8, ENTRY_CHOICES = 5, EMBLEM_WIDTH = 15, EMBLEM_HEIGHT = 11 };

typedef struct {
    const char *label;
    void (*open)(App *app);
} MenuChoice;

/* Its texts are marked with N_(). */
typedef struct {
    const char *name;
    const char *game; /* its GameRules' name, under which it is saved */
    const char *blurb;
    void (*preview)(Frame *frame, Rect room);
    /* Or rows of dots: '#', '+', 'o' and '=' for the box, home, wall and frame colours. */
    const char *emblem;
    MenuChoice choices[ENTRY_CHOICES];                        /* the first resumes the saved game */
    bool (*offers)(const App *app, const MenuChoice *choice); /* NULL if it always offers all */
    void (*open_daily)(App *app, const char *date);           /* NULL if it has no daily puzzle */
    const GameRules *daily_rules;
} GameEntry;

extern const GameEntry games[];
extern const int game_count;
/* The rows that are not games. */
extern const GameEntry daily_page, records_page, settings_page, language_page;

extern const Binding daily_bindings[];

#endif
