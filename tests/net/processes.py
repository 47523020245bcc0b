"""Checks of whole programs on a LAN. They mostly wait, so those of a group run side by side.

A client cannot tell a host that has no core from a slow network, and waits for either. So each
bound on time is for the game's own delays: what the kernel says that it withheld is taken off.
test_prediction.c and test_hostile.c hold the same waits to zero, in simulated time.
"""

import asyncio
import re
import signal
import struct
import sys
import time
from pathlib import Path

from machines import LOOPBACK, Room, run_check

TICKS_PER_SECOND = 60
ZONE = "--zone 00 --seed 1"
# Alone in a match, one seat leads when the time is up, so it ends after the countdown and a second.
SHORT_MATCH = f"{ZONE} --time 1"
SHORT_MATCH_TICKS = 4 * TICKS_PER_SECOND
# A stall of 600 ms outlasts prediction by 20 ticks or more.
LEAST_WAIT_A_STALL = 15
# Timers and sockets are not exact, and the longest round trip leaves little prediction to spare.
JITTER_TICKS = 12
MAX_WATCHERS = 8


async def four_machines_end_on_one_hash_and_only_the_stalling_one_waits(room: Room) -> None:
    seconds, stalls = 11, 2
    ticks = seconds * TICKS_PER_SECOND
    links = ["--round-trip 2", "--round-trip 120", "--round-trip 60 --stall 600 --every 5"]
    host = await room.host(f"{ZONE} --players 2 --wait-for 3 --ticks {ticks}")
    ports = await asyncio.gather(*(room.proxy(link) for link in links))
    clients = [await room.join("--players 2", port) for port in ports]
    for _ in clients:
        await host.says("joined")
    starved_before = room.starvation()
    reports = await asyncio.gather(*(machine.report() for machine in [host, *clients]))
    starved = (room.starvation() - starved_before) * TICKS_PER_SECOND
    nets = [report.pop("net") for report in reports]
    print(*nets, f"without a core for {starved:.0f} ticks in all", sep="\n")

    assert all(report == reports[0] for report in reports), reports
    assert reports[0]["ticks"] == ticks and len(reports[0]["seats"]) == 8
    assert all(seat["distance"] > 0 for seat in reports[0]["seats"])
    assert all(0 < net["bytes_received"] <= 4000 * seconds for net in nets[1:])
    assert all(net["bytes_sent"] > 0 and 0 < net["max_rollback"] <= 15 for net in nets[1:])
    on_host, near, far, stalling = (net["stalled_ticks"] for net in nets)
    assert on_host == 0
    assert stalling + starved >= stalls * LEAST_WAIT_A_STALL
    assert max(near, far) - starved <= JITTER_TICKS


async def bad_peers_do_not_delay_the_match(room: Room) -> None:
    seconds = 8
    host = await room.host(f"{ZONE} --wait-for 3 --ticks {seconds * TICKS_PER_SECOND}")
    frozen, killed = [await room.join(f"--name {name}") for name in ("Ice", "Axe")]
    for _ in range(2):
        await host.says("joined")
    # These come before the last player, so their five seconds run out during the match however
    # long they take to connect: a listener's queue holds five, and one more waits a second.
    silent = []
    for _ in range(20):
        silent.append(await asyncio.open_connection(LOOPBACK, room.port))
        await asyncio.sleep(2 / TICKS_PER_SECOND)
    witness = await room.join("--name Eye")
    await host.says("joined")
    started, starved_before = time.monotonic(), room.starvation()
    await asyncio.sleep(0.5)
    frozen.process.send_signal(signal.SIGSTOP)
    killed.process.kill()
    answer, request = await asyncio.open_connection(LOOPBACK, room.port)
    request.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    answers = [await reader.read() for reader, _ in [(answer, request), *silent]]
    assert not any(answers), "a connection was still open when the host said goodbye"

    seen = await witness.report()
    took, starved = time.monotonic() - started, room.starvation() - starved_before
    assert (await host.report())["hash"] == seen["hash"] and len(seen["seats"]) == 4
    assert "Axe was cut off, and a bot stands in" in host.said
    assert "Ice's machine was dropped: it stopped answering" in host.said
    waited = seen["net"]["stalled_ticks"]
    print(f"a match of {seconds} s took {took:.2f} s, and its witness waited {waited} ticks")
    print(f"its processes were without a core for {starved:.2f} s in all")
    assert took - starved <= seconds + 1
    assert waited - starved * TICKS_PER_SECOND <= JITTER_TICKS


async def play_two_matches(room: Room, options: str) -> None:
    host = await room.host(f"{SHORT_MATCH} --players 0 --name Den {options}")
    assert re.match(r'\d{4}-\d\d-\d\d [\d:]{8} Hosting at .* as "Den"', host.said), host.said
    first = await (await room.join("--name Ann")).report()
    second = await (await room.join("--name Bob")).report()
    assert [seat["name"] for seat in first["seats"] + second["seats"]] == ["Ann", "Bob"]
    assert first["ticks"] == second["ticks"] == SHORT_MATCH_TICKS
    assert first["hash"] != second["hash"]
    await host.says("Bob left")
    host.process.terminate()
    assert (await host.report())["hash"] == second["hash"]


async def a_dedicated_host_plays_match_after_match(room: Room) -> None:
    await play_two_matches(room, "")


async def a_dedicated_host_waits_for_machines_before_each_match(room: Room) -> None:
    await play_two_matches(room, "--wait-for 1")


async def an_interrupted_host_tells_its_clients(room: Room) -> None:
    host = await room.host(ZONE)
    client = await room.join()
    await host.says("joined")
    host.process.send_signal(signal.SIGINT)
    await client.fails("The host left the game")
    assert "net" in await host.report()


async def a_save_reloads_on_every_machine(room: Room) -> None:
    zone = Path(room.folder.name) / "draft.txt"
    zone.write_text("0 " * 20 + "\n" + "0 " * 20 + "\n" + "1 " * 20 + "\n")
    host = await room.host(f"--zone {zone} --wait-for 1 --ticks 400")
    client = await room.join()
    await host.says("joined")
    await asyncio.sleep(1)
    zone.write_text(("0 " * 20 + "\n") * 2 + "1 " * 20 + "\n" + "1 " * 20 + "\n")
    await host.says("Reloaded")
    hosted, joined = await asyncio.gather(host.report(), client.report())
    assert hosted["hash"] == joined["hash"] and joined["ticks"] == 400, (hosted, joined)


async def each_refusal_has_its_own_message(room: Room) -> None:
    await (await room.join()).fails(f"refused the connection: no game is on port {room.port}")
    # The private network has no route to it.
    await (await room.versus("--join 192.0.2.9")).fails("Cannot reach 192.0.2.9")
    host = await room.host(f"{ZONE} --players 4 --code pie --wait-for 2")
    await (await room.versus(f"--host --port {room.port}")).fails(f"Port {room.port} is in use")
    await (await room.join()).fails("This game needs a join code")
    await (await room.join("--code tart")).fails("The join code is wrong")
    await room.join("--code pie --players 4")
    await host.says("joined")
    for _ in range(MAX_WATCHERS):
        await room.join("--code pie")
        await host.says("is waiting for a seat")
    await (await room.join("--code pie")).fails("The game is full")


async def another_version_is_named(room: Room) -> None:
    async def refuse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        goodbye, other_version = 2, 1
        writer.write(struct.pack(">BH4sHHB", goodbye, 9, b"VRSS", 900, 901, other_version))
        await reader.read()
        writer.close()

    async with await asyncio.start_server(refuse, LOOPBACK, room.port):
        client = await room.join()
        await client.fails("protocol 900 and simulation 901, and this machine has protocol")


GROUPS = [
    [four_machines_end_on_one_hash_and_only_the_stalling_one_waits],
    [
        bad_peers_do_not_delay_the_match,
        a_dedicated_host_plays_match_after_match,
        a_dedicated_host_waits_for_machines_before_each_match,
        an_interrupted_host_tells_its_clients,
        a_save_reloads_on_every_machine,
        each_refusal_has_its_own_message,
        another_version_is_named,
    ],
]


async def main(words: list[str]) -> None:
    for group in GROUPS:
        chosen = [check for check in group if all(word in check.__name__ for word in words)]
        await asyncio.gather(*map(run_check, chosen))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
