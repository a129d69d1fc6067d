// The list of the hands that fit.

import { el, update, within, write } from "../../common/dom.js";
import { setup } from "../../common/server.js";
import { counted } from "../../common/words.js";
import { amount } from "../../components/amounts.js";
import { useArrows } from "../../components/arrows.js";
import { sheet, signs } from "../../components/figures.js";

const { page: PAGE, most_pages: MOST_PAGES } = setup.views.hands;
const SHORT = {
  early: "EP",
  hijack: "HJ",
  cutoff: "CO",
  button: "BTN",
  "small blind": "SB",
  "big blind": "BB",
};

export const when = (time) => time?.slice(0, 16).replace("T", " ") ?? "";

/** An amount of a hand, as it was played or in big blinds. */
export function measured(value, hand, bb, signDisplay) {
  return amount(bb && value !== null ? Number((value / hand.big_blind).toFixed(2)) : value, signDisplay);
}

export function mountList(root, { edit, choose }) {
  const { $, $$ } = within(root);
  const turnTo = (step) => () => edit({ page: page + step });
  let page;

  function draw({ hands = [], matches = 0, first = 0, unit, results }, { bb }) {
    const row = (hand) => [
      el(
        "button.quiet",
        { value: hand.ref, "aria-label": `Replay hand ${hand.id ?? hand.ref} of ${hand.player}` },
        when(hand.time) || "No date",
      ),
      hand.hole.length ? signs(hand.hole) : "",
      el("b", { "data-sign": Math.sign(hand.net) }, measured(hand.net, hand, bb, "exceptZero")),
      measured(hand.pot, hand, bb),
      el("abbr", { title: hand.position }, SHORT[hand.position]),
      hand.boards[0]?.length ? signs(hand.boards[0]) : "",
    ];
    const headings = ["Time", "Cards", `Net, ${bb ? "bb" : unit}`, "Pot", "Seat", "Board"];
    $(".found").replaceChildren(...(hands.length ? sheet(headings, hands.map(row)) : []));
    useArrows($(".found"));
    page = first / PAGE + 1;
    const part = matches > PAGE ? `${amount(first + 1)}–${amount(first + hands.length)} of ` : "";
    const folded =
      results?.hands > matches ? `, without the ${amount(results.hands - matches)} folded at once` : "";
    write($(".matches"), unit === undefined ? "" : part + counted(matches, "hand") + folded);
    $(".earlier").disabled = page === 1;
    $(".later").disabled = first + hands.length >= matches || page === MOST_PAGES;
  }

  function mark({ hand }) {
    for (const button of $$(".found button"))
      update(button, { "aria-current": button.value === hand || null });
  }

  $(".found").onclick = ({ target }) => {
    const button = target.closest("tbody tr")?.querySelector("button");
    if (button) choose(button.value);
  };
  $(".earlier").onclick = turnTo(-1);
  $(".later").onclick = turnTo(1);
  return { draw, mark };
}
