#include "platform/sockets/udp.h"

#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"
#include "base/wire.h"
#include "platform/process.h"

enum {
    QUEUE_SIZE = 64,
    READ_WAIT_MS = 20,   /* how soon the reader notices that the port is closing */
    CLOSE_WAIT_MS = 200, /* for a numbered port to come free */
};

typedef struct {
    IPaddress address;
    uint32_t arrived_ms;
    int size;
    uint8_t bytes[LARGEST_DATAGRAM];
} Packet;

typedef struct {
    Packet packets[QUEUE_SIZE];
    int first, count;
} Queue;

typedef struct UdpLink {
    DatagramLink link;
    UdpPort *port;
    bool to_guest;
    /* The port's lock guards the rest. */
    struct UdpLink *next;
    bool has_token;
    uint64_t token;
    IPaddress peer; /* a guest's port is 0 until it has sent the token */
    Queue inbox;
} UdpLink;

/* One thread reads, so that each arrival is timed when it happens, and another writes, since
 * SDL_net's send can block. The last of the owners frees it. */
struct UdpPort {
    UDPsocket socket;
    SDLNet_SocketSet readable;
    bool is_numbered;
    atomic_int users;  /* its opener and its links */
    atomic_int owners; /* each thread, and the users as one */
    SDL_mutex *lock;   /* of the rest */
    SDL_cond *changed;
    UdpLink *links;
    Queue outbox;
};

/* A full queue loses its oldest. */
static void queue_put(Queue *queue, const Packet *packet)
{
    queue->packets[(queue->first + queue->count) % QUEUE_SIZE] = *packet;
    if (queue->count == QUEUE_SIZE) {
        queue->first = (queue->first + 1) % QUEUE_SIZE;
    } else {
        queue->count++;
    }
}

static bool queue_take(Queue *queue, Packet *packet)
{
    if (queue->count == 0) {
        return false;
    }
    *packet = queue->packets[queue->first];
    queue->first = (queue->first + 1) % QUEUE_SIZE;
    queue->count--;
    return true;
}

static void disown(UdpPort *port)
{
    if (--port->owners == 0) {
        SDLNet_FreeSocketSet(port->readable);
        SDLNet_UDP_Close(port->socket);
        SDL_DestroyCond(port->changed);
        SDL_DestroyMutex(port->lock);
        free(port);
    }
}

/* A guest's must come from the address of its TCP, so that it cannot aim the host at another. */
static void deliver(UdpPort *port, const Packet *packet)
{
    uint64_t token = 0;
    Wire wire = wire_reader(packet->bytes, packet->size);
    wire_u64(&wire, &token);
    SDL_LockMutex(port->lock);
    for (UdpLink *udp = port->links; udp && !wire.failed; udp = udp->next) {
        if (udp->has_token && udp->token == token &&
            (!udp->to_guest || udp->peer.host == packet->address.host)) {
            udp->peer = udp->to_guest ? packet->address : udp->peer;
            queue_put(&udp->inbox, packet);
        }
    }
    SDL_UnlockMutex(port->lock);
}

static int read_until_closed(void *data)
{
    UdpPort *port = data;
    while (port->users > 0) {
        Packet packet = {0};
        UDPpacket udp = {.data = packet.bytes, .maxlen = LARGEST_DATAGRAM};
        if (SDLNet_CheckSockets(port->readable, READ_WAIT_MS) > 0 &&
            SDLNet_UDP_Recv(port->socket, &udp) > 0) {
            packet.address = udp.address;
            packet.arrived_ms = SDL_GetTicks();
            packet.size = udp.len;
            deliver(port, &packet);
        }
    }
    disown(port);
    return 0;
}

/* False once the port is closing. */
static bool await_packet(UdpPort *port, Packet *packet)
{
    SDL_LockMutex(port->lock);
    while (port->outbox.count == 0 && port->users > 0) {
        SDL_CondWait(port->changed, port->lock);
    }
    const bool taken = queue_take(&port->outbox, packet);
    SDL_UnlockMutex(port->lock);
    return taken;
}

static int write_until_closed(void *data)
{
    UdpPort *port = data;
    for (Packet packet; await_packet(port, &packet);) {
        sockets_send_datagram(port->socket, packet.address, packet.bytes, packet.size);
    }
    disown(port);
    return 0;
}

static bool start_thread(UdpPort *port, SDL_ThreadFunction run, const char *name)
{
    port->owners++;
    SDL_Thread *thread = SDL_CreateThread(run, name, port);
    port->owners -= thread == NULL;
    SDL_DetachThread(thread);
    return thread != NULL;
}

UdpPort *udp_port_open(int port_number)
{
    UdpPort *port = NEW_ARRAY(UdpPort, 1);
    port->socket = SDLNet_UDP_Open((Uint16)port_number);
    port->readable = SDLNet_AllocSocketSet(1);
    port->is_numbered = port_number != 0;
    port->users = port->owners = 1;
    port->lock = SDL_CreateMutex();
    port->changed = SDL_CreateCond();
    if (port->socket && port->readable && port->lock && port->changed &&
        SDLNet_UDP_AddSocket(port->readable, port->socket) > 0 &&
        start_thread(port, read_until_closed, "udp reader") &&
        start_thread(port, write_until_closed, "udp writer")) {
        return port;
    }
    udp_port_close(port);
    return NULL;
}

void udp_port_close(UdpPort *port)
{
    if (!port || --port->users > 0) {
        return;
    }
    SDL_LockMutex(port->lock);
    SDL_CondSignal(port->changed);
    SDL_UnlockMutex(port->lock);
    /* So that hosting again straight away gets the port. */
    const Uint64 deadline = SDL_GetTicks64() + CLOSE_WAIT_MS;
    while (port->is_numbered && port->owners > 1 && SDL_GetTicks64() < deadline) {
        SDL_Delay(1);
    }
    disown(port);
}

static void link_set_token(DatagramLink *link, uint64_t token)
{
    UdpLink *udp = (UdpLink *)link;
    SDL_LockMutex(udp->port->lock);
    udp->has_token = true;
    udp->token = token;
    SDL_UnlockMutex(udp->port->lock);
}

static int link_receive(DatagramLink *link, uint8_t buffer[LARGEST_DATAGRAM], uint32_t *arrived_ms)
{
    UdpLink *udp = (UdpLink *)link;
    Packet packet;
    SDL_LockMutex(udp->port->lock);
    const bool taken = queue_take(&udp->inbox, &packet);
    SDL_UnlockMutex(udp->port->lock);
    if (!taken) {
        return 0;
    }
    memcpy(buffer, packet.bytes, (size_t)packet.size);
    *arrived_ms = packet.arrived_ms;
    return packet.size;
}

static void link_send(DatagramLink *link, const uint8_t *bytes, int size)
{
    UdpLink *udp = (UdpLink *)link;
    Packet packet = {.size = size};
    memcpy(packet.bytes, bytes, (size_t)size);
    SDL_LockMutex(udp->port->lock);
    packet.address = udp->peer;
    if (packet.address.port != 0) {
        queue_put(&udp->port->outbox, &packet);
        SDL_CondSignal(udp->port->changed);
    }
    SDL_UnlockMutex(udp->port->lock);
}

static uint32_t link_now_ms(DatagramLink *link)
{
    (void)link;
    return SDL_GetTicks();
}

static DatagramLink *add_link(UdpPort *port, IPaddress peer, bool to_guest)
{
    uint64_t secret = 0;
    if (!port || !process_random(&secret)) {
        return NULL;
    }
    UdpLink *udp = NEW_ARRAY(UdpLink, 1);
    udp->link = (DatagramLink){link_set_token, link_receive, link_send, link_now_ms, secret};
    udp->port = port;
    udp->to_guest = to_guest;
    udp->peer = peer;
    port->users++;
    SDL_LockMutex(port->lock);
    udp->next = port->links;
    port->links = udp;
    SDL_UnlockMutex(port->lock);
    return &udp->link;
}

DatagramLink *udp_link_to_guest(UdpPort *port, Ip ip)
{
    return add_link(port, sockets_address(ip, 0), true);
}

DatagramLink *udp_link_to_host(IPaddress host)
{
    UdpPort *port = udp_port_open(0);
    DatagramLink *link = add_link(port, host, false);
    udp_port_close(port);
    return link;
}

void udp_link_close(DatagramLink *link)
{
    UdpLink *udp = (UdpLink *)link;
    if (!udp) {
        return;
    }
    UdpPort *port = udp->port;
    SDL_LockMutex(port->lock);
    UdpLink **place = &port->links;
    while (*place != udp) {
        place = &(*place)->next;
    }
    *place = udp->next;
    SDL_UnlockMutex(port->lock);
    free(udp);
    udp_port_close(port);
}
