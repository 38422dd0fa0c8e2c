#include "ui/terminal/terminal.h"

#include "base/translate.h"
#include "ui/terminal/flow_control.h"
#include "ui/terminal/keyboard.h"
#include "ui/terminal/pixel_screen.h"
#include "ui/terminal/signals.h"

#include <curses.h>
#include <glib.h>
#include <langinfo.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25, MOST_MOVED_ROWS = 4 };

/* The decoder reads the old and the SGR mouse encoding alike, so asking for SGR is safe. */
static const char mouse_on[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char mouse_off[] = "\033[?1006l\033[?1003l\033[?1002l\033[?1000l";
static const char hover_on[] = "\033[?1003h";
static const char paste_on[] = "\033[?2004h";
static const char paste_off[] = "\033[?2004l";
static const char status_request[] = "\033[5n";

typedef struct {
    uint64_t hashes[CANVAS_LARGEST_SIDE];
} RowHashes;

struct Terminal {
    SCREEN *screen;
    Keyboard keyboard;
    bool has_modes; /* it is of xterm's family, with a mouse and bracketed paste */
    bool uses_mouse;
    bool uses_hover;
    bool remote;
    FlowControl flow;
    RowHashes rows;
    Graphics graphics;
    PixelScreen pixels;
};

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

static void send_now(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

static ColorDepth depth_of_terminal(void)
{
    const char *refused = getenv("NO_COLOR");
    const int colors = refused && *refused ? 0 : tigetnum("colors");
    if (colors > 256 && tigetflag("RGB") > 0)
        return DEPTH_TRUE;
    return colors >= 256 ? DEPTH_256 : colors >= 8 ? DEPTH_8 : DEPTH_NONE;
}

/* Most true-colour terminals call themselves "...-256color" and say the rest in COLORTERM, which
 * curses ignores. Returns the name of the description to use, for the caller to free. */
static char *choose_description(const char *term)
{
    const char *claim = getenv("COLORTERM");
    const char *depth = strstr(term, "-256color");
    const bool claims = claim && (g_str_equal(claim, "truecolor") || g_str_equal(claim, "24bit"));
    if (!claims || g_str_equal(term, "xterm")) /* that one is set on purpose, for 8 colours */
        return g_strdup(term);
    const char *family = g_str_equal(term, "xterm-kitty") ? "kitty" : term;
    g_autofree char *direct =
        g_strdup_printf("%.*s-direct", depth ? (int)(depth - term) : INT_MAX, family);
    int cause = 0;
    if (setupterm(direct, STDOUT_FILENO, &cause) != OK)
        return g_strdup(term);
    del_curterm(cur_term);
    return g_steal_pointer(&direct);
}

static bool refuse_stream(bool is_output, Error *error)
{
    return error_set(error, "%s",
                     is_output ? _("standard output is not a terminal; over SSH, use ssh -t")
                               : _("standard input is not a terminal; over SSH, use ssh -t"));
}

bool terminal_probe(TerminalFeatures *features, Error *error)
{
    *features = (TerminalFeatures){DEPTH_NONE, g_str_equal(nl_langinfo(CODESET), "UTF-8")};
    if (!isatty(STDOUT_FILENO))
        return refuse_stream(isatty(STDIN_FILENO), error);
    const char *name = getenv("TERM");
    int cause = 0;
    if (!name || !*name)
        return error_set(error, _("TERM is not set; try TERM=xterm"));
    g_autofree char *description = choose_description(name);
    if (setupterm(description, STDOUT_FILENO, &cause) != OK)
        return error_set(error, _("unknown terminal type '%s' in TERM; try TERM=xterm"), name);
    const bool addressable = *capability("cup") != '\0';
    features->depth = depth_of_terminal();
    del_curterm(cur_term);
    return addressable ||
           error_set(error, _("terminal type '%s' in TERM cannot move its cursor; try TERM=xterm"),
                     name);
}

Rect terminal_window(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (Rect){0, 0, 80, 24};
    return (Rect){0, 0, MIN(size.ws_col, CANVAS_LARGEST_SIDE),
                  MIN(size.ws_row, CANVAS_LARGEST_SIDE)};
}

/* Curses has no call to change a description, but tigetstr gives its own copy, which may shrink. */
static void rewrite_capability(const char *name, const char *pattern, const char *replacement)
{
    char *value = tigetstr(name);
    if (!value)
        return;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autofree char *changed = g_regex_replace_literal(regex, value, -1, 0, replacement, 0, NULL);
    g_strlcpy(value, changed, strlen(value) + 1);
}

static void mend_description(void)
{
    /* Curses would reset the player's palette, although we never set it. */
    rewrite_capability("oc", ".+", "");
    /* Only the form with semicolons is understood everywhere: mosh drops the other. */
    rewrite_capability("setaf", "(?<!%)::?", ";");
    rewrite_capability("setab", "(?<!%)::?", ";");
    /* The keypad is to go on typing what is printed on it. */
    rewrite_capability("smkx", "\033=", "");
}

static void learn_keys(Keyboard *keyboard)
{
    static const struct {
        const char *name;
        Key key;
    } keys[] = {
        {"kcuu1", K_UP},
        {"kcud1", K_DOWN},
        {"kcub1", K_LEFT},
        {"kcuf1", K_RIGHT},
        {"khome", K_HOME},
        {"kend", K_END},
        {"kpp", K_PAGE_UP},
        {"knp", K_PAGE_DOWN},
        {"kdch1", K_DELETE},
        {"kcbt", K_BACK_TAB},
        {"kf1", K_F1},
        {"kbs", K_BACKSPACE},
        {"kent", K_ENTER},
        {"kri", K_SHIFT_UP},
        {"kind", K_SHIFT_DOWN},
        {"kLFT", K_SHIFT_LEFT},
        {"kRIT", K_SHIFT_RIGHT},
        /* Unused, but the Linux console ends these in a letter that would count as typed. */
        {"kf2", 0},
        {"kf3", 0},
        {"kf4", 0},
        {"kf5", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        keyboard_name_key(keyboard, capability(keys[i].name), keys[i].key);
    keyboard->escape_delay_ms = getenv("ESCDELAY") ? get_escdelay() : ESCAPE_DELAY_MS;
}

static void set_modes(const Terminal *terminal, bool on)
{
    putp(capability(on ? "smkx" : "rmkx"));
    fflush(stdout);
    if (terminal->has_modes)
        send_now(on ? paste_on : paste_off);
    if (terminal->uses_mouse)
        send_now(on ? mouse_on : mouse_off);
    if (on && terminal->uses_hover)
        send_now(hover_on);
}

Terminal *terminal_open(Error *error)
{
    struct termios shell_modes = {0};
    if (!isatty(STDIN_FILENO)) {
        refuse_stream(false, error);
        return NULL;
    }
    tcgetattr(STDIN_FILENO, &shell_modes);
    const char *name = getenv("TERM");
    g_autofree char *description = choose_description(name ? name : "");
    SCREEN *screen = newterm(description, stdout, stdin);
    if (!screen) {
        error_set(error, _("the terminal cannot be started"));
        return NULL;
    }
    Terminal *terminal = g_new0(Terminal, 1);
    terminal->screen = screen;
    mend_description();
    learn_keys(&terminal->keyboard);
    terminal->has_modes = *capability("kmous") && !g_str_has_prefix(termname(), "linux");
    terminal->remote = getenv("SSH_CONNECTION") != NULL;
    g_autofree char *reset =
        g_strdup_printf("%s%s\033[m%s%s%s", terminal->has_modes ? mouse_off : "",
                        terminal->has_modes ? paste_off : "", capability("rmkx"),
                        capability("cnorm"), capability("rmcup"));
    signals_restore_on_crash(reset, &shell_modes);

    raw(); /* Ctrl+S, Ctrl+Z and Ctrl+C are keys */
    noecho();
    nonl();
    leaveok(stdscr, TRUE);
    typeahead(-1);
    curs_set(0);
    if (depth_of_terminal() != DEPTH_NONE && start_color() == OK)
        use_default_colors();
    def_prog_mode();
    /* Until it has been ended once, curses writes at every cursor move, and frames tear. */
    endwin();
    terminal_enter(terminal);
    return terminal;
}

/* A status report that came after we left would be typed at the shell's prompt. */
static void await_answers(Terminal *terminal)
{
    while ((flow_is_waiting(&terminal->flow) || graphics_is_waiting(&terminal->graphics)) &&
           !terminal_is_gone()) {
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 50);
        terminal_read(terminal);
    }
}

static void end_pixels(Terminal *terminal)
{
    if (!terminal->pixels.cells)
        return;
    g_autoptr(GString) out = g_string_new(NULL);
    pixel_screen_end(&terminal->pixels, out);
    send_now(out->str);
    terminal_repaint();
}

void terminal_leave(Terminal *terminal)
{
    end_pixels(terminal);
    set_modes(terminal, false);
    await_answers(terminal);
    if (!*capability("rmcup")) { /* no screen of the shell's comes back, so leave a clean one */
        erase();
        refresh();
    }
    endwin();
}

void terminal_enter(Terminal *terminal)
{
    refresh();
    set_modes(terminal, true);
}

void terminal_close(Terminal *terminal)
{
    terminal_leave(terminal);
    delscreen(terminal->screen);
    decoder_reset(&terminal->keyboard.decoder);
    free(terminal);
}

bool terminal_is_gone(void)
{
    struct pollfd keyboard = {STDIN_FILENO, POLLIN, 0};
    return poll(&keyboard, 1, 0) > 0 && keyboard.revents & (POLLHUP | POLLERR | POLLNVAL);
}

void terminal_use_mouse(Terminal *terminal, bool wanted)
{
    if (terminal->has_modes && wanted != terminal->uses_mouse) {
        terminal->uses_mouse = wanted;
        send_now(wanted ? mouse_on : mouse_off);
    }
}

PixelSize terminal_use_graphics(Terminal *terminal, GraphicsMode wanted)
{
    terminal->graphics.wanted = wanted;
    return graphics_cell(&terminal->graphics);
}

void terminal_limit_paste(Terminal *terminal, bool is_for_kiosk)
{
    terminal->keyboard.decoder.is_for_kiosk = is_for_kiosk;
}

void terminal_use_hover(Terminal *terminal, bool wanted)
{
    wanted = wanted && terminal->uses_mouse;
    if (wanted == terminal->uses_hover)
        return;
    terminal->uses_hover = wanted;
    send_now(wanted ? hover_on : mouse_off);
    if (!wanted && terminal->uses_mouse)
        send_now(mouse_on);
}

Input terminal_read(Terminal *terminal)
{
    for (;;) {
        const Input input = keyboard_read(&terminal->keyboard);
        if (input.kind == INPUT_STATUS_REPORT)
            flow_take_answer(&terminal->flow);
        else if (input.kind == INPUT_REPORT &&
                 graphics_take_report(&terminal->graphics, input.paste))
            terminal_repaint();
        else if (input.kind != INPUT_REPORT)
            return input;
    }
}

bool terminal_is_behind(const Terminal *terminal)
{
    return flow_is_behind(&terminal->flow) ||
           poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 0) == 0;
}

static void use_style(Style style, const Look *look)
{
    const attr_t attributes =
        (style.flags & STYLE_BOLD ? A_BOLD : 0) | (style.flags & STYLE_REVERSE ? A_REVERSE : 0) |
        (style.flags & STYLE_UNDERLINE ? A_UNDERLINE : 0) | (style.flags & STYLE_DIM ? A_DIM : 0);
    const int fg = color_number(style.fg, look->depth);
    const int bg = color_number(style.bg, look->depth);
    const int text = fg >= 0 ? fg : color_number(look->theme->text, look->depth);
    const int page = bg >= 0 ? bg : color_number(look->theme->page, look->depth);
    /* Without colour both are -1, which matters: alloc_pair would crash. */
    int pair = text < 0 && page < 0 ? 0 : alloc_pair(text, page);
    pair = MAX(pair, 0);
    attr_set(attributes, 0, &pair);
}

static void put_row(const Canvas *canvas, int y, const Look *look)
{
    const Style *in_use = NULL;
    for (int x = 0; x < canvas->width; x++) {
        const CanvasCell *cell = &canvas->cells[y * canvas->width + x];
        if (cell->glyph == 0)
            continue;
        if (!in_use || memcmp(in_use, &cell->style, sizeof *in_use) != 0)
            use_style(cell->style, look);
        in_use = &cell->style;
        wchar_t characters[1 + CANVAS_MOST_MARKS + 1] = {(wchar_t)cell->glyph};
        for (int i = 0; i < CANVAS_MOST_MARKS; i++)
            characters[1 + i] = (wchar_t)cell->marks[i];
        cchar_t glyph;
        if (setcchar(&glyph, characters, A_NORMAL, 0, NULL) == OK)
            mvadd_wch(y, x, &glyph);
    }
}

static bool holds_once(const RowHashes *seen, int height, uint64_t hash)
{
    int found = 0;
    for (int y = 0; y < height; y++)
        found += seen->hashes[y] == hash;
    return found == 1;
}

/* Compares a frame with the last, and returns how many rows have moved. It is 0 if there are so
 * many that this is real scrolling, which curses does well. */
static int find_moved_rows(RowHashes *seen, const Canvas *frame, int rows[MOST_MOVED_ROWS])
{
    const RowHashes before = *seen;
    for (int y = 0; y < frame->height; y++)
        seen->hashes[y] = canvas_hash_glyphs(frame, y);
    int count = 0;
    for (int y = 0; y < frame->height; y++) {
        /* Curses matches only a row that is unique in both frames. */
        const uint64_t hash = seen->hashes[y];
        if (hash == before.hashes[y] || !holds_once(seen, frame->height, hash) ||
            !holds_once(&before, frame->height, hash))
            continue;
        if (count == MOST_MOVED_ROWS)
            return 0;
        rows[count++] = y;
    }
    return count;
}

static void show_with_pixels(Terminal *terminal, const Canvas *canvas, const Look *look)
{
    if (is_cleared(curscr))
        end_pixels(terminal);
    clearok(curscr, FALSE);
    g_autoptr(GString) out = g_string_new(NULL);
    pixel_screen_show(&terminal->pixels, canvas, look, graphics_mode(&terminal->graphics), out);
    send_now(out->str);
}

static void show_with_curses(Terminal *terminal, const Canvas *canvas, const Look *look)
{
    end_pixels(terminal);
    if (canvas->height != LINES || canvas->width != COLS) {
        resize_term(canvas->height, canvas->width);
        terminal_repaint();
    }
    /* When one row's glyphs turn up in another row, curses scrolls everything in between, blind to
     * colour, and then has to repair it: five times the bytes, for a tile that slid up. Sending
     * such a moved row by itself first leaves curses nothing to mistake. */
    int moved[MOST_MOVED_ROWS];
    const int moved_count = find_moved_rows(&terminal->rows, canvas, moved);
    for (int i = 0; i < moved_count; i++) {
        put_row(canvas, moved[i], look);
        refresh();
    }
    for (int y = 0; y < canvas->height; y++)
        put_row(canvas, y, look);
    refresh();
}

void terminal_show(Terminal *terminal, const Canvas *canvas, const Look *look)
{
    if (canvas->has_picture)
        graphics_ask(&terminal->graphics, (Rect){0, 0, canvas->width, canvas->height});
    if (canvas->has_bitmap)
        show_with_pixels(terminal, canvas, look);
    else
        show_with_curses(terminal, canvas, look);
    if (terminal->remote && flow_asks_after(&terminal->flow, canvas))
        send_now(status_request);
}

void terminal_repaint(void)
{
    clearok(curscr, TRUE);
}

void terminal_ring_bell(void)
{
    send_now("\a");
}

void terminal_copy(const char *text)
{
    g_autofree char *encoded = g_base64_encode((const guchar *)text, strlen(text));
    printf("\033]52;c;%s", encoded);
    send_now("\a");
}
