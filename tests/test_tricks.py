import json
import pickle
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import Card, IllegalError, LimitError, NotationError, Pile, TroefError, tricks

NINE = Pile("7♥ Q♥ 4♠ 5♠ J♠ J♦ 7♣ 2♦ J♥")


def ending(size, start, phrase):
    """Where a card ends when the phrase is dealt one card at a time; None if the pile runs out."""
    pile = list(range(1, size + 1))
    for word in phrase.split():
        if len(word) > size:
            return None
        table = []
        for _ in word:
            table.insert(0, pile.pop(0))
        pile += table
    return pile.index(start) + 1


def name(card, language):
    return f"{card:en}" if language == "en" else f"{card.rank:nl} van {card.suit:nl}"


def test_spell_deals_a_card_a_letter_and_puts_the_rest_on_top():
    assert tricks.spell(NINE, "FOUR") == Pile("J♠ J♦ 7♣ 2♦ J♥ 5♠ 4♠ Q♥ 7♥")
    assert tricks.spell(NINE, "") == NINE
    assert tricks.spell(NINE, "abcdefghi") == NINE.reversed()


@pytest.mark.parametrize("word", ["F-O-U-R", "four!", "fo ur 4", "café", "cafe\u0301", "v\u0133f", "four™"])
def test_only_letters_are_spelled(word):
    assert tricks.spell(NINE, word) == tricks.spell(NINE, "FOUR")


@pytest.mark.parametrize(("language", "start"), [("en", 3), ("nl", 2)])
def test_the_performance_finds_every_card_from_every_pile(language, start):
    for card, choice in product(Pile.deck(), (1, 2, 3)):
        cards = list((Pile.deck() - card)[:8])
        cards.insert(3 * (choice - 1) + start - 1, card)
        performance = tricks.perform(cards, choice=choice, language=language)
        assert (performance.card, performance.revealed, performance.start) == (card, card, start)


def test_the_performance_has_every_letter():
    performance = tricks.perform(NINE, choice=2)
    jack, of, *_ = performance.words
    assert performance.piles == NINE.split(3, 3, 3)
    assert (jack.text, jack.pile) == ("JACK", Pile("5♠ J♠ J♦ 7♥ Q♥ 4♠ 7♣ 2♦ J♥"))
    assert jack.steps[1] == ("A", jack.pile[2:], Pile("J♠ 5♠"))
    assert of.pile == jack.steps[-1].hand + jack.steps[-1].table
    assert "".join(step.letter for word in performance.words for step in word.steps) == "JACKOFDIAMONDSMAGIC"


def test_a_performance_is_a_value_with_a_json_form():
    performance = tricks.perform(NINE, language="nl")
    assert pickle.loads(pickle.dumps(performance)) == performance
    data = json.loads(json.dumps(performance.to_dict()))
    assert [word["text"] for word in data["words"]] == ["VROUW", "VAN", "HARTEN", "MAGIE"]
    assert data["card"] == data["revealed"] == data["piles"][0][1] == "Qh"
    assert data["words"][0]["steps"][1]["table"] == ["Qh", "7h"]


def test_a_seed_draws_the_same_nine():
    assert tricks.draw(seed=1) == tricks.draw(seed=1) != tricks.draw(seed=2)
    assert len(tricks.draw()) == 9


def test_dutch_needs_the_card_second():
    assert tricks.misses("en") == tricks.misses("nl", start=2) == Pile()
    assert tricks.misses("nl") == Pile.deck()


@pytest.mark.parametrize("language", tricks.LANGUAGES)
def test_misses_agree_with_dealing_one_by_one(language):
    for size, start, finish in product((6, 7, 9, 10, 12), (1, 2, 3, 4), (4, 5, 6)):
        expected = [card for card in Pile.deck() if ending(size, start, name(card, language)) != finish]
        assert tricks.misses(language, size=size, start=start, finish=finish) == Pile(expected)


@given(
    st.lists(
        st.lists(st.text("ab", min_size=1, max_size=6), min_size=1, max_size=3).map(" ".join),
        min_size=1,
        max_size=3,
    )
)
def test_designs_agree_with_dealing_one_by_one(phrases):
    expected = []
    for size in range(1, 13):
        for start in range(1, size + 1):
            finish, *others = {ending(size, start, phrase) for phrase in phrases}
            if finish and not others:
                expected.append((size, start, finish))
    assert [design for design in tricks.designs(phrases) if design.size < 13] == expected


@pytest.mark.parametrize("language", tricks.LANGUAGES)
def test_a_language_stands_for_the_names_of_its_cards(language):
    designs = tricks.designs(language)
    assert designs == tricks.designs([name(card, language) for card in Pile.deck()]) != []
    assert not any(tricks.misses(language, **design.to_dict()) for design in designs)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: tricks.spell("As Kd", "ACE"), IllegalError, "'ACE' is longer than the pile of 2 cards"),
        (lambda: tricks.spell(NINE, 4), NotationError, "4 is not a word"),
        (lambda: tricks.incantation(Card("As"), language="fr"), NotationError, "en or nl, not 'fr'"),
        (lambda: tricks.perform(NINE[:8]), IllegalError, "8 cards, but the trick takes nine"),
        (lambda: tricks.perform(NINE, choice=0), NotationError, "at least 1, not 0"),
        (lambda: tricks.misses(size=53), LimitError, "at most 52"),
        (lambda: tricks.misses(start=10), LimitError, "start, in a pile of 9, must be at most 9"),
        (lambda: tricks.designs("four of spades"), NotationError, "en or nl"),
        (lambda: tricks.designs(None), NotationError, "None is not phrases"),
        (lambda: tricks.designs(["", " "]), NotationError, "no phrases"),
        (lambda: tricks.designs(["one", "", "12"]), NotationError, "line 3: '12' has no letters"),
        (lambda: tricks.designs([b"one"]), NotationError, "line 1: b'one' is not text"),
        (lambda: tricks.designs(["a " * 51]), LimitError, "more than 50 words"),
        (
            lambda: tricks.designs(map(" ".join, product(["a", "ab"], repeat=14))),
            LimitError,
            "10,000 phrases",
        ),
    ],
)
def test_errors(call, error, message):
    with pytest.raises(error, match=message):
        call()


@given(st.lists(st.text(), max_size=3))
def test_any_phrases_give_designs_or_an_error(phrases):
    with suppress(TroefError):
        assert all(max(design) == design.size for design in tricks.designs(phrases))


def test_the_letters_of_a_color_code_are_not_spelled():
    with pytest.raises(NotationError, match=r"line 1: .* is not text"):
        tricks.designs(["\x1b[32mfour of spades\x1b[0m"])
