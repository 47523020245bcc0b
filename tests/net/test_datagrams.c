/* Copies in datagrams, in simulated time. */
#include <stdio.h>
#include <string.h>

#include "net/datagrams/stream.h"
#include "support/check.h"
#include "support/lan.h"

enum {
    MOST_BYTES_A_SECOND = 12000,
    ROUND_TRIP_MS = 150,
    STREAM_SIZE = 150000, /* enough for an acknowledgement to wrap */
};

static Line far_line(float loss, bool udp)
{
    return (Line){ROUND_TRIP_MS / 2 - 2, 4, .udp = udp, .loss = loss};
}

/* Play has begun, between `guests` at one machine and `others` at the host. */
static Lan *match_over(Line line, int guests, int others, Station **client)
{
    Lan *lan = lan_open(4);
    const Party party = party_of("Host", others);
    match_set_party(lan->host->match, &party);
    lan_set_room(lan);
    *client = lan_join(lan, line, party_of("Ann", guests), "", 1);
    lan_run(lan, SECONDS(1));
    match_start(lan->host->match, &(Rules){0});
    lan_run(lan, SECONDS(1));
    return lan;
}

/* Everyone changes every part of their input on every tick. Returns what the client counted. */
static NetStats thrash(Lan *lan, Station *client, int ticks)
{
    const NetStats before = client->status->net;
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < 2 * MAX_LOCAL_PLAYERS; i++) {
            const uint32_t bits = rng_next(&lan->rng);
            lan->stations[i % 2].inputs[i / 2] =
                (Input){(uint16_t)bits, (uint8_t)(bits >> 16), (uint8_t)(bits >> 24)};
        }
        lan_run(lan, 1);
    }
    /* It would have ended if its hash had differed from the host's. */
    assert_false(client->status->ended);
    const NetStats *after = &client->status->net;
    return (NetStats){.bytes_sent = after->bytes_sent - before.bytes_sent,
                      .bytes_received = after->bytes_received - before.bytes_received,
                      .stalled_ticks = after->stalled_ticks - before.stalled_ticks};
}

static const Seat *seat_of(const Station *client)
{
    return &client->status->lobby.seats[station_seat(client)];
}

static float stalled_share(Line line, int seconds)
{
    Station *client = NULL;
    Lan *lan = match_over(line, 1, 1, &client);
    const int stalled = thrash(lan, client, seconds * TICKS_PER_SECOND).stalled_ticks;
    printf("%d ms each way, %.0f%% lost, %s: %d of %d ticks stalled\n", line.delay_ms + 2,
           100 * (double)line.loss, line.udp ? "UDP" : "TCP", stalled, seconds * TICKS_PER_SECOND);
    lan_close(lan);
    return (float)stalled / (float)(seconds * TICKS_PER_SECOND);
}

TEST(loss_that_stalls_tcp_alone_hardly_stalls_with_copies)
{
    assert_true(stalled_share(far_line(0.02f, false), 15) > 0.05f);
    assert_true(stalled_share(far_line(0.02f, true), 30) < 0.01f);
    assert_true(stalled_share(far_line(0.05f, true), 30) < 0.03f);
    Line twice_as_far = far_line(0.05f, true);
    twice_as_far.delay_ms += ROUND_TRIP_MS / 2;
    assert_true(stalled_share(twice_as_far, 20) < 0.03f);
}

TEST(eight_restless_seats_fit_in_the_traffic_allowed)
{
    const int seconds = 6;
    Station *client = NULL;
    Lan *lan = match_over(far_line(0.05f, true), 4, 4, &client);
    const NetStats net = thrash(lan, client, seconds * TICKS_PER_SECOND);
    printf("%lld bytes a second in, %lld out\n", net.bytes_received / seconds,
           net.bytes_sent / seconds);
    assert_in_range(net.bytes_received / seconds, 1, MOST_BYTES_A_SECOND);
    assert_in_range(net.bytes_sent / seconds, 1, MOST_BYTES_A_SECOND);
    lan_close(lan);
}

TEST(a_seat_shows_the_ping_to_the_millisecond_and_the_loss)
{
    const Line lines[] = {{.delay_ms = 1, .udp = true},
                          {.delay_ms = 21, .udp = true, .loss = 0.1f, .doubling = 0.5f}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Station *client = NULL;
        Lan *lan = match_over(lines[i], 1, 0, &client);
        lan_run(lan, SECONDS(10));
        assert_false(seat_of(client)->tcp_only);
        assert_near((float)seat_of(client)->ping_ms, (float)(2 * lines[i].delay_ms), 1);
        assert_near((float)seat_of(client)->loss_percent, 100 * lines[i].loss, 40 * lines[i].loss);
        lan_close(lan);
    }
}

TEST(play_goes_on_when_datagrams_stop_either_way_and_they_are_taken_up_again)
{
    for (int blocked = 1; blocked <= 3; blocked++) {
        Station *client = NULL;
        Lan *lan = match_over(far_line(0, true), 1, 1, &client);
        cable_block_datagrams(client->link, blocked & 1);
        cable_block_datagrams(client->host_link, blocked & 2);
        assert_in_range(thrash(lan, client, SECONDS(4)).stalled_ticks, 0, 2);
        assert_true(seat_of(client)->tcp_only);
        cable_block_datagrams(client->link, false);
        cable_block_datagrams(client->host_link, false);
        assert_int_equal(thrash(lan, client, SECONDS(3)).stalled_ticks, 0);
        assert_true(!seat_of(client)->tcp_only && seat_of(client)->loss_percent == 0);
        lan_close(lan);
    }
}

static void send_datagram(Link *link, const Datagram *datagram)
{
    Bytes bytes = {0};
    datagram_encode(datagram, &bytes);
    link->datagrams->send(link->datagrams, bytes.data, bytes.size);
    bytes_free(&bytes);
}

TEST(a_datagram_without_the_token_changes_nothing_and_gets_no_answer)
{
    const double now_ms = 0;
    Link *ends[2];
    cable_lay((Line){.udp = true}, 1, &now_ms, ends);
    NetStats stats = {0};
    Stream host = {.stats = &stats};
    uint8_t byte = 0;
    stream_use_datagrams(&host, ends[0], 77, true);
    for (uint64_t token = 70; token <= 77; token++) {
        assert_true(stats.bytes_received == 0 && cable_datagrams_sent(ends[0]) == 0);
        send_datagram(ends[1], &(Datagram){token, .size = 1, .bytes = (const uint8_t *)"x"});
        assert_int_equal(stream_receive(&host, ends[0], &byte, 1), token == 77);
        assert_true(stream_send(&host, ends[0], NULL, 0));
    }
    assert_true(byte == 'x' && cable_datagrams_sent(ends[0]) == 1);
    ends[0]->close(ends[0]);
    ends[1]->close(ends[1]);
}

static uint8_t byte_at(int64_t offset)
{
    return (uint8_t)((uint32_t)offset * 2654435761U >> 24);
}

/* Mostly a tick's worth, and sometimes nothing or a piece of a level. */
static void send_some(Stream *stream, Link *link, Rng *rng)
{
    uint8_t bytes[3 * LARGEST_COPY];
    const int size = rng_below(rng, rng_chance(rng, 0.03f) ? COUNT_OF(bytes) : 50);
    for (int i = 0; i < size; i++) {
        bytes[i] = byte_at(stream->sent + i);
    }
    assert_true(stream_send(stream, link, bytes, stream->sent < STREAM_SIZE ? size : 0));
}

static void read_some(Stream *stream, Link *link, Rng *rng, int64_t *read)
{
    uint8_t bytes[500];
    for (int count = 1; count > 0 && rng_chance(rng, 0.9f);) {
        count = stream_receive(stream, link, bytes, 1 + rng_below(rng, COUNT_OF(bytes)));
        for (int i = 0; i < count; i++) {
            assert_true(bytes[i] == byte_at((*read)++));
        }
    }
}

TEST(every_byte_is_read_once_and_in_order_whatever_becomes_of_the_datagrams)
{
    for (int seed = 0; seed < 6; seed++) {
        const Line line = {10 * seed, 25 * seed, .udp = true, .loss = 0.08f * (float)seed,
                           .doubling = 0.3f};
        Rng rng = rng_seeded((uint64_t)seed);
        double now_ms = 0;
        NetStats stats = {0};
        Stream streams[2] = {{.stats = &stats}, {.stats = &stats}};
        int64_t read[2] = {0};
        Link *ends[2];
        cable_lay(line, (uint64_t)seed, &now_ms, ends);
        for (int turn = 0; turn < SECONDS(120); turn++) {
            const int side = turn % 2;
            now_ms += 8;
            stream_use_datagrams(&streams[side], ends[side], 5, side == 0);
            read_some(&streams[side], ends[side], &rng, &read[side]);
            send_some(&streams[side], ends[side], &rng);
        }
        for (int side = 0; side < 2; side++) {
            assert_true(read[side] >= STREAM_SIZE && read[side] == streams[1 - side].sent);
            ends[side]->close(ends[side]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loss_that_stalls_tcp_alone_hardly_stalls_with_copies),
        cmocka_unit_test(eight_restless_seats_fit_in_the_traffic_allowed),
        cmocka_unit_test(a_seat_shows_the_ping_to_the_millisecond_and_the_loss),
        cmocka_unit_test(play_goes_on_when_datagrams_stop_either_way_and_they_are_taken_up_again),
        cmocka_unit_test(a_datagram_without_the_token_changes_nothing_and_gets_no_answer),
        cmocka_unit_test(every_byte_is_read_once_and_in_order_whatever_becomes_of_the_datagrams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
