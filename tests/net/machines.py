"""Headless games and proxies as child processes, on the loopback of a private network."""

import asyncio
import contextlib
import itertools
import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 60
SAMPLE_SECONDS = 0.05
LOOPBACK = "127.0.0.1"
PORTS = itertools.count(4000)


def stolen_seconds() -> float:
    """For how long a hypervisor has kept this computer's cores from running."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


class Machine:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.said = ""
        self.queued: dict[str, float] = {}
        self.sampler = asyncio.create_task(self.sample_queueing())

    async def sample_queueing(self) -> None:
        """Keeps the seconds for which each thread was ready to run, and had no core. The kernel
        forgets them when the thread ends."""
        while self.process.returncode is None:
            with contextlib.suppress(OSError):
                for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
                    nanoseconds = (thread / "schedstat").read_text().split()[1]
                    self.queued[thread.name] = int(nanoseconds) / 1e9
            await asyncio.sleep(SAMPLE_SECONDS)

    async def says(self, words: str) -> None:
        """Reads on in its stderr, as far as a line with those words."""
        assert self.process.stderr
        while line := (await self.process.stderr.readline()).decode():
            self.said += line
            if words in line:
                return
        raise AssertionError(f"it ended without saying {words!r}:\n{self.said}")

    async def ends(self, status: int) -> str:
        printed, said = await self.process.communicate()
        self.said += said.decode()
        assert self.process.returncode == status, f"exit {self.process.returncode}:\n{self.said}"
        return printed.decode()

    async def fails(self, words: str) -> None:
        await self.ends(1)
        assert words in self.said, self.said

    async def report(self) -> Any:
        return json.loads(await self.ends(0))


class Room:
    """A port to host on, and the processes of one check, none of which outlives it."""

    def __init__(self) -> None:
        assert os.environ.get("VERSUS_PRIVATE_NETWORK"), "run this through test_processes.sh"
        self.port = next(PORTS)
        self.folder = tempfile.TemporaryDirectory()
        self.machines: list[Machine] = []

    def starvation(self) -> float:
        """A running total of the seconds for which these processes were denied a core."""
        return stolen_seconds() + sum(sum(machine.queued.values()) for machine in self.machines)

    async def spawn(self, *command: str) -> Machine:
        pipe = asyncio.subprocess.PIPE
        machine = Machine(await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe))
        self.machines.append(machine)
        return machine

    async def versus(self, options: str) -> Machine:
        fixed = ["--headless", "--report", "--config-dir", self.folder.name]
        return await self.spawn(os.environ["VERSUS"], *fixed, *options.split())

    async def host(self, options: str) -> Machine:
        host = await self.versus(f"--host --port {self.port} {options}")
        await host.says(f"Hosting at {LOOPBACK}:{self.port}")
        return host

    async def join(self, options: str = "", port: int | None = None) -> Machine:
        return await self.versus(f"--join {LOOPBACK}:{port or self.port} {options}")

    async def proxy(self, options: str) -> int:
        """Returns the port on which it leads to the host."""
        port = next(PORTS)
        script = str(Path(__file__).with_name("proxy.py"))
        proxy = await self.spawn(
            sys.executable, script, f"{port}", f"{self.port}", *options.split()
        )
        await proxy.says("listening")
        return port

    async def close(self) -> None:
        for machine in self.machines:
            if machine.process.returncode is None:
                machine.process.kill()
            await machine.process.wait()
            await machine.sampler
        self.folder.cleanup()


async def run_check(check: Callable[[Room], Any]) -> None:
    room = Room()
    started = time.monotonic()
    try:
        await asyncio.wait_for(check(room), PATIENCE_SECONDS)
        print(f"passed: {check.__name__} in {time.monotonic() - started:.1f} s", flush=True)
    finally:
        await room.close()
