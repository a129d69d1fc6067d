import pytest

from troef import poker


@pytest.mark.parametrize(
    ("stacks", "read"),
    [
        ("Ann Lee 5,000\r\n\r\nP2: 3 000\n2k", {"Ann Lee": 5000, "P2": 3000, "3": 2000}),
        ("Ann = 5k, Bob=3,000", {"Ann": 5000, "Bob": 3000}),
        ("12,8.5,15", {"BTN": 12, "SB": 8.5, "BB": 15}),
        ("5 000; 500", {"SB": 5000, "BB": 500}),
        ("Ann 12 000\nSeat 2 5000", {"Ann": 12000, "Seat 2": 5000}),
        ("2fast 5,000\n50 Cent 3k", {"2fast": 5000, "50 Cent": 3000}),
        ("Ann Lee 5 000, Bob 3k Seat 3 $20", {"Ann Lee": 5000, "Bob": 3000, "Seat 3": 20}),
        ("Ann 5k Bob 3k\nCy 2k", {"Ann": 5000, "Bob": 3000, "Cy": 2000}),
        ("Ann 12 500\nBob 900", "'Ann=12500' or 'Ann 12=500'"),
        ("5,000,3,000", "its own line"),
        ("5 000 3 000", "its own line"),
        ("", "it takes 2 to 200 stacks"),
        ("1 " * 201, "200 stacks at most"),
    ],
)
def test_stacks_are_read_as_typed_or_refused(client, stacks, read):
    answer = client.post(
        "/_page/tournament/prizes", json={"form": {"stacks": stacks, "payouts": "2 1"}}
    ).json()
    if isinstance(read, str):
        assert read in answer["errors"]["stacks"]
    else:
        assert {player["name"]: player["stack"] for player in answer["players"]} == read


def test_a_warning_comes_with_every_answer_that_it_belongs_to(client):
    for payouts, count in ("1 2", 1), ("2 1", 0), ("1 2", 1):
        answer = client.post(
            "/_page/tournament/prizes", json={"form": {"stacks": "5 3", "payouts": payouts}}
        ).json()
        assert ["a later place pays more" in line for line in answer["warnings"]] == [True] * count


def test_bounties_and_a_field_count_and_each_fault_is_at_its_box(client):
    def ask(**form):
        return client.post("/_page/tournament/prizes", json={"form": {"stacks": "10 30"} | form}).json()

    answer = ask(payouts="50 30 20", players_left="5", average_stack="50", bounties="4", progressive=True)
    values = poker.icm([10, 30], payouts=[50, 30, 20], others=[70] * 3, bounties=[4, 4], progressive=True)
    assert [player["value"] for player in answer["players"]] == list(values)
    assert ask(payouts="x", others="y", players_left="2.5", bounties="z")["errors"].keys() == {
        "payouts",
        "others",
        "players_left",
        "bounties",
    }
    assert "only with prizes" in ask(bounties="4")["errors"]["payouts"]
