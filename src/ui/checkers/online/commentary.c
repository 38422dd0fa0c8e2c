#include "ui/checkers/online/commentary.h"

#include "base/utf8.h"
#include "ui/checkers/board/seat_look.h"

#include <glib.h>
#include <string.h>

enum { MOVES_THAT_NEWS_LASTS = 2 };

Error commentary_sentence(const Error *error)
{
    const size_t length = strlen(error->message);
    const bool is_closed = length == 0 || strchr(".?!_", error->message[length - 1]);
    Error sentence;
    error_set(&sentence, "%s%s", error->message, is_closed ? "" : ".");
    sentence.message[0] = g_ascii_toupper(sentence.message[0]);
    return sentence;
}

int commentary_move_number(const Checkers *game)
{
    int moves = 0;
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        moves += checkers_turns_taken(game, seat);
    return moves;
}

static bool has_forfeited(const Client *client, const ClientMember *member)
{
    return checkers_status(client->game, member->seat) == CHECKERS_FORFEITED;
}

static bool is_out(const Client *client, const ClientMember *member)
{
    return client_has_arrived(client, member) || has_forfeited(client, member);
}

static void announce(Commentary *commentary, const Client *client, Tone tone)
{
    commentary->tone = tone;
    commentary->stale_at = commentary_move_number(client->game) + MOVES_THAT_NEWS_LASTS;
}

static void announce_exit(Commentary *commentary, const Client *client, const ClientMember *member)
{
    const bool is_us = member->seat == client->seat;
    const bool forfeited = has_forfeited(client, member);
    if (is_us)
        error_set(&commentary->news,
                  forfeited ? "Time is up: you forfeit." : "You are home. Well played!");
    else
        error_set(&commentary->news, forfeited ? "%s forfeits." : "%s is home.", member->name);
    announce(commentary, client, forfeited ? TONE_WARNING : TONE_GOOD);
}

static void announce_miss(Commentary *commentary, const Client *client, const ClientMember *member)
{
    if (member->seat != client->seat)
        error_set(&commentary->news, "Time is up: the computer moved for %s.", member->name);
    else if (member->misses < client->misses_allowed)
        error_set(&commentary->news, "Time is up: the computer moved for you.");
    else
        error_set(&commentary->news,
                  "Time is up: the computer moved for you. Next time you forfeit.");
    announce(commentary, client, TONE_WARNING);
    /* The computer's move is still to come. */
    commentary->stale_at++;
}

const ClientMember *commentary_absentee(const Client *client)
{
    for (int i = 0; i < client->member_count && client->phase == CLIENT_PLAYING; i++) {
        const ClientMember *member = &client->members[i];
        if (member->is_away && !member->has_stand_in && !is_out(client, member))
            return member;
    }
    return NULL;
}

void commentary_follow(Commentary *commentary, const Client *client)
{
    for (int i = 0; i < client->member_count; i++) {
        const ClientMember *member = &client->members[i];
        if (member->misses > commentary->misses[member->seat])
            announce_miss(commentary, client, member);
        if (commentary->is_away[member->seat] && !member->is_away && !member->left) {
            error_set(&commentary->news, "%s is back.", member->name);
            announce(commentary, client, TONE_GOOD);
        }
        commentary->misses[member->seat] = member->misses;
        commentary->is_away[member->seat] = member->is_away;
        if (is_out(client, member) && !commentary->is_out[member->seat])
            announce_exit(commentary, client, member);
        commentary->is_out[member->seat] = is_out(client, member);
    }
    if (commentary->notices_heard == client->notice_count)
        return;
    commentary->notices_heard = client->notice_count;
    commentary->news = commentary_sentence(&client->notice);
    announce(commentary, client, TONE_BAD);
}

void commentary_draw(const Commentary *commentary, const Client *client, Frame *frame)
{
    if (commentary_move_number(client->game) < commentary->stale_at)
        frame_message(frame, commentary->tone, "%s", commentary->news.message);
}

/* Only the fair rules end a game that two are still playing. */
static bool has_stalled(const Client *client)
{
    int playing = 0;
    for (int i = 0; i < client->member_count; i++)
        playing += !is_out(client, &client->members[i]);
    return playing > 1;
}

/* One game's ranking says it all. */
static void write_score(const Client *client, Text *lines)
{
    int games = 0;
    for (int i = 0; i < client->member_count; i++)
        games += MIN(client->members[i].wins, 2);
    for (int i = 0; i < client->member_count && games > 1; i++)
        text_addf(lines, i == 0 ? "\nScore: %s %d" : ", %s %d", client->members[i].name,
                  client->members[i].wins);
}

void commentary_write_result(const Client *client, const Look *look, Text *title, Text *lines)
{
    const ClientMember *winner = client_member_at(client, client->ranking.seats[0]);
    text_addf(title, winner->seat == client->seat ? "You win" : "%s wins", winner->name);
    if (has_stalled(client))
        text_add(lines, "Nobody got nearer home.\n\n");
    int widest = 0;
    for (int i = 0; i < client->member_count; i++)
        widest = MAX(widest, utf8_width(client->members[i].name));
    for (int i = 0; i < client->ranking.count; i++) {
        const ClientMember *member = client_member_at(client, client->ranking.seats[i]);
        char glyph[8] = "";
        g_unichar_to_utf8(seat_glyph(look, member->seat), glyph);
        text_addf(lines, "%s  %s %s%*s  ", seat_place_name(i + 1), glyph, member->name,
                  widest - utf8_width(member->name), "");
        if (has_forfeited(client, member))
            text_add(lines, "forfeited\n");
        else if (client_has_arrived(client, member))
            text_addf(lines, "%3d moves\n", checkers_turns_taken(client->game, member->seat));
        else
            text_addf(lines, "%4d home\n", checkers_pieces_home(client->game, member->seat));
    }
    write_score(client, lines);
}
