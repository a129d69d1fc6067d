"""A program written against any release keeps working. Additions need no recording."""

import inspect
import json
from collections import namedtuple
from importlib import import_module

import click
import pytest
from release import facts
from release.breaks import breaks
from release.names import MODULES, public_values
from release.record import BASELINES, digest, record

from troef import blackjack, cli, poker

FROZEN = {"0.1.0": "12bdac9ad0086a44", "0.2.0": "ccecd64aa57c5111"}  # 0.1.0 is commit 4cefa00.


def released(section, release="0.1.0"):
    return json.loads((BASELINES / f"{release}.json").read_text(encoding="utf-8"))[section]


def judged(section, release="0.1.0"):
    return breaks(section, released(section, release), facts.SECTIONS[section]())


@pytest.mark.parametrize("section", facts.SECTIONS)
@pytest.mark.parametrize("release", FROZEN)
def test_what_was_released_still_holds(release, section):
    assert judged(section, release) == []


def test_no_baseline_was_rewritten():
    assert {path.stem: digest(path) for path in BASELINES.glob("*.json")} == FROZEN


def test_the_recorder_replaces_no_baseline(tmp_path):
    path = tmp_path / "1.0.json"
    path.write_text("old")
    with pytest.raises(SystemExit, match="frozen"):
        record(path)
    assert path.read_text() == "old"


def test_all_that_is_public_has_a_docstring():
    values = [(name, import_module(name)) for name in MODULES] + [*public_values()]
    can_have_one = inspect.ismodule, inspect.isclass, inspect.isfunction, inspect.ismethod
    documentable = [
        (path, value)
        for path, value in values
        if isinstance(value, property) or any(test(value) for test in can_have_one)
    ]
    assert [path for path, value in documentable if not value.__doc__] == []


def test_a_new_optional_keyword_passes(monkeypatch):
    monkeypatch.setattr(poker, "showdown", lambda holes, *, dead="", board="", game="holdem": None)
    assert judged("parameters") == []


def test_a_changed_default_of_a_command_fails(monkeypatch):
    odds = cli.troef.get_command(click.Context(cli.troef), "odds")
    monkeypatch.setattr(
        next(option for option in odds.params if "--method" in option.opts), "default", "exact"
    )
    assert judged("commands") == ["troef odds: --method default was auto, is exact"]


def test_a_json_value_of_another_type_fails(monkeypatch):
    to_dict, line = blackjack.Rules.to_dict, "blackjack advise 88 T"
    monkeypatch.setattr(blackjack.Rules, "to_dict", lambda rules: to_dict(rules) | {"decks": "6", "new": 1})
    assert breaks("reports", {line: released("reports")[line]}, facts.reports([line])) == [
        f"{line}: .rules.decks was ['int'], is ['str']"
    ]


def test_a_lost_special_method_fails(monkeypatch):
    monkeypatch.delattr(poker.Range, "__eq__")
    assert judged("classes") == ["troef.poker.Range: __eq__ is gone"]


def test_a_renamed_string_fails(monkeypatch):
    deal, swapped = poker.Deal, {"limit": "fixed-limit", "fixed-limit": "limit"}

    def renamed(stacks, *, limit="no-limit", **rules):
        return deal(stacks, limit=swapped.get(limit, limit), **rules)

    monkeypatch.setattr(poker, "Deal", renamed)
    assert judged("words") == ["Deal(limit=): fixed-limit is gone"]


def test_a_longer_tuple_fails(monkeypatch):
    monkeypatch.setattr(poker, "Turn", namedtuple("Turn", [*poker.Turn._fields, "time"], defaults=[None]))
    assert [line.partition(":")[0] for line in judged("tuples")] == ["troef.poker.Turn"]


@pytest.mark.parametrize(
    ("showdown", "fault"),
    [
        (lambda holes, *, board="": None, "game is gone"),
        (lambda holes, *, dead, board="", game="holdem": None, "dead is new and required"),
        (lambda holes, *, board="", game="omaha": None, "the default of game was 'holdem', is 'omaha'"),
        (lambda *, holes, board="", game="holdem": None, "holes has lost its position"),
        (lambda holes, /, *, board="", game="holdem": None, "holes can no longer be given by name"),
    ],
)
def test_a_signature_that_refuses_an_old_call_fails(showdown, fault, monkeypatch):
    monkeypatch.setattr(poker, "showdown", showdown)
    assert judged("parameters") == [f"troef.poker.showdown: {fault}"]
