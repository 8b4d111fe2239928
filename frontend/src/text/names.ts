import type { Hass } from "../data/hass";
import { common } from "../words/common";
import { number, percent } from "./format";

export function entityName(hass: Hass, entityId: string): string {
  return hass.states[entityId]?.attributes.friendly_name ?? entityId;
}

export function areaName(hass: Hass, areaId: string | null): string {
  return areaId === null ? common("no_area") : (hass.areas[areaId]?.name ?? areaId);
}

/** A deleted person's records carry a bare id in place of an entity id. */
export function personName(hass: Hass, person: string | null): string {
  if (person === null) return common("household");
  return person.includes(".") ? entityName(hass, person) : common("former_person");
}

export function deviceKind(actionType: string): string {
  return common.of("domain", actionType.replace(/^set_/, ""));
}

/** Return an attribute with its value, such as "brightness 40%". */
export function setting(hass: Hass, attribute: string, value: number): string {
  const units: Record<string, string> = {
    temperature: hass.config.unit_system.temperature,
    color_temperature: "K",
  };
  const amount = attribute in units ? `${number(value)} ${units[attribute]}` : percent(value / 100);
  return `${common.of("attribute", attribute)} ${amount}`;
}
