/* Numbering the orders of up to 10 items, for searches that visit every board. */
#ifndef SUPPORT_PERMUTATIONS_H
#define SUPPORT_PERMUTATIONS_H

#include <stdint.h>

int permutation_count(int length);
/* The items are 0 to length - 1, and number 0 has them in order. */
int permutation_number(const uint8_t *items, int length);
void permutation_of(int number, uint8_t *items, int length);

#endif
