"""A TCP proxy on loopback that delays both directions, and can stall them at intervals."""

import argparse
import asyncio
import contextlib
import sys
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    """Times are in seconds. Nothing gets through for the last `stall` of every `period`."""

    delay: float
    stall: float
    period: float
    opened: float

    def arrival(self) -> float:
        due = time.monotonic() + self.delay
        until_period = self.period - (due - self.opened) % self.period
        return due + until_period if until_period < self.stall else due


async def carry(line: Line, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    parcels: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def collect() -> None:
        with contextlib.suppress(OSError):
            while data := await source.read(65536):
                parcels.put_nowait((line.arrival(), data))
        parcels.put_nowait((line.arrival(), b""))

    async def deliver() -> None:
        while True:
            due, data = await parcels.get()
            await asyncio.sleep(due - time.monotonic())
            if not data or sink.is_closing():
                break
            sink.write(data)
        with contextlib.suppress(OSError):
            sink.write_eof()

    await asyncio.gather(collect(), deliver())


async def serve(options: argparse.Namespace) -> None:
    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line = Line(
            options.round_trip / 2000, options.stall / 1000, options.every, time.monotonic()
        )
        host_reader, host_writer = await asyncio.open_connection("127.0.0.1", options.to)
        await asyncio.gather(carry(line, reader, host_writer), carry(line, host_reader, writer))
        writer.close()
        host_writer.close()

    server = await asyncio.start_server(relay, "127.0.0.1", options.port)
    print("listening", file=sys.stderr, flush=True)
    await server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int, help="to listen on")
    parser.add_argument("to", type=int, help="the host's port")
    parser.add_argument("--round-trip", type=float, default=0, metavar="MS")
    parser.add_argument("--stall", type=float, default=0, metavar="MS")
    parser.add_argument("--every", type=float, default=5, metavar="SECONDS")
    asyncio.run(serve(parser.parse_args()))


if __name__ == "__main__":
    main()
