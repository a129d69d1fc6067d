"""The cores and the memory that this process may use. In a container, they are less than the machine has."""

import os
from functools import cache
from math import ceil

_ROOT = ""  # Tests put a made-up /proc and /sys under a folder.


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *_cpu_quotas()])


def free_memory() -> int:
    """In bytes. Cached files count as free, since the system gives them up on demand."""
    import psutil

    free = int(psutil.virtual_memory().available)
    for group in _control_groups("memory"):
        limit = _numbers(group, "memory.max", "memory.limit_in_bytes")
        if limit:
            used = sum(_numbers(group, "memory.current", "memory.usage_in_bytes"))
            stats = dict(line.split() for line in _read(f"{group}/memory.stat").splitlines())
            cached = sum(
                int(stats.get(f"total_{name}", stats.get(name, 0)))
                for name in ("active_file", "inactive_file")
            )
            free = min(free, max(limit[0] - max(used - cached, 0), 0))
    return free


@cache
def _cpu_quotas() -> list[int]:
    found = (_numbers(g, "cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us") for g in _control_groups("cpu"))
    return [ceil(times[0] / times[1]) for times in found if len(times) == 2]


def _control_groups(controller: str) -> list[str]:
    """The folders of this process's Linux cgroup, version 1 or 2, and of those above it: each may limit."""
    folders = []
    for line in _read(f"{_ROOT}/proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            mount, parts = f"{_ROOT}/sys/fs/cgroup/{controllers and controller}", path.rstrip("/").split("/")
            folders += [mount + "/".join(parts[: depth + 1]) for depth in range(len(parts))]
    return folders


def _numbers(group: str, *files: str) -> list[int]:
    """The numbers in those of the files that exist. No limit is written `max` or `-1`, and is left out."""
    return [int(word) for name in files for word in _read(f"{group}/{name}").split() if word.isdigit()]


def _read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="surrogateescape") as file:  # noqa: PTH123 (a slow import)
            return file.read()
    except OSError:
        return ""
