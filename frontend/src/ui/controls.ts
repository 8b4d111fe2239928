import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";

import type { Hass } from "../data/hass";
import { PERIODS } from "../data/types";
import { entityName } from "../text/names";
import { t } from "../text/translate";
import { icon } from "./parts";

export type Option = readonly [value: string, label: string];
type Action = () => unknown;

const TYPING_MILLISECONDS = 250;
const typing = new WeakMap<EventTarget, number>();

/** Ignore further clicks until the action has ended. A disabled button would lose the focus. */
function once(action: Action) {
  return async ({ currentTarget }: Event) => {
    const element = currentTarget as HTMLElement;
    if (element.getAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      element.removeAttribute("aria-busy");
    }
  };
}

export function button(label: string, action: Action, look = "", path?: string) {
  return html`<button type="button" class=${look} @click=${once(action)}>
    ${path ? icon(path) : nothing}${label}
  </button>`;
}

export function iconButton(
  label: string,
  path: string,
  action: Action,
  { disabled = false, pressed }: { disabled?: boolean; pressed?: boolean } = {},
) {
  return html`<button
    type="button"
    class="round"
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${once(action)}
  >
    ${icon(path)}
  </button>`;
}

export function toggles(label: string, options: Option[], now: string, pick: (to: string) => void) {
  const toggle = ([value, text]: Option) =>
    html`<button aria-pressed=${value === now} @click=${() => pick(value)}>${text}</button>`;
  return html`<div class="row wrap" style="gap: 4px" role="group" aria-label=${label}>
    ${options.map(toggle)}
  </div>`;
}

function dropdown(label: string, name: string, options: unknown, pick?: (to: string) => void) {
  const change = (event: Event) => pick?.((event.target as HTMLSelectElement).value);
  return html`<label class="field">
    ${label}
    <select name=${name} aria-label=${label} @change=${change}>
      ${options}
    </select>
  </label>`;
}

export function select(label: string, options: Option[], now: string, pick: (to: string) => void) {
  const option = ([value, text]: Option) =>
    html`<option value=${value} .selected=${live(value === now)}>${text}</option>`;
  return dropdown(label, "", options.map(option), pick);
}

/** A choice that is read when its form is submitted. */
export function formSelect(label: string, name: string, options: Option[], first = "") {
  const option = ([value, text]: Option) =>
    html`<option value=${value} ?selected=${value === first}>${text}</option>`;
  return dropdown(label, name, options.map(option));
}

export function textArea(label: string, name: string, { value = "", required = true } = {}) {
  return html`<label class="field">
    ${label}
    <textarea
      name=${name}
      rows="4"
      maxlength="10000"
      ?required=${required}
      .value=${value}
    ></textarea>
  </label>`;
}

type Typed = (text: string) => void;

function reporting(typed: Typed) {
  return (event: Event) => typed((event.target as HTMLInputElement).value);
}

/** A field that reports each keystroke. Its first value is an attribute, so the caret stays. */
export function input(
  label: string,
  type: "text" | "number",
  value: string,
  typed: Typed,
  { required = true } = {},
) {
  return html`<label class="field">
    ${label}
    <input
      type=${type}
      step="any"
      ?required=${required}
      value=${value}
      @input=${reporting(typed)}
    />
  </label>`;
}

/** The same for several lines. */
export function lines(label: string, value: string, typed: Typed, { required = true } = {}) {
  return html`<label class="field">
    ${label}
    <textarea rows="3" ?required=${required} .value=${value} @input=${reporting(typed)}></textarea>
  </label>`;
}

export function radio(name: string, value: string, label: string, hint: string, checked = false) {
  return html`<label class="choice row">
    <input type="radio" name=${name} value=${value} ?checked=${checked} required />
    <span class="grow">${label}<br /><span class="quiet">${hint}</span></span>
  </label>`;
}

/** A field that reports its text once the typing pauses. */
export function searchField(label: string, search: (text: string) => void) {
  const follow = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    clearTimeout(typing.get(input));
    typing.set(
      input,
      setTimeout(() => search(input.value.trim()), TYPING_MILLISECONDS),
    );
  };
  return html`<label class="field">
    ${label}<input type="search" maxlength="500" @input=${follow} />
  </label>`;
}

export function byLabel(options: Option[]): Option[] {
  return options.sort((a, b) => a[1].localeCompare(b[1]));
}

export function areaOptions(hass: Hass): Option[] {
  return byLabel(Object.values(hass.areas).map((area) => [area.area_id, area.name]));
}

export function personOptions(hass: Hass): Option[] {
  const ids = Object.keys(hass.states).filter((id) => id.startsWith("person."));
  return byLabel(ids.map((id) => [id, entityName(hass, id)]));
}

export function periodOptions(): Option[] {
  return PERIODS.map((period) => [period, t(`panel.period_${period}`)]);
}
