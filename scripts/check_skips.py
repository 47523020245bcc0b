#!/usr/bin/env python3
"""Fails if a test in CTest's JUnit file was skipped for anything that could have been installed."""

import re
import sys
from xml.etree.ElementTree import parse

# What a test says when the kernel refuses it a namespace or an interface, as many containers do.
EXCUSE = re.compile(r"^skipped: .* cannot be made here$", re.MULTILINE)


def main(results: str) -> int:
    status = 0
    for test in parse(results).iter("testcase"):
        said = test.findtext("system-out", "").strip()
        if test.find("skipped") is not None and not EXCUSE.search(said):
            print(f"{test.get('name')} must not be skipped. It said: {said}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
