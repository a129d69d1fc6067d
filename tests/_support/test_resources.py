import os

import pytest

from troef._support import resources

MB = 10**6


@pytest.fixture
def system(tmp_path, monkeypatch):
    def make(groups, files):
        files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()} | {"proc/self/cgroup": groups}
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    monkeypatch.setattr(resources, "_ROOT", str(tmp_path))
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    resources._cpu_quotas.cache_clear()
    yield make
    resources._cpu_quotas.cache_clear()


def test_the_tightest_limit_above_the_process_holds(system):
    files = {"pod/cpu.max": "150000 100000", "pod/job/cpu.max": "max 100000", "pod/job/memory.max": "max"}
    files |= {"pod/memory.max": 50 * MB, "pod/memory.current": 30 * MB}
    system("0::/pod/job", files | {"pod/memory.stat": f"anon 1\ninactive_file {10 * MB}"})
    assert (resources.usable_cores(), resources.free_memory()) == (2, 30 * MB)


def test_a_container_of_version_1_sees_its_own_group_at_the_top(system):
    files = {"cpu/cpu.cfs_quota_us": 300000, "cpu/cpu.cfs_period_us": 100000}
    files |= {"memory/memory.limit_in_bytes": 50 * MB, "memory/memory.usage_in_bytes": 10 * MB}
    system("4:cpu,cpuacct:/docker/1f\n3:memory:/docker/1f", files)
    assert (resources.usable_cores(), resources.free_memory()) == (3, 40 * MB)


def test_without_limits_the_machine_counts(system):
    system("4:cpu:/", {"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000})
    assert resources.usable_cores() == 64
    assert resources.free_memory() > 50 * MB
