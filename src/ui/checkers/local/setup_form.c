/* Choosing how many play, and who sits where. The choice is remembered. */
#include "ui/checkers/local/checkers_screen.h"

#include "base/memory.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/widgets/form.h"

#include <glib.h>

/* The count, then a field for each camp, clockwise from the bottom. */
enum { COUNT_FIELD, FIRST_SEAT_FIELD, FIELDS = FIRST_SEAT_FIELD + CHECKERS_CAMPS };

static const char setting[] = "checkers.players";
static const int counts[] = {2, 3, 4, 6};
static const char *const count_names[] = {"2", "3", "4", "6", NULL};
/* From LINEUP_PERSON on. */
static const char *const player_names[] = {"Person", "Easy computer", "Medium computer",
                                           "Hard computer", NULL};

static int field_of(int seat)
{
    return FIRST_SEAT_FIELD + (seat + CHECKERS_CAMPS - CHECKERS_BOTTOM_CAMP) % CHECKERS_CAMPS;
}

static CheckersSeats seats_chosen(const Field *fields)
{
    return checkers_usual_seats(counts[fields[COUNT_FIELD].value]);
}

static void hide_empty_seats(void *owner, Field *fields)
{
    (void)owner;
    const CheckersSeats seats = seats_chosen(fields);
    for (int i = FIRST_SEAT_FIELD; i < FIELDS; i++)
        fields[i].hidden = true;
    for (int i = 0; i < seats.count; i++)
        fields[field_of(seats.seats[i])].hidden = false;
}

static void start(void *owner, const Field *fields)
{
    App *app = owner;
    const CheckersSeats seats = seats_chosen(fields);
    Lineup lineup = {.count = seats.count};
    for (int i = 0; i < seats.count; i++)
        lineup.players[i] = LINEUP_PERSON + fields[field_of(seats.seats[i])].value;
    g_auto(Text) text = {0};
    lineup_write(&lineup, &text);
    settings_set(app_settings(app), setting, text_string(&text));
    checkers_screen_start(app, &lineup);
}

Lineup checkers_setup_last(App *app)
{
    Lineup lineup = {2, {LINEUP_PERSON, CHECKERS_EASY}};
    lineup_read(&lineup, settings_get(app_settings(app), setting, ""), NULL);
    return lineup;
}

void checkers_setup_open(App *app)
{
    const Lineup last = checkers_setup_last(app);
    const CheckersSeats seats = checkers_usual_seats(last.count);
    Field fields[FIELDS];
    fields[COUNT_FIELD] = field_choice("Players", count_names, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        if (counts[i] == last.count)
            fields[COUNT_FIELD].value = (int)i;
    }
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        fields[field_of(seat)] = field_choice(seat_name(app_look(app), seat), player_names,
                                              CHECKERS_EASY - LINEUP_PERSON);
    for (int i = 0; i < seats.count; i++) {
        if (last.players[i] <= CHECKERS_HARD)
            fields[field_of(seats.seats[i])].value = last.players[i] - LINEUP_PERSON;
    }
    fields[FIRST_SEAT_FIELD].help = "Moves first; then clockwise.";
    form_open(app, &(Form){.title = "New game of Chinese checkers",
                           .button = "Start",
                           .fields = fields,
                           .count = FIELDS,
                           .changed = hide_empty_seats,
                           .submitted = start,
                           .owner = app});
}
