// Ties the fields of a form to a state. A field has its name in `data-field`, and may have a `.NAME-error`.

import { $, $$, fill, within } from "../common/dom.js";

/** `onEdit({name: value})` hears of each edit. A number in `fields` stays a number. */
export function form(root, fields, onEdit) {
  const inputs = () => $$("[data-field]", root);
  const { showError } = within(root);

  root.addEventListener("input", ({ target }) => {
    const name = target.dataset.field;
    if (!name) return;
    const value = target.type === "checkbox" ? target.checked : target.value;
    onEdit({ [name]: typeof fields[name] === "number" ? Number(value) : value });
  });

  function draw(state) {
    for (const input of inputs()) {
      const value = state[input.dataset.field];
      if (input.type === "checkbox") input.checked = value;
      else if (input.type === "radio") input.checked = input.value === String(value);
      else fill(input, String(value));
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

  return { draw, mark };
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
