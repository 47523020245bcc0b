/* What TCP, UDP and discovery share of SDL_net. */
#pragma once

#include <SDL_net.h>

#include "platform/sockets/address.h"

/* Starts SDL_net the first time. It is never shut down: that would bring back SIGPIPE, which kills
 * the process if a writer is still at work. Call it on the main thread. */
void sockets_start(void);

IPaddress sockets_address(Ip ip, int port);
Ip sockets_ip(IPaddress address);

/* A failure is as good as a lost packet. */
void sockets_send_datagram(UDPsocket socket, IPaddress to, void *bytes, int size);
