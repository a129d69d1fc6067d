import pytest

from troef import TroefError
from troef.poker import Range


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Ax", "AA,A2+"),
        ("Kxs+", "A2s+,K2s+"),
        ("Qxo", "AQo,KQo,Q2o+"),
        ("5%-20%", "20%,!5%"),
        ("5-20 %", "5%-20%"),
        ("AQs@50, AJs @ 12,5", "AQs:0.5,AJs:0.125"),
        ("100: AA, AKs, 75: AQs, 50: 22", "AA,AKs,AQs:0.75,22:0.5"),
        ("100:\nAA\n75:\nAQs", "AA,AQs:0.75"),
        ("22: 0.5, 75:55%", "22:0.5,75:0.55"),
        ("!KK, QQ+", "AA,QQ"),
        ("QQ+!KK ! AA", "QQ"),
        ("!AA", "random,AA:0"),
        ("12,5%", "12.5%"),
        ("10%-22,5%", "10%-22.5%"),
        ("AKs:0,5", "AKs:0.5"),
        ("AKs:22,5%", "AKs:0.225"),
        ("[12,5]AKs[/12,5]", "AKs:0.125"),
        ("QQ+, 10%", "10%"),
        ("22, 15%", "15%,22"),
        ("AKs:0.5,10%", "10%"),
        ("AKs@50,22", "AKs:0.5,22"),
        ("99-22,15%", "15%,22+"),
        ("AJs+,KQs+", "AJs+,KQs"),
        ("4.7%, 99+ AQs+ AKo", "99+,AQs+,AKo"),
        ("4,2%, 99+, AQs+, AKo", "99+,AQs+,AKo"),
        ("AK 75 22", "AK,75,22"),
    ],
)
def test_text_with_one_reading(text, meant):
    assert Range(text) == Range(meant)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("22,5%", "22.5%", "22, 5%"),
        ("AKs:0,75%", ":0.75%", ":0, 75%"),
        ("QQ+,AKs 50%", "AKs:50%", "AKs, 50%"),
        ("QQ+,AKs\t50%", "AKs:50%", "AKs, 50%"),
        ("QQ+, 50% AKs", "AKs:50%", "50%, AKs"),
        ("QQ+, AKs 75", "AKs:75%", "AKs, 75"),
        ("54s+", "54s", "54s-AKs"),
        ("random,!54s+", "54s", "54s-AKs"),
        ("AKs@0.5", "AKs@50%", "AKs@0.5%"),
    ],
)
def test_text_with_two_readings_is_refused_with_both(text, one, other):
    with pytest.raises(TroefError, match=f"may be '{one}' or '{other}'"):
        Range(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("99+, AQs+, AKo, 4.2%", "or write 0%-4.2%"),
        ("55:25", "55:25"),
        ("AKs:9e-31", "too small"),
        ("AKs:1e-999", "too small"),
        ("AKs@150", "AKs@150"),
        ("150: AA", "150"),
        ("50: AA:0.5", "AA:0.5"),
        ("QQ+,!", "'!'"),
        ("QQ+,!AA:0.5", "!AA"),
        ("5%-120%", "120%"),
        ({"AhKh": 9e-31}, "too small"),
    ],
)
def test_refusals(text, said):
    with pytest.raises(TroefError, match=said):
        Range(text)
