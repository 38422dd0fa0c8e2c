#include "tunes.h"

#include <glib.h>

const Instrument tunes_bass = {0.02, 0.3, {{1, 1, 0.9}, {2, 0.35, 1.6}, {3, 0.1, 2.5}}};
/* Two voices a little out of tune make it shimmer. */
const Instrument tunes_strings = {
    0.9, 0.9, {{0.9985, 0.6, 0.1}, {1.0015, 0.4, 0.1}, {2.002, 0.15, 0.2}, {3, 0.05, 0.3}}};

static const Instrument piano = {
    0.006,
    0.5,
    {{1, 1, 1.3}, {2.001, 0.4, 2}, {3.003, 0.14, 3.2}, {4.007, 0.06, 5}, {5.01, 0.02, 8}}};
static const Instrument harp = {
    0.004, 0.7, {{1, 1, 2.2}, {2, 0.45, 3.5}, {3, 0.2, 5.5}, {4, 0.08, 8}, {5, 0.03, 12}}};
static const Instrument vibraphone = {
    0.004, 0.6, {{1, 0.88, 1.1}, {1.006, 0.12, 1.1}, {2, 0.08, 2.5}, {4, 0.12, 6}}};
static const Instrument marimba = {0.003, 0.5, {{1, 1.3, 4.5}, {4, 0.25, 18}, {9.9, 0.03, 45}}};
static const Instrument music_box = {
    0.003, 1.4, {{1, 1, 1.5}, {2, 0.15, 3}, {3, 0.05, 5}, {6.27, 0.025, 16}}};
static const Instrument flute = {
    0.07, 0.16, {{1, 0.62, 0.35}, {1.007, 0.06, 0.1}, {2, 0.14, 0.6}, {3, 0.05, 0.9}}};

static const Tune tunes[] = {
    {"Daybreak", 84, 0, &vibraphone, &piano,
     "C3 E3m F2 G2 A2m E3m F2 G2 F2 G2 E3m A2m D3m F2 G2 C3", "01234321",
     "E5:3 G5:1 E5:2 D5:2 | B4:6 -:2 | A4:2 C5:2 E5:3 C5:1 | D5:6 -:2 | "
     "E5:3 G5:1 A5:2 G5:2 | G5:2 E5:4 D5:2 | C5:3 A4:1 C5:2 E5:2 | D5:6 -:2 | "
     "A5:3 G5:1 F5:2 C5:2 | D5:3 E5:1 G5:4 | G5:3 E5:1 D5:2 B4:2 | C5:2 E5:6 | "
     "F5:3 E5:1 D5:2 A4:2 | C5:3 D5:1 F5:4 | D5:4 B4:2 D5:2 | C5:8 |"},
    {"Lanterns", 108, 0, &flute, &harp,
     "F2 C3 D3m A2m Bb2 F2 G2m C3 F2 C3 D3m A2m Bb2 F2 C3 F2 Bb2 C3 A2m D3m G2m Bb2 C3 F2",
     "013432",
     "A4:2 C5:2 F5:2 | E5:4 C5:2 | D5:3 E5:1 F5:2 | C5:6 | "
     "D5:2 F5:2 D5:2 | C5:3 A4:1 F4:2 | G4:2 Bb4:2 D5:2 | C5:4 -:2 | "
     "A4:2 C5:2 F5:2 | G5:4 E5:2 | F5:3 G5:1 A5:2 | E5:6 | "
     "F5:2 D5:2 Bb4:2 | A4:2 C5:2 F5:2 | E5:3 D5:1 E5:2 | F5:4 -:2 | "
     "D5:2 F5:2 Bb5:2 | G5:4 E5:2 | A5:3 G5:1 E5:2 | F5:4 D5:2 | "
     "Bb4:2 D5:2 G5:2 | F5:4 D5:2 | C5:2 E5:2 G5:2 | F5:6 |"},
    {"Pebbles", 100, 0.22, &marimba, &harp, "G2 E3m C3 D3 G2 E3m C3 D3 C3 G2 A2m E3m C3 A2m D3 G2",
     "0-32-423",
     "B4:1 D5:2 E5:1 D5:2 B4:2 | G4:1 B4:2 D5:1 B4:4 | E5:1 G5:2 E5:1 D5:1 E5:1 G5:2 | "
     "A5:2 E5:1 D5:5 | B4:1 D5:2 E5:1 D5:2 B4:2 | G4:1 B4:2 D5:1 E5:4 | "
     "G5:1 E5:2 D5:1 C5:2 E5:2 | D5:2 B4:1 A4:5 | -:1 E5:1 G5:1 A5:1 G5:2 E5:2 | "
     "-:1 D5:1 G5:1 A5:1 B5:4 | A5:2 G5:1 E5:2 D5:1 C5:2 | B4:1 D5:2 E5:5 | "
     "E5:1 G5:2 E5:1 D5:1 E5:1 G5:2 | E5:1 C5:2 A4:1 C5:2 E5:2 | D5:2 E5:1 D5:2 B4:1 A4:2 | "
     "G4:8 |"},
    {"Snowfall", 68, 0, &music_box, &piano, "A2m F2 C3 G2 A2m F2 C3 E3m F2 D3m G2 A2m", "0-123-4-",
     "E5:2 A5:2 B5:1 C6:3 | A5:4 G5:2 F5:2 | E5:3 G5:1 C5:4 | D5:6 -:2 | "
     "E5:2 A5:2 B5:1 C6:3 | C6:2 D6:1 C6:1 A5:4 | G5:3 E5:1 C6:4 | B5:6 -:2 | "
     "A5:3 G5:1 F5:2 C5:2 | D5:2 F5:2 A5:4 | G5:2 D5:2 B4:2 D5:2 | A4:8 |"},
};

const Tune *tune_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(tunes); i++)
        if (g_str_equal(tunes[i].name, name))
            return &tunes[i];
    return NULL;
}
