#include "platform/sockets/discovery.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/wire.h"
#include "platform/sockets/sockets.h"

enum {
    /* A query is padded to be larger than all its answers, so a forged one amplifies nothing. */
    QUERY_SIZE = 1200,
    SHORTEST_QUERY = 192, /* larger than any one answer, and what the first release sends */
    MAGIC_SIZE = 5,
    PACKETS_A_POLL = 32,
    ASK_MS = 1000,
    FORGET_MS = 3500,
};

static const char QUERY_MAGIC[] = "VRSS?";
static const char ANSWER_MAGIC[] = "VRSS!";

typedef struct {
    FoundGame game;
    uint64_t id; /* so that a host that answers from several addresses is listed once */
    Uint64 heard;
} Listing;

typedef struct {
    Listing items[MAX_FOUND_GAMES];
    int count;
} Listings;

/* Only one program can have the discovery port. The other hosts on its machine send it their
 * answers, and it passes them on. */
struct Beacon {
    UDPsocket socket; /* on that port, or NULL */
    Uint64 next_try;
    uint64_t id;
    Listings housemates;
};

struct Browser {
    UDPsocket socket;
    Uint64 next_query;
    Listings listings;
};

typedef struct {
    IPaddress from;
    int size;
    uint8_t bytes[QUERY_SIZE];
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
    UDPpacket udp = {.data = packet->bytes, .maxlen = QUERY_SIZE};
    if (!socket || SDLNet_UDP_Recv(socket, &udp) <= 0) {
        return false;
    }
    packet->from = udp.address;
    packet->size = udp.len;
    return true;
}

static void note_answer(Listings *listings, const Packet *packet)
{
    Listing heard = {.heard = SDL_GetTicks64()};
    Wire wire = wire_reader(packet->bytes, packet->size);
    wire_answer(&wire, &heard.id, &heard.game.advert);
    int place = 0;
    while (place < listings->count && listings->items[place].id != heard.id) {
        place++;
    }
    if (wire.failed || place == MAX_FOUND_GAMES) {
        return;
    }
    Listing *listing = &listings->items[place];
    if (place == listings->count) {
        listings->count++;
        *listing = heard;
        snprintf(listing->game.address, ADDRESS_TEXT_SIZE, "%s:%hu",
                 ip_text(sockets_ip(packet->from)).text, (uint16_t)heard.game.advert.port);
    }
    listing->game.advert = heard.game.advert;
    listing->heard = heard.heard;
}

static void forget_the_silent(Listings *listings)
{
    const Uint64 now = SDL_GetTicks64();
    int kept = 0;
    for (int i = 0; i < listings->count; i++) {
        if (now - listings->items[i].heard < FORGET_MS) {
            listings->items[kept++] = listings->items[i];
        }
    }
    listings->count = kept;
}

/* Sends it only if it fits in `room` bytes, and returns the room that is left. */
static int send_answer(UDPsocket socket, IPaddress to, uint64_t id, Advert advert, int room)
{
    Bytes answer = {0};
    Wire wire = wire_writer(&answer);
    wire_answer(&wire, &id, &advert);
    if (answer.size <= room) {
        sockets_send_datagram(socket, to, answer.data, answer.size);
        room -= answer.size;
    }
    bytes_free(&answer);
    return room;
}

static void tell_port_holder(const Beacon *beacon, const Advert *advert)
{
    UDPsocket socket = SDLNet_UDP_Open(0);
    if (socket) {
        send_answer(socket, sockets_address(INADDR_LOOPBACK, DISCOVERY_PORT), beacon->id, *advert,
                    SHORTEST_QUERY);
        SDLNet_UDP_Close(socket);
    }
}

Beacon *beacon_open(void)
{
    sockets_start();
    Beacon *beacon = NEW_ARRAY(Beacon, 1);
    beacon->id = SDL_GetPerformanceCounter();
    beacon->socket = SDLNet_UDP_Open(DISCOVERY_PORT);
    return beacon;
}

static void answer_query(Beacon *beacon, const Advert *advert, const Packet *query)
{
    int room = send_answer(beacon->socket, query->from, beacon->id, *advert, query->size);
    for (int i = 0; i < beacon->housemates.count; i++) {
        const Listing *other = &beacon->housemates.items[i];
        room = send_answer(beacon->socket, query->from, other->id, other->game.advert, room);
    }
}

void beacon_answer(Beacon *beacon, const Advert *advert)
{
    if (!beacon->socket && SDL_GetTicks64() >= beacon->next_try) {
        beacon->next_try = SDL_GetTicks64() + ASK_MS;
        beacon->socket = SDLNet_UDP_Open(DISCOVERY_PORT);
        if (!beacon->socket) {
            tell_port_holder(beacon, advert);
        }
    }
    forget_the_silent(&beacon->housemates);
    Packet packet;
    for (int i = 0; i < PACKETS_A_POLL && receive_packet(beacon->socket, &packet); i++) {
        if (packet.size >= SHORTEST_QUERY && memcmp(packet.bytes, QUERY_MAGIC, MAGIC_SIZE) == 0) {
            answer_query(beacon, advert, &packet);
        } else if (sockets_ip(packet.from) == INADDR_LOOPBACK) {
            note_answer(&beacon->housemates, &packet);
        }
    }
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
    uint8_t query[QUERY_SIZE] = {0};
    memcpy(query, QUERY_MAGIC, MAGIC_SIZE);
    for (int i = 0; i < count; i++) {
        sockets_send_datagram(browser->socket, sockets_address(targets[i], DISCOVERY_PORT), query,
                              sizeof query);
    }
}

int browser_poll(Browser *browser, FoundGame games[MAX_FOUND_GAMES])
{
    Packet answer;
    for (int i = 0; i < PACKETS_A_POLL && receive_packet(browser->socket, &answer); i++) {
        note_answer(&browser->listings, &answer);
    }
    const Uint64 now = SDL_GetTicks64();
    if (browser->socket && now >= browser->next_query) {
        browser->next_query = now + ASK_MS;
        ask(browser);
    }
    forget_the_silent(&browser->listings);
    for (int i = 0; i < browser->listings.count; i++) {
        games[i] = browser->listings.items[i].game;
    }
    return browser->listings.count;
}

void browser_close(Browser *browser)
{
    if (browser) {
        SDLNet_UDP_Close(browser->socket);
        free(browser);
    }
}
