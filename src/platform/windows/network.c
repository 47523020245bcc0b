#include "platform/sockets/network.h"

enum {
    MOST_INTERFACES = 64
};

int network_list_interfaces(Interface interfaces[MAX_OWN_ADDRESSES])
{
    INTERFACE_INFO all[MOST_INTERFACES];
    DWORD size = 0;
    const SOCKET asker = socket(AF_INET, SOCK_DGRAM, 0);
    const bool listed =
        WSAIoctl(asker, SIO_GET_INTERFACE_LIST, NULL, 0, all, sizeof all, &size, NULL, NULL) == 0;
    closesocket(asker);
    int count = 0;
    for (size_t i = 0; listed && i < size / sizeof *all && count < MAX_OWN_ADDRESSES; i++) {
        if ((all[i].iiFlags & IFF_UP) && !(all[i].iiFlags & IFF_LOOPBACK)) {
            interfaces[count++] = (Interface){ntohl(all[i].iiAddress.AddressIn.sin_addr.s_addr),
                                              ntohl(all[i].iiNetmask.AddressIn.sin_addr.s_addr)};
        }
    }
    return count;
}

/* SDL wipes the thread's last error as it stores its own message, so the call is made again. */
NetworkFault network_last_fault(Ip ip, int port)
{
    const struct sockaddr_in place = {
        .sin_family = AF_INET, .sin_port = htons((u_short)port), .sin_addr.s_addr = htonl(ip)};
    const struct sockaddr *address = (const struct sockaddr *)&place;
    const SOCKET probe = socket(AF_INET, SOCK_STREAM, 0);
    const int status = ip == INADDR_ANY ? bind(probe, address, sizeof place)
                                        : connect(probe, address, sizeof place);
    const int cause = status == 0 ? 0 : WSAGetLastError();
    closesocket(probe);
    if (cause == WSAECONNREFUSED) {
        return FAULT_REFUSED;
    }
    return cause == WSAEADDRINUSE ? FAULT_PORT_IN_USE : FAULT_OTHER;
}
