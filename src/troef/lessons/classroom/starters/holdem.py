"""Texas Hold 'em. Een kaart is een tuple (getalwaarde, soort), zoals (9, "H").

Vervang in elke functie `raise NotImplementedError` door je eigen code.
"""


def iskaart(kaart):
    """Bestaat deze kaart?"""
    raise NotImplementedError


def iskaarten(kaarten):
    """Is dit een lijst van bestaande kaarten?"""
    raise NotImplementedError


def ishand(hand):
    """Zijn dit twee verschillende kaarten?"""
    raise NotImplementedError


def istafel(tafel):
    """Zijn dit vijf verschillende kaarten?"""
    raise NotImplementedError


def getalwaarde2int(getalwaarde, aas=1):
    """Het getal dat bij een getalwaarde hoort."""
    raise NotImplementedError


def int2getalwaarde(n):
    """De getalwaarde die bij een getal hoort."""
    raise NotImplementedError


def soort2int(soort):
    """Het nummer van een soort, van 0 tot en met 3."""
    raise NotImplementedError


def int2soort(n):
    """De soort met dit nummer."""
    raise NotImplementedError


def get_high_card(kaarten):
    """De hoogste kaart."""
    raise NotImplementedError


def ispaar(kaarten, n):
    """Hebben de n kaarten dezelfde getalwaarde?"""
    raise NotImplementedError


def isxpaar(l1, l2, n1, n2):
    """Is l1 een paar van n1 kaarten, en l2 een van n2?"""
    raise NotImplementedError


def isflush(kaarten):
    """Zijn de vijf kaarten van dezelfde soort?"""
    raise NotImplementedError


def isstraat(kaarten):
    """Volgen de vijf kaarten elkaar op?"""
    raise NotImplementedError


def isstraightflush(kaarten):
    """Zijn de vijf kaarten een straat en ook een flush?"""
    raise NotImplementedError
