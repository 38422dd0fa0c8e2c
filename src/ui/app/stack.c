#include "ui/app/stack.h"

#include "base/memory.h"

#include <stdlib.h>

static void append(ScreenList *list, Screen screen)
{
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof screen);
    list->items[list->count++] = screen;
}

void stack_push(Stack *stack, Screen screen)
{
    append(&stack->open, screen);
}

Screen stack_top(const Stack *stack)
{
    return stack->open.count > 0 ? stack->open.items[stack->open.count - 1] : (Screen){0};
}

size_t stack_depth_of(const Stack *stack, const void *self)
{
    size_t depth = 0;
    while (depth < stack->open.count && stack->open.items[depth].self != self)
        depth++;
    return depth;
}

void stack_cut(Stack *stack, size_t height)
{
    while (stack->open.count > height)
        append(&stack->closing, stack->open.items[--stack->open.count]);
}

void stack_sweep(Stack *stack, Loop *loop)
{
    /* What has nothing to draw was only held for the screens above it. */
    while (stack->open.count > 0 && !stack_top(stack).type->draw)
        stack_cut(stack, stack->open.count - 1);
    for (size_t i = 0; i < stack->closing.count; i++) {
        const Screen screen = stack->closing.items[i];
        loop_forget(loop, screen.self);
        screen.close(screen.self);
    }
    stack->closing.count = 0;
}

void stack_free(Stack *stack, Loop *loop)
{
    stack_cut(stack, 0);
    stack_sweep(stack, loop);
    free(stack->open.items);
    free(stack->closing.items);
    *stack = (Stack){0};
}
