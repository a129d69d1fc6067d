"""WePlay, where what a player `collected` still includes the rake."""

from collections.abc import Sequence

from troef.poker.history.parse.formats.stars_style.dialect import Dialect


class WePlay(Dialect):
    site = "WePlay"

    @classmethod
    def claims(cls, name: str, text: str) -> bool:
        return name.lower() == "weplay"

    def read(self, description: str, play: Sequence[str], summary: str) -> None:
        super().read(description, play, summary)
        stated, players = self.builder.summary, self.builder.players.values()
        winners = [player for player in players if player.won]
        if not stated or stated.total != sum([player.won for player in winners]):
            return
        if stated.total + stated.fees == sum(map(self.builder.spent_by, players)):
            return  # The pot is given after rake.
        rake, pot = stated.fees, stated.total
        for player in winners:  # The history does not say who paid it, so each pays their share.
            share = round(rake * player.won / pot, 2)
            rake, pot = rake - share, pot - player.won
            self.builder.award(player, -share)
