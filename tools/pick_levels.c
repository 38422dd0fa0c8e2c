/* Writes the generated collections into the folder that it is given. Run it by "make pick-levels".
 *
 * The candidates for a collection are ranked from easy to hard and cut into as many groups as it
 * has levels. The best of each group is taken. */
#include "base/str.h"
#include "puzzlegames/sokoban_collection.h"
#include "puzzlegames/sokoban_generator.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEVELS = 30 };

static const struct Plan {
    const char *file;
    const char *title;
    int group_size;
    const char *names[LEVELS];
} plans[GENERATOR_DIFFICULTIES] = {
    {"garden.sok",
     "Garden (easy)",
     20,
     {"Daisy",  "Clover",   "Snowdrop", "Primrose",  "Buttercup",   "Bluebell",
      "Violet", "Poppy",    "Marigold", "Sweet pea", "Lavender",    "Rosemary",
      "Sage",   "Thyme",    "Fennel",   "Foxglove",  "Hollyhock",   "Lupin",
      "Iris",   "Peony",    "Dahlia",   "Jasmine",   "Honeysuckle", "Wisteria",
      "Quince", "Mulberry", "Damson",   "Walnut",    "Bramble",     "Thistle"}},
    {"harbour.sok",
     "Harbour (medium)",
     14,
     {"Slipway",   "Jetty",         "Dinghy",      "Mooring",     "Buoy",       "Gangway",
      "Boathouse", "Ferry",         "Low tide",    "Lobster pot", "Net loft",   "Capstan",
      "Tugboat",   "Quayside",      "Fish market", "Sail locker", "Ballast",    "Trawler",
      "Dry dock",  "Customs house", "Schooner",    "Cargo hold",  "Breakwater", "Sandbar",
      "Foghorn",   "Reef knot",     "Clipper",     "Spring tide", "Undertow",   "Lighthouse"}},
    {"mountain.sok",
     "Mountain (hard)",
     14,
     {"Trailhead", "Foothills",  "Pine wood", "Footbridge", "Waterfall",  "High pasture",
      "Tarn",      "Switchback", "Tree line", "Cairn",      "Scree",      "Boulder field",
      "Base camp", "Ravine",     "Ledge",     "Moraine",    "Snowfield",  "Saddle",
      "Bivouac",   "Glacier",    "Chimney",   "Traverse",   "Crevasse",   "Icefall",
      "Overhang",  "Cornice",    "Whiteout",  "Knife edge", "North face", "Summit"}},
    {"night-sky.sok",
     "Night sky (expert)",
     14,
     {"Dusk",        "Evening star",    "Moonrise",  "Crescent",      "Pole star",
      "The Plough",  "Orion",           "Sirius",    "Vega",          "Pleiades",
      "Cassiopeia",  "Shooting star",   "Aurora",    "Milky Way",     "Comet",
      "Red planet",  "Rings of Saturn", "Eclipse",   "Midnight",      "Zenith",
      "Double star", "Nebula",          "Andromeda", "Red giant",     "White dwarf",
      "Pulsar",      "Supernova",       "Quasar",    "Event horizon", "Dawn"}},
};

typedef struct {
    GeneratorRequest request;
    GeneratedLevel generated;
} Candidate;

typedef struct {
    uint64_t shapes[GENERATOR_DIFFICULTIES * LEVELS];
    int count;
} Taken;

static int compare_difficulty(const void *one, const void *other)
{
    const Candidate *a = one;
    const Candidate *b = other;
    if (a->generated.returns != b->generated.returns)
        return a->generated.returns - b->generated.returns;
    if (a->generated.pushes != b->generated.pushes)
        return a->generated.pushes - b->generated.pushes;
    return a->request.seed < b->request.seed ? -1 : 1;
}

/* Much to think about in little space. */
static uint64_t richness(const GeneratedLevel *generated)
{
    const uint64_t walls = (uint64_t)level_count(&generated->level, SQUARE_WALL);
    return ((uint64_t)generated->positions << 40) / walls / walls / walls / walls / walls / walls;
}

/* No two levels may even have the same walls. */
static uint64_t shape_of(const Level *level)
{
    Level walls = level_copy(level);
    for (int i = 0; i < walls.width * walls.height; i++)
        walls.squares[i] &= SQUARE_WALL;
    const uint64_t shape = generator_likeness(&walls);
    level_free(&walls);
    return shape;
}

static bool is_taken(const Taken *taken, const Level *level)
{
    const uint64_t shape = shape_of(level);
    for (int i = 0; i < taken->count; i++)
        if (taken->shapes[i] == shape)
            return true;
    return false;
}

static Candidate *rank_candidates(GeneratorDifficulty difficulty, int count)
{
    Candidate *candidates = g_new0(Candidate, (size_t)count);
    Candidate *next = candidates;
    for (uint64_t seed = 1; next < candidates + count; seed++) {
        next->request = (GeneratorRequest){.seed = seed, .difficulty = difficulty};
        sokoban_generate(&next->request, NULL, &next->generated);
        if (next->generated.difficulty == difficulty)
            next++;
        else
            level_free(&next->generated.level);
    }
    qsort(candidates, (size_t)count, sizeof *candidates, compare_difficulty);
    return candidates;
}

static void take_best(const Candidate *group, int count, const char *name, Taken *taken,
                      Collection *collection)
{
    const Candidate *best = NULL;
    for (const Candidate *next = group; next < group + count; next++)
        if (!is_taken(taken, &next->generated.level) &&
            (!best || richness(&next->generated) > richness(&best->generated)))
            best = next;
    if (!best)
        return;
    taken->shapes[taken->count++] = shape_of(&best->generated.level);
    Text comments = {0};
    generator_describe(&best->request, &best->generated, &comments);
    str_replace(&collection_add(collection, &best->generated.level, name)->comments,
                text_string(&comments));
    text_free(&comments);
}

static bool write_collection(GeneratorDifficulty difficulty, const char *folder, Taken *taken,
                             Error *error)
{
    const struct Plan *plan = &plans[difficulty];
    const int count = LEVELS * plan->group_size;
    Candidate *candidates = rank_candidates(difficulty, count);
    Collection *collection = collection_new(plan->file);
    str_replace(&collection->title, plan->title);
    str_replace(&collection->author, "puzzlegames generator");
    free(collection->comments);
    collection->comments = g_strdup_printf("Generated levels, picked by program from %d.", count);
    for (int i = 0; i < LEVELS; i++)
        take_best(candidates + i * plan->group_size, plan->group_size, plan->names[i], taken,
                  collection);

    char *path = g_build_filename(folder, plan->file, NULL);
    const bool written = collection_write(collection, path, NULL, error);
    free(path);
    collection_free(collection);
    for (int i = 0; i < count; i++)
        level_free(&candidates[i].generated.level);
    free(candidates);
    return written;
}

int main(int argc, char **argv)
{
    Taken taken = {0};
    Error error;
    bool written = argc == 2 || error_set(&error, "give the folder to write to");
    for (int difficulty = 0; written && difficulty < GENERATOR_DIFFICULTIES; difficulty++)
        written = write_collection((GeneratorDifficulty)difficulty, argv[1], &taken, &error);
    if (!written)
        fprintf(stderr, "pick_levels: %s\n", error.message);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
