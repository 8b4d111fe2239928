import { mdiDeleteOutline, mdiEyeOffOutline, mdiPencilOutline } from "@mdi/js";
import { html, nothing } from "lit";

import type { Session } from "../data/session";
import type { Entry, Status } from "../data/types";
import { deviceKind, personName } from "../text/names";
import { t } from "../text/translate";
import { button, iconButton, textArea } from "../ui/controls";
import { ask, askToForget } from "../ui/dialog";
import { chip, dotted, notice } from "../ui/parts";
import { readerField, tagFields } from "./entry-fields";

const QUOTED_LENGTH = 80;

/** An answer that names the entries which were switched off in favour of another. */
export interface Replacing {
  replaced?: Entry[];
}

/** A lesson's text is a whole document. What matters here is the behaviour that it asks for. */
export function entryText(entry: Entry): string {
  return entry.behaviour || entry.text;
}

export function entryStatus({ status, replaced_by: successor }: Entry) {
  if (status === "disabled" && successor) return chip(t("knowledge.replaced"));
  const tones = { pending: "fair", approved: "good", disabled: "plain" } as const;
  return chip(t(`knowledge.status_${status}`), tones[status]);
}

/** Say what was done, and offer to bring back whatever it replaced. */
export function tellOfReplaced(session: Session, { replaced = [] }: Replacing, done: string): void {
  if (!replaced.length) return session.tell(done);
  const whole = replaced.map(entryText).join(" / ");
  const text = whole.length > QUOTED_LENGTH ? `${whole.slice(0, QUOTED_LENGTH)}…` : whole;
  session.tellWithUndo(`${done} ${t("knowledge.replaces", { text })}`, () =>
    Promise.all(
      replaced.map(({ id }) => session.call("knowledge/update", { id, status: "approved" })),
    ),
  );
}

export async function setEntryStatus(session: Session, entry: Entry, to: "approved" | "disabled") {
  const set = (status: string) =>
    session.call<Replacing>("knowledge/update", { id: entry.id, status });
  try {
    const answer = await set(to);
    if (to === "approved") tellOfReplaced(session, answer, t("knowledge.now_approved"));
    else session.tellWithUndo(t("knowledge.now_disabled"), () => set(entry.status));
  } catch (error) {
    await session.complain(error);
  }
}

export function editEntry(session: Session, status: Status, entry: Entry): void {
  const label = t(entry.type === "lesson" ? "knowledge.behaviour" : "knowledge.text");
  const before = {
    text: entryText(entry),
    subject: entry.subject ?? "",
    topic: entry.topic ?? "",
    person: entry.person ?? "",
  };
  const isNote = entry.type !== "lesson" && !entry.file_name;
  const losesApproval = !status.is_admin && !entry.person && entry.status === "approved";
  // Only what was changed is sent, because a tag that is sent stops following the text.
  const submit = async (fields: Record<string, string>) => {
    const changed = Object.entries(fields).filter(
      ([name, value]) => value !== before[name as keyof typeof before],
    );
    if (!changed.length) return;
    const { person, ...rest } = Object.fromEntries(changed);
    const readers = person === "" ? { scope: "household" } : { person };
    const answer = await session.callAsGiven<Replacing>("knowledge/update", {
      id: entry.id,
      ...rest,
      ...readers,
    });
    tellOfReplaced(session, answer, t("knowledge.saved"));
  };
  ask(session, {
    title: t("knowledge.edit"),
    body: () => [
      textArea(label, "text", { value: before.text }),
      tagFields(session.hass, entry, t("knowledge.none")),
      isNote ? readerField(session.hass, status, before.person) : nothing,
      losesApproval ? notice(t("knowledge.needs_approval_again"), "fair") : nothing,
    ],
    confirm: t("panel.save"),
    submit,
  });
}

export function entryRow(session: Session, status: Status, entry: Entry, mayForget: boolean) {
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
      ${(status.is_admin || entry.editable) && !isFixed ? steering(session, status, entry) : nothing}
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

function steering(session: Session, status: Status, entry: Entry) {
  const edit = iconButton(t("panel.edit"), mdiPencilOutline, () =>
    editEntry(session, status, entry),
  );
  if (!status.is_admin && !entry.person) return edit;
  const set = (to: "approved" | "disabled") => () => setEntryStatus(session, entry, to);
  const isOff = entry.status === "disabled";
  const back = t(entry.replaced_by ? "panel.restore" : "panel.enable");
  return [
    entry.status !== "approved" || entry.stale
      ? button(isOff ? back : t("panel.approve"), set("approved"), "tonal")
      : nothing,
    edit,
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
