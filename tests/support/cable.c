#include "support/cable.h"

#include <string.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/scalar.h"
#include "support/check.h"

enum {
    SOCKET_BUFFER = 16 * 1024, /* what is unread beyond this is the sender's backlog */
    MAX_BACKLOG = 1024 * 1024,
};

typedef struct {
    int end; /* in the sender's bytes */
    double due_ms;
} Parcel;

typedef struct Cable Cable;

/* An end, and all that it has sent. */
typedef struct End {
    Link link;
    Cable *cable;
    struct End *peer;
    Bytes sent;
    Parcel *parcels;
    int parcel_count, parcel_capacity;
    int parcels_due, bytes_read;
    bool closed;
} End;

struct Cable {
    Line line;
    Rng rng;
    const double *now_ms;
    bool cut;
    End ends[2];
};

static double due_time(Cable *cable)
{
    const Line *line = &cable->line;
    const double due =
        *cable->now_ms + line->delay_ms + rng_below(&cable->rng, line->jitter_ms + 1);
    const int until_period =
        line->stall_ms > 0 ? line->stall_period_ms - (int)due % line->stall_period_ms : 0;
    return until_period <= line->stall_ms ? due + until_period : due;
}

static int end_receive(Link *link, uint8_t *buffer, int size)
{
    Cable *cable = ((End *)link)->cable;
    End *peer = ((End *)link)->peer;
    while (!cable->cut && peer->parcels_due < peer->parcel_count &&
           peer->parcels[peer->parcels_due].due_ms <= *cable->now_ms) {
        peer->parcels_due++;
    }
    const int arrived = peer->parcels_due > 0 ? peer->parcels[peer->parcels_due - 1].end : 0;
    int count = mini(size, arrived - peer->bytes_read);
    if (count == 0) {
        const bool is_over = peer->closed && !cable->cut && arrived == peer->sent.size;
        return is_over ? LINK_CLOSED : 0;
    }
    if (cable->line.largest_read > 0) {
        count = mini(count, 1 + rng_below(&cable->rng, cable->line.largest_read));
    }
    memcpy(buffer, peer->sent.data + peer->bytes_read, (size_t)count);
    peer->bytes_read += count;
    return count;
}

static size_t end_backlog(Link *link)
{
    const End *end = (End *)link;
    return (size_t)maxi(end->sent.size - end->bytes_read - SOCKET_BUFFER, 0);
}

/* It arrives in two parts, so that a message can straddle two ticks. */
static bool end_send(Link *link, const uint8_t *bytes, size_t size)
{
    End *end = (End *)link;
    assert_true(end_backlog(link) + size <= MAX_BACKLOG);
    const int split = end->sent.size + rng_below(&end->cable->rng, (int)size + 1);
    bytes_append(&end->sent, bytes, (int)size);
    RESERVE(end->parcels, end->parcel_capacity, end->parcel_count + 2);
    end->parcels[end->parcel_count++] = (Parcel){split, due_time(end->cable)};
    end->parcels[end->parcel_count++] = (Parcel){end->sent.size, due_time(end->cable)};
    return true;
}

static void end_close(Link *link)
{
    End *end = (End *)link;
    Cable *cable = end->cable;
    assert_false(end->closed);
    end->closed = true;
    if (end->peer->closed) {
        for (int side = 0; side < 2; side++) {
            bytes_free(&cable->ends[side].sent);
            free(cable->ends[side].parcels);
        }
        free(cable);
    }
}

void cable_lay(Line line, uint64_t seed, const double *now_ms, Link *ends[2])
{
    Cable *cable = NEW_ARRAY(Cable, 1);
    *cable = (Cable){line, rng_seeded(seed), .now_ms = now_ms};
    for (int side = 0; side < 2; side++) {
        cable->ends[side] = (End){{end_receive, end_send, end_backlog, .close = end_close},
                                  cable,
                                  .peer = &cable->ends[1 - side]};
        ends[side] = &cable->ends[side].link;
    }
}

void cable_cut(Link *end)
{
    ((End *)end)->cable->cut = true;
}
