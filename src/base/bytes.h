/* A growing run of bytes. Start one zeroed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t *data;
    int size, capacity;
} Bytes;

void bytes_append(Bytes *bytes, const void *data, int size);

/* Removes the first `count`, which it must have. */
void bytes_drop_front(Bytes *bytes, int count);

bool bytes_equal(const Bytes *a, const Bytes *b);

/* Leaves it zeroed. */
void bytes_free(Bytes *bytes);
