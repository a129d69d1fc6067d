"""Every long job on processes and on a real Dask cluster, on this machine's loopback."""

import json
import multiprocessing
import os
import socket
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest
from distributed import Client, LocalCluster

from troef import TroefError, blackjack, poker
from troef.poker import history, table

LOOSE = "22+,A2s+,KTs+,ATo+"
LOOPBACK = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}


@pytest.fixture(scope="module")
def client():
    with LocalCluster(n_workers=2, **LOOPBACK) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


@pytest.fixture(scope="module")
def hands(tmp_path_factory):
    path = tmp_path_factory.mktemp("cluster") / "hands.phhs"
    with path.open("w", encoding="utf-8") as file:
        for seed in range(1, 2501):
            deal = poker.Deal([200, 200], blinds=(1, 2), seed=seed)
            while not deal.is_over:
                deal = deal.call()
            file.write(f"[{seed}]\n{history.to_phh(deal)}\n")
    return path


@pytest.fixture(scope="module")
def jobs(hands):
    bots = {"caller": table.bots.caller, "random": table.bots.random}
    return {
        "exact": lambda **how: poker.odds([LOOSE, "QQ+,AKs"], by="combination", **how),
        "sampled": lambda **how: poker.odds([LOOSE] * 4, method="sample", target_error=4e-4, seed=1, **how),
        "blackjack": lambda **how: blackjack.simulate(blackjack.Rules(), 20_000_000, seed=1, **how),
        "match": lambda **how: table.match(bots, hands=3000, seed=1, **how),
        "review": lambda **how: history.review(hands, **how).to_dict(),
    }


@pytest.mark.parametrize("name", ["exact", "sampled", "blackjack", "match", "review"])
def test_a_seed_gives_one_result_wherever_it_runs(name, jobs, client):
    steps = []
    alone = jobs[name](threads=1, progress=steps.append)
    assert len(steps) > 1, "the job must come in pieces"
    assert jobs[name](threads=3) == alone
    assert jobs[name](executor=client.get_executor(pure=False)) == alone


def test_fresh_processes_need_nothing_from_their_parent(jobs):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for job in jobs.values():
            assert job(executor=pool, threads=1) == job()


def test_the_commands_take_a_cluster(run, client, hands):
    for command in [
        ["odds", LOOSE, LOOSE, "--method", "sample", "--target-error", 0.001, "--seed", 1],
        ["blackjack", "simulate", "--rounds", 100_000, "--seed", 1],
        ["match", "caller", "random", "--hands", 200, "--seed", 1],
        ["review", hands],
    ]:
        there = run(*command, "--json", "--cluster", client.scheduler.address).stdout
        assert json.loads(there) == json.loads(run(*command, "--json").stdout)


def test_a_worker_killed_half_way_changes_nothing(client):
    before = list(client.run(os.getpid).values())
    victims = before[:1]

    def kill_one(fraction):
        if fraction > 0.4 and victims:
            os.kill(victims.pop(), 9)

    question = blackjack.Rules(), 60_000_000
    executor = client.get_executor(pure=False)
    result = blackjack.simulate(*question, seed=1, executor=executor, threads=2, progress=kill_one)
    assert victims == []
    assert result == blackjack.simulate(*question, seed=1)


def test_a_worker_killed_during_a_report_over_flops_changes_nothing():
    def kill_one(fraction):
        if victims:
            os.kill(victims.pop(), 9)

    survey = partial(
        poker.solve_flops, "QQ+", "AK", flops=6, pot=10, stack=10, sizes=poker.Sizes(bets="all-in")
    )
    with LocalCluster(n_workers=2, **LOOPBACK) as cluster, Client(cluster, set_as_default=False) as client:
        victims = list(client.run(os.getpid).values())[:1]
        there = survey(executor=client.get_executor(pure=False), threads=2, progress=kill_one)
    assert (victims, there) == ([], survey(threads=1))


def test_a_scheduler_that_goes_away(start):
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOOPBACK) as cluster:
        process = start("blackjack", "simulate", "--rounds", "1e14", "--cluster", cluster.scheduler_address)
        while not cluster.scheduler.tasks and process.poll() is None:
            time.sleep(0.05)
    output, errors = process.communicate(timeout=60)
    assert (process.returncode, output, errors.count("\n")) == (2, "", 1)
    assert "was lost before the job was done" in errors


def test_an_address_where_nothing_listens(refusal):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        assert f"no Dask scheduler answers at '{address}'" in refusal("odds", "AA", "--cluster", address)


def test_a_scheduler_without_workers(refusal):
    with LocalCluster(n_workers=0, **LOOPBACK) as cluster:
        assert "has no workers" in refusal("odds", "AA", "--cluster", cluster.scheduler_address)


@pytest.mark.parametrize(
    "address", ["", "127.0.0.1", "127.0.0.1:abc", "http://127.0.0.1:1", "127.0.0.1:70000"]
)
def test_what_is_no_address(refusal, address):
    assert "write tcp://HOST:PORT" in refusal("odds", "AA", "--cluster", address)


def test_a_worker_with_another_troef_is_refused(client, refusal, monkeypatch):
    monkeypatch.setattr("troef._support.version.source_digest", lambda: "another")
    with pytest.raises(TroefError, match="another Troef"):
        poker.odds([LOOSE] * 4, method="sample", executor=client.get_executor(pure=False))
    assert "the worker at" in refusal("odds", "AA", "KK", "--cluster", client.scheduler.address)
