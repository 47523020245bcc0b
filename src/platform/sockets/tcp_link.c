#include "platform/sockets/tcp_link.h"

#include <stdatomic.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "platform/sockets/tcp.h"
#include "platform/sockets/udp.h"

enum {
    MAX_QUEUED = 1024 * 1024,
    MAX_LINKS = 256, /* SDL_net polls with select(), which aborts on a descriptor past 1023 */
    LINGER_MS = 2000,
    FLUSH_POLL_MS = 2,
};

/* SDL_net's send blocks, so each link has a thread for it from its first send. Once the link is
 * closed that thread owns everything, and frees it whenever the send returns. */
typedef struct {
    Link link;
    TCPsocket socket;
    SDLNet_SocketSet readable;
    bool lingers, has_writer;
    SDL_mutex *lock; /* of the rest */
    SDL_cond *changed;
    Bytes queue;
    int sending; /* bytes taken from the queue */
    bool broken, closed;
} TcpLink;

static atomic_int link_count;
static atomic_int closing_count;

static void destroy(TcpLink *tcp)
{
    SDLNet_FreeSocketSet(tcp->readable);
    SDLNet_TCP_Close(tcp->socket);
    SDL_DestroyCond(tcp->changed);
    SDL_DestroyMutex(tcp->lock);
    bytes_free(&tcp->queue);
    free(tcp);
    link_count--;
}

static int receive_within(TcpLink *tcp, uint8_t *buffer, int size, Uint32 milliseconds)
{
    if (SDLNet_CheckSockets(tcp->readable, milliseconds) <= 0) {
        return 0;
    }
    const int count = SDLNet_TCP_Recv(tcp->socket, buffer, size);
    return count > 0 ? count : LINK_CLOSED;
}

static void linger(TcpLink *tcp)
{
    const Uint64 deadline = SDL_GetTicks64() + LINGER_MS;
    uint8_t ignored[4096];
    for (Uint64 now = SDL_GetTicks64(); now < deadline; now = SDL_GetTicks64()) {
        if (receive_within(tcp, ignored, sizeof ignored, (Uint32)(deadline - now)) == LINK_CLOSED) {
            return;
        }
    }
}

/* Waits for something to send. It is empty once the link is closed and nothing is left. */
static Bytes take_queue(TcpLink *tcp, bool broken)
{
    SDL_LockMutex(tcp->lock);
    tcp->sending = 0;
    tcp->broken = broken;
    while (tcp->queue.size == 0 && !tcp->closed) {
        SDL_CondWait(tcp->changed, tcp->lock);
    }
    const Bytes taken = tcp->queue;
    tcp->queue = (Bytes){0};
    tcp->sending = taken.size;
    SDL_UnlockMutex(tcp->lock);
    return taken;
}

static int write_until_closed(void *data)
{
    TcpLink *tcp = data;
    bool broken = false;
    for (Bytes bytes = take_queue(tcp, broken); bytes.size > 0; bytes = take_queue(tcp, broken)) {
        broken = broken || SDLNet_TCP_Send(tcp->socket, bytes.data, bytes.size) < bytes.size;
        bytes_free(&bytes);
    }
    if (tcp->lingers && !broken) {
        linger(tcp);
    }
    destroy(tcp);
    closing_count--;
    return 0;
}

static int link_receive(Link *link, uint8_t *buffer, int size)
{
    return receive_within((TcpLink *)link, buffer, size, 0);
}

static bool link_send(Link *link, const uint8_t *bytes, size_t size)
{
    TcpLink *tcp = (TcpLink *)link;
    if (!tcp->has_writer) {
        SDL_Thread *writer = SDL_CreateThread(write_until_closed, "tcp writer", tcp);
        tcp->has_writer = writer != NULL;
        SDL_DetachThread(writer);
    }
    SDL_LockMutex(tcp->lock);
    const bool fits = size <= (size_t)(MAX_QUEUED - tcp->queue.size - tcp->sending);
    const bool queued = tcp->has_writer && !tcp->broken && fits;
    if (queued) {
        bytes_append(&tcp->queue, bytes, (int)size);
        SDL_CondSignal(tcp->changed);
    }
    SDL_UnlockMutex(tcp->lock);
    return queued;
}

static size_t link_backlog(Link *link)
{
    TcpLink *tcp = (TcpLink *)link;
    SDL_LockMutex(tcp->lock);
    const int backlog = tcp->queue.size + tcp->sending;
    SDL_UnlockMutex(tcp->lock);
    return (size_t)backlog;
}

static void link_close(Link *link)
{
    TcpLink *tcp = (TcpLink *)link;
    udp_link_close(link->datagrams);
    if (!tcp->has_writer) {
        destroy(tcp);
        return;
    }
    closing_count++;
    SDL_LockMutex(tcp->lock);
    tcp->closed = true;
    SDL_CondSignal(tcp->changed);
    SDL_UnlockMutex(tcp->lock);
}

Link *tcp_link_create(TCPsocket socket, bool lingers)
{
    TcpLink *tcp = NEW_ARRAY(TcpLink, 1);
    *tcp = (TcpLink){
        .link = {link_receive, link_send, link_backlog, .close = link_close},
        .socket = socket,
        .readable = SDLNet_AllocSocketSet(1),
        .lingers = lingers,
        .lock = SDL_CreateMutex(),
        .changed = SDL_CreateCond(),
    };
    if (++link_count > MAX_LINKS || !tcp->readable || !tcp->lock || !tcp->changed) {
        destroy(tcp);
        return NULL;
    }
    SDLNet_TCP_AddSocket(tcp->readable, socket);
    const IpText peer = ip_text(sockets_ip(*SDLNet_TCP_GetPeerAddress(socket)));
    SDL_strlcpy(tcp->link.peer, peer.text, sizeof tcp->link.peer);
    return &tcp->link;
}

void tcp_flush(void)
{
    const Uint64 deadline = SDL_GetTicks64() + LINGER_MS;
    while (closing_count > 0 && SDL_GetTicks64() < deadline) {
        SDL_Delay(FLUSH_POLL_MS);
    }
}
