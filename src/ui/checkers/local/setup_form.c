/* Choosing how many play, who sits where, and the house rules. The choice is remembered. */
#include "ui/checkers/local/checkers_screen.h"

#include "base/memory.h"
#include "base/translate.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/widgets/form.h"

#include <glib.h>

/* Players and names have a field for each camp, clockwise from the bottom. */
enum { COUNT_FIELD, FIRST_SEAT_FIELD, HOUSE_FIELD = FIRST_SEAT_FIELD + 2 * CHECKERS_CAMPS, FIELDS };
enum { ALL_HOUSE_RULES = CHECKERS_LONG_HOPS | CHECKERS_FIFTEEN_PIECES };

static const char house_setting[] = "checkers.house";
static const char name_setting[] = "checkers.name.";
static const char setting[] = "checkers.players";
static const int counts[] = {2, 3, 4, 6};
static const char *const count_names[] = {"2", "3", "4", "6", NULL};
static const int players[] = {LINEUP_PERSON, CHECKERS_BEGINNER, CHECKERS_EASY, CHECKERS_MEDIUM,
                              CHECKERS_HARD};
/* By CheckersHouseRules. */
static const char *const house_help[] = {
    NULL, N_("Hop over a far marble, and land as far beyond it."),
    N_("Each player has five rows of marbles."), N_("Hop over far marbles, with five rows each.")};

static int field_of(int seat)
{
    return FIRST_SEAT_FIELD + (seat + CHECKERS_CAMPS - CHECKERS_BOTTOM_CAMP) % CHECKERS_CAMPS;
}

static int name_field_of(int seat)
{
    return field_of(seat) + CHECKERS_CAMPS;
}

static int choice_of(int player)
{
    int choice = (int)G_N_ELEMENTS(players) - 1;
    while (choice > 0 && players[choice] != player)
        choice--;
    return choice;
}

static CheckersSeats seats_chosen(const Field *fields)
{
    return checkers_usual_seats(counts[fields[COUNT_FIELD].value]);
}

static void hide_what_is_idle(void *owner, Field *fields)
{
    (void)owner;
    const CheckersSeats seats = seats_chosen(fields);
    for (int i = FIRST_SEAT_FIELD; i < HOUSE_FIELD; i++)
        fields[i].hidden = true;
    for (int i = 0; i < seats.count; i++) {
        Field *player = &fields[field_of(seats.seats[i])];
        player->hidden = false;
        fields[name_field_of(seats.seats[i])].hidden = players[player->value] != LINEUP_PERSON;
    }
    Field *house = &fields[HOUSE_FIELD];
    house->high = seats.count == 2 ? ALL_HOUSE_RULES : CHECKERS_LONG_HOPS;
    house->value &= house->high;
    house->help = house->value ? _(house_help[house->value]) : NULL;
}

static bool check_names(void *owner, const Field *fields, Error *error)
{
    (void)owner;
    char name[PLAYER_NAME_SIZE];
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++) {
        const Field *field = &fields[name_field_of(seat)];
        if (!field->hidden && !player_name_read(name, field->edit.text, NULL))
            return error_set(error, _("A name may have %d characters at most."),
                             PLAYER_LONGEST_NAME);
    }
    return true;
}

static void start(void *owner, const Field *fields)
{
    App *app = owner;
    const CheckersSeats seats = seats_chosen(fields);
    Lineup lineup = {.count = seats.count,
                     .seats = seats,
                     .house = (CheckersHouseRules)fields[HOUSE_FIELD].value};
    for (int i = 0; i < seats.count; i++) {
        const Field *name = &fields[name_field_of(seats.seats[i])];
        lineup.players[i] = players[fields[field_of(seats.seats[i])].value];
        player_name_read(lineup.names[i], name->hidden ? "" : name->edit.text, NULL);
        g_autofree char *key = g_strdup_printf("%s%d", name_setting, i + 1);
        settings_set(app_settings(app), key, lineup.names[i]);
    }
    settings_set_int(app_settings(app), house_setting, (int)lineup.house);
    g_auto(Text) text = {0};
    lineup_write(&lineup, &text);
    settings_set(app_settings(app), setting, text_string(&text));
    checkers_screen_start(app, &lineup);
}

Lineup checkers_setup_last(App *app)
{
    Lineup lineup = {
        .count = 2, .players = {LINEUP_PERSON, CHECKERS_EASY}, .seats = checkers_usual_seats(2)};
    lineup_read(&lineup, settings_get(app_settings(app), setting, ""), NULL);
    lineup_load_names(&lineup, &app_settings(app)->values, name_setting);
    lineup.house = (CheckersHouseRules)settings_get_int(
        app_settings(app), house_setting, 0,
        lineup.count == 2 ? ALL_HOUSE_RULES : CHECKERS_LONG_HOPS, 0);
    return lineup;
}

void checkers_setup_open(App *app)
{
    const Lineup last = checkers_screen_lineup(app);
    const CheckersSeats seats = checkers_usual_seats(last.count);
    const char *const player_names[] = {_("Person"),        _("Beginner computer"),
                                        _("Easy computer"), _("Medium computer"),
                                        _("Hard computer"), NULL};
    const char *const house_names[] = {C_("house rules", "None"), _("Long hops"), _("15 marbles"),
                                       _("Long hops, 15 marbles"), NULL};
    Field fields[FIELDS];
    fields[COUNT_FIELD] = field_choice(C_("how many", "Players"), count_names, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        if (counts[i] == last.count)
            fields[COUNT_FIELD].value = (int)i;
    }
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++) {
        const char *colour = seat_name(app_look(app), seat);
        /* Translators: %s is a colour. */
        g_autofree char *label = g_strdup_printf(_("%s's name"), colour);
        fields[field_of(seat)] = field_choice(colour, player_names, choice_of(CHECKERS_EASY));
        fields[name_field_of(seat)] = field_text(g_intern_string(label), "");
        fields[name_field_of(seat)].help = _("You can leave this empty.");
    }
    for (int i = 0; i < seats.count; i++) {
        const bool is_baseline =
            last.players[i] == CHECKERS_GREEDY || last.players[i] == CHECKERS_DEPTH3;
        fields[field_of(seats.seats[i])].value =
            choice_of(is_baseline ? CHECKERS_EASY : last.players[i]);
        line_edit_set(&fields[name_field_of(seats.seats[i])].edit, last.names[i]);
    }
    fields[HOUSE_FIELD] = field_choice(_("House rules"), house_names, (int)last.house);
    fields[FIRST_SEAT_FIELD].help = _("Moves first; then clockwise.");
    form_open(app, &(Form){.title = _("New game of Chinese checkers"),
                           .button = _("Start"),
                           .fields = fields,
                           .count = FIELDS,
                           .changed = hide_what_is_idle,
                           .check = check_names,
                           .submitted = start,
                           .owner = app});
}
