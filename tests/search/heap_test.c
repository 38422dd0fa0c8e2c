#include "puzzlegames/random.h"
#include "search/heap.h"
#include "support/test.h"

enum { ITEMS = 300, KEYS = 20 };

/* Pushes and pops are mixed, and each pop is compared with a scan of the items that wait. */
START_TEST(pops_the_lowest_key_and_then_the_lowest_item)
{
    Random random = random_from_seed((uint64_t)_i);
    HeapEntry heap[ITEMS];
    uint64_t keys[ITEMS] = {0}; /* UINT64_MAX once popped */
    size_t count = 0;
    for (uint32_t pushed = 0; pushed < ITEMS || count > 0;) {
        if (pushed < ITEMS && (count == 0 || random_below(&random, 3) > 0)) {
            keys[pushed] = (uint64_t)random_below(&random, KEYS) << 40;
            heap_push(heap, count++, (HeapEntry){keys[pushed], pushed});
            pushed++;
            continue;
        }
        uint32_t lowest = 0;
        for (uint32_t item = 1; item < pushed; item++)
            lowest = keys[item] < keys[lowest] ? item : lowest;
        const HeapEntry entry = heap_pop(heap, count--);
        ck_assert(entry.item == lowest && entry.key == keys[lowest]);
        keys[lowest] = UINT64_MAX;
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, pops_the_lowest_key_and_then_the_lowest_item, 0, 5);
}
