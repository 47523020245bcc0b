/* Arenas made from a seed. Set pieces are laid side by side and mirrored, and a cave is grown round
 * them. Each piece can be crossed and climbed by itself, so no arena needs testing or a second try.
 */
#pragma once

#include "game/level/level.h"

/* One kind and seed give one level on every machine. On failure there is nothing to free. */
bool arena_make(Level *level, LevelKind kind, uint64_t seed, Diagnostics *diagnostics);

/* For someone who leaves the kind open. Seeds in a row give each kind in turn. */
LevelKind arena_kind_for(uint64_t seed);
