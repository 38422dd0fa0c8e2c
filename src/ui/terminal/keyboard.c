#include "ui/terminal/keyboard.h"

#include "base/clock.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { PASTE_GAP_MS = 5 };
static const double longest_silence = 2.0; /* within a sequence or a paste */
static const double longest_turn = 0.05;

void keyboard_name_key(Keyboard *keyboard, const char *bytes, Key key)
{
    /* A lone character, such as Ctrl+H for Left, keeps its usual meaning. */
    const bool is_plain = strlen(bytes) == 1 && strchr("\b\t\n\r\x7F", bytes[0]);
    if (*bytes && !is_plain && keyboard->named_count < KEYBOARD_MOST_NAMED)
        keyboard->named[keyboard->named_count++] = (struct NamedKey){bytes, key};
}

static bool fill(Keyboard *keyboard, int milliseconds)
{
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    keyboard->end -= keyboard->start;
    memmove(keyboard->buffer, keyboard->buffer + keyboard->start, keyboard->end);
    keyboard->start = 0;
    const ssize_t count = read(STDIN_FILENO, keyboard->buffer + keyboard->end,
                               sizeof keyboard->buffer - keyboard->end);
    if (count <= 0)
        return false;
    keyboard->end += (size_t)count;
    const double now = clock_now();
    if (now - keyboard->last_read_at > longest_silence)
        decoder_reset(&keyboard->decoder);
    keyboard->last_read_at = now;
    return true;
}

/* 0 past the end of what has been read. */
static Key peek(const Keyboard *keyboard, size_t ahead)
{
    const size_t at = keyboard->start + ahead;
    return at < keyboard->end ? (uint8_t)keyboard->buffer[at] : 0;
}

static const struct NamedKey *find_named(Keyboard *keyboard)
{
    for (bool may_follow = true; may_follow;) {
        const size_t count = keyboard->end - keyboard->start;
        may_follow = count == 1 && peek(keyboard, 0) == K_ESCAPE;
        for (int i = 0; i < keyboard->named_count; i++) {
            const struct NamedKey *named = &keyboard->named[i];
            const size_t length = strlen(named->bytes);
            if (memcmp(named->bytes, keyboard->buffer + keyboard->start,
                       length < count ? length : count) != 0)
                continue;
            if (length <= count)
                return named;
            may_follow = true;
        }
        may_follow = may_follow && fill(keyboard, keyboard->escape_delay_ms);
    }
    return NULL;
}

/* Alt sends Esc and its key at one stroke. Some terminals do that for the arrows too. */
static bool is_alt(const Keyboard *keyboard)
{
    const Key next = peek(keyboard, 1);
    if (next == K_ESCAPE)
        return (peek(keyboard, 2) == '[' || peek(keyboard, 2) == 'O') && peek(keyboard, 3) >= 'A' &&
               peek(keyboard, 3) <= 'D';
    return next >= ' ' || next == '\b' || next == K_TAB || next == K_ENTER;
}

static Input read_key(Keyboard *keyboard)
{
    Decoder *decoder = &keyboard->decoder;
    const Key byte = peek(keyboard, 0);
    const bool came_with_key = is_alt(keyboard); /* asked before any waiting */
    const struct NamedKey *named =
        decoder->length == 0 || byte == K_ESCAPE ? find_named(keyboard) : NULL;
    if (named) {
        keyboard->start += strlen(named->bytes);
        const Key alt = decoder->has_alt ? K_ALT : 0;
        decoder_reset(decoder);
        return (Input){.kind = named->key ? INPUT_KEY : INPUT_NONE, .key = alt | named->key};
    }
    keyboard->start++;
    const Key next = peek(keyboard, 0);
    const bool opens_sequence = next == '[' || next == 'O' ||
                                (next == '_' && peek(keyboard, 1) == 'G') ||
                                (next == '\\' && decoder_is_in_string(decoder));
    if (byte != K_ESCAPE || opens_sequence)
        return decoder_feed(decoder, byte);
    decoder_reset(decoder);
    decoder->has_alt = came_with_key;
    if (came_with_key)
        return (Input){.kind = INPUT_NONE};
    return (Input){.kind = INPUT_KEY, .key = K_ESCAPE};
}

Input keyboard_read(Keyboard *keyboard)
{
    Decoder *decoder = &keyboard->decoder;
    const double end = clock_now() + longest_turn;
    while (keyboard->start < keyboard->end ||
           (clock_now() < end && fill(keyboard, decoder->pasting ? PASTE_GAP_MS : 0))) {
        keyboard->start += decoder_feed_paste(decoder, keyboard->buffer + keyboard->start,
                                              keyboard->end - keyboard->start);
        if (keyboard->start == keyboard->end)
            continue;
        const Input input =
            decoder->pasting ? decoder_feed(decoder, (uint8_t)keyboard->buffer[keyboard->start++])
                             : read_key(keyboard);
        if (input.kind != INPUT_NONE)
            return input;
    }
    return (Input){.kind = INPUT_NONE};
}
