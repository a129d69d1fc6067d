"""Answers to the view of hand histories. No question names a path."""

import re
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from troef._support.checks import one_of, whole_number
from troef._support.parallel import Progress
from troef.errors import NotationError, TroefError
from troef.poker import history, study
from troef.poker.positions import POSITION_GROUPS
from troef.web.questions import Faults
from troef.web.server.notes import noted_warnings
from troef.web.views import Host, View
from troef.web.views.hands.folders import Contents, Folders
from troef.web.views.hands.form import Form
from troef.web.views.hands.grading import Grader, Task
from troef.web.views.hands.replay import replay
from troef.web.views.hands.selection import Order, Selection, players_in
from troef.web.views.hands.tournaments import tournament_results

PAGE = 25
MOST_PAGES = 400
SPLITS = ("position", "stakes", "month", "holding")

_MOST_LISTED = 50
_MOST_TRIES = 3
_Result = TypeVar("_Result")


class _Answers:
    def __init__(self, host: Host) -> None:
        self._given = Folders(host) if host.hands else None
        self._library, self._grader = host.library, Grader(host)
        self._latest: dict[str, tuple[Hashable, object]] = {}

    def ready(self) -> dict[str, Any]:
        return {"reading": self._folders.fraction_read()} if self._given else {"off": True}

    def stamp(self) -> dict[str, Any]:
        """The page asks again for what it shows when this has changed."""
        return {"stamp": self._folders.contents().stamp}

    def found(
        self, progress: Progress, *, form: Form, by: str, sort: str, reverse: bool, page: int
    ) -> dict[str, Any]:
        """The figures, the graph and a page of the list come in one answer, so they are of the same hands."""
        one_of("by", by, SPLITS)
        count = PAGE * whole_number("page", page, 1, MOST_PAGES)
        for _ in range(_MOST_TRIES):
            contents = self._folders.contents()
            answer = self._found(contents, form, by, Order(sort, reverse, count), progress)
            if self._folders.contents() == contents:  # A site writes to its files during play.
                break
        return answer

    def _found(
        self, contents: Contents, form: Form, by: str, order: Order, progress: Progress
    ) -> dict[str, Any]:
        faults, (players, skipped) = Faults(), self._overview(contents, progress)
        answer = _skipped(contents, skipped) | {"players": list(players)[:_MOST_LISTED], "errors": faults}
        with noted_warnings() as warnings:
            selection = self._selection(contents, form, by, faults, progress)
        if not selection:
            return answer
        hands, matches = selection.first_hands(order, progress)
        first = max(len(hands) - 1, 0) // PAGE * PAGE
        units = [*players.get(selection.player, selection.units), selection.unit]
        return answer | {
            "warnings": warnings,
            "player": selection.player,
            "unit": selection.unit,
            "units": list(dict.fromkeys(filter(None, units))),
            "results": selection.results(),
            "matches": matches,
            "first": first,
            "hands": [hand.to_dict() for hand in hands[first:]],
        }

    def hand(self, *, ref: str, player: str) -> dict[str, Any]:
        """With the grades of the player's decisions, if those are known."""
        contents = self._folders.contents()
        try:
            record = history.find_hand(contents.paths, ref, index=self._folders.index)
        except TroefError as error:
            raise TroefError(_without_options(error)) from None
        player = player if player in record.players else record.hero or ""
        outcome = self._grader.outcome(self._one_hand(contents, record.ref, player))
        grade = outcome and outcome.only_hand
        with suppress(TroefError, OSError):  # A hand is replayed whatever ails the library.
            grade = grade or (self._library and self._library.grade(record.ref, player))
        return replay(record) | {"player": player, "grade": grade and grade.to_dict()}

    def grade_hand(self, *, ref: str, player: str, action: str) -> dict[str, Any]:
        task = self._one_hand(self._folders.contents(), ref, player)
        return self._grader.state(task, one_of("action", action, ("grade", "watch", "stop")))

    def grades(self, progress: Progress, *, form: Form, by: str, action: str) -> dict[str, Any]:
        """Of the hands that `found` gives for the same form."""
        one_of("action", action, ("grade", "look", "stop"))
        contents = self._folders.contents()
        if not (chosen := self._selection(contents, form, one_of("by", by, SPLITS), Faults(), progress)):
            return {"job": None, "grades": None}
        options = {"player": chosen.player, "unit": chosen.unit, **chosen.options}
        task = Task(repr(options), contents.stamp, partial(study.grade, contents.paths, **options))
        return self._grader.state(task, action)

    def _one_hand(self, contents: Contents, ref: str, player: str) -> Task:
        grade = partial(study.grade, contents.paths, ref=ref, player=player, index=self._folders.index)
        return Task((ref, player), contents.stamp, grade)

    def tournaments(self, progress: Progress, *, form: Form) -> dict[str, Any]:
        contents, faults = self._folders.contents(), Faults()
        days = Form(since=form.since, until=form.until).filters(faults)
        options = {"player": form.player or None, "since": days.get("since"), "until": days.get("until")}
        answer = _skipped(contents, ())
        if not faults:
            with faults.at("player"):
                results = self._kept(
                    "tournaments",
                    (contents, *options.values()),
                    lambda: history.results(contents.paths, progress=progress, **options),
                )
                answer = _skipped(contents, results.skipped) | tournament_results(results, form.unit)
        return answer | {"errors": {name: _without_options(fault) for name, fault in faults.items()}}

    @property
    def _folders(self) -> Folders:
        if not self._given:
            raise TroefError("Troef was started without hand histories")
        return self._given

    def _overview(self, contents: Contents, progress: Progress) -> tuple[dict[str, list[str]], list[str]]:
        """The players and what was skipped. No filter counts here, so that none changes who is shown."""

        def read() -> tuple[dict[str, list[str]], list[str]]:
            review = history.review(
                contents.paths, masked=False, index=self._folders.index, progress=progress
            )
            return players_in(review), list(map(str, review.skipped))

        return self._kept("overview", contents, read)

    def _selection(
        self, contents: Contents, form: Form, by: str, faults: Faults, progress: Progress
    ) -> Selection | None:
        players, filters = self._overview(contents, progress)[0], form.filters(faults)
        if faults or not (player := form.player or next(iter(players), "")):
            return None

        def select() -> Selection:
            index, is_masked = self._folders.index, player not in players
            return Selection(
                contents, index, player, form.unit, filters, by=by, is_masked=is_masked, progress=progress
            )

        try:
            return self._kept("selection", (contents, form, by), select)
        except NotationError as error:
            faults["player"] = _without_options(error)
            return None

    def _kept(self, name: str, question: Hashable, work: Callable[[], _Result]) -> _Result:
        """The latest result of each kind, so that turning a page does not count all hands again."""
        latest = self._latest.get(name)
        if not latest or latest[0] != question:
            latest = self._latest[name] = question, work()
        return cast("_Result", latest[1])


def _skipped(contents: Contents, errors: Iterable[object]) -> dict[str, Any]:
    lines = [f"{link}: this link leads out of the paths that were given" for link in contents.links]
    lines += map(_without_options, errors)
    return {"stamp": contents.stamp, "skipped": lines[:_MOST_LISTED], "skipped_count": len(lines)}


def _without_options(message: object) -> str:
    """The library's advice may end in an option of a command, which is no use here."""
    return re.sub(r"(, or|:) [a-z ]*--[a-z]+[a-z ]*$", "", str(message))


def _view(host: Host) -> View:
    answers = _Answers(host)
    return View(
        is_private=bool(host.hands),
        setup=lambda: {
            "positions": POSITION_GROUPS,
            "plays": list(history.PLAYS),
            "pot_types": history.POT_TYPES,
            "page": PAGE,
            "most_pages": MOST_PAGES,
        },
        quick={"ready": answers.ready, "stamp": answers.stamp},
        slow={
            name: getattr(answers, name) for name in ("found", "hand", "grades", "grade_hand", "tournaments")
        },
    )


VIEW = _view
