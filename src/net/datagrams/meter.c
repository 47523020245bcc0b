#include "net/datagrams/meter.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

enum {
    HEARING_MS = 600
};

bool meter_is_hearing(const Meter *meter, uint32_t now_ms)
{
    return meter->expected > 0 && now_ms - meter->newest_ms <= HEARING_MS;
}

bool meter_is_two_way(const Meter *meter, uint32_t now_ms)
{
    return meter_is_hearing(meter, now_ms) && meter->newest.hearing;
}

static int incoming_loss_percent(const Meter *meter)
{
    int lost = 0;
    for (int age = 0; age < meter->expected; age++) {
        lost += !meter->arrived[(uint16_t)(meter->newest.sequence - age) % LOSS_WINDOW];
    }
    return (100 * lost + meter->expected / 2) / maxi(meter->expected, 1);
}

Probe meter_probe(Meter *meter, uint32_t now_ms)
{
    return (Probe){meter->next_sequence++, (uint16_t)now_ms, meter_is_hearing(meter, now_ms),
                   (uint16_t)(meter->newest.clock + now_ms - meter->newest_ms),
                   incoming_loss_percent(meter)};
}

static void take_ping(Meter *meter, int ping_ms)
{
    meter->pings[meter->next_ping] = clampi(ping_ms, 0, LONGEST_PING_MS);
    meter->next_ping = (meter->next_ping + 1) % PING_WINDOW;
    meter->ping_count = mini(meter->ping_count + 1, PING_WINDOW);
}

bool meter_take(Meter *meter, Probe probe, uint32_t arrived_ms)
{
    /* After a silence the old figures say nothing, and the sequence may have wrapped. */
    if (!meter_is_hearing(meter, arrived_ms)) {
        *meter = (Meter){meter->next_sequence, .newest.sequence = (uint16_t)(probe.sequence - 1)};
    }
    const int ahead = (int16_t)(probe.sequence - meter->newest.sequence);
    for (int age = 1; age < mini(ahead, LOSS_WINDOW); age++) {
        meter->arrived[(uint16_t)(probe.sequence - age) % LOSS_WINDOW] = false;
    }
    if (ahead > -LOSS_WINDOW) {
        meter->arrived[probe.sequence % LOSS_WINDOW] = true;
    }
    if (ahead <= 0) {
        return false;
    }
    meter->expected = mini(meter->expected + ahead, LOSS_WINDOW);
    meter->newest = probe;
    meter->newest_ms = arrived_ms;
    if (probe.hearing) {
        take_ping(meter, (int16_t)(arrived_ms - probe.echo));
    }
    return true;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int meter_ping_ms(const Meter *meter)
{
    int sorted[PING_WINDOW];
    memcpy(sorted, meter->pings, sizeof sorted);
    qsort(sorted, (size_t)meter->ping_count, sizeof *sorted, compare_ints);
    return sorted[meter->ping_count / 2];
}

int meter_loss_percent(const Meter *meter)
{
    return maxi(incoming_loss_percent(meter), meter->newest.loss_percent);
}
