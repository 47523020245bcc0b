/* The running program, as the system sees it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

uint64_t process_id(void);

/* Used so far by all its threads. */
double process_cpu_seconds(void);

/* The most memory that it has held at once. */
double process_peak_mib(void);

/* From now on, Ctrl+C or a request to terminate only makes process_interrupted() true. */
void process_catch_interrupts(void);
bool process_interrupted(void);

/* A number that nobody can guess. False if the system has none to give. */
bool process_random(uint64_t *number);
