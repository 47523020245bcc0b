/* Where a host is: as typed, and as IPv4 numbers. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum {
    DEFAULT_GAME_PORT = 27460, /* TCP and UDP */
    DISCOVERY_PORT = 27461,    /* UDP */
    HOST_NAME_SIZE = 254,
    IP_TEXT_SIZE = 16,
    MAX_OWN_ADDRESSES = 16,
};

typedef struct {
    char host[HOST_NAME_SIZE]; /* a name, or four numbers with dots */
    int port;
} Address;

/* The first of the four numbers is in the top byte. */
typedef uint32_t Ip;

typedef struct {
    char text[IP_TEXT_SIZE];
} IpText;

/* Reads HOST[:PORT], with any spaces around it. Shorthand such as 192.168.1 and leading zeroes are
 * refused, because a resolver takes them for other addresses. */
bool address_parse(Address *address, const char *text, int default_port, Error *error);

IpText ip_text(Ip ip);

/* This machine's addresses, for others to type, and how many. An interface that is down or
 * unplugged is left out, and so is loopback unless there is no other. */
int address_list_own(IpText addresses[MAX_OWN_ADDRESSES]);

/* The broadcast address of each network that this machine is on, and how many. */
int address_list_broadcasts(Ip broadcasts[MAX_OWN_ADDRESSES]);
