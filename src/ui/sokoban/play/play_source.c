/* A resumed game starts without its collection, which is read in the background when needed. */
#include "ui/sokoban/play/play_state.h"

#include "play/sokoban/library.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

typedef struct {
    char *source;
    Collection *collection;
    Error error;
} Reading;

static void read_source(void *task, Budget *budget)
{
    (void)budget;
    Reading *reading = task;
    reading->collection = library_open(reading->source, &reading->error);
}

static void take_collection(void *owner, void *task)
{
    SokobanPlay *play = owner;
    Reading *reading = task;
    PlayTask *const then = play->errand.when_read;
    play_end_errand(play);
    play->collection = reading->collection;
    reading->collection = NULL;
    if (!play->collection)
        app_notice(play->app, TONE_WARNING, "%s", reading->error.message);
    if (app_is_top(play->app, play))
        then(play);
}

static void free_reading(void *task)
{
    Reading *reading = task;
    collection_free(reading->collection);
    free(reading->source);
    free(reading);
}

void play_with_collection(SokobanPlay *play, PlayTask *then)
{
    static const JobType type = {read_source, take_collection, free_reading};
    const char *source = play_detail(play, DETAIL_SOURCE);
    if (play->collection || !source) {
        then(play);
        return;
    }
    if (!play->errand.job || !play->errand.when_read) {
        Reading *reading = g_new0(Reading, 1);
        reading->source = g_strdup(source);
        play_start_errand(play, "Reading the levels.", &type, reading, INFINITY);
    }
    play->errand.needs_position = true;
    play->errand.when_read = then;
}
