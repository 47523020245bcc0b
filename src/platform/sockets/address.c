#include "platform/sockets/address.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/sockets/network.h"

#define DIGITS "0123456789"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_." DIGITS

enum {
    FIRST_MULTICAST_NETWORK = 224,
    LONGEST_PORT = 5,
};

static bool is_one_machine(Ip ip)
{
    return ip >> 24 != 0 && ip >> 24 < FIRST_MULTICAST_NETWORK;
}

/* No name has a last part that is a number, in decimal or in hexadecimal. */
static bool looks_numeric(const char *host)
{
    const char *dot = strrchr(host, '.');
    const char *last = dot ? dot + 1 : host;
    char *end = NULL;
    strtoul(last, &end, 0);
    return *end == '\0' || strspn(last, DIGITS) == strlen(last);
}

static bool is_valid_host(const char *host)
{
    struct in_addr numbers;
    if (inet_pton(AF_INET, host, &numbers) == 1) {
        return is_one_machine(ntohl(numbers.s_addr));
    }
    return isalnum((unsigned char)host[0]) && strspn(host, NAME_CHARACTERS) == strlen(host) &&
           !strstr(host, "..") && !looks_numeric(host);
}

/* With or without brackets, a port or an interface: "::1", "[fe80::1%eth0]:4000". */
static bool is_ipv6(const char *text)
{
    char numbers[INET6_ADDRSTRLEN];
    struct in6_addr address;
    text += text[0] == '[';
    snprintf(numbers, sizeof numbers, "%.*s", (int)strcspn(text, "]%/ "), text);
    if (inet_pton(AF_INET6, numbers, &address) == 1) {
        return true;
    }
    char *port = strrchr(numbers, ':');
    if (port) {
        *port = '\0';
    }
    return inet_pton(AF_INET6, numbers, &address) == 1;
}

static bool parse_port(const char *text, size_t length, int *port)
{
    if (length == 0 || length > LONGEST_PORT || strspn(text, DIGITS) != length) {
        return false;
    }
    *port = (int)strtol(text, NULL, 10);
    return *port >= 1 && *port <= UINT16_MAX;
}

bool address_parse(Address *address, const char *text, int default_port, Error *error)
{
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    const char *colon = memchr(text, ':', length);
    const size_t host_length = colon ? (size_t)(colon - text) : length;
    *address = (Address){.port = default_port};
    if (host_length < sizeof address->host) {
        memcpy(address->host, text, host_length);
    }
    if (is_ipv6(text)) {
        return FAIL(error,
                    "\"%.80s\" is an IPv6 address, and only IPv4 works: give one such as "
                    "192.168.1.20, or a name",
                    text);
    }
    if (!is_valid_host(address->host)) {
        return FAIL(error, "\"%.80s\" is not an address: give one such as 192.168.1.20, or a name",
                    text);
    }
    if (colon && !parse_port(colon + 1, length - host_length - 1, &address->port)) {
        return FAIL(error, "\"%.80s\" is not an address: the port must be from 1 to %d", text,
                    UINT16_MAX);
    }
    return true;
}

IpText ip_text(Ip ip)
{
    IpText result;
    inet_ntop(AF_INET, &(struct in_addr){.s_addr = htonl(ip)}, result.text, sizeof result.text);
    return result;
}

int address_list_own(IpText addresses[MAX_OWN_ADDRESSES])
{
    Interface interfaces[MAX_OWN_ADDRESSES];
    const int count = network_list_interfaces(interfaces);
    addresses[0] = ip_text(INADDR_LOOPBACK);
    for (int i = 0; i < count; i++) {
        addresses[i] = ip_text(interfaces[i].ip);
    }
    return count > 0 ? count : 1;
}

int address_list_broadcasts(Ip broadcasts[MAX_OWN_ADDRESSES])
{
    Interface interfaces[MAX_OWN_ADDRESSES];
    const int count = network_list_interfaces(interfaces);
    for (int i = 0; i < count; i++) {
        broadcasts[i] = interfaces[i].ip | ~interfaces[i].mask;
    }
    return count;
}
