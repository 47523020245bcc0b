#include "base/bytes.h"

#include <string.h>

#include "base/memory.h"

void bytes_append(Bytes *bytes, const void *data, int size)
{
    if (size > 0) {
        RESERVE(bytes->data, bytes->capacity, bytes->size + size);
        memcpy(bytes->data + bytes->size, data, (size_t)size);
        bytes->size += size;
    }
}

void bytes_drop_front(Bytes *bytes, int count)
{
    if (count > 0) {
        bytes->size -= count;
        memmove(bytes->data, bytes->data + count, (size_t)bytes->size);
    }
}

bool bytes_equal(const Bytes *a, const Bytes *b)
{
    return a->size == b->size && (a->size == 0 || memcmp(a->data, b->data, (size_t)a->size) == 0);
}

void bytes_free(Bytes *bytes)
{
    free(bytes->data);
    *bytes = (Bytes){0};
}
