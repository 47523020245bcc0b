"""Plays one match of eight seats over lines that lose packets, and prints a table of each guest's.

VERSUS_LOSSY_SECONDS sets its length. The bounds on time are as in processes.py: what the kernel
withheld is taken off. test_datagrams.c holds the same bounds exactly, in simulated time.
"""

import asyncio
import os
import signal
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from machines import PATIENCE_SECONDS, Machine, Room
from processes import JITTER_TICKS, TICKS_PER_SECOND, ZONE

SECONDS = int(os.environ.get("VERSUS_LOSSY_SECONDS", "8"))
TICKS = SECONDS * TICKS_PER_SECOND
MOST_BYTES_A_SECOND = 12000


@dataclass
class Line:
    round_trip: int
    loss: int
    udp: str
    most_stalled: float = 1  # as a share of ticks


LINES = [
    Line(150, 2, "open", 0.01),
    Line(150, 5, "open", 0.03),
    Line(300, 5, "open", 0.03),
    Line(150, 2, "blocked"),
    Line(150, 0, "cut half way", 0.01),
]


async def lay(room: Room, network: str, line: Line) -> Machine:
    options = f"{network} --round-trip {line.round_trip} --loss {line.loss}".split()
    options += ["--no-udp"] if line.udp == "blocked" else []
    relay = await room.spawn(sys.executable, str(Path(__file__).with_name("relay.py")), *options)
    await relay.says("relaying")
    return relay


async def join(room: Room, network: str, relay: Machine) -> Machine:
    options = f"--headless --report --config-dir {room.folder.name}/{network}"
    options += f" --join {network}.1:{room.port}"
    enter = ["nsenter", "--net", "--target", f"{relay.process.pid}"]
    return await room.spawn(*enter, os.environ["VERSUS"], *options.split())


def describe(line: Line, net: Any, packets: Any) -> str:
    rates = [net["bytes_received"], net["bytes_sent"], packets["near"], packets["far"]]
    received, sent, down, up = (f"{count / SECONDS / 1000:.1f}" for count in rates)
    shown = f"{net['loss_percent']}% lost" if net["udp"] else "TCP"
    return (
        f"{line.round_trip} ms, {line.loss}% lost, UDP {line.udp}:"
        f" {net['stalled_ticks'] / TICKS:.2%} of ticks stalled;"
        f" {received} KB/s in and {sent} out, or {down} and {up} with headers;"
        f" shown as {net['ping_ms']} ms, {shown}"
    )


async def play(room: Room) -> None:
    networks = [f"198.18.{number}" for number in range(len(LINES))]
    relays = [await lay(room, network, line) for network, line in zip(networks, LINES)]
    options = f"--players {8 - len(LINES)} --wait-for {len(LINES)} --ticks {TICKS}"
    host = await room.versus(f"--host --port {room.port} {ZONE} {options}")
    await host.says("Hosting")
    guests = [await join(room, network, relay) for network, relay in zip(networks, relays)]
    for _ in guests:
        await host.says("joined")
    starved_before = room.starvation()
    await asyncio.sleep(SECONDS / 2)
    for line, relay in zip(LINES, relays):
        if line.udp == "cut half way":
            relay.process.send_signal(signal.SIGUSR1)
    hosted, *reports = await asyncio.gather(*(machine.report() for machine in [host, *guests]))
    starved = (room.starvation() - starved_before) * TICKS_PER_SECOND
    for line, relay, report in zip(LINES, relays, reports):
        relay.process.terminate()
        print(describe(line, report["net"], await relay.report()))
    print(f"its processes were without a core for {starved:.0f} ticks in all, of {TICKS} each")

    for line, report in zip(LINES, reports):
        net = report["net"]
        assert report["hash"] == hosted["hash"] and report["ticks"] == TICKS, line
        assert net["stalled_ticks"] - starved <= max(line.most_stalled * TICKS, JITTER_TICKS), line
        assert max(net["bytes_received"], net["bytes_sent"]) <= MOST_BYTES_A_SECOND * SECONDS, line
        assert net["udp"] == (line.udp == "open") or starved > TICKS_PER_SECOND / 2, line


async def main() -> None:
    room = Room()
    try:
        await asyncio.wait_for(play(room), SECONDS + PATIENCE_SECONDS)
    finally:
        await room.close()


if __name__ == "__main__":
    asyncio.run(main())
