#include "synth.h"

#include <glib.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum { RATE = 24000, CHANNELS = 2, SAMPLE_BYTES = 2 };

static const double inaudible = 1e-4;

Recording recording_new(double seconds)
{
    const size_t length = (size_t)(seconds * RATE);
    return (Recording){length, {g_new0(float, length), g_new0(float, length)}};
}

void recording_free(Recording *recording)
{
    free(recording->channels[0]);
    free(recording->channels[1]);
}

/* Rises smoothly from 0 to 1 as `x` does, so that nothing clicks. */
static double ramp(double x)
{
    return x >= 1 ? 1 : x * x * (3 - 2 * x);
}

/* The wave is the height of a point that turns about the origin and spirals in. */
static void play_partial(Recording *recording, const Instrument *instrument, Note note, int partial)
{
    const double hertz =
        440 * pow(2, (note.pitch - 69) / 12.0) * instrument->partials[partial].ratio;
    if (hertz > RATE * 0.4)
        return;
    const double shrink = exp(-instrument->partials[partial].decay / RATE);
    const double turn_x = shrink * cos(2 * M_PI * hertz / RATE);
    const double turn_y = shrink * sin(2 * M_PI * hertz / RATE);
    const double left = cos(note.pan * M_PI / 2);
    const double right = sin(note.pan * M_PI / 2);
    const double rise = 1 / (instrument->attack * RATE);
    const double fall = 1 / (instrument->release * RATE);
    const size_t first = (size_t)(note.start * RATE);
    const size_t count = (size_t)((note.seconds + instrument->release) * RATE);

    double x = note.strength * instrument->partials[partial].strength;
    double y = 0;
    for (size_t i = 0; i < count && first + i < recording->length; i++) {
        if (fabs(x) + fabs(y) < inaudible)
            return;
        const double sample = y * ramp((double)i * rise) * ramp((double)(count - i) * fall);
        recording->channels[0][first + i] += (float)(sample * left);
        recording->channels[1][first + i] += (float)(sample * right);
        const double next_x = x * turn_x - y * turn_y;
        y = x * turn_y + y * turn_x;
        x = next_x;
    }
}

void recording_play(Recording *recording, const Instrument *instrument, Note note)
{
    for (int partial = 0; partial < SYNTH_PARTIALS; partial++)
        play_partial(recording, instrument, note, partial);
}

/* Adds echoes `delay` samples apart, each quieter and duller than the last. */
static void add_echoes(const float *dry, float *wet, size_t length, size_t delay)
{
    float *line = g_new0(float, delay);
    float dulled = 0;
    for (size_t i = 0, at = 0; i < length; i++, at = at + 1 < delay ? at + 1 : 0) {
        wet[i] += line[at];
        dulled += 0.55F * (line[at] - dulled);
        line[at] = dry[i] + 0.8F * dulled;
    }
    free(line);
}

/* Smears each echo in time without colouring it: an all-pass filter. */
static void smear(float *samples, size_t length, size_t delay)
{
    float *line = g_new0(float, delay);
    for (size_t i = 0, at = 0; i < length; i++, at = at + 1 < delay ? at + 1 : 0) {
        const float fed = samples[i] + 0.6F * line[at];
        samples[i] = line[at] - 0.6F * fed;
        line[at] = fed;
    }
    free(line);
}

/* Manfred Schroeder's reverberator. The delays are primes, so that echoes seldom coincide. */
void recording_add_room(Recording *recording)
{
    static const size_t delays[CHANNELS][6] = {{797, 907, 1021, 1153, 1279, 1409},
                                               {823, 941, 1063, 1181, 1303, 1447}};
    for (int channel = 0; channel < CHANNELS; channel++) {
        float *dry = recording->channels[channel];
        float *wet = g_new0(float, recording->length);
        for (size_t i = 0; i < G_N_ELEMENTS(delays[channel]); i++)
            add_echoes(dry, wet, recording->length, delays[channel][i]);
        smear(wet, recording->length, 293);
        smear(wet, recording->length, 113);
        for (size_t i = 0; i < recording->length; i++)
            dry[i] += 0.07F * wet[i];
        free(wet);
    }
}

static void add_number(Text *wav, size_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        text_add_char(wav, (char)(number >> 8 * i & UINT8_MAX));
}

static void add_header(Text *wav, size_t sample_bytes)
{
    enum { REST_OF_HEADER = 36, FORMAT_BYTES = 16, PCM = 1 };
    text_add(wav, "RIFF");
    add_number(wav, REST_OF_HEADER + sample_bytes, 4);
    text_add(wav, "WAVEfmt ");
    add_number(wav, FORMAT_BYTES, 4);
    add_number(wav, PCM, 2);
    add_number(wav, CHANNELS, 2);
    add_number(wav, RATE, 4);
    add_number(wav, RATE * CHANNELS * SAMPLE_BYTES, 4);
    add_number(wav, CHANNELS * SAMPLE_BYTES, 2);
    add_number(wav, 8 * SAMPLE_BYTES, 2);
    text_add(wav, "data");
    add_number(wav, sample_bytes, 4);
}

void recording_write(const Recording *recording, Text *wav)
{
    float peak = (float)inaudible;
    for (size_t i = 0; i < recording->length * CHANNELS; i++)
        peak = fmaxf(peak, fabsf(recording->channels[i % CHANNELS][i / CHANNELS]));
    const double gain = 0.9 * INT16_MAX / peak;

    add_header(wav, recording->length * CHANNELS * SAMPLE_BYTES);
    for (size_t i = 0; i < recording->length; i++) {
        const double fade = ramp((double)(recording->length - i) / RATE);
        for (int channel = 0; channel < CHANNELS; channel++)
            add_number(wav, (uint16_t)lrint(recording->channels[channel][i] * gain * fade),
                       SAMPLE_BYTES);
    }
}
