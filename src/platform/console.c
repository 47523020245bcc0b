#include "platform/console.h"

#include <poll.h>
#include <unistd.h>

/* So that an endless line cannot hold up a tick. */
enum {
    MOST_BYTES_A_CALL = 2 * CONSOLE_LINE_SIZE
};

/* A job in the background would be stopped for reading its terminal. */
static bool has_input(void)
{
    struct pollfd input = {STDIN_FILENO, .events = POLLIN};
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    return (owner < 0 || owner == getpgrp()) && poll(&input, 1, 0) > 0;
}

static const char *finish_line(Console *console)
{
    console->line[console->length] = '\0';
    console->length = 0;
    return console->line;
}

const char *console_read_line(Console *console)
{
    for (int i = 0; i < MOST_BYTES_A_CALL && !console->closed && has_input(); i++) {
        char byte = '\0';
        console->closed = read(STDIN_FILENO, &byte, 1) != 1;
        if (byte == '\n' || (console->closed && console->length > 0)) {
            return finish_line(console);
        }
        if (byte != '\0' && byte != '\r' && console->length < CONSOLE_LINE_SIZE - 1) {
            console->line[console->length++] = byte;
        }
    }
    return NULL;
}
