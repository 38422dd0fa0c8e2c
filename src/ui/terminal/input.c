#include "ui/terminal/input.h"

#include "base/memory.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUTTON_BITS = 3,
    BUTTON_RIGHT = 2,
    BUTTON_RELEASED = 3,
    MOVED_BIT = 32,
    WHEEL_BIT = 64,
    SIDE_BUTTON_BIT = 128,
    OLD_MOUSE_OFFSET = 32,
    OLD_MOUSE_LENGTH = 6,
    LARGEST_PARAMETER = 9999
};

static const Input nothing = {.kind = INPUT_NONE};

static Input key_input(Key key)
{
    return (Input){.kind = INPUT_KEY, .key = key};
}

static Input mouse_input(int button, int column, int row, bool released)
{
    const int which = button & BUTTON_BITS;
    MouseKind kind = MOUSE_RELEASE;
    if (button & SIDE_BUTTON_BIT)
        return nothing;
    if (button & WHEEL_BIT) {
        if (which > 1 || released)
            return nothing;
        kind = which == 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    } else if (button == BUTTON_RIGHT && !released) {
        kind = MOUSE_RIGHT_PRESS;
    } else if (which == 0 && !released) {
        kind = button & MOVED_BIT ? MOUSE_DRAG : MOUSE_PRESS;
    } else if (which == BUTTON_RELEASED && button & MOVED_BIT) {
        kind = MOUSE_HOVER;
    } else if (which != 0 && which != BUTTON_RELEASED) {
        return nothing;
    }
    return (Input){.kind = INPUT_MOUSE, .mouse = {kind, column - 1, row - 1}};
}

static int next_parameter(const char **cursor)
{
    char *end = NULL;
    const long value = strtol(*cursor, &end, 10);
    *cursor = end + (*end == ';');
    return value < 0 ? 0 : value > LARGEST_PARAMETER ? LARGEST_PARAMETER : (int)value;
}

/* `body` is what follows "ESC [" or "ESC O". */
static Input read_sequence(Decoder *decoder, const char *body)
{
    static const struct {
        char final;
        int parameter; /* 0 for any */
        Key key;
    } keys[] = {
        {'A', 0, K_UP},       {'B', 0, K_DOWN},    {'C', 0, K_RIGHT},     {'D', 0, K_LEFT},
        {'H', 0, K_HOME},     {'F', 0, K_END},     {'~', 1, K_HOME},      {'~', 4, K_END},
        {'~', 3, K_DELETE},   {'~', 5, K_PAGE_UP}, {'~', 6, K_PAGE_DOWN}, {'P', 0, K_F1},
        {'Z', 0, K_BACK_TAB}, {'~', 7, K_HOME},    {'~', 8, K_END},       {'~', 11, K_F1},
        {'u', 27, K_ESCAPE},
    };
    const char final = body[strlen(body) - 1];
    if (body[0] == '<' && (final == 'M' || final == 'm')) {
        body++;
        const int button = next_parameter(&body);
        const int column = next_parameter(&body);
        return mouse_input(button, column, next_parameter(&body), final == 'm');
    }
    if (g_str_equal(body, "0n"))
        return (Input){.kind = INPUT_STATUS_REPORT};
    if (decoder->pending[1] == '[' && (final == 't' || (final == 'c' && body[0] == '?')))
        return (Input){.kind = INPUT_REPORT, .paste = decoder->pending + 1};
    if (g_str_equal(body, "200~")) {
        decoder->pasting = true;
        text_free(&decoder->paste);
    }
    if (decoder->pending[1] == 'O' && final >= 'j' && final <= 'y') /* the keypad's own mode */
        return key_input((Key)(final - 'j' + '*'));
    if (decoder->pending[1] == 'O' && (final == 'M' || final == 'X'))
        return key_input(final == 'M' ? K_ENTER : '=');
    const int parameter = next_parameter(&body);
    const char *shifted = next_parameter(&body) == 2 ? "ABDC" : "abdc"; /* xterm's, and rxvt's */
    if (strchr(shifted, final))
        return key_input(K_SHIFT_UP + (Key)(strchr(shifted, final) - shifted));
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i].final == final && (keys[i].parameter == 0 || keys[i].parameter == parameter))
            return key_input(keys[i].key);
    return nothing;
}

static Input continue_sequence(Decoder *decoder)
{
    const uint8_t *bytes = (const uint8_t *)decoder->pending;
    const int length = decoder->length;
    if (length == 2 && bytes[1] == '\\')
        decoder->length = 0;
    if (length >= 2 && bytes[1] == '_') { /* kitty's answer; the ESC of its end starts afresh */
        const bool is_good = g_str_has_suffix(decoder->pending, ";OK");
        return is_good ? (Input){.kind = INPUT_REPORT, .paste = decoder->pending + 1} : nothing;
    }
    const bool old_mouse = length >= 3 && bytes[1] == '[' && bytes[2] == 'M';
    const bool ended = length >= 3 && bytes[length - 1] >= '@';
    if (old_mouse ? length < OLD_MOUSE_LENGTH : !ended)
        return nothing;
    decoder->length = 0;
    const Key alt = decoder->has_alt ? K_ALT : 0;
    decoder->has_alt = false;
    if (old_mouse)
        return mouse_input(bytes[3] - OLD_MOUSE_OFFSET, bytes[4] - OLD_MOUSE_OFFSET,
                           bytes[5] - OLD_MOUSE_OFFSET, false);
    const Input input = read_sequence(decoder, decoder->pending + 2);
    return input.kind == INPUT_KEY ? key_input(alt | input.key) : input;
}

static Input continue_character(Decoder *decoder)
{
    const uint8_t lead = (uint8_t)decoder->pending[0];
    if (decoder->length < (lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1))
        return nothing;
    decoder->length = 0;
    const Key key = g_utf8_get_char_validated(decoder->pending, -1);
    if (key == 0 || !g_unichar_validate(key))
        return nothing;
    const Key alt = decoder->has_alt ? K_ALT : 0;
    decoder->has_alt = false;
    return key_input(alt | (key == '\n' ? K_ENTER : key == '\b' ? K_BACKSPACE : key));
}

static void use_line_feeds(Text *text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        const char byte = text->bytes[i];
        if (byte != '\r' || text->bytes[i + 1] != '\n')
            text->bytes[kept++] = (char)(byte == '\r' ? '\n' : byte);
    }
    text_cut(text, kept);
}

static size_t paste_limit(const Decoder *decoder)
{
    return decoder->is_for_kiosk ? (size_t)INPUT_KIOSK_PASTE_LIMIT_KIB << 10
                                 : MEBIBYTES(INPUT_PASTE_LIMIT_MIB);
}

size_t decoder_feed_paste(Decoder *decoder, const char *bytes, size_t count)
{
    if (!decoder->pasting || decoder->length > 0)
        return 0;
    const char *escape = memchr(bytes, K_ESCAPE, count);
    const size_t taken = strnlen(bytes, escape ? (size_t)(escape - bytes) : count);
    text_add_bytes(&decoder->paste, bytes,
                   MIN(taken, paste_limit(decoder) - decoder->paste.length));
    return taken;
}

bool decoder_is_in_string(const Decoder *decoder)
{
    return decoder->length > 1 && decoder->pending[0] == K_ESCAPE && decoder->pending[1] == '_';
}

static Input continue_paste(Decoder *decoder, Key code)
{
    static const char end[] = "\033[201~";
    const size_t limit = paste_limit(decoder);
    Text *paste = &decoder->paste;
    if (code == 0 || code > UINT8_MAX)
        return nothing;
    if (paste->length < limit)
        text_add_char(paste, (char)code);
    decoder->length = code == (Key)end[decoder->length] ? decoder->length + 1 : code == K_ESCAPE;
    if (end[decoder->length] != '\0')
        return nothing;
    decoder->pasting = false;
    decoder->length = 0;
    if (paste->length == limit) {
        text_free(paste);
        return (Input){.kind = INPUT_PASTE_TOO_LONG};
    }
    text_cut(paste, paste->length - strlen(end));
    use_line_feeds(paste);
    return (Input){.kind = INPUT_PASTE, .paste = text_string(paste)};
}

Input decoder_feed(Decoder *decoder, Key code)
{
    if (decoder->pasting)
        return continue_paste(decoder, code);
    const bool in_sequence = decoder->length > 0 && decoder->pending[0] == K_ESCAPE;
    const bool continues = in_sequence ? code >= ' ' : (code & 0xC0) == 0x80;
    if (!continues || code > UINT8_MAX || decoder->length + 1 == (int)sizeof decoder->pending)
        decoder->length = 0;
    if (code > UINT8_MAX)
        return key_input(code);
    decoder->pending[decoder->length++] = (char)code;
    decoder->pending[decoder->length] = '\0';
    return decoder->pending[0] == K_ESCAPE ? continue_sequence(decoder)
                                           : continue_character(decoder);
}

void decoder_reset(Decoder *decoder)
{
    text_free(&decoder->paste);
    *decoder = (Decoder){.is_for_kiosk = decoder->is_for_kiosk};
}
