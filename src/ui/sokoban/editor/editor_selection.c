/* A rectangle of the level: selected, filled, copied, or floating until it is put down. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/translate.h"

#include <stdlib.h>

Region editor_selection(const Editor *self)
{
    return (Region){MIN(self->x, self->anchor_x), MIN(self->y, self->anchor_y),
                    abs(self->x - self->anchor_x) + 1, abs(self->y - self->anchor_y) + 1};
}

static Level filled(const Editor *self, uint8_t square)
{
    Level board = level_copy(&editor_entry(self)->level);
    drawing_fill(&board, editor_selection(self), square);
    return board;
}

void editor_fill_selection(Editor *self)
{
    const uint8_t square = level_elements[self->brush];
    if (square & SQUARE_PLAYER) {
        app_notice(self->app, TONE_WARNING,
                   _("A level has one player, so he cannot fill anything."));
        return;
    }
    self->tool = TOOL_CURSOR;
    editor_set_board(self, filled(self, square), false);
}

static void replace(Level *level, Level by)
{
    level_free(level);
    *level = by;
}

void editor_take_selection(Editor *self, int action)
{
    const Region region = editor_selection(self);
    replace(action == ACTION_GRAB ? &self->block : &self->clipboard,
            drawing_part(&editor_entry(self)->level, region));
    if (action == ACTION_GRAB)
        replace(&self->ground, filled(self, 0));
    else
        app_notice(self->app, TONE_GOOD, _("Press %s to paste it, here or in another level."),
                   app_key_name(self->app, "paste", 'p').text);
    self->tool = action == ACTION_GRAB ? TOOL_BLOCK : TOOL_CURSOR;
    if (action == ACTION_CUT)
        editor_set_board(self, filled(self, 0), false);
    self->x = region.x;
    self->y = region.y;
}

void editor_float_clipboard(Editor *self)
{
    if (self->clipboard.width == 0) {
        app_notice(self->app, TONE_WARNING, _("Nothing is copied yet. Press %s to select a part."),
                   app_key_name(self->app, "cut", 'x').text);
        return;
    }
    replace(&self->block, level_copy(&self->clipboard));
    replace(&self->ground, level_copy(&editor_entry(self)->level));
    self->tool = TOOL_BLOCK;
}

void editor_turn_block(Editor *self, int quarter_turns, bool mirrored)
{
    replace(&self->block, level_turned(&self->block, quarter_turns, mirrored));
}

void editor_drop_block(Editor *self)
{
    self->tool = TOOL_CURSOR;
    editor_set_board(self, drawing_stamped(&self->ground, &self->block, self->x, self->y), false);
}
