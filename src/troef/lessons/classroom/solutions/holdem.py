"""Modeloplossing van Texas Hold 'em. Een kaart is een tuple (getalwaarde, soort), zoals (9, "H")."""

Kaart = tuple[int | str, str]

GETALWAARDEN = (2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A")
SOORTEN = ("K", "R", "H", "S")  # van laag naar hoog


def iskaart(kaart: object) -> bool:
    """Bestaat deze kaart?"""
    if not isinstance(kaart, tuple) or len(kaart) != 2:
        return False
    getalwaarde, soort = kaart
    # Zonder isinstance zou 10.0 doorgaan voor 10.
    return isinstance(getalwaarde, int | str) and getalwaarde in GETALWAARDEN and soort in SOORTEN


def iskaarten(kaarten: object) -> bool:
    """Is dit een lijst van bestaande kaarten?"""
    return isinstance(kaarten, list) and all(iskaart(kaart) for kaart in kaarten)


def zijn_verschillende_kaarten(kaarten: object, aantal: int) -> bool:
    """Is dit een lijst van juist zoveel kaarten, zonder dubbels?"""
    return isinstance(kaarten, list) and iskaarten(kaarten) and len(kaarten) == len(set(kaarten)) == aantal


def ishand(hand: object) -> bool:
    """Zijn dit twee verschillende kaarten?"""
    return zijn_verschillende_kaarten(hand, 2)


def istafel(tafel: object) -> bool:
    """Zijn dit vijf verschillende kaarten?"""
    return zijn_verschillende_kaarten(tafel, 5)


def getalwaarde2int(getalwaarde: int | str, aas: int = 1) -> int:
    """Het getal dat bij een getalwaarde hoort."""
    if isinstance(getalwaarde, int):
        return getalwaarde
    return {"J": 11, "Q": 12, "K": 13, "A": aas}[getalwaarde]


def int2getalwaarde(n: int, aas: int = 1) -> int | str:
    """De getalwaarde die bij een getal hoort. Zowel 1 als 14 is een aas."""
    if n in (1, 14, aas):
        return "A"
    return {11: "J", 12: "Q", 13: "K"}.get(n, n)


def soort2int(soort: str) -> int:
    """Het nummer van een soort, van 0 tot en met 3."""
    return SOORTEN.index(soort)


def int2soort(n: int) -> str:
    """De soort met dit nummer."""
    return SOORTEN[n]


def eis(voorwaarde: bool) -> None:
    """Weigert ongeldige invoer. Een assert volstaat niet, want python -O slaat die over."""
    if not voorwaarde:
        raise AssertionError("Ongeldige invoer")


def hoogte(kaart: Kaart) -> tuple[int, int]:
    """Een sleutel om kaarten te vergelijken: eerst de getalwaarde, dan de soort."""
    getalwaarde, soort = kaart
    return getalwaarde2int(getalwaarde, 14), soort2int(soort)


def get_high_card(kaarten: list[Kaart]) -> Kaart:
    """De hoogste kaart."""
    eis(len(kaarten) > 0)
    return max(kaarten, key=hoogte)


def ispaar(kaarten: list[Kaart], n: int) -> bool:
    """Hebben de n kaarten dezelfde getalwaarde?"""
    eis(len(kaarten) == n)
    return len({getalwaarde for getalwaarde, _ in kaarten}) <= 1


def isxpaar(l1: list[Kaart], l2: list[Kaart], n1: int, n2: int) -> bool:
    """Is l1 een paar van n1 kaarten, en l2 een van n2?"""
    # Eerst beide lengtes: als l1 geen paar is, komt `and` niet meer aan l2 toe.
    eis(len(l1) == n1 and len(l2) == n2)
    return ispaar(l1, n1) and ispaar(l2, n2)


def isflush(kaarten: list[Kaart]) -> bool:
    """Zijn de vijf kaarten van dezelfde soort?"""
    eis(len(kaarten) == 5)
    return len({soort for _, soort in kaarten}) == 1


def isstraat(kaarten: list[Kaart]) -> bool:
    """Volgen de vijf kaarten elkaar op, met de aas als laagste of als hoogste?"""
    eis(len(kaarten) == 5)
    for aas in (1, 14):
        getallen = sorted(getalwaarde2int(getalwaarde, aas) for getalwaarde, _ in kaarten)
        if getallen == list(range(getallen[0], getallen[0] + 5)):
            return True
    return False


def isstraightflush(kaarten: list[Kaart]) -> bool:
    """Zijn de vijf kaarten een straat en ook een flush?"""
    return isstraat(kaarten) and isflush(kaarten)
