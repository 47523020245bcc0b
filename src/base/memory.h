/* Allocation that never returns NULL; release it with free(). Every size that comes from a file or
 * a peer is held to a limit first, so running out means that the machine is, and the program exits.
 */
#pragma once

#include <stdlib.h>

/* `count` zeroed items. */
#define NEW_ARRAY(type, count) ((type *)memory_zeroed((size_t)(count), sizeof(type)))

/* Makes room in a growing array for at least `needed` items. New items are not zeroed. */
#define RESERVE(array, capacity, needed)                                                           \
    ((array) = memory_reserve(array, &(capacity), needed, sizeof *(array)))

void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_reserve(void *items, int *capacity, int needed, size_t size)
    __attribute__((returns_nonnull));
