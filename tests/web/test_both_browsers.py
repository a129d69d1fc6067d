"""The views as a user meets them, with real key presses, in Chromium and in Firefox."""

import shutil

from web.browsers import wait_for

from troef.web.views import NAMES

RIVER = "#v1/solver?oop=AA,QQ&ip=KK&board=Ts3h2h5c9s&target=0.01%25&river_bets=all-in"
NINE = "7hQh4s5sJsJd7c2dJh"

UNFOLD = "() => document.querySelectorAll('.view:not([hidden]) details').forEach((it) => (it.open = true))"
# Notes each text box, and gives the keyboard to the first.
FIND_BOXES = """() => {
  const all = document.querySelectorAll(".view:not([hidden]) :is(input:not([type]), textarea):read-write");
  window.boxes = [...all].filter((it) => it.checkVisibility());
  window.typed = new Map();
  oninput = ({ target }) => typed.set(target, target.value);
  return boxes.length;
}"""


def type_into_every_box(user):
    user.run(UNFOLD)
    count = user.run(FIND_BOXES)
    for box in range(count):
        user.run("at => { boxes[at].focus(); boxes[at].select(); }", box)
        user.type("<")
        user.press("Shift+Tab")  # Tab would leave the page from the last box.
        has_left = "at => [typed.get(boxes[at]), document.activeElement !== boxes[at]]"
        assert user.run(has_left, box) == ["<", True], user.run("at => boxes[at].outerHTML", box)
    user.settle()
    assert user.run("() => boxes.filter((it) => it.value !== '<').map((it) => it.outerHTML)") == []
    assert not any("--" in text for text in user.texts(".error, .warnings"))
    return count


def solve(user):
    if user.texts(".solve") == ["Solve"]:
        user.activate(".solve")
    user.sees(".outcome", "Solved")


def test_every_box_takes_keys_and_lets_tab_go(user):
    counts = {}
    for view in NAMES:
        user.visit(f"#v1/{view}" + "?stacks=5%205" * (view == "tournament"))  # Its example takes seconds.
        counts[view] = type_into_every_box(user)
    assert min(counts[view] for view in ("preflop", "solver", "tournament", "hands")) >= 10


def test_a_lock_is_typed_and_back_goes_up_the_tree(user):
    user.visit(RIVER)
    solve(user)
    user.activate(".tree .choices button:last-child")
    user.sees(".turn-title", "In position acts")
    user.back()
    user.sees(".turn-title", "Out of position acts")
    user.activate(".tree .choices button:last-child")

    user.run(UNFOLD)
    user.fill_in(".lock-parts [name=fold]", "80%")
    user.press("Enter")
    user.sees(".lock-error", "add up to 80%, and must add up to 100%")
    user.press("Tab")
    user.type("120%")
    user.press("Enter")
    user.sees(".lock-error", "100% at most, not 120%")
    user.fill_in(".lock-parts [name=call]", "20%")
    user.press("Enter")
    user.sees(".choices button", "Fold 80.0%")
    assert user.texts(".locks span") == ["all-in 100: fold=80%, call=20%"]


def test_clear_can_be_undone(user):
    user.visit(RIVER + "&show=ranges")
    user.activate(".oop-range .presets button:last-child")
    assert user.texts("textarea.oop") == [""]
    user.press("Control+z")
    user.sees("textarea.oop", "AA,QQ")


def test_a_narrowed_range_is_edited_whole_and_keeps_better_hands_on_another_flop(user):
    user.visit("#v1/poker?player=5c5d&player=KK%2B,QJs,22&board=Kh7d3c&show=2")
    for row in "set", "overpair":
        user.activate(f".hit [value={row}]", "Space")
    user.sees(".range-size", "9 of 22 combinations kept")
    assert user.texts(".range-grid [data-left-out]") == ["QJs", "22"]
    assert user.texts(".top-value") == ["1.7%"]
    for hand_class in "KK", "22":
        user.activate(f".range-grid [value='{hand_class}']", "Space")
    user.sees(".player-2", "AA,QJs")
    assert user.link().endswith("keep=2:flop:overpair+")

    user.fill_in(".board", "KhTd9c")
    user.sees(".range-size", "10 of 10 combinations kept")
    user.activate(".or-better input", "Space")
    user.activate(".hit [value=straight]", "Space")
    user.sees(".range-size", "6 of 10 combinations kept")


def test_the_figures_the_graph_and_the_list_are_of_the_same_hands(user):
    def nets():
        user.settle()
        listed = [float(text.replace("−", "-").replace(",", "")) for text in user.texts(".found td b")]
        hands, net, *_ = (
            float(text.replace("−", "-").replace(",", "")) for text in user.texts(".style dd")[:2]
        )
        assert (hands, net) == (len(listed), round(sum(listed), 2))
        assert f"Winnings {net:+,.2f}".removesuffix(".00") in user.texts(".winnings-graph")[0]
        return listed

    user.visit("#v1/hands")
    everything = nets()
    user.focus(".position")
    user.type("Bu")
    assert 0 < len(nets()) < len(everything)
    user.activate(".clear-filters")
    user.focus(".unit")
    user.press("ArrowDown")
    assert nets() != everything
    assert user.texts(".found thead th")[2] == f"Net, {user.texts('.unit')[0]}"
    user.fill_in(".stakes", "500/1000")
    user.sees(".winnings-graph", "No hand fits")
    assert user.run("() => document.querySelector('[data-view=hands] .player').placeholder") == "<i>Wren"


def test_the_view_follows_a_folder_that_changes_and_goes(user, histories):
    def come_back():
        user.run("() => dispatchEvent(new Event('focus'))")

    user.visit("#v1/hands?unit=USD")
    count, more, away = int(user.texts(".style dd")[0]), histories / "later.txt", histories.with_name("away")
    text = (histories / "stars.txt").read_text(encoding="utf-8")
    try:
        more.write_text(text.replace("Hand #1", "Hand #71").replace("2025/", "2024/"), encoding="utf-8")
        come_back()
        user.sees(".matches", f"{2 * count} hands")
        assert int(user.texts(".style dd")[0]) == 2 * count
        more.unlink()
        shutil.move(histories, away)
        come_back()
        user.sees(".scope-error", "has gone")
        assert user.texts(".matches, .style dd") == [""]
    finally:
        if away.exists():
            shutil.move(away, histories)
        more.unlink(missing_ok=True)
    come_back()
    user.sees(".matches", f"{count} hands")


def test_a_step_leads_to_its_solution_and_back_to_its_grade(user):
    user.visit("#v1/hands?player=Bob&holding=AA")
    user.activate(".found button")
    user.press("ArrowRight")
    user.sees(".told", "Bob folds")
    user.activate(".to-solution")
    user.sees(".turn-title", "SB acts")
    assert user.texts(".combos tbody th") == ["AA"]
    user.back()
    user.sees(".step-grade", "Fold is a mistake")
    assert user.texts(".story [data-mistake]") == ["Bob folds"]


def test_named_stacks_share_a_line_and_may_start_with_a_digit(user):
    user.visit("#v1/tournament?stacks=5%205&payouts=70%2030")
    user.fill_in(".stacks", "2fast 6 Ann 3")
    user.sees(".charts-status", "Exact for push or fold")
    assert user.texts(".values tbody th") == ["2fast", "Ann"]


def test_a_preflop_line_is_walked_and_carried_to_the_solver(user):
    user.visit("#v1/preflop?stacks=12%2012&opens=2&raises=all-in")
    solve(user)
    user.sees(".turn-title", "SB acts")
    user.activate(".choices button:last-child")
    user.sees(".turn-title", "BB acts")
    user.activate(".choices button:nth-child(2)")
    user.sees(".flop h2", "BB out of position")
    user.press("Enter")
    for card in "Ks", "7d", "2c":
        user.activate(f"dialog [value='{card}']")
    user.sees(".board", "Ks7d2c")
    assert user.texts(".pot, .stack, .named-tree") == ["4", "10", "lean"]


def test_the_trick_waits_for_all_nine_cards_and_picks_from_them(user):
    user.visit(f"#v1/trick?cards={NINE}")
    user.fill_in(".nine", "As K")
    user.settle()
    assert (user.texts(".nine-error"), len(user.texts(".trick-card"))) == ([], 9)
    user.press("Enter")
    user.sees(".nine-error")
    user.fill_in(".nine", NINE)
    user.sees(".pile")
    user.activate(".pick-nine")
    assert len(user.texts("dialog [aria-pressed=true]")) == 9
    for card in "7h", "As":
        user.activate(f"dialog [value='{card}']")
    wait_for(lambda: user.texts(".nine") == [NINE[2:] + "As"])


def test_set_goes_on_without_a_bad_claim(user):
    user.visit("#v1/set?seed=1&claim=2rhs,3ghc,1bhb&claim=3rhs,2rhs,x&claim=2bsb,2rsb,2gsb")
    user.sees(".verdict", "without 1 claim")
    assert user.texts(".found-count") == ["2"]
    user.press("?")
    user.sees(".verdict", "is part of a set")


def test_a_click_on_the_blackjack_chart_gives_advice(user):
    user.visit("#v1/blackjack")
    user.click("[data-row='12'][data-up='4'][data-action]")
    user.sees(".advice h2", "Best play: stand")
