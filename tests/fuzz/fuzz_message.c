/* The input is a stream of messages. Each that decodes must survive being encoded again. */
#include <stdlib.h>

#include "net/message.h"

static void check_round_trips(const uint8_t *data, int size)
{
    static Message message;
    for (int used = 0; (used = message_decode(&message, data, size)) > 0;
         data += used, size -= used) {
        Bytes first = {0};
        Bytes second = {0};
        message_encode(&message, &first);
        if (message_decode(&message, first.data, first.size) != first.size) {
            abort();
        }
        message_encode(&message, &second);
        if (!bytes_equal(&first, &second)) {
            abort();
        }
        bytes_free(&first);
        bytes_free(&second);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_round_trips(data, (int)size);
    return 0;
}
