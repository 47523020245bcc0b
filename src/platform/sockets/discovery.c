#include "platform/sockets/discovery.h"

#include <netinet/in.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/wire.h"
#include "platform/sockets/sockets.h"

enum {
    /* A query is padded to be larger than any answer, so a forged one amplifies nothing. */
    PACKET_SIZE = 192,
    MAGIC_SIZE = 5,
    PACKETS_A_POLL = 32,
    ASK_MS = 1000,
    FORGET_MS = 3500,
};

static const char QUERY_MAGIC[] = "VRSS?";
static const char ANSWER_MAGIC[] = "VRSS!";

struct Beacon {
    UDPsocket socket;
    Uint64 next_try;
    uint64_t id; /* so that a host that answers from several addresses is listed once */
};

typedef struct {
    FoundGame game;
    uint64_t id;
    Uint64 heard;
} Listing;

struct Browser {
    UDPsocket socket;
    Uint64 next_query;
    Listing listings[MAX_FOUND_GAMES];
    int count;
};

typedef struct {
    IPaddress from;
    int size;
    uint8_t bytes[PACKET_SIZE];
} Packet;

/* Every version starts its answer like this, and may add to the end. */
static void wire_answer(Wire *wire, uint64_t *id, Advert *advert)
{
    char magic[MAGIC_SIZE];
    memcpy(magic, ANSWER_MAGIC, MAGIC_SIZE);
    wire_raw(wire, magic, MAGIC_SIZE);
    wire_require(wire, memcmp(magic, ANSWER_MAGIC, MAGIC_SIZE) == 0);
    wire_u64(wire, id);
    wire_int(wire, &advert->protocol_version, 0, UINT16_MAX);
    wire_int(wire, &advert->simulation_version, 0, UINT16_MAX);
    wire_int(wire, &advert->port, 0, UINT16_MAX);
    wire_int(wire, &advert->seats_taken, 0, UINT8_MAX);
    wire_int(wire, &advert->seat_count, 0, UINT8_MAX);
    wire_bool(wire, &advert->needs_code);
    wire_text(wire, advert->host_name, ADVERT_TEXT_SIZE);
    wire_text(wire, advert->zone, ADVERT_TEXT_SIZE);
}

static bool receive_packet(UDPsocket socket, Packet *packet)
{
    UDPpacket udp = {.data = packet->bytes, .maxlen = PACKET_SIZE};
    if (!socket || SDLNet_UDP_Recv(socket, &udp) <= 0) {
        return false;
    }
    packet->from = udp.address;
    packet->size = udp.len;
    return true;
}

static void try_for_port(Beacon *beacon)
{
    if (!beacon->socket && SDL_GetTicks64() >= beacon->next_try) {
        beacon->socket = SDLNet_UDP_Open(DISCOVERY_PORT);
        beacon->next_try = SDL_GetTicks64() + ASK_MS;
    }
}

Beacon *beacon_open(void)
{
    sockets_start();
    Beacon *beacon = NEW_ARRAY(Beacon, 1);
    beacon->id = SDL_GetPerformanceCounter();
    try_for_port(beacon);
    return beacon;
}

void beacon_answer(Beacon *beacon, const Advert *advert)
{
    try_for_port(beacon);
    Packet query;
    for (int i = 0; i < PACKETS_A_POLL && receive_packet(beacon->socket, &query); i++) {
        if (query.size == PACKET_SIZE && memcmp(query.bytes, QUERY_MAGIC, MAGIC_SIZE) == 0) {
            Bytes answer = {0};
            Wire wire = wire_writer(&answer);
            Advert copy = *advert;
            wire_answer(&wire, &beacon->id, &copy);
            sockets_send_datagram(beacon->socket, query.from, answer.data, answer.size);
            bytes_free(&answer);
        }
    }
}

bool beacon_is_heard(const Beacon *beacon)
{
    return beacon->socket != NULL;
}

void beacon_close(Beacon *beacon)
{
    if (beacon) {
        SDLNet_UDP_Close(beacon->socket);
        free(beacon);
    }
}

Browser *browser_open(void)
{
    sockets_start();
    Browser *browser = NEW_ARRAY(Browser, 1);
    browser->socket = SDLNet_UDP_Open(0);
    return browser;
}

/* The global broadcast goes out on one interface at most, so each network is asked as well. */
static void ask(Browser *browser)
{
    Ip targets[2 + MAX_OWN_ADDRESSES] = {INADDR_LOOPBACK, INADDR_BROADCAST};
    const int count = 2 + address_list_broadcasts(targets + 2);
    uint8_t query[PACKET_SIZE] = {0};
    memcpy(query, QUERY_MAGIC, MAGIC_SIZE);
    for (int i = 0; i < count; i++) {
        sockets_send_datagram(browser->socket, sockets_address(targets[i], DISCOVERY_PORT), query,
                              sizeof query);
    }
}

static void note_answer(Browser *browser, const Packet *packet)
{
    Listing heard = {.heard = SDL_GetTicks64()};
    Wire wire = wire_reader(packet->bytes, packet->size);
    wire_answer(&wire, &heard.id, &heard.game.advert);
    int place = 0;
    while (place < browser->count && browser->listings[place].id != heard.id) {
        place++;
    }
    if (wire.failed || place == MAX_FOUND_GAMES) {
        return;
    }
    Listing *listing = &browser->listings[place];
    if (place == browser->count) {
        browser->count++;
        *listing = heard;
        snprintf(listing->game.address, ADDRESS_TEXT_SIZE, "%s:%hu",
                 ip_text(sockets_ip(packet->from)).text, (uint16_t)heard.game.advert.port);
    }
    listing->game.advert = heard.game.advert;
    listing->heard = heard.heard;
}

int browser_poll(Browser *browser, FoundGame games[MAX_FOUND_GAMES])
{
    Packet answer;
    for (int i = 0; i < PACKETS_A_POLL && receive_packet(browser->socket, &answer); i++) {
        note_answer(browser, &answer);
    }
    const Uint64 now = SDL_GetTicks64();
    if (browser->socket && now >= browser->next_query) {
        browser->next_query = now + ASK_MS;
        ask(browser);
    }
    int kept = 0;
    for (int i = 0; i < browser->count; i++) {
        if (now - browser->listings[i].heard < FORGET_MS) {
            games[kept] = browser->listings[i].game;
            browser->listings[kept++] = browser->listings[i];
        }
    }
    browser->count = kept;
    return kept;
}

void browser_close(Browser *browser)
{
    if (browser) {
        SDLNet_UDP_Close(browser->socket);
        free(browser);
    }
}
