#include "base/hash.h"

#include <string.h>

static const Hash FNV_PRIME = 0x100000001b3u;

static void hash_bytes_of(Hash *hash, uint64_t bits, int count)
{
    for (int byte = 0; byte < count; byte++) {
        *hash = (*hash ^ ((bits >> (8 * byte)) & 0xff)) * FNV_PRIME;
    }
}

void hash_int(Hash *hash, int64_t value)
{
    hash_bytes_of(hash, (uint64_t)value, sizeof value);
}

void hash_float(Hash *hash, float value)
{
    const float without_negative_zero = value + 0.0f;
    uint32_t bits;
    memcpy(&bits, &without_negative_zero, sizeof bits);
    hash_bytes_of(hash, bits, sizeof bits);
}

void hash_vec2(Hash *hash, Vec2 value)
{
    hash_float(hash, value.x);
    hash_float(hash, value.y);
}
