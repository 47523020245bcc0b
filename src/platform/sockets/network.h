/* The system's own socket headers, and what each system does in its own way. */
#pragma once

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#endif

#include "platform/sockets/address.h"

typedef struct {
    Ip ip, mask;
} Interface;

/* Those with an IPv4 address that are up and plugged in, but for loopback. SDL_net's list has no
 * netmasks, which broadcasts need. */
int network_list_interfaces(Interface interfaces[MAX_OWN_ADDRESSES]);

typedef enum {
    FAULT_OTHER,
    FAULT_REFUSED,
    FAULT_PORT_IN_USE,
} NetworkFault;

/* Why SDLNet_TCP_Open() has just failed in this thread, to connect or, with INADDR_ANY, to listen.
 * It has one message for every cause. */
NetworkFault network_last_fault(Ip ip, int port);
