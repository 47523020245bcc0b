/* Links over TCP, with datagrams over UDP on the same port number. Only tcp_flush() ever waits, and
 * nothing here needs setting up first. */
#pragma once

#include "base/link.h"
#include "platform/sockets/address.h"

typedef struct Listener Listener;

/* Listens on every interface. NULL if it cannot, as when the port is in use. */
Listener *listener_open(int port, Error *error);

/* The next new connection, or NULL. Call it every tick, until it gives NULL. */
Link *listener_accept(Listener *listener);

/* Takes NULL. Links that it accepted stay open. */
void listener_close(Listener *listener);

/* An attempt to connect. */
typedef struct Dial Dial;

typedef enum {
    DIAL_WAITING,
    DIAL_CONNECTED,
    DIAL_FAILED,
    DIAL_REFUSED, /* a failure too: the machine is there, and no game is */
} DialState;

/* `text` is HOST[:PORT]. Never NULL: a bad address fails at the first poll. */
Dial *dial_start(const char *text, int default_port);

/* Hands over *link once connected, or fills in `error`. After that, only close the dial. A bad
 * address, an unknown name, a refusal and a host that does not answer each have their message. */
DialState dial_poll(Dial *dial, Link **link, Error *error);

/* Cancels it, if it is still waiting. Takes NULL. */
void dial_close(Dial *dial);

/* Before the program exits: gives closed links up to two seconds to deliver their last bytes. */
void tcp_flush(void);
