import { html, nothing } from "lit";

import type { Hass } from "../data/hass";
import { type Correction, PERIODS, type Rule } from "../data/types";
import { day, moment } from "../text/format";
import { areaName, attributeValue, entityName } from "../text/names";
import { language, t } from "../text/translate";
import { list } from "../ui/blocks";
import { dotted } from "../ui/parts";

/** When a rule holds. */
export function periods(rule: Pick<Rule, "periods">): string {
  if (rule.periods.length === PERIODS.length) return t("rules.all_day");
  return new Intl.ListFormat(language()).format(rule.periods.map((name) => t(`rules.in_${name}`)));
}

/** Whether it was learned or taught, when and where. */
export function origin(hass: Hass, rule: Pick<Rule, "origin" | "taught_in" | "time">): string {
  const when = t(`rules.origin_${rule.origin}`, { day: day(rule.time) });
  return rule.taught_in
    ? t("rules.taught_in", { when, room: areaName(hass, rule.taught_in) })
    : when;
}

/** The corrections that a rule rests on. An approved rule outlives them. */
export function evidence(hass: Hass, rule: Rule) {
  const count = rule.evidence.length;
  const restsOnCorrections = rule.origin === "learned" && rule.type !== "phrase";
  if (!restsOnCorrections && !rule.corrections.length) return nothing;
  if (!count) return html`<p class="quiet">${t("rules.no_evidence")}</p>`;
  const hidden = count - rule.corrections.length;
  return html`<details>
    <summary>${t("rules.evidence", { count })}</summary>
    ${list(rule.corrections, (item) => correction(hass, item))}
    ${hidden ? html`<p class="quiet">${t("rules.hidden", { count: hidden })}</p>` : nothing}
  </details>`;
}

function correction(hass: Hass, item: Correction) {
  const { request, text, to_area: area, to_entity: entity, attribute, value } = item;
  const wanted = attribute
    ? attributeValue(hass, attribute, value ?? 0)
    : entity
      ? entityName(hass, entity)
      : areaName(hass, area);
  const words = [request, text].flatMap((said) => (said ? t("panel.quoted", { text: said }) : []));
  return html`<p class="text">${words.join(" → ")}</p>
    <p class="quiet">
      ${dotted(moment(item.time), t.of("rules.source", item.source, { wanted }))}
    </p>`;
}
