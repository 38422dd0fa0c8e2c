#include "support/permutations.h"

int permutation_count(int length)
{
    return length < 2 ? 1 : length * permutation_count(length - 1);
}

int permutation_number(const uint8_t *items, int length)
{
    int number = 0;
    for (int i = 0; i < length; i++) {
        number *= length - i;
        for (int later = i + 1; later < length; later++)
            number += items[later] < items[i];
    }
    return number;
}

void permutation_of(int number, uint8_t *items, int length)
{
    for (int i = length - 1; i >= 0; i--) {
        items[i] = (uint8_t)(number % (length - i));
        number /= length - i;
        for (int later = i + 1; later < length; later++)
            if (items[later] >= items[i])
                items[later]++;
    }
}
