import type { Hass } from "../data/hass";
import { number, percent } from "./format";
import { locale, t } from "./translate";

export function entityName(hass: Hass, entityId: string): string {
  return hass.states[entityId]?.attributes.friendly_name ?? entityId;
}

export function areaName(hass: Hass, areaId: string | null): string {
  return areaId === null ? t("common.no_area") : (hass.areas[areaId]?.name ?? areaId);
}

/** A deleted person's records carry a bare id in place of an entity id. */
export function personName(hass: Hass, person: string | null): string {
  if (person === null) return t("common.household");
  return person.includes(".") ? entityName(hass, person) : t("common.former_person");
}

export function languageName(code: string): string {
  try {
    return new Intl.DisplayNames(locale.language, { type: "language" }).of(code) ?? code;
  } catch {
    return code; // A pipeline's language may be any text.
  }
}

export function domainOf(actionType: string): string {
  return actionType.replace(/^set_/, "");
}

/** The domains that knowledge can be filed under: those with a text `common.domain_…`. */
export function deviceDomains(): string[] {
  return t.values("common.domain");
}

/** Name a domain, or the domain of an action type. */
export function deviceKind(actionType: string): string {
  const domain = domainOf(actionType);
  return t.of(t.has("common.domain", domain) ? "common.domain" : "common.other_domain", domain);
}

export function unitOf(hass: Hass, attribute: string): string {
  const units: Record<string, string> = {
    temperature: hass.config.unit_system.temperature,
    color_temperature: "K",
  };
  return units[attribute] ?? "%";
}

/** Return an attribute with its value, such as "brightness 40%". */
export function attributeValue(hass: Hass, attribute: string, value: number): string {
  const unit = unitOf(hass, attribute);
  const amount = unit === "%" ? percent(value / 100) : `${number(value)} ${unit}`;
  return `${t.of("common.attribute", attribute)} ${amount}`;
}
