"""Joins this network namespace to a new one, by a line that delays and drops IP packets.

The near end is NETWORK.1. This process moves to the far end, NETWORK.2, where `nsenter` finds it.
SIGUSR1 blocks UDP from then on. SIGTERM prints the bytes that each end sent, headers and all.
"""

import argparse
import asyncio
import ctypes
import fcntl
import json
import os
import random
import signal
import struct
import subprocess
import sys

TUNSETIFF = 0x400454CA
TUN_WITHOUT_PREFIX = 0x1001
CLONE_NEWNET = 0x40000000
PROTOCOL_BYTE = 9
UDP = 17


def open_tunnel(address: str) -> int:
    tunnel = os.open("/dev/net/tun", os.O_RDWR)
    request = fcntl.ioctl(tunnel, TUNSETIFF, struct.pack("16sH22x", b"", TUN_WITHOUT_PREFIX))
    name = request[:16].rstrip(b"\0").decode()
    subprocess.run(["ip", "address", "add", f"{address}/24", "dev", name], check=True)
    subprocess.run(["ip", "link", "set", name, "up"], check=True)
    return tunnel


class Relay:
    def __init__(self, options: argparse.Namespace) -> None:
        self.delay = options.round_trip / 2000
        self.loss = options.loss / 100
        self.blocks_udp = options.no_udp
        self.chance = random.Random(options.network)
        self.sent = {"near": 0, "far": 0}

    def block_udp(self) -> None:
        self.blocks_udp = True

    def carry(self, end: str, source: int, destination: int) -> None:
        packet = os.read(source, 65536)
        self.sent[end] += len(packet)
        blocked = self.blocks_udp and packet[PROTOCOL_BYTE] == UDP
        if not blocked and self.chance.random() >= self.loss:
            asyncio.get_running_loop().call_later(self.delay, os.write, destination, packet)

    async def run(self, near: int, far: int) -> None:
        loop = asyncio.get_running_loop()
        stopped = asyncio.Event()
        loop.add_reader(near, self.carry, "near", near, far)
        loop.add_reader(far, self.carry, "far", far, near)
        loop.add_signal_handler(signal.SIGUSR1, self.block_udp)
        loop.add_signal_handler(signal.SIGTERM, stopped.set)
        print("relaying", file=sys.stderr, flush=True)
        await stopped.wait()
        print(json.dumps(self.sent))


def main() -> None:
    assert os.environ.get("VERSUS_PRIVATE_NETWORK"), "run this through test_lossy.sh"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", help="three numbers, such as 198.18.1")
    parser.add_argument("--round-trip", type=int, default=0, help="in milliseconds")
    parser.add_argument("--loss", type=float, default=0, help="in percent, each way")
    parser.add_argument("--no-udp", action="store_true")
    options = parser.parse_args()
    near = open_tunnel(f"{options.network}.1")
    if ctypes.CDLL(None, use_errno=True).unshare(CLONE_NEWNET) != 0:
        raise OSError(ctypes.get_errno(), "unshare")
    far = open_tunnel(f"{options.network}.2")
    asyncio.run(Relay(options).run(near, far))


if __name__ == "__main__":
    main()
