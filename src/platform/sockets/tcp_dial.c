#include "platform/sockets/tcp.h"

#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"
#include "platform/sockets/network.h"
#include "platform/sockets/tcp_link.h"
#include "platform/sockets/udp.h"

enum {
    PATIENCE_MS = 12000 /* longer than a resolver takes to give up */
};

/* Resolving and connecting block, and cannot be interrupted, so they run on a thread that a
 * cancelled dial leaves behind. The last of the two owners frees it. */
struct Dial {
    Address address;
    Uint64 deadline;
    atomic_int owners;
    atomic_bool done; /* from then on the thread leaves the rest alone */
    TCPsocket socket;
    bool refused;
    Error error;
};

/* SDL_net's resolver is not safe with an abandoned dial still at work on another thread. */
static bool resolve(const char *host, Ip *ip)
{
    const struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(host, NULL, &wanted, &found) != 0) {
        return false;
    }
    struct sockaddr_in first;
    memcpy(&first, found->ai_addr, sizeof first);
    freeaddrinfo(found);
    *ip = ntohl(first.sin_addr.s_addr);
    /* Given either of these, SDL_net would listen. */
    return *ip != INADDR_ANY && *ip != INADDR_NONE;
}

static void report_unreachable(const Address *address, Error *error)
{
    error_set(error, (Origin){0},
              "Cannot reach %s: check the address, the network and any firewall", address->host);
}

static void connect_to_host(Dial *dial)
{
    const Address *address = &dial->address;
    Ip ip = 0;
    if (!resolve(address->host, &ip)) {
        error_set(&dial->error, (Origin){0}, "No machine is known by the name %s", address->host);
        return;
    }
    IPaddress target = sockets_address(ip, address->port);
    dial->socket = SDLNet_TCP_Open(&target);
    dial->refused = !dial->socket && network_last_fault(ip, address->port) == FAULT_REFUSED;
    if (dial->refused) {
        error_set(&dial->error, (Origin){0}, "%s refused the connection: no game is on port %d",
                  address->host, address->port);
    } else if (!dial->socket) {
        report_unreachable(address, &dial->error);
    }
}

static int run(void *data)
{
    Dial *dial = data;
    connect_to_host(dial);
    dial->done = true;
    dial_close(dial);
    return 0;
}

Dial *dial_start(const char *text, int default_port)
{
    sockets_start();
    Dial *dial = NEW_ARRAY(Dial, 1);
    dial->deadline = SDL_GetTicks64() + PATIENCE_MS;
    dial->owners = 2;
    if (address_parse(&dial->address, text, default_port, &dial->error)) {
        SDL_Thread *thread = SDL_CreateThread(run, "tcp dial", dial);
        if (thread) {
            SDL_DetachThread(thread);
            return dial;
        }
        error_set(&dial->error, (Origin){0}, "Cannot connect: %s", SDL_GetError());
    }
    dial->owners = 1;
    dial->done = true;
    return dial;
}

DialState dial_poll(Dial *dial, Link **link, Error *error)
{
    if (!dial->done) {
        if (SDL_GetTicks64() < dial->deadline) {
            return DIAL_WAITING;
        }
        report_unreachable(&dial->address, error);
        return DIAL_FAILED;
    }
    if (!dial->socket) {
        *error = dial->error;
        return dial->refused ? DIAL_REFUSED : DIAL_FAILED;
    }
    *link = tcp_link_create(dial->socket, false);
    if (*link) {
        (*link)->datagrams = udp_link_to_host(*SDLNet_TCP_GetPeerAddress(dial->socket));
    } else {
        error_set(error, (Origin){0}, "Cannot connect: too many connections are open");
    }
    dial->socket = NULL;
    return *link ? DIAL_CONNECTED : DIAL_FAILED;
}

void dial_close(Dial *dial)
{
    if (dial && --dial->owners == 0) {
        SDLNet_TCP_Close(dial->socket);
        free(dial);
    }
}
