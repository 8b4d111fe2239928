import { mdiAccountGroupOutline, mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";

import type { Hass } from "../data/hass";
import { personName } from "../text/names";
import { t } from "../text/translate";
import { iconButton } from "./controls";
import { icon } from "./parts";

export const PAGE_SIZE = 20;

export function card(title: string, body: unknown, { hint = "", tools = nothing as unknown } = {}) {
  return html`<section class="card" aria-label=${title}>
    <header class="row wrap">
      <div class="grow">
        <h2>${title}</h2>
        ${hint ? html`<p class="quiet">${hint}</p>` : nothing}
      </div>
      ${tools}
    </header>
    ${body}
  </section>`;
}

/** A list whose rows keep their focus and their open details when others come and go. */
export function list<T extends { id: string }>(items: T[], row: (item: T) => unknown) {
  const show = (item: T) => html`<li>${row(item)}</li>`;
  return html`<ul class="list">
    ${repeat(items, (item) => item.id, show)}
  </ul>`;
}

export function empty(path: string, title: string, text: string) {
  return html`<div class="empty stack">
    <span class="badge">${icon(path)}</span>
    <h3 class="strong">${title}</h3>
    <p>${text}</p>
  </div>`;
}

export function avatar(hass: Hass, person: string | null) {
  const content = person ? [...personName(hass, person)][0] : icon(mdiAccountGroupOutline);
  return html`<span class="badge ${person ? "info" : "plain"}" aria-hidden="true"
    >${content}</span
  >`;
}

export function pager(offset: number, total: number, go: (offset: number) => void) {
  if (total <= PAGE_SIZE && offset === 0) return nothing;
  const last = Math.min(offset + PAGE_SIZE, total);
  const back = () => go(Math.max(offset - PAGE_SIZE, 0));
  return html`<nav class="row buttons" aria-label=${t("panel.pages")}>
    <span class="quiet"
      >${t("panel.range", { first: Math.min(offset + 1, last), last, total })}</span
    >
    ${iconButton(t("panel.previous"), mdiChevronLeft, back, { disabled: offset === 0 })}
    ${iconButton(t("panel.next"), mdiChevronRight, () => go(last), { disabled: last >= total })}
  </nav>`;
}

/** Show a report's paragraphs and lists. Its text may be a model's, so it stays text. */
export function prose(text: string) {
  const paragraph = (block: string) => {
    const [first = "", ...lines] = block.split("\n");
    if (!lines.length || !lines.every((line) => line.startsWith("- "))) {
      return html`<p class="text">${block}</p>`;
    }
    const isList = first.startsWith("- ");
    return html`<div class="grow">
      ${isList ? nothing : html`<h3>${first}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(isList ? [first, ...lines] : lines).map((line) => html`<li>${line.slice(2)}</li>`)}
      </ul>
    </div>`;
  };
  return html`<div class="stack">${text.split(/\n{2,}/).map(paragraph)}</div>`;
}
