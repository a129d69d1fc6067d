import threading
from types import SimpleNamespace

from web.browsers import wait_for

from troef import IllegalError
from troef.poker.study import Price
from troef.web.views import Host
from troef.web.views.hands.grading import Grader, Task


def test_a_job_reports_its_progress_to_any_selection_and_can_be_stopped():
    def endless(*, library, seconds, priced, progress):
        priced(Price(9, 1, 2, 30))
        while seconds is None:
            progress(0.25)
            threading.Event().wait(0.01)
        return SimpleNamespace(to_dict=lambda hands: {}, headline="what the library has", hands=9)

    grader, own, other = Grader(Host()), Task("own", "", endless), Task("other", "", endless)
    job = wait_for(lambda: grader.state(own, "grade")["job"], lambda job: job["fraction"])
    assert (job["is_own"], job["fraction"], job["price"]["seconds"]) == (True, 0.25, 30)
    assert grader.state(other, "grade")["job"] == job | {"is_own": False}
    grader.state(own, "stop")
    assert wait_for(lambda: grader.state(own, "look")["grades"])["headline"] == "what the library has"


def test_a_failure_is_told_and_not_tried_again_unasked():
    tries = []

    def failing(**options):
        tries.append(options)
        raise IllegalError("no good")

    grader, task = Grader(Host()), Task("own", "", failing)
    assert wait_for(lambda: grader.state(task, "look")["failure"]) == "no good"
    assert (grader.state(task, "look")["failure"], len(tries)) == ("no good", 1)


def test_a_selection_is_graded_in_its_own_unit_alone(client):
    def ask(route, **question):
        return client.post(f"/_page/hands/{route}", json={"form": form, "by": "month", **question}).json()

    form = {"unit": "USD", "game": "", "player": "Bob"}
    grades = wait_for(lambda: ask("grades", action="look")["grades"])
    assert grades["decisions"] == 0
    form["unit"] = "chips"
    assert wait_for(lambda: ask("grades", action="look")["grades"])["decisions"] == 5
