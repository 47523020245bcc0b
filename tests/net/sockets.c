/* Run by test_sockets.sh, on a network where this machine is 192.0.2.1/24 and nobody else is. It
 * also has an interface that is switched off, and one that is unplugged. */
#include <SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/scalar.h"
#include "platform/sockets/discovery.h"
#include "platform/sockets/sockets.h"
#include "platform/sockets/tcp.h"
#include "support/check.h"

enum {
    PORT = 4000,
    PATIENCE_MS = 20000,
};

static const Ip OWN_IP = 0xc0000201;

static Error error;
static Uint64 deadline;

static int start_the_clock(void **state __attribute__((unused)))
{
    deadline = SDL_GetTicks64() + PATIENCE_MS;
    return 0;
}

static void wait_a_moment(void)
{
    assert_true(SDL_GetTicks64() < deadline);
    SDL_Delay(1);
}

/* NULL, with `error` set, if it fails. */
static Link *dial_up(const char *address)
{
    Link *link = NULL;
    Dial *dial = dial_start(address, PORT);
    while (dial_poll(dial, &link, &error) == DIAL_WAITING) {
        wait_a_moment();
    }
    dial_close(dial);
    return link;
}

static void connect_pair(Link **host, Link **client)
{
    Listener *listener = listener_open(PORT, &error);
    assert_non_null(listener);
    assert_null(listener_accept(listener));
    *client = dial_up("127.0.0.1");
    assert_non_null(*client);
    while (!(*host = listener_accept(listener))) {
        wait_a_moment();
    }
    listener_close(listener);
}

/* Sends numbered bytes until the link takes no more, and returns how many. */
static int fill(Link *link)
{
    uint8_t block[16 * 256];
    for (int i = 0; i < COUNT_OF(block); i++) {
        block[i] = (uint8_t)i;
    }
    int sent = 0;
    while (link->send(link, block, sizeof block)) {
        sent += COUNT_OF(block);
    }
    return sent;
}

TEST(all_that_is_queued_arrives_in_order_after_a_close)
{
    Link *host = NULL;
    Link *client = NULL;
    connect_pair(&host, &client);
    const int sent = fill(host);
    assert_in_range(host->backlog(host), 0, 1024 * 1024);
    host->close(host);

    uint8_t bytes[10000] = {0};
    int received = 0;
    while (received < sent) {
        /* Unread bytes would make a plain close reset the connection. */
        client->send(client, bytes, 1);
        const int count = client->receive(client, bytes, sizeof bytes);
        assert_true(count != LINK_CLOSED);
        for (int i = 0; i < count; i++) {
            assert_true(bytes[i] == (uint8_t)received++);
        }
        wait_a_moment();
    }
    client->close(client);
    tcp_flush();
}

TEST(a_peer_that_closes_is_noticed_and_sending_to_it_is_harmless)
{
    Link *host = NULL;
    Link *client = NULL;
    connect_pair(&host, &client);
    uint8_t byte = 0;
    assert_int_equal(host->receive(host, &byte, 1), 0);
    client->close(client);
    while (host->receive(host, &byte, 1) != LINK_CLOSED || host->send(host, &byte, 1)) {
        wait_a_moment();
    }
    host->close(host);
}

TEST(each_failure_to_connect_has_its_own_message)
{
    static const char *const CASES[][2] = {
        {"127.0.0.1:4001", "refused the connection: no game is on port 4001"},
        {"198.51.100.1", "Cannot reach 198.51.100.1"},
        {"nobody.invalid", "No machine is known by the name nobody.invalid"},
        {"192.0.2", "is not an address"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(dial_up(CASES[i][0]));
        assert_contains(error.text, CASES[i][1]);
    }
    Listener *listener = listener_open(PORT, &error);
    assert_null(listener_open(PORT, &error));
    assert_contains(error.text, "Port 4000 is in use");
    listener_close(listener);
}

TEST(a_dial_that_hangs_is_cancelled_at_once)
{
    Link *link = NULL;
    const Uint64 start = SDL_GetTicks64();
    Dial *dial = dial_start("192.0.2.9", PORT);
    SDL_Delay(50);
    assert_int_equal(dial_poll(dial, &link, &error), DIAL_WAITING);
    dial_close(dial);
    assert_true(SDL_GetTicks64() - start < 2000);
}

TEST(this_machine_knows_its_address)
{
    IpText addresses[MAX_OWN_ADDRESSES];
    assert_int_equal(address_list_own(addresses), 1);
    assert_string_equal(addresses[0].text, "192.0.2.1");
}

TEST(a_second_beacon_waits_for_the_port_and_each_game_is_listed_once)
{
    const Advert advert = {3, 4, PORT, 5, 8, true, "Ann", "Ca\033ves"};
    Beacon *first = beacon_open();
    Beacon *second = beacon_open();
    beacon_close(first);

    FoundGame games[MAX_FOUND_GAMES];
    Browser *browser = browser_open();
    while (browser_poll(browser, games) == 0) {
        beacon_answer(second, &advert);
        wait_a_moment();
    }
    const Advert *found = &games[0].advert;
    assert_string_equal(games[0].address, "127.0.0.1:4000");
    assert_string_equal(found->zone, "Ca?ves");
    assert_true(found->protocol_version == 3 && found->simulation_version == 4 &&
                found->seats_taken == 5 && found->seat_count == 8 && found->needs_code);
    beacon_close(second);
    for (int count = 1; count > 0; count = browser_poll(browser, games)) {
        assert_int_equal(count, 1);
        wait_a_moment();
    }
    browser_close(browser);
}

TEST(every_host_on_a_machine_is_listed_until_it_closes)
{
    Beacon *beacons[] = {beacon_open(), beacon_open(), beacon_open()};
    FoundGame games[MAX_FOUND_GAMES];
    Browser *browser = browser_open();
    for (int open = COUNT_OF(beacons); open >= 2; beacon_close(beacons[--open])) {
        while (browser_poll(browser, games) != open) {
            for (int i = 0; i < open; i++) {
                beacon_answer(beacons[i], &(Advert){.port = PORT + i});
            }
            wait_a_moment();
        }
        assert_string_equal(games[0].address, "127.0.0.1:4000");
        assert_string_equal(games[1].address, "127.0.0.1:4001");
    }
    beacon_close(beacons[0]);
    browser_close(browser);
}

/* Returns the byte that follows its token. */
static uint8_t await_datagram(Link *link)
{
    uint8_t bytes[LARGEST_DATAGRAM];
    uint32_t arrived_ms = 0;
    while (link->datagrams->receive(link->datagrams, bytes, &arrived_ms) == 0) {
        wait_a_moment();
    }
    return bytes[sizeof(uint64_t)];
}

/* Loopback keeps datagrams in order, so one that was let through would be the first to come. */
TEST(datagrams_go_only_to_and_from_an_address_that_has_the_token)
{
    Link *host = NULL;
    Link *client = NULL;
    connect_pair(&host, &client);
    assert_true(host->datagrams->secret != client->datagrams->secret);
    host->datagrams->set_token(host->datagrams, 5);
    client->datagrams->set_token(client->datagrams, 5);
    uint8_t right[] = {0, 0, 0, 0, 0, 0, 0, 5, 'a'};
    uint8_t wrong[] = {0, 0, 0, 0, 0, 0, 0, 6, 'x'};
    UDPsocket stranger = SDLNet_UDP_Open(0);
    sockets_send_datagram(stranger, sockets_address(INADDR_LOOPBACK, PORT), wrong, sizeof wrong);
    sockets_send_datagram(stranger, sockets_address(INADDR_LOOPBACK, PORT), right, 7);
    /* This one comes from another address than the link's. */
    sockets_send_datagram(stranger, sockets_address(OWN_IP, PORT), right, sizeof right);
    host->datagrams->send(host->datagrams, right, sizeof right);

    right[sizeof(uint64_t)] = 'b';
    client->datagrams->send(client->datagrams, right, sizeof right);
    assert_int_equal(await_datagram(host), 'b');
    host->datagrams->send(host->datagrams, right, sizeof right);
    assert_int_equal(await_datagram(client), 'b');
    assert_int_equal(SDLNet_UDP_Recv(stranger, &(UDPpacket){.data = wrong, .maxlen = 1}), 0);
    SDLNet_UDP_Close(stranger);
    client->close(client);
    host->close(host);
}

int main(void)
{
    if (!getenv("VERSUS_PRIVATE_NETWORK")) {
        fputs("run this through test_sockets.sh\n", stderr);
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(datagrams_go_only_to_and_from_an_address_that_has_the_token,
                               start_the_clock),
        cmocka_unit_test_setup(every_host_on_a_machine_is_listed_until_it_closes, start_the_clock),
        cmocka_unit_test_setup(all_that_is_queued_arrives_in_order_after_a_close, start_the_clock),
        cmocka_unit_test_setup(a_peer_that_closes_is_noticed_and_sending_to_it_is_harmless,
                               start_the_clock),
        cmocka_unit_test_setup(each_failure_to_connect_has_its_own_message, start_the_clock),
        cmocka_unit_test(a_dial_that_hangs_is_cancelled_at_once),
        cmocka_unit_test(this_machine_knows_its_address),
        cmocka_unit_test_setup(a_second_beacon_waits_for_the_port_and_each_game_is_listed_once,
                               start_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
