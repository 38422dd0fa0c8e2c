#include "ui/music/view.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "base/translate.h"
#include "base/utf8.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

enum { TITLE_ROW = 1, TIME_ROW, CONTROLS_ROW = 4, RULE_ROW = 6, LIST_ROW };
enum { NARROWEST = 58, USUAL_WIDTH = 64, WIDEST = 90, LEAST_LIST_ROWS = 5, BORDER_ROWS = 2 };

/* The filled part differs in shape as well as in colour. */
static void draw_gauge(Frame *frame, Rect box, double part, uint32_t full, uint32_t empty)
{
    const int filled = (int)ceil(fmin(part, 1) * box.width);
    canvas_fill(frame->canvas, box, empty, frame_muted_style(frame));
    canvas_fill(frame->canvas, (Rect){box.x, box.y, filled, 1}, full, frame_heading_style(frame));
}

static void draw_title(const Player *player, Frame *frame, Rect row)
{
    if (player->state == PLAYER_STOPPED)
        canvas_label(frame->canvas, row, ALIGN_CENTRE, frame_muted_style(frame),
                     _("Nothing is playing"));
    else
        canvas_labelf(frame->canvas, row, ALIGN_CENTRE, (Style){.flags = STYLE_BOLD},
                      player->state == PLAYER_PAUSED ? _("Paused:  %s") : "♪  %s",
                      player_title(player));
}

static int draw_minutes(Frame *frame, Rect row, Align align, double seconds)
{
    const int whole = (int)fmax(0, fmin(seconds, 1e6));
    return canvas_labelf(frame->canvas, row, align, frame_muted_style(frame), "%d:%02d", whole / 60,
                         whole % 60);
}

static void draw_time(const Player *player, Frame *frame, Rect row)
{
    const MpvTime time = mpv_time(player->mpv);
    draw_minutes(frame, row, ALIGN_LEFT, time.played);
    const int margin = draw_minutes(frame, row, ALIGN_RIGHT, time.length) + 1;
    draw_gauge(frame, rect_inset(row, margin, 0), time.length > 0 ? time.played / time.length : 0,
               frame->look->ascii ? '=' : U'━', U'─');
}

static Rect draw_button(Frame *frame, int x, int y, Style style, const char *label)
{
    return (Rect){x, y, canvas_textf(frame->canvas, x, y, style, "[ %s ]", label), 1};
}

static void draw_controls(MusicView *view, const Player *player, Frame *frame, Rect row)
{
    /* The button keeps its width, so that the next one stays under the mouse. */
    const bool plays = player->state == PLAYER_PLAYING;
    const char *const words[] = {C_("music", "Play"), C_("music", "Pause")};
    const int spare = MAX(utf8_width(words[!plays]) - utf8_width(words[plays]), 0);
    g_autofree char *play =
        g_strdup_printf("%s %s%*s", plays ? "┃┃" : " ▶", words[plays], spare, "");
    view->previous = draw_button(frame, row.x, row.y, STYLE_PLAIN, "◀◀");
    view->play = draw_button(frame, view->previous.x + view->previous.width + 1, row.y,
                             frame_heading_style(frame), play);
    view->next = draw_button(frame, view->play.x + view->play.width + 1, row.y, STYLE_PLAIN, "▶▶");
}

static void draw_volume(MusicView *view, const Player *player, Frame *frame, Rect row)
{
    const int width = row.width >= USUAL_WIDTH ? 20 : 10;
    view->louder = (Rect){row.x + row.width - 2, row.y, 2, 1};
    view->volume = (Rect){view->louder.x - width, row.y, width, 1};
    view->quieter = (Rect){view->volume.x - 2, row.y, 2, 1};
    canvas_labelf(frame->canvas, (Rect){row.x, row.y, view->quieter.x - row.x - 1, 1}, ALIGN_RIGHT,
                  STYLE_PLAIN, _("Volume %d"), player->volume);
    canvas_label(frame->canvas, view->quieter, ALIGN_LEFT, frame_heading_style(frame), "-");
    draw_gauge(frame, view->volume, (double)player->volume / PLAYER_FULL_VOLUME, U'█', U'░');
    canvas_label(frame->canvas, view->louder, ALIGN_RIGHT, frame_heading_style(frame), "+");
}

static void draw_rule(const Player *player, Frame *frame, Rect row)
{
    const int count = player->playlist.count;
    canvas_fill(frame->canvas, row, U'─', frame_muted_style(frame));
    g_autofree char *tally = g_strdup_printf(
        player->reading ? P_("%d track, looking for more", "%d tracks, looking for more", count)
                        : P_("%d track", "%d tracks", count),
        count);
    canvas_labelf(frame->canvas, row, ALIGN_CENTRE, frame_muted_style(frame), " %s ", tally);
}

/* What stands to the right of a track: that it failed, or the name of the album that it begins. */
static char *remark_on(const Playlist *playlist, int index)
{
    if (playlist->tracks[index].problem)
        return g_strdup(_("cannot be played"));
    g_autofree char *folder = g_path_get_dirname(playlist->tracks[index].path);
    g_autofree char *before =
        g_path_get_dirname(playlist->tracks[int_wrap(index - 1, playlist->count)].path);
    return g_strdup(g_str_equal(folder, before) ? "" : path_name(folder));
}

static void draw_track(const MusicView *view, const Player *player, Frame *frame, int index)
{
    const Track *track = &player->playlist.tracks[index];
    const bool is_on = index == player->current && player->state != PLAYER_STOPPED;
    Style style;
    const Rect row = list_row(&view->list, frame, index, &style);
    if (index != view->list.chosen && (is_on || track->problem))
        style = is_on ? frame_heading_style(frame) : frame_muted_style(frame);
    const char *const mark = track->problem ? "✗" : is_on ? "♪" : " ";
    g_autofree char *remark = remark_on(&player->playlist, index);
    const int left = row.width - MIN(utf8_width(remark), row.width / (track->problem ? 2 : 3));
    canvas_labelf(frame->canvas, (Rect){row.x, row.y, left - 1, 1}, ALIGN_LEFT, style, "%s %s",
                  mark, track_title(track));
    canvas_label(frame->canvas, (Rect){row.x + left, row.y, row.width - left, 1}, ALIGN_RIGHT,
                 index == view->list.chosen ? style : frame_muted_style(frame), remark);
}

static void draw_list(MusicView *view, const Player *player, Frame *frame, Rect box)
{
    list_place(&view->list, frame, box, player->playlist.count);
    for (int index = view->list.top; index < list_end(&view->list); index++)
        draw_track(view, player, frame, index);
    if (player->playlist.count > 0 || player->reading)
        return;
    /* Translators: both are keys. */
    g_autofree char *advice = g_strdup_printf(
        _("Press %s to add files, folders or M3U lists,\nor %s for the built-in music."),
        view->add_key.text, view->builtin_key.text);
    canvas_paragraph(frame->canvas, rect_inset(box, 0, 1), ALIGN_CENTRE, STYLE_PLAIN, advice);
}

static void explain(const MusicView *view, const Player *player, Frame *frame)
{
    const Track *chosen =
        player->playlist.count > 0 ? &player->playlist.tracks[view->list.chosen] : NULL;
    if (player->trouble.message[0])
        frame_message(frame, TONE_WARNING, "%s", player->trouble.message);
    else if (chosen && chosen->problem)
        frame_message(frame, TONE_WARNING, "%s: %s", chosen->path, chosen->problem);
}

void music_view_draw(MusicView *view, const Player *player, Frame *frame)
{
    const Rect area = frame->area;
    if (!frame_require(frame, NARROWEST, BORDER_ROWS + LIST_ROW + 1))
        return;
    const int width = MIN(area.width, int_clamp(area.width / 2, USUAL_WIDTH, WIDEST));
    const int list_rows = MAX(player->playlist.count + 1, LEAST_LIST_ROWS);
    view->box = rect_centred(area, width, MIN(BORDER_ROWS + LIST_ROW + list_rows, area.height));
    const Rect inside = frame_panel(frame, view->box, TONE_PLAIN, _("Music"));
    const Rect top = rect_inset(inside, 1, 0);
    draw_title(player, frame, rect_row(top, TITLE_ROW));
    draw_time(player, frame, rect_row(top, TIME_ROW));
    draw_controls(view, player, frame, rect_row(top, CONTROLS_ROW));
    draw_volume(view, player, frame, rect_row(top, CONTROLS_ROW));
    draw_rule(player, frame, rect_row(inside, RULE_ROW));
    draw_list(view, player, frame,
              (Rect){inside.x, inside.y + LIST_ROW, inside.width, inside.height - LIST_ROW});
    explain(view, player, frame);
}
