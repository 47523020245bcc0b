/* A running 64-bit FNV-1a hash of values, never of raw memory, so that padding and byte order do
 * not reach it. It detects accidents, not forgery. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

typedef uint64_t Hash;

#define HASH_START ((Hash)0xcbf29ce484222325u)

void hash_int(Hash *hash, int64_t value);

/* 0 and -0 hash alike. */
void hash_float(Hash *hash, float value);

void hash_vec2(Hash *hash, Vec2 value);
