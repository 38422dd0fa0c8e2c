#include "checkers/review/transcript.h"

#include "base/translate.h"
#include "base/utf8.h"

Transcript *transcript_new(const char *start, Error *error)
{
    Checkers *position = checkers_rules.read(start, error);
    if (position && checkers_seats(position)->count < 2) {
        error_set(error, _("a game needs two players or more"));
        g_clear_pointer(&position, checkers_free);
    }
    if (!position)
        return NULL;
    Transcript *transcript = g_new0(Transcript, 1);
    transcript->start = g_strdup(start);
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        transcript->players[seat] = PLAYER_HUMAN;
    transcript->turns = g_array_new(false, false, sizeof(Turn));
    transcript->positions = g_ptr_array_new_with_free_func(checkers_rules.destroy);
    g_ptr_array_add(transcript->positions, position);
    return transcript;
}

Transcript *transcript_copy(const Transcript *transcript)
{
    Transcript *copy = g_memdup2(transcript, sizeof *transcript);
    copy->start = g_strdup(transcript->start);
    copy->turns = g_array_copy(transcript->turns);
    copy->positions = g_ptr_array_new_with_free_func(checkers_rules.destroy);
    for (int i = 0; i <= transcript_length(transcript); i++)
        g_ptr_array_add(copy->positions, checkers_copy(transcript_position(transcript, i)));
    return copy;
}

void transcript_free(Transcript *transcript)
{
    if (!transcript)
        return;
    g_free(transcript->start);
    g_array_unref(transcript->turns);
    g_ptr_array_unref(transcript->positions);
    g_free(transcript);
}

static bool play(Checkers *game, const Turn *turn, bool is_online, Error *error)
{
    const CheckersPath *path = &turn->path;
    const int letter = 'A' + turn->seat;
    if (turn->forfeits)
        return checkers_forfeit(game, turn->seat) ||
               error_set(error, _("seat %c is not playing"), letter);
    if (is_online && path->length > 0)
        return (checkers_piece_at(game, path->holes[0]) == turn->seat &&
                checkers_force_path(game, path)) ||
               error_set(error, _("that does not take a marble of seat %c to a free hole"), letter);
    if (checkers_is_over(game))
        return error_set(error, _("the game is already over"));
    if (checkers_turn(game) != turn->seat)
        return error_set(error, _("it is the turn of seat %c, not %c"), 'A' + checkers_turn(game),
                         letter);
    if (path->length == 0)
        return checkers_pass(game, error);
    return path->length == 2
               ? checkers_play_move(game, (CheckersMove){path->holes[0], path->holes[1]}, error)
               : checkers_play_path(game, path, error);
}

bool transcript_add(Transcript *transcript, const Turn *turn, Error *error)
{
    if (transcript_length(transcript) == TRANSCRIPT_MOST_TURNS)
        return error_set(error, _("a game may have %d turns at most"), TRANSCRIPT_MOST_TURNS);
    Checkers *before = transcript->positions->pdata[transcript_length(transcript)];
    /* A server chooses who begins, and says nothing of a pass. */
    if (transcript->is_online && !turn->forfeits)
        checkers_force_turn(before, turn->seat);
    Checkers *after = checkers_copy(before);
    if (!play(after, turn, transcript->is_online, error)) {
        checkers_free(after);
        return false;
    }
    const Turn played = {turn->seat, *checkers_last_path(after, turn->seat), turn->forfeits};
    g_array_append_val(transcript->turns, played);
    g_ptr_array_add(transcript->positions, after);
    return true;
}

int transcript_length(const Transcript *transcript)
{
    return (int)transcript->turns->len;
}

const Turn *transcript_turn(const Transcript *transcript, int index)
{
    return &g_array_index(transcript->turns, Turn, index);
}

const Checkers *transcript_position(const Transcript *transcript, int played)
{
    return transcript->positions->pdata[played];
}

int transcript_winner(const Transcript *transcript)
{
    return transcript->ranking.count > 0
               ? transcript->ranking.seats[0]
               : checkers_winner(transcript_position(transcript, transcript_length(transcript)));
}

int checkers_winner(const Checkers *position)
{
    const CheckersSeats ranking = checkers_ranking(position);
    const bool is_decided =
        checkers_is_over(position) || checkers_status(position, ranking.seats[0]) == CHECKERS_HOME;
    return is_decided && checkers_place(position, ranking.seats[1]) > 1 ? ranking.seats[0]
                                                                        : CHECKERS_NONE;
}

bool player_name_read(char name[PLAYER_NAME_SIZE], const char *text, Error *error)
{
    g_autofree char *clean = g_utf8_make_valid(text, -1);
    utf8_make_printable(clean);
    g_utf8_strncpy(name, g_strstrip(clean), PLAYER_LONGEST_NAME);
    return g_utf8_strlen(clean, -1) <= PLAYER_LONGEST_NAME ||
           error_set(error, _("a name may have %d characters at most"), PLAYER_LONGEST_NAME);
}
