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

NetworkFault network_last_fault(void)
{
    const int cause = WSAGetLastError();
    if (cause == WSAECONNREFUSED) {
        return FAULT_REFUSED;
    }
    return cause == WSAEADDRINUSE ? FAULT_PORT_IN_USE : FAULT_OTHER;
}
