/* The stack of screens. Closing is put off to a sweep, so no screen is freed under its own feet. */
#ifndef UI_APP_STACK_H
#define UI_APP_STACK_H

#include "ui/app/screen.h"

#include <glib.h>

typedef struct {
    GArray *open;    /* of Screen, from the bottom */
    GArray *closing; /* from the top */
} Stack;

Stack stack_new(void);
Screen stack_at(const Stack *stack, size_t depth);
void stack_push(Stack *stack, Screen screen);
/* All zero if the stack is empty. */
Screen stack_top(const Stack *stack);
/* How many screens lie below that one, or the height of the stack if it is not open. */
size_t stack_depth_of(const Stack *stack, const void *self);
/* Leaves the lowest `height` screens open. */
void stack_cut(Stack *stack, size_t height);
void stack_sweep(Stack *stack);
void stack_free(Stack *stack);

#endif
