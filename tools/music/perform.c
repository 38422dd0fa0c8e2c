/* Performs the tune that a WAV file is named after, into that file. */
#include "base/file.h"
#include "base/paths.h"
#include "puzzlegames/random.h"
#include "tunes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double ring_out_seconds = 1.5;

typedef struct {
    const Tune *tune;
    int bar; /* its length */
    Recording recording;
    Random random;
} Performance;

static double time_of(const Tune *tune, int eighth)
{
    return (eighth + eighth % 2 * tune->swing) * 30 / tune->beats_per_minute;
}

/* Reads a note such as "C4" or "Bb2". */
static int read_pitch(const char **cursor)
{
    static const int above_c[] = {9, 11, 0, 2, 4, 5, 7};
    int pitch = above_c[*(*cursor)++ - 'A'];
    if (**cursor == 'b') {
        pitch--;
        (*cursor)++;
    }
    return pitch + 12 * (*(*cursor)++ - '0' + 1);
}

/* Like a player's, no note is quite on time or quite as loud as the last. */
static void play(Performance *performance, const Instrument *instrument, Note note, int start,
                 int length)
{
    const Tune *tune = performance->tune;
    note.start = time_of(tune, start) + random_below(&performance->random, 12) / 1000.0;
    note.seconds = time_of(tune, start + length) - time_of(tune, start);
    note.strength *= (start % 2 ? 0.8 : 0.92) + random_below(&performance->random, 12) / 100.0;
    recording_play(&performance->recording, instrument, note);
}

static void play_chord(Performance *performance, int root, bool minor, int start, bool is_last)
{
    const int tones[] = {0, 7, 12, minor ? 15 : 16, 19};
    const int bar = performance->bar;
    play(performance, &tunes_bass, (Note){.pitch = root - 12, .strength = 0.22, .pan = 0.5}, start,
         bar);
    for (int tone = 2; tone <= 4; tone++)
        play(performance, &tunes_strings,
             (Note){.pitch = root + tones[tone], .strength = 0.07, .pan = 0.3 * tone - 0.4}, start,
             bar);
    for (int eighth = 0; eighth < (is_last ? bar / 2 + 1 : bar); eighth++) {
        const int tone = performance->tune->pattern[eighth] - '0';
        if (tone >= 0)
            play(performance, performance->tune->backing,
                 (Note){.pitch = root + tones[tone], .strength = 0.2, .pan = 0.25 + 0.07 * tone},
                 start + eighth, bar - eighth);
    }
}

static void play_chords(Performance *performance)
{
    const char *cursor = performance->tune->chords;
    for (int start = 0; *cursor; start += performance->bar) {
        const int root = read_pitch(&cursor);
        const bool minor = *cursor == 'm';
        cursor += strspn(cursor, "m ");
        play_chord(performance, root, minor, start, *cursor == '\0');
    }
}

static bool play_melody(Performance *performance, Error *error)
{
    int now = 0;
    for (const char *cursor = performance->tune->melody; *cursor; cursor += strspn(cursor, " |")) {
        const int pitch = *cursor == '-' ? 0 : read_pitch(&cursor);
        cursor += strspn(cursor, "-:");
        const int length = *cursor++ - '0';
        if (pitch > 0)
            play(performance, performance->tune->lead,
                 (Note){.pitch = pitch, .strength = 0.45, .pan = 0.58}, now, length);
        now += length;
        if ((cursor[1] == '|') != (now % performance->bar == 0))
            return error_set(error, "the bar before '%.20s' has the wrong length", cursor);
    }
    return true;
}

static bool perform(const Tune *tune, const char *path, Error *error)
{
    Performance performance = {.tune = tune, .bar = (int)strlen(tune->pattern)};
    int eighths = 0;
    for (const char *cursor = tune->melody; *cursor; cursor++)
        eighths += *cursor == '|' ? performance.bar : 0;
    performance.recording = recording_new(time_of(tune, eighths) + ring_out_seconds);
    play_chords(&performance);
    bool done = play_melody(&performance, error);
    if (done) {
        Text wav = {0};
        recording_add_room(&performance.recording);
        recording_write(&performance.recording, &wav);
        done = file_write(path, wav.bytes, wav.length, error);
        text_free(&wav);
    }
    recording_free(&performance.recording);
    return done;
}

int main(int argc, char **argv)
{
    char *name = path_stem(argc == 2 ? argv[1] : "");
    const Tune *tune = tune_named(name);
    Error error;
    const bool done =
        tune ? perform(tune, argv[1], &error) : error_set(&error, "there is no tune '%s'", name);
    if (!done)
        fprintf(stderr, "perform: %s\n", error.message);
    free(name);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
