#include "puzzlegames/random.h"

#include <time.h>
#include <unistd.h>

Random random_from_seed(uint64_t seed)
{
    return (Random){seed};
}

uint64_t random_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random mixer = {(uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec};
    return random_next(&mixer) ^ (uint64_t)getpid();
}

uint64_t random_next(Random *random)
{
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

int random_below(Random *random, int bound)
{
    /* Numbers below this would make the small remainders more likely. */
    const uint64_t unfair = (UINT64_MAX - (uint64_t)bound + 1) % (uint64_t)bound;
    uint64_t number = random_next(random);
    while (number < unfair)
        number = random_next(random);
    return (int)(number % (uint64_t)bound);
}

void random_shuffle(Random *random, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        const int chosen = random_below(random, last + 1);
        const uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
