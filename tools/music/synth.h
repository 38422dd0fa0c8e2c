/* A small synthesiser: each note is a few sine waves that die away, played in an echoing room. */
#ifndef MUSIC_SYNTH_H
#define MUSIC_SYNTH_H

#include "puzzlegames/text.h"

enum { SYNTH_PARTIALS = 5 };

typedef struct {
    double attack;  /* seconds to full strength */
    double release; /* seconds to fade once the note is let go */
    struct {
        double ratio; /* to the note's frequency */
        double strength;
        double decay; /* per second */
    } partials[SYNTH_PARTIALS];
} Instrument;

typedef struct {
    int pitch; /* in semitones; 69 is the A of 440 Hz */
    double start;
    double seconds;
    double strength;
    double pan; /* from 0, left, to 1, right */
} Note;

typedef struct {
    size_t length;
    float *channels[2];
} Recording;

Recording recording_new(double seconds);
void recording_free(Recording *recording);
void recording_play(Recording *recording, const Instrument *instrument, Note note);
void recording_add_room(Recording *recording);
/* Adds a 16-bit WAV file, at a standard loudness and faded out at the very end. */
void recording_write(const Recording *recording, Text *wav);

#endif
