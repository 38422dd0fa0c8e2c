#include "ui/checkers/local/local_game.h"

#include "base/memory.h"
#include "base/translate.h"
#include "ui/checkers/board/ranking_table.h"
#include "ui/checkers/board/seat_look.h"

#include <glib.h>

static const char lineup_key[] = "players";
static const char name_prefix[] = "name.";

/* The same opponents share a record, whoever sits where. Other rules make another game. */
static void set_record_key(Session *session, const Lineup *lineup)
{
    Lineup sorted = {0};
    for (int player = LINEUP_PERSON; player < CHECKERS_LEVELS; player++) {
        for (int i = 0; i < lineup->count; i++) {
            if (lineup->players[i] == player)
                sorted.players[sorted.count++] = player;
        }
    }
    g_auto(Text) key = {0};
    lineup_write(&sorted, &key);
    if (lineup->house & CHECKERS_LONG_HOPS)
        text_add(&key, "+long-hops");
    if (lineup->house & CHECKERS_FIFTEEN_PIECES)
        text_add(&key, "+fifteen");
    document_set(&session->details, DETAIL_RECORD, text_string(&key));
}

void local_game_set_names(Session *session, const Lineup *lineup)
{
    for (int i = 0; i < lineup->count; i++) {
        g_autofree char *key = g_strdup_printf("%s%d", name_prefix, i + 1);
        document_set(&session->details, key, lineup->names[i][0] ? lineup->names[i] : NULL);
    }
}

static Session *session_of(Game *game, const Lineup *lineup)
{
    Session *session = session_new(game, checkers_rules.name);
    g_auto(Text) text = {0};
    lineup_write(lineup, &text);
    document_set(&session->details, lineup_key, text_string(&text));
    text_cut(&text, 0);
    lineup_describe(lineup, &text);
    document_set(&session->details, DETAIL_TITLE, text_string(&text));
    set_record_key(session, lineup);
    local_game_set_names(session, lineup);
    return session;
}

Session *local_game_new(const Lineup *lineup)
{
    const CheckersSeats seats = checkers_usual_seats(lineup->count);
    return session_of(checkers_game_new_with(&seats, CHECKERS_FAIR, lineup->house), lineup);
}

/* NULL if it does not come to `position`, as after a forfeit. */
static Game *replay(const Transcript *transcript, int played, const char *position)
{
    Game *game = game_new(&checkers_rules, transcript->start, NULL);
    g_auto(Text) text = {0};
    for (int i = 0; i < played; i++) {
        checkers_write_path(&transcript_turn(transcript, i)->path, &text);
        game_play(game, text.length > 0 ? text_string(&text) : CHECKERS_PASS, NULL);
        text_cut(&text, 0);
    }
    game_write_position(game, &text);
    if (!g_str_equal(text_string(&text), position))
        g_clear_pointer(&game, game_free);
    return game;
}

Session *local_game_from(const Transcript *transcript, int played, Error *error)
{
    const Checkers *position = transcript_position(transcript, played);
    const CheckersSeats *seats = checkers_seats(position);
    if (checkers_is_over(position) || checkers_usual_seats(seats->count).count == 0) {
        error_set(error, "%s",
                  checkers_is_over(position) ? _("The game is over here. Go back a move or more.")
                                             : _("Only 2, 3, 4 or 6 can play at one keyboard."));
        return NULL;
    }
    Lineup lineup = {.count = seats->count, .house = checkers_house_rules(position)};
    for (int i = 0; i < seats->count; i++) {
        const int player = transcript->players[seats->seats[i]];
        lineup.players[i] = player == PLAYER_REMOTE ? CHECKERS_MEDIUM : player;
        g_strlcpy(lineup.names[i], transcript->names[seats->seats[i]], PLAYER_NAME_SIZE);
    }
    g_auto(Text) start = {0};
    checkers_rules.write(position, &start);
    Game *game = replay(transcript, played, text_string(&start));
    if (!game)
        game = game_new(&checkers_rules, text_string(&start), error);
    if (!game)
        return NULL;
    Session *session = session_of(game, &lineup);
    session->helped = true; /* by hindsight */
    return session;
}

Transcript *local_game_transcript(const Game *game, const Lineup *lineup)
{
    Transcript *transcript = transcript_new(game_start(game), NULL);
    for (int i = 0; i < lineup->count; i++) {
        transcript->players[lineup->seats.seats[i]] = lineup->players[i];
        g_strlcpy(transcript->names[lineup->seats.seats[i]], lineup->names[i], PLAYER_NAME_SIZE);
    }
    Checkers *position = checkers_copy(transcript_position(transcript, 0));
    g_auto(Text) spelling = {0};
    for (size_t i = game_attempt_start(game); i < game_history_played(game); i++) {
        const int seat = checkers_turn(position);
        checkers_rules.apply(position, game_history_entry(game, i), &spelling, NULL);
        transcript_add(transcript, &(Turn){seat, *checkers_last_path(position, seat), false}, NULL);
    }
    checkers_free(position);
    return transcript;
}

bool local_game_lineup(const Session *session, Lineup *lineup, Error *error)
{
    if (!lineup_read(lineup, document_get(&session->details, lineup_key, ""), error))
        return false;
    lineup->seats = *checkers_seats(game_state(session->game));
    lineup->house = checkers_house_rules(game_state(session->game));
    lineup_load_names(lineup, &session->details, name_prefix);
    if (lineup->seats.count != lineup->count)
        return error_set(error, _("its players do not fit its seats"));
    return true;
}

bool local_game_must_pass(const Checkers *position)
{
    CheckersMove moves[CHECKERS_MAX_MOVES];
    return !checkers_is_over(position) && checkers_list_moves(position, moves) == 0;
}

bool local_game_awaits_person(const Checkers *position, const Lineup *lineup)
{
    return !checkers_is_over(position) &&
           lineup_player_in(lineup, checkers_turn(position)) == LINEUP_PERSON &&
           !local_game_must_pass(position);
}

bool local_game_undo(Game *game, const Lineup *lineup)
{
    const size_t played = game_history_played(game);
    while (game_undo(game)) {
        if (local_game_awaits_person(game_state(game), lineup))
            return true;
    }
    game_seek(game, played);
    return false;
}

bool local_game_redo(Game *game, const Lineup *lineup)
{
    const size_t played = game_history_played(game);
    while (game_redo(game)) {
        if (local_game_awaits_person(game_state(game), lineup))
            break;
    }
    return game_history_played(game) > played;
}

const char *local_game_name(const Lineup *lineup, const Look *look, int seat)
{
    const char *name = lineup_name_in(lineup, seat);
    return name ? name : seat_name(look, seat);
}

void local_game_write_ranking(const Checkers *position, const Lineup *lineup, const Look *look,
                              Text *text)
{
    const CheckersSeats ranking = checkers_ranking(position);
    RankingRow rows[CHECKERS_CAMPS];
    for (int i = 0; i < ranking.count; i++) {
        const int seat = ranking.seats[i];
        rows[i] =
            (RankingRow){checkers_place(position, seat), seat, local_game_name(lineup, look, seat),
                         checkers_status(position, seat)};
    }
    ranking_table_write(rows, ranking.count, position, look, text);
}
