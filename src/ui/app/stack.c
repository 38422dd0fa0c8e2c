#include "ui/app/stack.h"

Stack stack_new(void)
{
    return (Stack){g_array_new(FALSE, FALSE, sizeof(Screen)),
                   g_array_new(FALSE, FALSE, sizeof(Screen))};
}

Screen stack_at(const Stack *stack, size_t depth)
{
    return g_array_index(stack->open, Screen, depth);
}

void stack_push(Stack *stack, Screen screen)
{
    g_array_append_val(stack->open, screen);
}

Screen stack_top(const Stack *stack)
{
    return stack->open->len > 0 ? stack_at(stack, stack->open->len - 1) : (Screen){0};
}

size_t stack_depth_of(const Stack *stack, const void *self)
{
    size_t depth = 0;
    while (depth < stack->open->len && stack_at(stack, depth).self != self)
        depth++;
    return depth;
}

void stack_cut(Stack *stack, size_t height)
{
    while (stack->open->len > height) {
        const Screen top = stack_top(stack);
        g_array_append_val(stack->closing, top);
        g_array_set_size(stack->open, stack->open->len - 1);
    }
}

void stack_sweep(Stack *stack)
{
    /* What has nothing to draw was only held for the screens above it. */
    while (stack->open->len > 0 && !stack_top(stack).type->draw)
        stack_cut(stack, stack->open->len - 1);
    for (size_t i = 0; i < stack->closing->len; i++) {
        const Screen screen = g_array_index(stack->closing, Screen, i);
        screen.close(screen.self);
    }
    g_array_set_size(stack->closing, 0);
}

void stack_free(Stack *stack)
{
    stack_cut(stack, 0);
    stack_sweep(stack);
    g_array_unref(stack->open);
    g_array_unref(stack->closing);
    *stack = (Stack){0};
}
