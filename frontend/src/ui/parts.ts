import { mdiAlertCircleOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";

export type Tone = "good" | "fair" | "bad" | "info" | "plain";

export function icon(path: string) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function chip(text: string, tone: Tone = "plain", path?: string) {
  return html`<span class="chip ${tone}">${path ? icon(path) : nothing}${text}</span>`;
}

/** A bar for a share that stands beside it as a number. */
export function meter(share: number | null, tone: Tone = "info") {
  const width = `${Math.round((share ?? 0) * 100)}%`;
  return html`<div class="meter ${tone}"><div style=${styleMap({ width })}></div></div>`;
}

export function toneOf(share: number | null): Tone {
  if (share === null) return "plain";
  return share >= 0.8 ? "good" : share >= 0.6 ? "fair" : "bad";
}

export function notice(text: string, tone: Tone = "bad", path = mdiAlertCircleOutline) {
  return html`<div class="notice row ${tone}" role=${tone === "bad" ? "alert" : "status"}>
    ${icon(path)}<span class="grow">${text}</span>
  </div>`;
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Show a query's answer, or why there is none. */
export function answered<T>(query: { data?: T; error?: string }, show: (data: T) => unknown) {
  if (query.error) return notice(query.error);
  return query.data === undefined ? nothing : show(query.data);
}
