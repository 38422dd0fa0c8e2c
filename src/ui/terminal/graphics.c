#include "ui/terminal/graphics.h"

#include "base/clock.h"
#include "base/str.h"
#include "base/translate.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { LARGEST_CELL_SIDE = 200, MOST_WINDOW_PIXELS = 24 * 1000 * 1000 };
static const double longest_wait = 1.0;
static const PixelSize vt340_cell = {10, 20};

static const char kitty_query[] = "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\";
static const char cell_size_query[] = "\033[16t";
static const char more_colours[] = "\033[?1;3;256S"; /* xterm as a VT340 starts with 16 */
static const char attributes_query[] = "\033[c";     /* always answered, so it comes last */

const char *const graphics_mode_names[] = {N_("auto"), N_("cells"), "sixel", "kitty", NULL};

int graphics_mode_named(const char *name)
{
    for (int mode = 0; graphics_mode_names[mode]; mode++)
        if (g_ascii_strcasecmp(name, graphics_mode_names[mode]) == 0)
            return mode;
    return -1;
}

static struct winsize window_size(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size;
}

static PixelSize cell_of(struct winsize size)
{
    return (PixelSize){size.ws_xpixel / MAX(size.ws_col, 1), size.ws_ypixel / MAX(size.ws_row, 1)};
}

static bool is_plausible(PixelSize cell)
{
    return MIN(cell.width, cell.height) > 1 && MAX(cell.width, cell.height) <= LARGEST_CELL_SIDE;
}

PixelSize graphics_cell(const Graphics *graphics)
{
    const PixelSize none = {0, 0};
    const bool automatic = graphics->wanted == GRAPHICS_AUTO;
    if (graphics->wanted == GRAPHICS_CELLS ||
        (automatic && !graphics->has_kitty && !graphics->has_sixel))
        return none;
    const struct winsize size = window_size();
    PixelSize cell = is_plausible(cell_of(size)) ? cell_of(size) : graphics->reported_cell;
    if (!is_plausible(cell)) /* kitty scales to the cells, but a sixel of the wrong size spills */
        cell = automatic && !graphics->has_kitty ? none : vt340_cell;
    const int64_t pixels = (int64_t)size.ws_col * cell.width * size.ws_row * cell.height;
    return pixels <= MOST_WINDOW_PIXELS ? cell : none;
}

GraphicsMode graphics_mode(const Graphics *graphics)
{
    if (graphics_cell(graphics).width == 0)
        return GRAPHICS_CELLS;
    if (graphics->wanted != GRAPHICS_AUTO)
        return graphics->wanted;
    return graphics->has_kitty ? GRAPHICS_KITTY : GRAPHICS_SIXEL;
}

/* A multiplexer answers for itself, and not for the terminal that shows it. */
static bool is_worth_asking(void)
{
    static const char *const families[] = {"tmux", "screen", "linux", "vt1", "vt2"};
    const char *name = getenv("TERM");
    for (size_t i = 0; name && i < G_N_ELEMENTS(families); i++)
        if (g_str_has_prefix(name, families[i]))
            return false;
    return !getenv("TMUX") && !getenv("STY");
}

void graphics_ask(Graphics *graphics, Rect window)
{
    if (graphics->wanted == GRAPHICS_CELLS || !is_worth_asking())
        return;
    const bool features = graphics->wanted == GRAPHICS_AUTO && !graphics->asked_features;
    const GraphicsMode mode = graphics_mode(graphics);
    const bool colours = mode == GRAPHICS_SIXEL && !graphics->asked_colours;
    const bool cell = (features || mode != GRAPHICS_CELLS) &&
                      !is_plausible(cell_of(window_size())) &&
                      memcmp(&window, &graphics->asked_in, sizeof window) != 0;
    if (!features && !colours && !cell)
        return;
    printf("%s%s%s%s", features ? kitty_query : "", colours ? more_colours : "",
           cell ? cell_size_query : "", attributes_query);
    fflush(stdout);
    graphics->asked_features |= features;
    graphics->may_have_littered |= features; /* some terminals print kitty's query as text */
    graphics->asked_colours |= colours;
    graphics->asked_in = window;
    graphics->unanswered = graphics_is_waiting(graphics) ? graphics->unanswered + 1 : 1;
    graphics->asked_at = clock_now();
}

bool graphics_take_report(Graphics *graphics, const char *report)
{
    g_auto(GStrv) fields = g_strsplit_set(report, ";ct", -1);
    if (g_str_has_prefix(report, "_Gi=31;OK")) {
        graphics->has_kitty = true;
    } else if (g_str_has_prefix(report, "[6;") && g_strv_length(fields) == 4) {
        str_to_int(fields[1], 1, LARGEST_CELL_SIDE, &graphics->reported_cell.height);
        str_to_int(fields[2], 1, LARGEST_CELL_SIDE, &graphics->reported_cell.width);
    } else if (g_str_has_prefix(report, "[?") && g_str_has_suffix(report, "c")) {
        graphics->has_sixel = g_strv_contains((const char *const *)fields + 1, "4");
        graphics->unanswered = MAX(graphics->unanswered - 1, 0);
        const bool littered = graphics->may_have_littered && !graphics->has_kitty;
        graphics->may_have_littered = false;
        return littered;
    }
    return false;
}

bool graphics_is_waiting(const Graphics *graphics)
{
    return graphics->unanswered > 0 && clock_now() - graphics->asked_at < longest_wait;
}
