/** The fields that the forms for notes and documents share. */

import { html } from "lit";

import type { Hass } from "../data/hass";
import type { Status } from "../data/types";
import { deviceDomains, deviceKind, personName } from "../text/names";
import { t } from "../text/translate";
import { areaOptions, byLabel, formSelect, type Option, personOptions } from "../ui/controls";

export interface Tags {
  subject?: string | null;
  topic?: string | null;
}

/** The subject and the room. `unset` names the choice of neither. */
export function tagFields(hass: Hass, { subject, topic }: Tags, unset: string) {
  const subjects = byLabel(deviceDomains().map((domain): Option => [domain, deviceKind(domain)]));
  const field = (label: string, name: string, known: Option[], now: Option) =>
    formSelect(label, name, including(now, [["", unset], ...known]), now[0]);
  return html`<div class="fields">
    ${field(t("knowledge.subject"), "subject", subjects, [subject ?? "", deviceKind(subject ?? "")])}
    ${field(t("panel.area"), "topic", areaOptions(hass), [topic ?? "", topic ?? ""])}
  </div>`;
}

/** Whom an entry is for. The empty value is everyone. */
export function readerField(hass: Hass, { is_admin: isAdmin, person }: Status, now: string) {
  const own: Option[] = person ? [[person, personName(hass, person)]] : [];
  const everyone: Option = [
    "",
    t(isAdmin ? "knowledge.everyone" : "knowledge.everyone_if_approved"),
  ];
  const readers = isAdmin ? [everyone, ...personOptions(hass)] : [...own, everyone];
  const options = including([now, personName(hass, now || null)], readers);
  return formSelect(t("knowledge.for"), "person", options, now);
}

/** A value that is not among the usual ones must survive the form. */
function including(option: Option, options: Option[]): Option[] {
  return options.some(([value]) => value === option[0]) ? options : [...options, option];
}
