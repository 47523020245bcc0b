/* Lines typed on stdin, without waiting for them. */
#pragma once

#include <stdbool.h>

enum {
    CONSOLE_LINE_SIZE = 512
};

/* Start it zeroed. */
typedef struct {
    char line[CONSOLE_LINE_SIZE];
    int length;
    bool closed;
} Console;

/* The next whole line, without its ending and cut to fit, or NULL if there is none yet. It lasts
 * until the next call. A stdin that has ended or is missing only gives no more. */
const char *console_read_line(Console *console);
