#include "play/move_times.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const char detail[] = "move-times";

static void add_gap(MoveTimes *times, int64_t gap)
{
    gap = CLAMP(gap, 0, INT32_MAX);
    text_addf(&times->gaps, " %" PRId64, gap);
    times->total += gap;
    times->count++;
}

void move_times_resume(MoveTimes *times, const Session *session)
{
    move_times_free(times);
    const char *text = document_get(&session->details, detail, "");
    /* A game that was saved without times gets zeros. */
    for (char *end; times->count < game_history_played(session->game); text = end)
        add_gap(times, strtoll(text, &end, 10));
}

void move_times_follow(MoveTimes *times, Session *session)
{
    const size_t played = game_history_played(session->game);
    if (times->count == played)
        return;
    for (size_t end = times->gaps.length; times->count > played; times->count--) {
        do
            end--;
        while (times->gaps.bytes[end] != ' ');
        times->total -= strtoll(times->gaps.bytes + end, NULL, 10);
        text_cut(&times->gaps, end);
    }
    while (times->count < played)
        add_gap(times, llround(session_seconds(session) * 1000) - times->total);
    document_set(&session->details, detail, played > 0 ? times->gaps.bytes + 1 : NULL);
}

void move_times_write(const MoveTimes *times, const Game *game, Text *steps, Text *gaps)
{
    const char *text = text_string(&times->gaps);
    int64_t gap = 0;
    for (size_t i = 0; i < times->count; i++) {
        char *end;
        gap += strtoll(text, &end, 10);
        text = end;
        if (i < game_attempt_start(game))
            continue;
        for (const char *step = game_history_entry(game, i); *step; step++, gap = 0) {
            text_addf(gaps, "%s%" PRId64, steps->length > 0 ? "," : "", gap);
            text_add_char(steps, *step);
        }
    }
}

void move_times_free(MoveTimes *times)
{
    text_free(&times->gaps);
    *times = (MoveTimes){0};
}
