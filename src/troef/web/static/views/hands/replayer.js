// One hand on a drawn table, step by step.

import { el, update, within, write } from "../../common/dom.js";
import { writeLink } from "../../common/links.js";
import { capitalized, percent } from "../../common/words.js";
import { useArrows } from "../../components/arrows.js";
import { pokerTable } from "../../components/poker-table.js";
import { measured, when } from "./list.js";
import { decisionsOf, mountStepGrade } from "./step-grade.js";

const VERBS = {
  fold: "folds",
  check: "checks",
  call: "calls",
  bet: "bets",
  raise: "raises to",
  return: "gets back",
};

/** `onStep(number)` hears of the step that is chosen, and `onGraded()` that the hand has got its grades. */
export function mountReplayer(root, onStep, onGraded) {
  const { $, $$ } = within(root);
  const drawGrade = mountStepGrade(root, onGraded);
  let hand, at, story;
  const go = (step) => onStep(Math.max(0, Math.min(step, hand.steps.length - 1)));

  /** The `answer` is a hand, an error or nothing. */
  function draw(answer, { step, bb, player }) {
    hand = answer?.steps ? answer : null;
    $(".replay").hidden = !hand;
    write($(".replay-error"), answer?.error ?? "");
    write($(".replay-title"), hand?.id ? `Hand ${hand.id}` : "Replay");
    const about = [hand?.site, hand?.title, when(hand?.time), bb && "in big blinds"].filter(Boolean);
    write($(".replay-note"), hand ? about.join(" · ") : "Choose a hand from the list.");
    if (!hand) return;
    at = Math.min(step, hand.steps.length - 1);
    const chips = (value, sign) => measured(value, hand, bb, sign);
    const words = hand.steps.map((each) => tell(each, chips));
    const now = hand.steps[at];
    const among = now.live.every((seat) => seat in now.equities) ? "" : " among the known hands";
    const key = Object.keys(now.equities).length ? `Percentages are equities${among}.` : "";
    $(".table-place").replaceChildren(table(now, chips, player));
    $(".told").replaceChildren(el("b", {}, words[at]), " ", el("span.note", {}, key));
    update($(".step"), { max: words.length - 1, "aria-valuetext": words[at] }).value = at;
    $(".step-back").ariaDisabled = at === 0;
    $(".step-on").ariaDisabled = at === words.length - 1;
    $(".to-odds").href = oddsLink(now);
    drawGrade(hand, at);
    drawStory(words);
  }

  /** Those who are still in, or were before the last fold. Cards that nobody saw are any cards. */
  function oddsLink({ board }) {
    const { live } = hand.steps.slice(0, at + 1).findLast((step) => step.live.length > 1) ?? hand.steps[0];
    const cards = ({ hole }) => (hole.length ? hole.join("").padEnd(2 * hand.hole_cards, "?") : "random");
    const spot = {
      game: hand.game,
      player: live.map((seat) => cards(hand.seats[seat])),
      board: board.join(""),
    };
    return writeLink("poker", { game: "holdem", player: [], board: "" }, spot);
  }

  function tell({ kind, street, run, seat, amount, all_in: isAllIn }, chips) {
    if (kind === "street") return capitalized(street) + (run > 1 ? `, run ${run}` : "");
    if (kind !== "result") {
      return `${hand.seats[seat].player} ${VERBS[kind]}${amount ? ` ${chips(amount)}` : ""}${isAllIn ? ", all in" : ""}`;
    }
    const results = hand.seats
      .filter(({ net, made }) => net > 0 || made.length)
      .map(({ player, net, expected_net: expected, made }) => {
        const adjusted =
          expected === net ? "" : ` (adjusted ${chips(Number(expected.toFixed(2)), "exceptZero")})`;
        return `${player} ${chips(net, "exceptZero")}${adjusted}${made.length ? ` with ${made.join(" and ")}` : ""}`;
      });
    return `Result: ${[...results, ...(hand.rake === null ? [] : [`rake ${chips(hand.rake)}`])].join("; ")}`;
  }

  function table({ kind, seat: actor, board, pot, stacks, bets, live, equities }, chips, player) {
    const seats = hand.seats.map(({ player: name, position, hole, net }, seat) => ({
      name,
      hole,
      stack: chips(stacks[seat]),
      bet: kind === "result" ? net > 0 && chips(net, "exceptZero") : bets[seat] > 0 && chips(bets[seat]),
      badge: seat in equities ? percent(equities[seat], 1) : "",
      isOut: !live.includes(seat),
      isActing: seat === actor,
      hasButton: position === "button",
    }));
    const nearest = seats.findIndex(({ name }) => name === (player || hand.hero));
    return pokerTable({
      seats,
      nearest: Math.max(nearest, 0),
      holeCards: hand.hole_cards,
      board,
      pot: `Pot ${chips(pot)}`,
    });
  }

  function drawStory(words) {
    if (story !== words.join("\n")) {
      story = words.join("\n");
      const item = (text, step) =>
        el(
          "li",
          { "data-kind": hand.steps[step].kind },
          el(
            "button.quiet",
            { onclick: () => go(step) },
            hand.steps[step].kind === "result" ? "Result" : text,
          ),
        );
      $(".story").replaceChildren(...words.map(item));
      useArrows($(".story"));
    }
    const grades = new Map(decisionsOf(hand).map((decision) => [decision.step, decision]));
    $$(".story button").forEach((button, step) => {
      const { loss = null, mistake } = grades.get(step) ?? {};
      const mark = loss === null ? null : mistake ? `−${loss.toFixed(2)}` : "✓";
      update(button, {
        "aria-current": step === at ? "step" : null,
        "data-grade": mark,
        "data-mistake": mistake ? "" : null,
      });
    });
  }

  $(".step-back").onclick = () => go(at - 1);
  $(".step-on").onclick = () => go(at + 1);
  $(".step").oninput = ({ target }) => go(Number(target.value));
  $(".replayer").onkeydown = (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!hand || !move || event.altKey || event.metaKey || event.target.closest(".step, .story")) return;
    event.preventDefault();
    go(at + move);
  };
  return draw;
}
