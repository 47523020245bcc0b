/* A connected socket as a Link. */
#pragma once

#include "base/link.h"
#include "platform/sockets/sockets.h"

/* Takes over the socket. NULL, with the socket closed, if there are too many links already.
 * Closing a socket while the peer still sends resets the connection, and loses what has yet to be
 * delivered, so a link that `lingers` waits a while for the peer to close first. Closing
 * the link closes its datagrams, which the caller may set. */
Link *tcp_link_create(TCPsocket socket, bool lingers);
