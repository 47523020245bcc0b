/* The running program, as the system sees it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* First thing in main(). On Windows, it finds the terminal that the game was started from, if any.
 */
void process_start(void);

uint64_t process_id(void);

/* True only if it is certain that no process has that id. */
bool process_is_gone(uint64_t id);

/* In this thread, a closed pipe or a limit on file size then fails a write, and ends nothing. */
void process_survive_failed_writes(void);

enum {
    STDIN_EMPTY = -1,
    STDIN_ENDED = -2
};

/* The next byte on stdin, or one of those two. It never waits. */
int process_read_stdin(void);

/* Used so far by all its threads. */
double process_cpu_seconds(void);

/* The most memory that it has held at once. */
double process_peak_mib(void);

/* From now on, Ctrl+C or a request to terminate only makes process_interrupted() true. */
void process_catch_interrupts(void);
bool process_interrupted(void);

/* A number that nobody can guess. False if the system has none to give. */
bool process_random(uint64_t *number);
