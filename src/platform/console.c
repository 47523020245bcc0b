#include "platform/console.h"

#include <stddef.h>

#include "platform/process.h"

/* So that an endless line cannot hold up a tick. */
enum {
    MOST_BYTES_A_CALL = 2 * CONSOLE_LINE_SIZE
};

static const char *finish_line(Console *console)
{
    console->line[console->length] = '\0';
    console->length = 0;
    return console->line;
}

const char *console_read_line(Console *console)
{
    for (int i = 0; i < MOST_BYTES_A_CALL && !console->closed; i++) {
        const int byte = process_read_stdin();
        if (byte == STDIN_EMPTY) {
            break;
        }
        console->closed = byte == STDIN_ENDED;
        if (byte == '\n' || (console->closed && console->length > 0)) {
            return finish_line(console);
        }
        if (byte > 0 && byte != '\r' && console->length < CONSOLE_LINE_SIZE - 1) {
            console->line[console->length++] = (char)byte;
        }
    }
    return NULL;
}
