/* The program's own music, written out. Time is counted in eighth notes. */
#ifndef MUSIC_TUNES_H
#define MUSIC_TUNES_H

#include "synth.h"

typedef struct {
    const char *name;
    double beats_per_minute;
    double swing; /* how late every second eighth comes, as a part of an eighth */
    const Instrument *lead;
    const Instrument *backing;
    /* One a bar: the bass note, and "m" for minor. */
    const char *chords;
    /* What the backing plays on each eighth of a bar: 0 to 4 for the chord's root, fifth, octave,
     * tenth and twelfth, or "-" for nothing. */
    const char *pattern;
    /* Each word is a note or "-", a colon and a length. Bars end with "|". */
    const char *melody;
} Tune;

extern const Instrument tunes_bass;
extern const Instrument tunes_strings;

/* NULL if there is none of that name. */
const Tune *tune_named(const char *name);

#endif
