// The nine-card trick. The server gives every scene of it, and the cards glide from one to the next.

import { el, fill, update, within } from "../../common/dom.js";
import { LinkError } from "../../common/links.js";
import { Line, setup } from "../../common/server.js";
import { capitalized } from "../../common/words.js";
import { cardPicker } from "../../components/card-picker.js";
import { back, face } from "../../components/cards.js";
import { PATTER } from "./patter.js";

export const name = "Trick";
export const fields = { cards: "", language: "en", pile: 0, step: 0, face_up: false };

const BEATS = { note: 2800, gather: 1500, letter: 750, collect: 1200 }; // milliseconds for each kind of scene
// Where the spectator's card stands when it is shown. --x counts card places from the left, --y rows.
const SPOTLIGHT = { note: { "--z": 30 }, reveal: { "--x": 6.5, "--y": 0.6, "--z": 30 } };

export function mount(root, remember) {
  const { $, $$, showError } = within(root);
  const line = new Line("trick/perform");
  const typist = new Line("trick/perform");
  const picker = cardPicker();
  const stage = $(".stage");

  let state;
  let trick; // the server's answer
  let timer = null; // it runs while the trick plays by itself

  const performance = () => trick.performances[state.pile - 1];
  const lastStep = () => (performance()?.scenes.length ?? 1) - 1;

  function open(linked) {
    const wanted = linked ?? fields;
    if (!Object.hasOwn(PATTER, wanted.language))
      throw new LinkError(wanted.language, "is no language of the trick", "language");
    if (wanted.pile > 3) throw new LinkError(`pile=${wanted.pile}`, "must be 1, 2 or 3", "pile");
    load(wanted);
  }

  async function load(wanted) {
    state = wanted;
    trick = null;
    remember(state);
    stop();
    drawWords();
    fill($(".nine"), state.cards);
    $(`.languages [value=${state.language}]`).checked = true;
    $(".face-up").checked = state.face_up;
    const answer = await line.ask({ cards: state.cards, language: state.language });
    if (!answer) return;
    update($(".patter"), { "data-tone": answer.error ? "wrong" : null });
    showError("nine", answer.error);
    if (answer.error) {
      for (const button of $$(".steps button")) button.disabled = true;
      $(".patter").textContent = capitalized(answer.error);
      for (const part of [stage, $(".spelling")]) part.replaceChildren();
      return;
    }
    trick = answer;
    build();
    if (!state.cards) fill($(".nine"), trick.piles.flat().join(""));
    edit({ cards: state.cards || trick.piles.flat().join("") });
  }

  const start = (cards) => load({ ...state, cards, pile: 0, step: 0 });

  /** Cards that are still being typed are no fault, and leave the table as it is. */
  async function type(cards) {
    showError("nine");
    // No cards would mean new ones, which must not land in a field that was emptied to type in.
    const answer = cards && (await typist.ask({ cards, language: state.language }));
    if (answer && !answer.error && cards === $(".nine").value) start(cards);
  }

  function drawWords() {
    const words = PATTER[state.language];
    root.lang = state.language;
    for (const part of $$("[data-words]")) part.textContent = words[part.dataset.words];
    for (const part of $$("[data-label]")) part.ariaLabel = words[part.dataset.label];
  }

  function pickNine() {
    const words = PATTER[state.language];
    picker.pick({
      title: words.nine,
      words: words.picker,
      deck: setup.games.holdem.deck,
      chosen: trick?.piles.flat() ?? [],
      used: [],
      most: 9,
      sizes: [9],
      isHand: true,
      onPick: (cards) => cards.length === 9 && start(cards.join("")),
    });
  }

  function build() {
    const words = PATTER[state.language];
    const choose = (pile) => {
      if (!trick) return; // These piles are about to be replaced.
      edit({ pile, step: 0 });
      play();
      $(".autoplay").focus({ preventScroll: true });
    };
    stage.replaceChildren(
      ...trick.piles.flat().map((card) => el("div.trick-card", { "data-card": card }, face(card), back())),
      ...[1, 2, 3].map((pile) =>
        el("button.pile", { "--pile": pile, onclick: () => choose(pile) }, words.pile(pile)),
      ),
      el("span.place", { "--y": 0 }, words.hand),
      el("span.place", { "--y": 1 }, words.table),
    );
  }

  function edit(changes) {
    state = { ...state, ...changes };
    if (!trick) return;
    state.step = Math.min(Math.max(state.step, 0), lastStep());
    remember(state);
    draw();
  }

  function play() {
    timer = setTimeout(() => {
      if (!root.hidden) edit({ step: state.step + 1 });
      if (root.hidden || state.step === lastStep()) stop();
      else play();
    }, BEATS[performance().scenes[state.step].kind]);
    $(".autoplay").textContent = PATTER[state.language].pause;
  }

  function stop() {
    clearTimeout(timer);
    timer = null;
    $(".autoplay").textContent = PATTER[state.language].play;
  }

  function draw() {
    const show = performance();
    const scene = show?.scenes[state.step] ?? { kind: "choose" };
    stage.dataset.scene = scene.kind;
    $(".patter").textContent = PATTER[state.language][scene.kind](show, scene);
    for (const element of $$(".trick-card", stage)) {
      const { card } = element.dataset;
      const isYours = card === show?.card;
      const isShown = isYours && scene.kind in SPOTLIGHT;
      update(element, {
        ...(scene.hand ? placeInRows(card, scene) : placeInPiles(card)),
        ...(isShown && SPOTLIGHT[scene.kind]),
        "data-face-up": state.face_up || isShown ? "" : null,
        "data-yours": isYours && (state.face_up || isShown) ? "" : null,
        "data-shown": isShown ? "" : null,
        "aria-hidden": !(state.face_up || isShown),
      });
    }
    drawSpelling(scene.hand ? show.words : [], scene.letters);
    for (const button of $$(".steps button")) button.disabled = !show;
  }

  function placeInPiles(card) {
    const pile = trick.piles.findIndex((cards) => cards.includes(card));
    const depth = trick.piles[pile].indexOf(card);
    return { "--x": 1.45 + 3 * pile - 0.45 * depth, "--y": 0.4, "--z": 3 - depth };
  }

  function placeInRows(card, { hand, table }) {
    const isDealt = table.includes(card);
    const depth = (isDealt ? table : hand).indexOf(card);
    return { "--x": depth, "--y": Number(isDealt), "--z": (isDealt ? 20 : 10) - depth };
  }

  function drawSpelling(words, spelled) {
    let count = 0;
    const newLetter = (letter) => el("span", { "data-said": ++count <= spelled ? "" : null }, letter);
    $(".spelling").replaceChildren(...words.map((word) => el("span", {}, ...[...word].map(newLetter))));
  }

  function move(steps) {
    stop();
    edit(state.step + steps < 0 ? { pile: 0 } : { step: state.step + steps });
    if (!state.pile) $(".pile", stage)?.focus();
  }

  $(".step-back").onclick = () => move(-1);
  $(".step-on").onclick = () => move(1);
  $(".autoplay").onclick = () => {
    if (timer !== null || !trick) return stop();
    edit({ step: state.step === lastStep() ? 0 : state.step + 1 });
    if (state.step < lastStep()) play();
  };
  $(".face-up").onchange = ({ target }) => edit({ face_up: target.checked });
  $(".new-cards").onclick = () => start("");
  $(".nine").oninput = ({ target }) => type(target.value);
  $(".nine").onchange = ({ target }) => target.value && target.value !== state.cards && start(target.value);
  $(".pick-nine").onclick = pickNine;
  root.append(picker.element);
  for (const input of $$(".languages input"))
    input.onchange = () => load({ ...state, language: input.value, step: 0 });
  return open;
}
