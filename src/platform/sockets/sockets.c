#include "platform/sockets/sockets.h"

void sockets_start(void)
{
    static bool started;
    started = started || SDLNet_Init() == 0;
}

IPaddress sockets_address(Ip ip, int port)
{
    return (IPaddress){SDL_SwapBE32(ip), SDL_SwapBE16((Uint16)port)};
}

Ip sockets_ip(IPaddress address)
{
    return SDL_SwapBE32(address.host);
}

void sockets_send_datagram(UDPsocket socket, IPaddress to, void *bytes, int size)
{
    UDPpacket udp = {.channel = -1, .data = bytes, .len = size, .address = to};
    SDLNet_UDP_Send(socket, -1, &udp);
}
