#include "platform/sockets/tcp.h"

#include <errno.h>
#include <string.h>

#include "base/memory.h"
#include "platform/sockets/network.h"
#include "platform/sockets/tcp_link.h"
#include "platform/sockets/udp.h"

/* So that a flood of connections cannot hold up a tick. */
enum {
    MOST_ACCEPTED_IN_A_ROW = 16
};

struct Listener {
    TCPsocket socket;
    UdpPort *udp; /* NULL if that port is taken, and TCP then plays alone */
    int accepted_in_a_row;
};

Listener *listener_open(int port, Error *error)
{
    sockets_start();
    IPaddress everywhere = sockets_address(INADDR_ANY, port);
    TCPsocket socket = SDLNet_TCP_Open(&everywhere);
    if (!socket) {
        if (network_last_fault(INADDR_ANY, port) == FAULT_PORT_IN_USE) {
            error_set(error, (Origin){0}, "Port %d is in use, perhaps by another game", port);
        } else {
            error_set(error, (Origin){0}, "Cannot host on port %d: %s", port, strerror(errno));
        }
        return NULL;
    }
    Listener *listener = NEW_ARRAY(Listener, 1);
    listener->socket = socket;
    listener->udp = port == DISCOVERY_PORT ? NULL : udp_port_open(port);
    return listener;
}

Link *listener_accept(Listener *listener)
{
    TCPsocket socket = listener->accepted_in_a_row < MOST_ACCEPTED_IN_A_ROW
                           ? SDLNet_TCP_Accept(listener->socket)
                           : NULL;
    Link *link = socket ? tcp_link_create(socket, true) : NULL;
    if (link) {
        link->datagrams =
            udp_link_to_guest(listener->udp, sockets_ip(*SDLNet_TCP_GetPeerAddress(socket)));
    }
    listener->accepted_in_a_row = link ? listener->accepted_in_a_row + 1 : 0;
    return link;
}

void listener_close(Listener *listener)
{
    if (listener) {
        SDLNet_TCP_Close(listener->socket);
        udp_port_close(listener->udp);
        free(listener);
    }
}
