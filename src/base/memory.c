#include "base/memory.h"

#include <stdio.h>

#include "base/scalar.h"

enum {
    FIRST_CAPACITY = 16
};

static void *or_exit(void *memory)
{
    if (!memory) {
        fputs("versus: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return or_exit(calloc(count > 0 ? count : 1, size));
}

void *memory_reserve(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity) {
        return items;
    }
    *capacity = maxi(needed, maxi(FIRST_CAPACITY, *capacity + *capacity / 2));
    return or_exit(realloc(items, (size_t)*capacity * size));
}
