// Ties the fields of a form to a state. A field has its name in `data-field`, and may have a `.NAME-error`.

import { $, $$, el, fill, update, within } from "../common/dom.js";
import { connect } from "../common/parts.js";

/**
 * Gives each `<div data-box="NAME">Label</div>` its text box and the place for its error. The box takes the
 * other attributes, and has several lines if it has `rows`.
 */
export function addBoxes(root) {
  for (const place of $$("[data-box]", root)) {
    const attributes = Object.fromEntries([...place.attributes].map(({ name, value }) => [name, value]));
    const { "data-box": name, class: classes, ...rest } = attributes;
    const box = textBox(name, place.textContent.trim(), rest);
    place.replaceWith(update(box, { class: `entry-box ${classes ?? ""}` }));
  }
  // A row of boxes is too narrow for messages, so they go below it.
  for (const row of $$(".entries", root)) {
    row.after(...$$(".error", row));
  }
}

export function textBox(name, label, attributes = {}) {
  const input = el(`${attributes.rows ? "textarea" : "input"}.${name}`, {
    "data-field": name,
    "aria-describedby": `${name}-error`,
    spellcheck: false,
    autocapitalize: "off",
    ...attributes,
  });
  const error = el(`p.${name}-error.error`, { "aria-live": "polite" });
  return connect(el("div.entry-box", {}, el("label", { for: name }, label), input, error));
}

/** `onEdit({name: value}, event)` hears of each edit. A number in `fields` stays a number. */
export function form(root, fields, onEdit) {
  const inputs = () => $$("[data-field]", root);
  const { showError } = within(root);

  root.addEventListener("input", (event) => {
    const { target } = event;
    const name = target.dataset.field;
    if (!name) return;
    const value = target.type === "checkbox" ? target.checked : target.value;
    onEdit({ [name]: typeof fields[name] === "number" ? Number(value) : value }, event);
  });

  function draw(state) {
    for (const input of inputs()) {
      const value = state[input.dataset.field];
      if (input.type === "checkbox") input.checked = value;
      else if (input.type === "radio") input.checked = input.value === String(value);
      else fill(input, String(value));
    }
  }

  /** Opens what hides a field that is not at its default, so that nothing counts unseen. */
  function reveal(state) {
    for (const input of inputs()) {
      const name = input.dataset.field;
      if (state[name] !== fields[name]) input.closest("details")?.setAttribute("open", "");
    }
  }

  /** Shows each field's error, and opens what hides one. */
  function mark(errors = {}) {
    for (const input of inputs()) {
      const name = input.dataset.field;
      if ($(`.${name}-error`, root)) showError(name, errors[name]);
      if (errors[name]) input.closest("details")?.setAttribute("open", "");
    }
  }

  return { draw, reveal, mark };
}

/** Puts other children in a group, and keeps the keyboard in it if it was there. */
export function refill(group, children) {
  const place = $$("button:enabled", group).indexOf(document.activeElement);
  group.replaceChildren(...children);
  const buttons = $$("button:enabled", group);
  if (place >= 0) (buttons[place] ?? buttons.at(-1))?.focus({ preventScroll: true });
}

/** The part of a state that has these fields. */
export const pick = (state, fields) =>
  Object.fromEntries(Object.keys(fields).map((name) => [name, state[name]]));
