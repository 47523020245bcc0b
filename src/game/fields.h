/* Whatever is part of a Zone lists its fields once, as X(type, name). The struct is declared from
 * that list and zone_hash.c hashes from it, so no field can be left out of the hash:
 *
 *     #define SPRING_FIELDS(X) X(int, recoil_ticks)
 *     typedef struct {
 *         SPRING_FIELDS(DECLARE_FIELD)
 *     } SpringState;
 *
 * An array is given a typedef. A type that zone_hash.c does not know fails to compile there. */
#pragma once

#define DECLARE_FIELD(type, name) type name;

/* A member of a union of states, from a list of X(whose it is, type, name). */
#define DECLARE_STATE(owner, type, name) type name;
