#include "checkers/review/transcript_text.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"

#include <string.h>
#include <unistd.h>

static const char heading[] = "puzzlegames-" TRANSCRIPT_FORMAT;
static const char forfeit_word[] = "forfeit";

static const char *player_word(int player)
{
    if (player >= 0)
        return checkers_level_name((CheckersLevel)player);
    return player == PLAYER_HUMAN ? "human" : "remote";
}

void transcript_write_turns(const Transcript *transcript, Text *text)
{
    for (int i = 0; i < transcript_length(transcript); i++) {
        const Turn *turn = transcript_turn(transcript, i);
        text_addf(text, "turn %c ", 'A' + turn->seat);
        if (turn->path.length == 0)
            text_add(text, turn->forfeits ? forfeit_word : CHECKERS_PASS);
        checkers_write_path(&turn->path, text);
        text_add_char(text, '\n');
    }
}

void transcript_write(const Transcript *transcript, Text *text)
{
    text_addf(text, "%s %d\nstart %s\n", heading, TRANSCRIPT_VERSION, transcript->start);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(transcript->date);
    if (date && transcript->date != 0) {
        g_autofree char *iso = g_date_time_format_iso8601(date);
        text_addf(text, "date %s\n", iso);
    }
    if (transcript->is_online)
        text_add(text, "referee server\n");
    const CheckersSeats *seats = checkers_seats(transcript_position(transcript, 0));
    for (int i = 0; i < seats->count; i++) {
        const int seat = seats->seats[i];
        text_addf(text, "player %c %s%s%s\n", 'A' + seat, player_word(transcript->players[seat]),
                  transcript->names[seat][0] ? " " : "", transcript->names[seat]);
    }
    transcript_write_turns(transcript, text);
    for (int i = 0; i < transcript->ranking.count; i++)
        text_addf(text, "ranked %c\n", 'A' + transcript->ranking.seats[i]);
}

/* Cuts the first word off, with the blanks after it. */
static const char *take_word(char **rest)
{
    const char *word = *rest;
    char *end = *rest + strcspn(word, " \t");
    *rest = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

static bool is_word(const char *word, const char *wanted)
{
    return g_ascii_strcasecmp(word, wanted) == 0;
}

static bool take_seat(const Transcript *transcript, char **rest, int *seat, Error *error)
{
    const char *word = take_word(rest);
    *seat = strlen(word) == 1 ? g_ascii_toupper(word[0]) - 'A' : CHECKERS_NONE;
    return checkers_status(transcript_position(transcript, 0), *seat) != CHECKERS_ABSENT ||
           error_set(error, _("'%.40s' is not the letter of a seat in this game"), word);
}

static bool read_player(Transcript *transcript, char *rest, Error *error)
{
    int seat;
    if (!take_seat(transcript, &rest, &seat, error))
        return false;
    const char *word = take_word(&rest);
    for (int player = PLAYER_REMOTE; player < CHECKERS_LEVELS; player++) {
        if (is_word(word, player_word(player))) {
            transcript->players[seat] = player;
            return player_name_read(transcript->names[seat], rest, error);
        }
    }
    return error_set(error, _("'%.40s' is not human, remote, beginner, easy, medium or hard"),
                     word);
}

static bool read_path(const char *text, CheckersPath *path)
{
    g_auto(GStrv) holes = g_strsplit(text, "-", CHECKERS_MAX_PATH);
    for (; holes[path->length]; path->length++) {
        int hole;
        if (!str_to_int(g_strstrip(holes[path->length]), 0, CHECKERS_HOLES - 1, &hole))
            return false;
        path->holes[path->length] = (uint8_t)hole;
    }
    return path->length >= 2;
}

static bool read_turn(Transcript *transcript, char *rest, Error *error)
{
    Turn turn = {0};
    if (!take_seat(transcript, &rest, &turn.seat, error))
        return false;
    turn.forfeits = is_word(rest, forfeit_word);
    if (!turn.forfeits && !is_word(rest, CHECKERS_PASS) && !read_path(rest, &turn.path))
        return error_set(error, _("'%.40s' is not a move such as 115-102, pass or forfeit"), rest);
    return transcript_add(transcript, &turn, error);
}

static bool read_rank(Transcript *transcript, char *rest, Error *error)
{
    CheckersSeats *ranking = &transcript->ranking;
    int seat;
    if (!take_seat(transcript, &rest, &seat, error))
        return false;
    for (int i = 0; i < ranking->count; i++)
        if (ranking->seats[i] == seat)
            return error_set(error, _("seat %c is ranked twice"), 'A' + seat);
    ranking->seats[ranking->count++] = seat;
    return true;
}

static bool read_date(Transcript *transcript, const char *text, Error *error)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_local();
    g_autofree char *noon = g_strconcat(text, "T12:00:00", NULL);
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(text, zone);
    if (!date)
        date = g_date_time_new_from_iso8601(noon, zone);
    if (!date)
        return error_set(error, _("'%.40s' is not a date such as 2026-12-24"), text);
    transcript->date = g_date_time_to_unix(date);
    return true;
}

/* A game that was copied from a web page may have no-break spaces. */
static char *tidy(char *line)
{
    for (char *space = strstr(line, "\u00A0"); space; space = strstr(space, "\u00A0"))
        space[0] = space[1] = ' ';
    return g_strstrip(line);
}

static bool read_line(Transcript **transcript, char *rest, Error *error)
{
    const char *key = take_word(&rest);
    int version;
    if (!key[0] || key[0] == '#')
        return true;
    if (is_word(key, heading))
        return str_to_int(rest, 1, TRANSCRIPT_VERSION, &version) ||
               error_set(error, _("this program cannot read version '%.40s' of the format"), rest);
    if (is_word(key, "start") && *transcript)
        return error_set(error, _("a second game starts here, and a file holds only one"));
    if (is_word(key, "start")) {
        *transcript = transcript_new(g_strdelimit(rest, "\t", ' '), error);
        return *transcript != NULL;
    }
    if (!*transcript)
        return error_set(error, _("a game of checkers begins with a line such as 'start fair DA'"));
    if (is_word(key, "turn"))
        return read_turn(*transcript, rest, error);
    if (is_word(key, "player"))
        return read_player(*transcript, rest, error);
    if (is_word(key, "ranked"))
        return read_rank(*transcript, rest, error);
    if (is_word(key, "date"))
        return read_date(*transcript, rest, error);
    if (!is_word(key, "referee"))
        return error_set(error, _("'%.40s' is not turn, player, date, referee or ranked"), key);
    (*transcript)->is_online = true;
    return is_word(rest, "server") || error_set(error, _("the referee can only be 'server'"));
}

Transcript *transcript_read(const void *bytes, size_t count, const char *name, Error *error)
{
    g_auto(Text) text = {0};
    if (count > TRANSCRIPT_LARGEST_TEXT) {
        file_error(error, name, 0, _("a game may take %d MiB at most"),
                   TRANSCRIPT_LARGEST_TEXT >> 20);
        return NULL;
    }
    if (!encoding_to_utf8(bytes, count, &text, error)) {
        error_locate(error, name, 0);
        return NULL;
    }
    Transcript *transcript = NULL;
    char *rest = text.bytes;
    for (size_t line = 1; rest; line++) {
        if (!read_line(&transcript, tidy(strsep(&rest, "\n")), error)) {
            error_locate(error, name, line);
            transcript_free(transcript);
            return NULL;
        }
    }
    if (!transcript)
        file_error(error, name, 0, _("there is no game of checkers in it"));
    return transcript;
}

Transcript *transcript_read_file(const char *path, Error *error)
{
    g_auto(Text) bytes = {0};
    const bool was_read =
        g_str_equal(path, "-")
            ? file_read_descriptor(STDIN_FILENO, path, TRANSCRIPT_LARGEST_TEXT, &bytes, error)
            : file_read(path, TRANSCRIPT_LARGEST_TEXT, &bytes, error);
    return was_read ? transcript_read(text_string(&bytes), bytes.length, path, error) : NULL;
}
