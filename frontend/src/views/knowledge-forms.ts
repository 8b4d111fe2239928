import { html, nothing } from "lit";

import type { Hass } from "../data/hass";
import type { Session } from "../data/session";
import type { Status } from "../data/types";
import { type Progress, uploadDocument } from "../data/upload";
import { percent } from "../text/format";
import { deviceDomains, deviceKind, personName } from "../text/names";
import { t } from "../text/translate";
import {
  areaOptions,
  byLabel,
  formSelect,
  type Option,
  personOptions,
  textArea,
} from "../ui/controls";
import { ask } from "../ui/dialog";
import { meter } from "../ui/parts";
import type { Place } from "./knowledge-map";

export function addEntry(session: Session, status: Status, place?: Place): void {
  const { hass } = session;
  const own: Option[] = status.person ? [[status.person, personName(hass, status.person)]] : [];
  const everyone: Option = [
    "",
    t(status.is_admin ? "knowledge.everyone" : "knowledge.everyone_if_approved"),
  ];
  const readers = status.is_admin ? [everyone, ...personOptions(hass)] : [...own, everyone];
  ask(session, {
    title: t("knowledge.add_title"),
    body: () => [
      textArea(t("knowledge.text"), "text"),
      tags(hass, place),
      formSelect(t("knowledge.for"), "person", readers),
    ],
    confirm: t("panel.save"),
    submit: async (fields) => {
      const kind = fields.person ? { scope: "person", type: "preference" } : { scope: "household" };
      const added = await session.call<{ status: string }>("knowledge/add", { ...fields, ...kind });
      session.tell(t(added.status === "pending" ? "knowledge.added_pending" : "knowledge.added"));
    },
  });
}

export function addFile(session: Session, place?: Place): void {
  let progress: Parameters<Progress> | undefined;
  const body = () =>
    html`<label class="field">
        ${t("knowledge.file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${tags(session.hass, place)} ${progress ? progressBar(...progress) : nothing}`;
  const submit = async ({ file, ...fields }: Record<string, unknown>, redraw: () => void) => {
    const report: Progress = (...now) => {
      progress = now;
      redraw();
    };
    try {
      const count = await uploadDocument(session, file as File, fields, report);
      session.tell(t("knowledge.uploaded", { count }));
    } finally {
      progress = undefined;
    }
  };
  ask(session, {
    title: t("knowledge.upload_title"),
    body,
    confirm: t("knowledge.upload"),
    submit,
  });
}

function progressBar(step: Parameters<Progress>[0], fraction: number) {
  return html`<div
    role="progressbar"
    aria-label=${t(`knowledge.${step}`)}
    aria-valuenow=${Math.round(fraction * 100)}
  >
    <p class="quiet">${t(`knowledge.${step}`)} ${percent(fraction)}</p>
    ${meter(fraction)}
  </div>`;
}

/** The chosen cell of the map comes first, so that a gap is filled where it is. */
function tags(hass: Hass, place?: Place) {
  const withFirst = (first: Option | undefined, options: Option[]): Option[] => [
    ...(first ? [first] : []),
    ["", t("knowledge.automatic")],
    ...options.filter(([value]) => value !== first?.[0]),
  ];
  const subjects = byLabel(deviceDomains().map((domain): Option => [domain, deviceKind(domain)]));
  const subject = place && ([place.subject, deviceKind(place.subject)] as const);
  const topic = place?.topic
    ? ([place.topic, hass.areas[place.topic]?.name ?? place.topic] as const)
    : undefined;
  return html`<div class="fields">
    ${formSelect(t("knowledge.subject"), "subject", withFirst(subject, subjects))}
    ${formSelect(t("panel.area"), "topic", withFirst(topic, areaOptions(hass)))}
  </div>`;
}
