#include "ui/sokoban/play/level_source.h"

#include "play/sokoban/library.h"

#include <glib.h>
#include <math.h>

void level_source_set(LevelSource *source, Collection *collection)
{
    if (collection != source->collection)
        collection_free(source->collection);
    source->collection = collection;
}

static void take_collection(void *owner, void *task)
{
    LevelSource *source = owner;
    LibraryRead *read = task;
    background_end(source->background);
    level_source_set(source, g_steal_pointer(&read->collection));
    if (!source->collection)
        app_notice(source->current->app, TONE_WARNING, "%s", read->error.message);
    if (current_is_on_top(source->current))
        source->when_read(source->owner);
}

void level_source_read(LevelSource *source, Callback *then, void *owner)
{
    static const BackgroundType type = {{library_read_run, take_collection, library_read_free},
                                        "Reading the levels.",
                                        INFINITY,
                                        .needs_position = true};
    const char *name = current_detail(source->current, DETAIL_SOURCE);
    if (source->collection || !name) {
        then(owner);
        return;
    }
    source->when_read = then;
    source->owner = owner;
    if (source->background->type != &type)
        background_start(source->background, &type, source, library_read_new(name));
}
