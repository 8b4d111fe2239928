import { mdiDeleteOutline, mdiEyeOffOutline, mdiPencilOutline } from "@mdi/js";
import { html, nothing } from "lit";

import type { Session } from "../data/session";
import type { Entry } from "../data/types";
import { deviceKind, personName } from "../text/names";
import { t } from "../text/translate";
import { button, iconButton, textArea } from "../ui/controls";
import { ask, askToForget } from "../ui/dialog";
import { chip, dotted } from "../ui/parts";

/** A lesson's text is a whole document. What matters here is the behaviour that it asks for. */
export function entryText(entry: Entry): string {
  return entry.behaviour || entry.text;
}

export function entryStatus({ status }: Entry) {
  const tones = { pending: "fair", approved: "good", disabled: "plain" } as const;
  return chip(t(`knowledge.status_${status}`), tones[status]);
}

export function setEntryStatus(session: Session, { id }: Entry, status: Entry["status"]) {
  return session.act("knowledge/update", { id, status });
}

export function editEntry(session: Session, entry: Entry): void {
  const label = t(entry.type === "lesson" ? "knowledge.behaviour" : "knowledge.text");
  ask(session, {
    title: t("knowledge.edit"),
    body: () => textArea(label, "text", { value: entryText(entry) }),
    confirm: t("panel.save"),
    submit: (fields) => session.call("knowledge/update", { ...fields, id: entry.id }),
  });
}

export function entryRow(session: Session, entry: Entry, isAdmin: boolean, mayForget: boolean) {
  const asked = entry.type === "lesson" && entry.question;
  const heading = asked ? t("panel.quoted", { text: asked }) : entry.heading;
  const isFixed = entry.source === "shipped" || entry.source === "rule";
  return html`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${heading ? html`<h3>${heading}</h3>` : nothing}
      <p class="text ${entry.status === "disabled" ? "muted" : ""}">${entryText(entry)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${chip(t.of("knowledge.type", entry.type))}
        ${entry.status === "approved" ? nothing : entryStatus(entry)}
        ${entry.stale ? chip(t("knowledge.stale"), "fair") : nothing}
        <span class="quiet">${about(session, entry)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${isAdmin && !isFixed ? steering(session, entry) : nothing}
      ${mayForget && !isFixed ? forgetButton(session, entry) : nothing}
    </div>
  </article>`;
}

function about({ hass }: Session, entry: Entry): string {
  const { subject, topic, person, proposed_by: author, times_used: count } = entry;
  return dotted(
    person && t("knowledge.only_for", { name: personName(hass, person) }),
    author && t("knowledge.proposed_by", { name: personName(hass, author) }),
    subject && deviceKind(subject),
    topic && (hass.areas[topic]?.name ?? topic),
    entry.source === "rule" && t("knowledge.from_rule"),
    entry.file_name,
    entry.page !== null && t("knowledge.page", { page: entry.page }),
    count > 0 && t("knowledge.used", { count }),
  );
}

function steering(session: Session, entry: Entry) {
  const set = (status: Entry["status"]) => () => setEntryStatus(session, entry, status);
  const isOff = entry.status === "disabled";
  return [
    entry.status !== "approved" || entry.stale
      ? button(t(isOff ? "panel.enable" : "panel.approve"), set("approved"), "tonal")
      : nothing,
    iconButton(t("panel.edit"), mdiPencilOutline, () => editEntry(session, entry)),
    isOff ? nothing : iconButton(t("panel.disable"), mdiEyeOffOutline, set("disabled")),
  ];
}

function forgetButton(session: Session, entry: Entry) {
  const question = { title: t("knowledge.forget"), text: entryText(entry) };
  const fields = { kind: "knowledge", id: entry.id };
  return iconButton(t("panel.forget"), mdiDeleteOutline, () =>
    askToForget(session, question, fields),
  );
}
