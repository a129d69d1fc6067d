"""Prints each topic's table: `make bench`, or `make bench TOPIC=poker` for one."""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from benchmarks.measure import print_table

TOPICS = [
    m.name
    for m in pkgutil.iter_modules([str(Path(__file__).parent)])
    if m.name not in ("__main__", "measure")
]

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(TOPICS):
        sys.exit(f"the topics are {', '.join(TOPICS)}")
    for topic in sys.argv[1:] or TOPICS:
        print_table(topic, import_module(f"benchmarks.{topic}").rows())
