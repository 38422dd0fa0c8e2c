#include "ui/checkers/online/commentary.h"

#include "base/memory.h"
#include "base/translate.h"
#include "ui/checkers/board/ranking_table.h"
#include "ui/checkers/board/seat_look.h"

#include <glib.h>

enum { MOVES_THAT_NEWS_LASTS = 2 };

Error commentary_sentence(const Error *error)
{
    Error sentence = *error;
    if (!g_regex_match_simple("(^|[.?!_。？！])$", error->message, 0, 0))
        /* Translators: makes a sentence of an error message. */
        error_set(&sentence, C_("sentence", "%s."), error->message);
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
                  forfeited ? _("Time is up: you forfeit.") : _("You are home. Well played!"));
    else
        error_set(&commentary->news, forfeited ? _("%s forfeits.") : _("%s is home."),
                  member->name);
    announce(commentary, client, forfeited ? TONE_WARNING : TONE_GOOD);
}

static void announce_miss(Commentary *commentary, const Client *client, const ClientMember *member)
{
    if (member->seat != client->seat)
        error_set(&commentary->news, _("Time is up: the computer moved for %s."), member->name);
    else if (member->misses < client->misses_allowed)
        error_set(&commentary->news, _("Time is up: the computer moved for you."));
    else
        error_set(&commentary->news,
                  _("Time is up: the computer moved for you. Next time you forfeit."));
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
            error_set(&commentary->news, _("%s is back."), member->name);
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
    if (games < 2)
        return;
    g_auto(Text) score = {0};
    for (int i = 0; i < client->member_count; i++)
        text_addf(&score, "%s%s %d", i ? name_separator() : "", client->members[i].name,
                  client->members[i].wins);
    text_add_char(lines, '\n');
    text_addf(lines, _("Score: %s"), text_string(&score));
}

void commentary_write_result(const Client *client, const Look *look, Text *title, Text *lines)
{
    const ClientMember *winner = client_member_at(client, client->ranking.seats[0]);
    text_addf(title, winner->seat == client->seat ? _("You win") : _("%s wins"), winner->name);
    if (has_stalled(client))
        text_addf(lines, "%s\n\n", _("Nobody got nearer home."));
    RankingRow rows[CHECKERS_CAMPS];
    for (int i = 0; i < client->ranking.count; i++) {
        const ClientMember *member = client_member_at(client, client->ranking.seats[i]);
        const CheckersStatus status = has_forfeited(client, member)        ? CHECKERS_FORFEITED
                                      : client_has_arrived(client, member) ? CHECKERS_HOME
                                                                           : CHECKERS_PLAYING;
        rows[i] = (RankingRow){i + 1, member->seat, member->name, status};
    }
    ranking_table_write(rows, client->ranking.count, client->game, look, lines);
    write_score(client, lines);
}
