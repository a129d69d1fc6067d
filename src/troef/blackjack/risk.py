"""What a round's mean and standard deviation say about the long run. A bankroll is in betting units."""

import math

KELLY_RISK = math.exp(-2)
"""Kelly's bankroll is the variance over the mean. In `risk_of_ruin` both then cancel, whatever the game."""

_FAR_TAIL = 30  # standard deviations


def n0(mean: float, std_dev: float) -> float:
    return (std_dev / mean) ** 2 if mean > 0 else math.inf


def score(mean: float, std_dev: float) -> float:
    return 1e6 / n0(mean, std_dev) if std_dev else math.inf if mean > 0 else 0.0


def risk_of_ruin(mean: float, std_dev: float, bankroll: float) -> float:
    if mean <= 0:
        return 1.0
    return math.exp(-2 * mean * bankroll / std_dev**2) if std_dev else 0.0


def bankroll_for(mean: float, std_dev: float, risk: float) -> float:
    """The inverse of `risk_of_ruin`."""
    return -math.log(risk) * std_dev**2 / (2 * mean) if mean > 0 else math.inf


def trip_risk(mean: float, std_dev: float, bankroll: float, rounds: float) -> float:
    """The chance of losing the bankroll at any time within so many rounds, as for a Brownian motion."""
    if not std_dev:
        return float(bankroll + mean * rounds <= 0)
    spread, exponent = std_dev * math.sqrt(rounds), -2 * mean * bankroll / std_dev**2
    ends_ruined, far = _upper_tail((bankroll + mean * rounds) / spread), (bankroll - mean * rounds) / spread
    if far < _FAR_TAIL:
        recovers = math.exp(exponent) * _upper_tail(far)
    else:  # In a losing game, the two factors would overflow and underflow.
        recovers = math.exp(exponent - far**2 / 2) / (far * math.sqrt(math.tau))
    return min(1.0, ends_ruined + recovers)


def _upper_tail(deviations: float) -> float:
    return math.erfc(deviations / math.sqrt(2)) / 2
