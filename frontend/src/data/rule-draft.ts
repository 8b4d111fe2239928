import { language } from "../text/translate";
import { type Period, PERIODS, type Rule } from "./types";

export const RULE_KINDS = ["target", "value", "phrase"] as const;

/** All that the rule form holds, the fields of the kinds that are not shown included. */
export interface Draft {
  kind: (typeof RULE_KINDS)[number];
  person: string;
  action_type: string;
  /** An area's id or an entity's. */
  target: string;
  attribute: string;
  value: string;
  area: string;
  direction: string;
  spoken_in: string;
  periods: Period[];
  phrase: string;
  /** One sentence a line. */
  commands: string;
  /** Of the phrase and its commands. */
  language: string;
}

export function draftOf(rule?: Rule): Draft {
  return {
    kind: rule?.type === "phrase" ? "phrase" : rule?.attribute ? "value" : "target",
    person: rule?.person ?? "",
    action_type: rule?.action_type ?? "set_light",
    target: rule?.to_entity ?? rule?.to_area ?? "",
    attribute: rule?.attribute ?? "",
    value: `${rule?.value ?? ""}`,
    area: rule?.area ?? "",
    direction: rule?.direction ?? "",
    spoken_in: rule?.spoken_in ?? "",
    periods: rule?.periods ?? [...PERIODS],
    phrase: rule?.phrase ?? "",
    commands: "",
    language: language(),
  };
}

/** Return the services' fields. An empty one is not sent. */
export function fieldsOf(draft: Draft): Record<string, unknown> {
  const { kind, action_type, target, attribute, area, spoken_in, periods } = draft;
  if (kind === "phrase") {
    const commands = draft.commands.split("\n").flatMap((line) => line.trim() || []);
    return {
      phrase: draft.phrase.trim(),
      commands: commands.length ? commands : "",
      spoken_in,
      periods,
    };
  }
  const shared = { action_type, spoken_in, periods };
  if (kind === "target")
    return { ...shared, [target.includes(".") ? "to_entity" : "to_area"]: target };
  const direction = attribute === "position" ? draft.direction : "";
  return { ...shared, attribute, value: Number(draft.value), area, direction };
}

/** Return what differs from a rule, so that the rest keeps what the form cannot show. */
export function changesTo(rule: Rule, draft: Draft): Record<string, unknown> {
  const before = fieldsOf(draftOf(rule));
  const changed = Object.entries(fieldsOf(draft)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name] ?? ""),
  );
  return Object.fromEntries(changed.map(([name, value]) => [name, value === "" ? null : value]));
}
