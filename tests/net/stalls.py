"""A machine that is held up, by its display or by a level, holds up and drops nobody.

The bounds on time are as in processes.py: what the kernel withheld is taken off.
"""

import asyncio
import time
from pathlib import Path

from machines import LOOPBACK, Machine, Room, run_check
from processes import JITTER_TICKS, TICKS_PER_SECOND, ZONE

WINDOW = "--size 160x160"
ROW = "0 " * 20 + "\n"
FLOOR = "1 " * 20 + "\n"


def slow_flag(room: Room) -> Path:
    return Path(room.folder.name) / "slow"


async def sluggish(room: Room, options: str) -> Machine:
    """The game as sluggish.c has it."""
    drivers = ["SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"]
    game = ["./lan_sluggish", "--report", "--config-dir", room.folder.name, *options.split()]
    return await room.spawn("env", *drivers, f"VERSUS_SLOW_LOADS={slow_flag(room)}", *game)


async def a_host_that_presents_once_a_second_slows_nobody(room: Room) -> None:
    seconds = 6
    ticks = seconds * TICKS_PER_SECOND
    options = f"--host --port {room.port} {ZONE} {WINDOW} --wait-for 1 --ticks {ticks}"
    host = await sluggish(room, options)
    await host.says("presenting")
    guest = await room.join()
    await host.says("joined")
    started, starved_before = time.monotonic(), room.starvation()
    seen = await guest.report()
    took, starved = time.monotonic() - started, room.starvation() - starved_before
    hosted = await host.report()
    waited = seen["net"]["stalled_ticks"]
    print(f"a match of {seconds} s in {hosted['frames']} frames took {took:.2f} s,", end=" ")
    print(f"and its guest waited {waited} ticks; without a core for {starved:.2f} s in all")
    assert hosted["hash"] == seen["hash"] and seen["ticks"] == ticks
    assert took - starved <= seconds + 2
    assert waited - starved * TICKS_PER_SECOND <= JITTER_TICKS


async def a_host_that_loads_slowly_plays_on(room: Room) -> None:
    zone = Path(room.folder.name) / "draft.txt"
    zone.write_text(2 * ROW + FLOOR)
    options = f"--headless --host --port {room.port} --zone {zone} --wait-for 1 --score 999"
    host = await sluggish(room, options)
    await host.says("Hosting")
    guest = await room.join()
    await host.says("joined")
    starved_before = room.starvation()
    slow_flag(room).touch()
    zone.write_text(2 * ROW + 2 * FLOOR)
    await host.says("Reloaded")
    guest.process.terminate()
    waited = (await guest.report())["net"]["stalled_ticks"]
    starved = room.starvation() - starved_before
    print(f"through a load of 6 s its guest waited {waited} ticks")
    assert host.said.count("joined") == 1 and "left" not in host.said, host.said
    assert waited - starved * TICKS_PER_SECOND <= JITTER_TICKS


async def a_guest_that_loads_slowly_is_not_dropped(room: Room) -> None:
    slow_flag(room).touch()
    host = await room.host(f"{ZONE} --wait-for 1 --ticks {8 * TICKS_PER_SECOND}")
    guest = await sluggish(room, f"--headless --join {LOOPBACK}:{room.port}")
    hosted, joined = await asyncio.gather(host.report(), guest.report())
    assert hosted["hash"] == joined["hash"] and "dropped" not in host.said, host.said


async def main() -> None:
    checks = [
        a_host_that_presents_once_a_second_slows_nobody,
        a_host_that_loads_slowly_plays_on,
        a_guest_that_loads_slowly_is_not_dropped,
    ]
    await asyncio.gather(*map(run_check, checks))


if __name__ == "__main__":
    asyncio.run(main())
