#include "bots/routes/navmap.h"

#include "base/memory.h"
#include "game/spawns.h"

/* For each foothold, a list of the links that lead to it. Entries are numbered from 1. */
typedef struct {
    int *firsts;
    struct {
        int from, next;
    } * entries;
    int count, capacity;
} Arrivals;

static Arrivals list_arrivals(Footpaths *paths)
{
    Arrivals arrivals = {.firsts = NEW_ARRAY(int, paths->footholds.count)};
    RESERVE(arrivals.entries, arrivals.capacity, 1);
    for (int from = 0; from < paths->footholds.count; from++) {
        int count;
        const NavLink *links = footpaths_from(paths, from, &count);
        RESERVE(arrivals.entries, arrivals.capacity, arrivals.count + count + 1);
        for (int i = 0; i < count; i++) {
            arrivals.entries[++arrivals.count].from = from;
            arrivals.entries[arrivals.count].next = arrivals.firsts[links[i].to];
            arrivals.firsts[links[i].to] = arrivals.count;
        }
    }
    return arrivals;
}

static int haven_at(const Footholds *footholds, const Placement *placement)
{
    const Solids solids = solids_as_placed(footholds->level);
    const bool haven =
        placement->kind == ENTITY_PAD ||
        (placement->kind == ENTITY_SPAWN && spawn_arrival(&solids, placement).kind == ENTITY_PILOT);
    return haven ? foothold_below(footholds, rect_centre(placement_footprint(placement)))
                 : NO_FOOTHOLD;
}

void pitfalls_find(Footpaths *paths, bool *pitfalls)
{
    const Footholds *footholds = &paths->footholds;
    const Arrivals arrivals = list_arrivals(paths);
    int *queue = NEW_ARRAY(int, footholds->count);
    int queued = 0;
    for (int i = 0; i < footholds->count; i++) {
        pitfalls[i] = true;
    }
    for (int i = 0; i < footholds->level->placement_count; i++) {
        const int haven = haven_at(footholds, &footholds->level->placements[i]);
        if (haven != NO_FOOTHOLD && pitfalls[haven]) {
            pitfalls[haven] = false;
            queue[queued++] = haven;
        }
    }
    for (int next = 0; next < queued; next++) {
        for (int i = arrivals.firsts[queue[next]]; i != 0; i = arrivals.entries[i].next) {
            const int from = arrivals.entries[i].from;
            if (pitfalls[from]) {
                pitfalls[from] = false;
                queue[queued++] = from;
            }
        }
    }
    free(queue);
    free(arrivals.firsts);
    free(arrivals.entries);
}
