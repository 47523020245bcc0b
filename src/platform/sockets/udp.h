/* The UDP that goes with TCP links. A host's links share one port, and are told apart by their
 * tokens. Nothing here waits on the network. */
#pragma once

#include "base/link.h"
#include "platform/sockets/sockets.h"

typedef struct UdpPort UdpPort;

/* 0 is any port. NULL if it cannot be had. */
UdpPort *udp_port_open(int port);

/* Takes NULL. The port stays open until its links are closed too. */
void udp_port_close(UdpPort *port);

/* To a guest at `ip`, and to whichever of its ports last sent the token; until then, to nowhere.
 * NULL for a NULL port. */
DatagramLink *udp_link_to_guest(UdpPort *port, Ip ip);

/* On a port of its own. NULL if there is none to be had. */
DatagramLink *udp_link_to_host(IPaddress host);

/* Takes NULL. */
void udp_link_close(DatagramLink *link);
