import msgspec
import pytest

from troef import NotationError
from troef.web.questions import read_question


class Seat(msgspec.Struct):
    stack: float


def answer(*, seats: list[Seat], ante: float = 0):
    return {}


def test_fields_come_as_their_declared_types():
    question = read_question(b'{"seats": [{"stack": 10}], "ante": 1}', answer)
    assert (question, type(question["ante"])) == ({"seats": [Seat(10.0)], "ante": 1}, float)


def test_a_fault_inside_an_object_is_named():
    with pytest.raises(NotationError, match=r"seats must be a list of objects, .* at `\$\[0\].stack`"):
        read_question(b'{"seats": [{"stack": "ten"}]}', answer)
