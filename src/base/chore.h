/* A call to be made later, perhaps on another thread. */
#pragma once

typedef struct {
    void (*run)(void *data);
    void *data;
} Chore;

/* Does slow `work`, and until that is done has `meanwhile` run again and again beside it. The two
 * must touch nothing in common. */
typedef void Overlap(Chore work, Chore meanwhile);
