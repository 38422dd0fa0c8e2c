/* Checks every level of the collection, and lists what is wrong. What needs no search comes first;
 * then the solver tries each level that has no solution. */
#include "ui/sokoban/editor/editor_state.h"

#include "base/memory.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "puzzlegames/sokoban_solver.h"
#include "sokoban/editor/survey.h"
#include "ui/sokoban/browser/cards.h"
#include "ui/widgets/list.h"

#include <math.h>

enum { SEARCH_SECONDS = 5, SEARCH_MIB = 256, TITLE_COLUMNS = 20, MOST_COLUMNS = 110 };

typedef struct {
    Editor *editor;
    GPtrArray *pages; /* as they were when the check began */
    GArray *flaws;    /* NULL until the survey is done */
    GPtrArray *found; /* for each flaw, the solver's solution or NULL */
    guint searched;   /* the flaws before this one need no more search */
    int title_columns;
    Job *job;
    List list;
} CheckScreen;

typedef struct {
    GPtrArray *pages;
    int number; /* the level to solve, or 0 for the survey */
    GArray *flaws;
    SolverAnswer answer;
} CheckTask;

const Binding editor_check_bindings[] = {
    {ACTION_MOVE, {K_DIRECTIONS}, NULL, N_("Choose a line"), "move"},
    {ACTION_SELECT, {K_ENTER, ' '}, N_("Edit"), N_("Edit that level"), "select"},
    {ACTION_HINT,
     {'i'},
     N_("Store solutions"),
     N_("Store the solutions that the solver has found"),
     "hint"},
    {0},
};

static Flaw *flaw_at(const CheckScreen *self, guint index)
{
    return &g_array_index(self->flaws, Flaw, index);
}

static const Page *page_at(const GPtrArray *pages, int number)
{
    return pages->pdata[number];
}

static void run(void *data, Budget *budget)
{
    CheckTask *task = data;
    if (task->number == 0)
        task->flaws = survey_pages(task->pages, budget);
    else
        task->answer = sokoban_solve(&page_at(task->pages, task->number)->entry.level, budget, 1);
}

static void free_task(void *data)
{
    CheckTask *task = data;
    g_ptr_array_unref(task->pages);
    g_clear_pointer(&task->flaws, g_array_unref);
    g_free(task->answer.solution);
    g_free(task);
}

/* Above the levels that only lack a stored solution, where it will be seen. */
static void move_up(CheckScreen *self, guint index)
{
    const Flaw flaw = *flaw_at(self, index);
    for (; index > 0 && flaw_at(self, index - 1)->kind == FLAW_ONLY_SOLVER; index--) {
        *flaw_at(self, index) = *flaw_at(self, index - 1);
        self->found->pdata[index] = g_steal_pointer(&self->found->pdata[index - 1]);
    }
    *flaw_at(self, index) = flaw;
}

static int title_columns(const CheckScreen *self)
{
    int widest = 0;
    for (guint i = 0; i < self->flaws->len && widest < TITLE_COLUMNS; i++) {
        const int number = flaw_at(self, i)->number;
        const int columns = utf8_width(card_title(&page_at(self->pages, number)->entry, number));
        widest = MAX(widest, columns);
    }
    return MIN(widest, TITLE_COLUMNS);
}

static void start(CheckScreen *self, int number);

static void take_result(void *owner, void *data)
{
    CheckScreen *self = owner;
    CheckTask *task = data;
    self->job = NULL;
    if (task->number == 0) {
        self->flaws = g_steal_pointer(&task->flaws);
        g_ptr_array_set_size(self->found, (int)self->flaws->len);
        self->title_columns = title_columns(self);
    } else {
        const SolverStatus status = task->answer.status;
        flaw_at(self, self->searched)->kind = status == SOLVER_SOLVED       ? FLAW_ONLY_SOLVER
                                              : status == SOLVER_UNSOLVABLE ? FLAW_UNSOLVABLE
                                                                            : FLAW_TOO_HARD;
        self->found->pdata[self->searched] = g_steal_pointer(&task->answer.solution);
        if (status != SOLVER_SOLVED)
            move_up(self, self->searched);
    }
    while (self->searched < self->flaws->len &&
           flaw_at(self, self->searched)->kind != FLAW_UNSOLVED)
        self->searched++;
    if (self->searched < self->flaws->len)
        start(self, flaw_at(self, self->searched)->number);
}

static void start(CheckScreen *self, int number)
{
    static const JobType type = {run, take_result, free_task};
    CheckTask *task = g_new0(CheckTask, 1);
    *task = (CheckTask){.pages = g_ptr_array_ref(self->pages), .number = number};
    self->job = job_start(app_jobs(self->editor->app), &type, self, task,
                          number ? SEARCH_SECONDS : INFINITY, MEBIBYTES(SEARCH_MIB));
}

static Tone describe(const Flaw *flaw, const CollectionEntry *entry, Error *words)
{
    Error problem = {{0}};
    switch (flaw->kind) {
    case FLAW_UNPLAYABLE:
        entry_is_playable(entry, &problem);
        error_set(words, _("Unplayable: %s."), problem.message);
        return TONE_BAD;
    case FLAW_DUPLICATE:
        error_set(words, _("A duplicate of level %d."), flaw->original);
        return TONE_WARNING;
    case FLAW_BROKEN_MOVES:
        error_set(words, _("A stored solution is broken."));
        return TONE_WARNING;
    case FLAW_UNSOLVED:
        error_set(words, _("Unsolved: no solution is stored."));
        return TONE_PLAIN;
    case FLAW_UNSOLVABLE:
        error_set(words, _("Unsolved: it cannot be solved."));
        return TONE_BAD;
    case FLAW_TOO_HARD:
        error_set(words, _("Unsolved: the solver gave up after %d seconds."), SEARCH_SECONDS);
        return TONE_WARNING;
    default:
        error_set(words, _("No stored solution; the solver found one."));
        return TONE_PLAIN;
    }
}

static void draw_flaw(const CheckScreen *self, Frame *frame, int index)
{
    const Flaw *flaw = flaw_at(self, (guint)index);
    const CollectionEntry *entry = &page_at(self->pages, flaw->number)->entry;
    Error words;
    const Tone tone = describe(flaw, entry, &words);
    Style style;
    const Rect row = list_row(&self->list, frame, index, &style);
    const int left = canvas_textf(frame->canvas, row.x, row.y, style, "%4d  ", flaw->number);
    const int used = left + self->title_columns + 2;
    canvas_label(frame->canvas, (Rect){row.x + left, row.y, self->title_columns, 1}, ALIGN_LEFT,
                 style, card_title(entry, flaw->number));
    canvas_label(frame->canvas, (Rect){row.x + used, row.y, row.width - used, 1}, ALIGN_LEFT,
                 index == self->list.chosen ? style : frame_tone_style(frame, tone), words.message);
    if (index == self->list.chosen && utf8_width(words.message) > row.width - used)
        frame_message(frame, tone, "%s", words.message);
}

static void write_counts(const CheckScreen *self, Frame *frame)
{
    size_t counts[FLAW_ONLY_SOLVER + 1] = {0};
    for (guint i = 0; i < self->flaws->len; i++)
        counts[flaw_at(self, i)->kind]++;
    frame_stat(frame, C_("count", "Levels"), "%u", self->pages->len - 1);
    frame_stat(frame, _("Unplayable"), "%zu", counts[FLAW_UNPLAYABLE]);
    frame_stat(frame, _("Unsolved"), "%zu",
               counts[FLAW_UNSOLVED] + counts[FLAW_UNSOLVABLE] + counts[FLAW_TOO_HARD]);
    frame_stat(frame, _("Duplicates"), "%zu", counts[FLAW_DUPLICATE]);
    if (self->job)
        frame_message(frame, TONE_PLAIN, _("The solver is trying level %d…"),
                      flaw_at(self, self->searched)->number);
    else
        frame_message(frame, TONE_PLAIN, _("The check is finished."));
}

static void draw(void *data, Frame *frame)
{
    CheckScreen *self = data;
    const Rect area = frame->area;
    const Rect middle = rect_row(area, area.height / 2);
    if (!frame_require(frame, 2 * TITLE_COLUMNS + 10, 3))
        return;
    if (!self->flaws) {
        canvas_label(frame->canvas, middle, ALIGN_CENTRE, frame_muted_style(frame), _("Checking…"));
        return;
    }
    write_counts(self, frame);
    list_place(&self->list, frame,
               rect_centred(area, MIN(area.width - 2, MOST_COLUMNS), area.height - 2),
               (int)self->flaws->len);
    for (int i = self->list.top; i < list_end(&self->list); i++)
        draw_flaw(self, frame, i);
    if (self->flaws->len == 0)
        canvas_label(frame->canvas, middle, ALIGN_CENTRE, frame_tone_style(frame, TONE_GOOD),
                     _("Every level is playable, solved, and unlike the others."));
}

/* A save that ends meanwhile may have renewed the pages, so each must be the very same. */
static bool is_in_manuscript(const CheckScreen *self, int number)
{
    const Manuscript *manuscript = editor_manuscript(self->editor);
    return number <= manuscript_count(manuscript) &&
           manuscript_page(manuscript, number) == page_at(self->pages, number);
}

static void store_solutions(CheckScreen *self)
{
    Editor *editor = self->editor;
    Manuscript *manuscript = editor_manuscript(editor);
    const int current = manuscript->current;
    size_t stored = 0;
    for (guint i = 0; i < self->found->len; i++) {
        const int number = flaw_at(self, i)->number;
        if (!self->found->pdata[i] || !is_in_manuscript(self, number))
            continue;
        g_auto(CollectionEntry) entry = entry_copy(manuscript_entry(manuscript, number));
        solutions_store(&entry, self->found->pdata[i], FOUND_BY_SOLVER);
        if (manuscript_put(manuscript, number, &entry) && stored++ > 0)
            manuscript_join(manuscript);
    }
    editor_go_to(editor, current);
    app_close(editor->app, self);
    app_notice(editor->app, TONE_GOOD,
               P_("%zu solution is stored with its level.",
                  "%zu solutions are stored with their levels.", stored),
               stored);
}

static void open_chosen(CheckScreen *self)
{
    editor_go_to(self->editor, flaw_at(self, (guint)self->list.chosen)->number);
    app_return_to(self->editor->app, self->editor);
    editor_mend_strays(self->editor);
}

static bool act(void *data, const Event *event)
{
    CheckScreen *self = data;
    if (event->action == ACTION_MOVE)
        list_move(&self->list, event->dy);
    else if (event->action == ACTION_SELECT)
        open_chosen(self);
    else if (event->action == ACTION_HINT)
        store_solutions(self);
    else
        return false;
    return true;
}

static bool offers(const void *data, int action)
{
    const CheckScreen *self = data;
    bool any = false;
    for (guint i = 0; action == ACTION_HINT && !any && i < self->found->len; i++)
        any = self->found->pdata[i] != NULL;
    return action == ACTION_HINT ? any : action != ACTION_SELECT || self->found->len > 0;
}

static bool take_key(void *data, Key key)
{
    return list_key(&((CheckScreen *)data)->list, key);
}

static void take_mouse(void *data, const Mouse *mouse)
{
    CheckScreen *self = data;
    if (list_mouse(&self->list, mouse) == LIST_CLICKED_AGAIN)
        open_chosen(self);
}

static void close_check(void *data)
{
    CheckScreen *self = data;
    job_cancel(&self->job);
    g_ptr_array_unref(self->pages);
    g_ptr_array_unref(self->found);
    g_clear_pointer(&self->flaws, g_array_unref);
    g_free(self);
}

void editor_open_check(Editor *editor)
{
    static const ScreenType type = {
        .name = N_("Check"),
        .rules =
            N_("A level is solved if a solution that is stored with it wins. The solver tries "
               "each of the others for a few seconds.\n\nTwo levels are duplicates if they differ "
               "only by a turn or a mirror, by spare walls, or by a walk of the player."),
        .bindings = editor_check_bindings,
        .draw = draw,
        .key = take_key,
        .act = act,
        .offers = offers,
        .mouse = take_mouse,
        .close = close_check};
    CheckScreen *self = g_new0(CheckScreen, 1);
    *self = (CheckScreen){.editor = editor,
                          .pages = g_ptr_array_new_with_free_func(page_unref),
                          .found = g_ptr_array_new_with_free_func(g_free)};
    for (int number = 0; number <= manuscript_count(editor_manuscript(editor)); number++)
        g_ptr_array_add(self->pages, page_ref(manuscript_page(editor_manuscript(editor), number)));
    start(self, 0);
    app_push(editor->app, &type, self);
}
