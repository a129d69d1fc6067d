"""What a program can rely on in the Troef that is imported, as `{section: {subject: JSON value}}`."""

import enum
import inspect
import json
import os
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import click
from click.testing import CliRunner
from release.names import exports, public_values, signature_of
from starlette.testclient import TestClient

import troef
from troef import blackjack, cli, poker, setgame, tricks
from troef.web.app import create_app

SAMPLES = Path(__file__).parents[1] / "poker/history/samples"
OPERATORS = "add radd sub rsub mul or and xor neg eq lt le gt ge hash bool int float index call"
CONTAINERS = "len iter reversed contains getitem setitem next enter exit"
SPECIAL_METHODS = [f"__{name}__" for name in f"{OPERATORS} {CONTAINERS} str repr format".split()]
SPECIAL_METHODS += ["_repr_html_", "_repr_svg_"]
REPORTS = [
    "odds AA KK --board 2s3s4s --by next-card --by combination --by category",
    "odds AA KK --method sample --target-error 0.01 --seed 1",
    "odds As2s3dKd AhAcQhJc --game omaha-hilo --board 4h8c5d",
    "rank As2s3dKd AhAcQhJc --board 4h8c5dKhKs --game omaha-hilo",
    "range AKs",
    "match caller random --hands 4 --seed 1 --threads 1",
    "replay {samples}/pokerstars.txt --hand 1002",
    "review {samples}/pokerstars.txt {samples}/README.md --by month --threads 1",
    "convert {samples}/pokerstars.txt -o {nowhere} --threads 1",
    "blackjack advise 88 T",
    "blackjack edge --shoe 4,4,4,4,4,4,4,4,4,16",
    "blackjack chart --decks 1",
    "blackjack simulate --decks 1 --rounds 100 --seed 1",
    "set solve 1 red solid box, 2 red solid boxes, 3 green solid boxes",
    "set solve 1 red solid box, 2 red solid boxes",
    "set solve 1 red solid box, 2 red solid boxes, 3 red solid boxes",
    "trick --seed 1",
    "trick verify --language nl",
    "trick design",
    "camel - --table",
    "range QQ+,AKs --board Kh9h4c",
    "solve AA,QQ KK --board Ts3h2h5c9s --pot 100 --stack 100 --bets all-in",
    "solve AA KK --flops Ts3h2h --pot 100 --stack 100 --bets all-in --threads 1",
    "icm 5000 3000 2000 --payouts 50,30,20",
    "push-fold 10 10",
    "hands {samples}/pokerstars.txt --threads 1",
    "review {samples}/pokerstars.txt --by holding --settle --threads 1",
    "blackjack indices --decks 1 --top 1 --threads 1",
]
REQUESTS = [
    {"players": ["AhKh", "QsQd"], "board": "2s3s4s"},
    {"players": [["Ah", "Kh"], "QQ"], "board": ["2s", "3s", "4s"], "dead": ["9c"], "by": ["category"]},
    {"players": ["AA", "KK"], "dead": "9c", "game": "shortdeck", "by": "combination", "seed": None},
    {"players": ["AA", "KK"], "method": "sample", "target_error": 0.01, "seed": 1},
]
DATA_KEY = re.compile(r"[0-9TJQKA][0-9TJQKAcdhso]*")  # a card, a hand or a total

GAMES = "holdem shortdeck omaha omaha5 omaha6 omaha-hilo omaha5-hilo"
HISTORY = SAMPLES / "pokerstars.txt"
WORDS = {
    "Deal(game=)": (GAMES, lambda word: poker.Deal([100, 100], blinds=(1, 2), game=word)),
    "Deal(limit=)": (
        "no-limit pot-limit fixed-limit",
        lambda word: poker.Deal([100, 100], blinds=(1, 2), limit=word),
    ),
    "Table(**rules)": ("ante big_blind_ante cap min_bet chip", lambda word: _table(**{word: 1})),
    "Action(kind=)": (
        "fold call raise",
        lambda word: _deal().apply(poker.Action(word, 6 * (word == "raise"))),
    ),
    "Range(game=)": ("holdem shortdeck", lambda word: poker.Range("AA", game=word)),
    "Range(text)": ("AA AKs AKo AK QQ+ A2s+ 22-55 AhKh AA:0.5 15% random", lambda word: poker.Range(word)),
    "odds(method=)": ("auto exact sample", lambda word: _odds(method=word)),
    "odds(by=)": ("next-card combination category", lambda word: _odds(by=word)),
    "review(by=)": ("stakes position month", lambda word: poker.history.review(HISTORY, by=word, threads=1)),
    "review(game=)": (GAMES, lambda word: poker.history.review(HISTORY, game=word, threads=1)),
    "Rules(double_on=)": ("any 9-11 10-11", lambda word: blackjack.Rules(double_on=word)),
    "Rules(surrender=)": ("none late early", lambda word: blackjack.Rules(surrender=word)),
    "Rules(blackjack_pays=)": ("3:2 6/5 7to5 1.2", lambda word: blackjack.Rules(blackjack_pays=word)),
    "Round.apply(action)": (
        "stand hit double split surrender",
        lambda word: blackjack.Round(blackjack.Rules(surrender="late"), cards="8" * 12).apply(word),
    ),
    "Card(card)": ("QD Qd Q♦ 10h Th ruitenvrouw", lambda word: troef.Card(word)),
    "format(card, style)": ("poker symbol en nl", lambda word: format(troef.Card("QD"), word)),
    "format(pile, style)": ("poker symbol en nl", lambda word: format(troef.Pile("QD"), word)),
    "Range(text) as other tools write it": (
        "Ax Kx+ 5%-20% AQs@50 !AA button",
        lambda word: poker.Range(word),
    ),
    "Range(order=)": ("heads-up multiway", lambda word: poker.Range("15%", order=word)),
    "Range(text, game='omaha')": ("AAxx KK$ds JT98-6543", lambda word: poker.Range(word, game="omaha")),
    "odds(game=) in short": ("nlh 6+ plo plo5 plo8", lambda word: poker.Range("AA", game=word)),
    "Hits.keep(names)": (
        "set top-pair+ flush-draw open-ended gutshot",
        lambda word: poker.hits("AA", board="Kh9h4c").keep(word),
    ),
    "Sizes(bets=)": ("50% 33%,all-in none", lambda word: poker.Sizes(bets=word)),
    "Sizes(raises=)": ("3x 2.5x,all-in none", lambda word: poker.Sizes(raises=word)),
    "review(by=) for study": ("holding", lambda word: poker.history.review(HISTORY, by=word, threads=1)),
    "Rules(surrender=) in Europe": ("early-ten", lambda word: blackjack.Rules(surrender=word)),
    "CountingSystem.named(name)": (
        "hi-lo ko hi-opt-1 hi-opt-2 omega-2 zen halves",
        blackjack.CountingSystem.named,
    ),
    "SetCard(color=)": ("red green blue", lambda word: setgame.SetCard(1, word, "solid", "box")),
    "incantation(language=)": ("en nl", lambda word: tricks.incantation("QD", language=word)),
}
TUPLES = {
    "Deal.raise_range": lambda: _deal().raise_range,
    "three_piles()": lambda: tricks.three_piles(troef.Pile.deck()[:9]),
    "incantation()": lambda: tricks.incantation("QD"),
    "Shoe.counts": lambda: blackjack.Shoe.from_decks(1).counts,
}


def _deal():
    return poker.Deal([100, 100], blinds=(1, 2), seed=1)


def _table(**rules):
    return poker.Table({"a": 100, "b": 100}, blinds=(1, 2), **rules)


def _odds(**options):
    return poker.odds(["AA", "KK"], board="2s3s4s5d", target_error=0.01, **options)


def names():
    return {path: _kind(value) for path, value in public_values()}


def _kind(value):
    if isinstance(value, enum.Enum):
        return f"member {value.value!r}"
    return "class" if inspect.isclass(value) else "function" if callable(value) else "attribute"


def parameters():
    """Each parameter as its name, its kind and its default."""
    return {
        path: [
            [
                name,
                parameter.kind.name,
                None if parameter.default is parameter.empty else repr(parameter.default),
            ]
            for name, parameter in signature.parameters.items()
        ]
        for path, value in public_values()
        if (signature := signature_of(value)) is not None
    }


def classes():
    """The special methods of each class, and the bases that `except` and `isinstance` can name."""
    kinds = {path: value for path, value in exports() if inspect.isclass(value)}
    nameable = {*kinds.values(), Exception, ValueError, TypeError, LookupError, str, int, tuple, enum.Enum}
    return {
        path: [name for name in SPECIAL_METHODS if _has_own(kind, name)]
        + [base.__name__ for base in kind.__mro__[1:] if base in nameable]
        for path, kind in kinds.items()
    }


def _has_own(kind, name):
    owner = next((base for base in kind.__mro__ if name in vars(base)), object)
    return owner is not object and vars(owner)[name] is not None


def tuples():
    """The fields of named tuples and the length of plain ones: a program may unpack either."""
    named = {path: list(value._fields) for path, value in exports() if hasattr(value, "_fields")}
    return named | {subject: len(make()) for subject, make in TUPLES.items()}


def words():
    accepted = {subject: [] for subject in WORDS}
    for subject, (candidates, use) in WORDS.items():
        for word in candidates.split():
            with suppress(troef.TroefError, TypeError, ValueError):
                use(word)
                accepted[subject].append(word)
    return accepted


def commands(command=cli.troef, path="troef"):
    """For each command, what each spelling of an option and each place of an argument does."""
    found = {path: {}}
    arguments = [parameter for parameter in command.params if isinstance(parameter, click.Argument)]
    for parameter in command.params:
        info = parameter.to_info_dict()
        usage = {
            "default": None if info["default"] in ((), []) else json.loads(json.dumps(info["default"])),
            "required": parameter.required,
            "values": 0 if info.get("is_flag") else parameter.nargs,
            "repeats": parameter.multiple,
            "choices": [*info["type"].get("choices", [])],
        }
        if parameter in arguments:
            found[path][f"argument {arguments.index(parameter) + 1}"] = usage
        else:
            found[path] |= dict.fromkeys(parameter.opts, usage)
            found[path] |= dict.fromkeys(parameter.secondary_opts, usage | {"negates": True})
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def reports(lines=REPORTS):
    """The types at each place in the commands' JSON."""
    found = {}
    for line in lines:
        arguments = [word.format(samples=SAMPLES, nowhere=os.devnull) for word in line.split()]
        result = CliRunner().invoke(cli.troef, [*arguments, "--json"], input="32T3K 765\n")
        found[line] = _types(json.loads(result.stdout)) if result.stdout else {}
    return found


def routes():
    """The types in the answer to each request. A request that is refused has none."""
    with TestClient(create_app(), base_url="http://127.0.0.1") as client:  # It opens no socket.
        page = client.get("/")
        found = {"GET /": {"": [page.headers["content-type"].partition(";")[0]]}}
        for body in REQUESTS:
            answer = client.post("/api/odds", json=body)
            found[f"POST /api/odds {json.dumps(body)}"] = _types(answer.json()) if answer.is_success else {}
    return found


def _types(data):
    found = defaultdict(set)

    def visit(value, place):
        found[place].add("null" if value is None else type(value).__name__)
        if isinstance(value, list):
            for item in value:
                visit(item, f"{place}[]")
        elif isinstance(value, dict):
            for key, item in value.items():
                visit(item, f"{place}.{'*' if DATA_KEY.fullmatch(key) else key}")

    visit(data, "")
    return {place: sorted(types) for place, types in found.items()}


SECTIONS = {
    take.__name__: take for take in (names, parameters, classes, tuples, words, commands, reports, routes)
}
