/* An interface's flags are not in POSIX. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif

#include "platform/sockets/network.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

static Ip ip_of(const struct sockaddr *address)
{
    struct sockaddr_in internet;
    memcpy(&internet, address, sizeof internet);
    return ntohl(internet.sin_addr.s_addr);
}

/* One that is switched off or unplugged keeps its address. */
static bool is_working(const struct ifaddrs *interface)
{
    return (interface->ifa_flags & IFF_UP) && (interface->ifa_flags & IFF_RUNNING);
}

int network_list_interfaces(Interface interfaces[MAX_OWN_ADDRESSES])
{
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) {
        return 0;
    }
    int count = 0;
    for (const struct ifaddrs *one = all; one && count < MAX_OWN_ADDRESSES; one = one->ifa_next) {
        if (is_working(one) && one->ifa_addr && one->ifa_netmask &&
            one->ifa_addr->sa_family == AF_INET && ip_of(one->ifa_addr) >> 24 != IN_LOOPBACKNET) {
            interfaces[count++] = (Interface){ip_of(one->ifa_addr), ip_of(one->ifa_netmask)};
        }
    }
    freeifaddrs(all);
    return count;
}

/* SDL_net leaves errno as the call that failed set it. */
NetworkFault network_last_fault(Ip ip, int port)
{
    (void)ip;
    (void)port;
    if (errno == ECONNREFUSED) {
        return FAULT_REFUSED;
    }
    return errno == EADDRINUSE ? FAULT_PORT_IN_USE : FAULT_OTHER;
}
