// Small helpers for building the page. Strings always become text, never markup.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** An element such as `button.quiet`, with the attributes that `update` takes. */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  element.append(...children);
  return update(element, attributes);
}

/** Sets attributes, `onevent` handlers and `--variables`. Null removes one. */
export function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (name.startsWith("--")) element.style.setProperty(name, value ?? "");
    else if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  return element;
}

/** Leaves an element that already has the text alone, which saves a layout and a screen reader's breath. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves a field that already has the text alone, so that its caret stays. */
export function fill(input, text) {
  if (input.value !== text) input.value = text;
}

/** The helpers that look things up, held to one view or component. */
export function within(root) {
  /** Shows a message in `.NAME-error`, or takes it away. The field `.NAME` is not red if it is only empty. */
  function showError(name, message = "") {
    const [field, error] = [$(`.${name}`, root), $(`.${name}-error`, root)];
    const isEmpty = field?.value?.trim() === "";
    if (field) field.ariaInvalid = Boolean(message) && !isEmpty;
    write(error, message);
    error.classList.toggle("mild", isEmpty);
  }

  return {
    $: (selector, part = root) => $(selector, part),
    $$: (selector, part = root) => $$(selector, part),
    showError,
  };
}
