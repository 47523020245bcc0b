/* What mapping a level may cost. Work is counted as Solids.work counts it, never by the clock, so
 * every machine stops at the same point. Together these keep a load, and the bots' start after it,
 * within two seconds. */
#pragma once

enum {
    WORK_A_MILLISECOND = 200000, /* roughly */
    WORK_A_TICK = 120,           /* of rehearsal, at most, in a level that is not crowded */

    CLEARANCE_WORK = 120 * WORK_A_MILLISECOND, /* each map; past it, the map is coarser */
    FOOTHOLDS_WORK = 150 * WORK_A_MILLISECOND, /* past it, the floors to the right are unknown */
    EXPLORING_WORK = 15 * WORK_A_MILLISECOND,  /* one foothold; past it, it has fewer links */
    FITTING_WORK = 100 * WORK_A_MILLISECOND,   /* spawns and guards; past it, a level is refused */
    SIFTING_WORK = 40 * WORK_A_MILLISECOND,    /* each pass over the footholds */
    JOINING_WORK = 100 * WORK_A_MILLISECOND,   /* rehearsing the ways between spawns */
    PLACING_WORK = 250 * WORK_A_MILLISECOND,   /* all rehearsal, until spawns have been placed */
    SURVEY_WORK = 450 * WORK_A_MILLISECOND,    /* for --check */
};
