import { html, nothing } from "lit";

import type { Hass } from "../data/hass";
import { changesTo, type Draft, draftOf, fieldsOf, RULE_KINDS } from "../data/rule-draft";
import type { Session } from "../data/session";
import { type DeviceKind, PERIODS, type Rule, type Status } from "../data/types";
import { areaName, deviceKind, domainOf, entityName, unitOf } from "../text/names";
import { t } from "../text/translate";
import {
  areaOptions,
  byLabel,
  input,
  lines,
  type Option,
  personOptions,
  select,
} from "../ui/controls";
import { ask } from "../ui/dialog";
import { languageOptions } from "./speakers";

type TextField = Exclude<keyof Draft, "periods">;

/** Write a rule, or change one. */
export function editRule(session: Session, status: Status, kinds: DeviceKind[], rule?: Rule): void {
  const draft = draftOf(rule);
  const submit = async () => {
    if (draft.kind === "target" && !draft.target) throw new Error(t("rules.pick_target"));
    if (draft.kind === "value" && !draft.attribute) throw new Error(t("rules.pick_devices"));
    if (!draft.periods.length) throw new Error(t("rules.pick_period"));
    const { language, person } = draft;
    if (!rule) {
      await session.call("rule/add", { ...fieldsOf(draft), language, person });
      return session.tell(t("rules.now_approved"));
    }
    const changes = changesTo(rule, draft);
    if (Object.keys(changes).length) {
      await session.call("rule/update", { rule_id: rule.id, language, ...changes });
    }
  };
  ask(session, {
    title: t(rule ? "rules.edit" : "rules.add"),
    body: (redraw) => new RuleForm(session.hass, draft, kinds, redraw).render(status, rule),
    confirm: t("panel.save"),
    submit,
  });
}

class RuleForm {
  constructor(
    private hass: Hass,
    private draft: Draft,
    private kinds: DeviceKind[],
    private redraw: () => void,
  ) {}

  render(status: Status, rule?: Rule) {
    const { kind } = this.draft;
    // A phrase and a preference have no field in common, so neither becomes the other.
    const kinds = RULE_KINDS.filter((one) => !rule || (one === "phrase") === (kind === "phrase"));
    const labels = kinds.map((one): Option => [one, t(`rules.kind_${one}`)]);
    const owners: Option[] = [["", t("common.household")], ...personOptions(this.hass)];
    return [
      kinds.length > 1 ? this.choice(t("rules.kind"), "kind", labels) : nothing,
      html`<p class="quiet">${t(`rules.kind_${kind}_hint`)}</p>`,
      kind === "phrase"
        ? this.phrase(status, rule)
        : kind === "value"
          ? this.value()
          : this.target(),
      this.scope(rule),
      status.is_admin && !rule ? this.choice(t("rules.owner"), "person", owners) : nothing,
    ];
  }

  private target() {
    const { hass, draft } = this;
    const domain = `${domainOf(draft.action_type)}.`;
    const devices = Object.keys(hass.states).filter((id) => id.startsWith(domain));
    const options: Option[] = [
      ["", t("rules.choose")],
      ...areaOptions(hass).map(([id, name]): Option => [id, t("rules.whole_area", { name })]),
      ...byLabel(devices.map((id) => [id, entityName(hass, id)])),
    ];
    return html`<div class="fields">
      ${this.deviceKinds(this.kinds)} ${this.choice(t("rules.target"), "target", options)}
    </div>`;
  }

  private value() {
    const { hass, draft } = this;
    const kinds = this.kinds.filter(({ attributes }) => attributes.length);
    const names = kinds.find((kind) => kind.action_type === draft.action_type)?.attributes ?? [];
    draft.attribute ||= names[0] ?? "";
    const attributes = names.map((name): Option => [name, t.of("common.attribute", name)]);
    const directions: Option[] = [
      ["", t("rules.direction_any")],
      ["on", t("rules.direction_on")],
      ["off", t("rules.direction_off")],
    ];
    const label = t("rules.value", { unit: unitOf(hass, draft.attribute) });
    return html`<div class="fields pairs">
      ${this.deviceKinds(kinds)}
      ${this.choice(t("rules.devices_in"), "area", [["", t("rules.any_room")], ...areaOptions(hass)])}
      ${this.choice(t("rules.attribute"), "attribute", attributes)}
      ${input(label, "number", draft.value, this.setter("value"))}
      ${draft.attribute === "position" ? this.choice(t("rules.direction"), "direction", directions) : nothing}
    </div>`;
  }

  private phrase(status: Status, rule?: Rule) {
    const { phrase, commands } = this.draft;
    return html`${input(t("rules.phrase"), "text", phrase, this.setter("phrase"))}
    ${lines(t("rules.commands"), commands, this.setter("commands"), { required: !rule })}
    ${rule ? html`<p class="quiet">${t("rules.commands_kept", { summary: rule.summary })}</p>` : nothing}
    ${this.choice(t("rules.language"), "language", languageOptions(status))}`;
  }

  private scope(rule?: Rule) {
    const { draft } = this;
    const inNoArea = rule && !rule.in_areas && !rule.spoken_in;
    const nowhere: Option = ["", t(inNoArea ? "rules.nowhere" : "rules.any_room")];
    const period = (name: (typeof PERIODS)[number]) => {
      const flip = () => {
        draft.periods = PERIODS.filter((one) => draft.periods.includes(one) !== (one === name));
        this.redraw();
      };
      return html`<label class="choice row">
        <input type="checkbox" .checked=${draft.periods.includes(name)} @change=${flip} />
        ${t(`panel.period_${name}`)}
      </label>`;
    };
    return html`${this.choice(t("rules.spoken_in"), "spoken_in", [nowhere, ...areaOptions(this.hass)])}
      <div role="group" aria-label=${t("panel.period")}>
        <span class="field">${t("panel.period")}</span>
        <div class="row wrap" style="gap: 0">${PERIODS.map(period)}</div>
      </div>`;
  }

  private deviceKinds(kinds: DeviceKind[]) {
    const { draft } = this;
    const types = new Set([...kinds.map((kind) => kind.action_type), draft.action_type]);
    const options = byLabel([...types].map((type) => [type, deviceKind(type)]));
    return select(t("rules.devices"), options, draft.action_type, (type) => {
      // A room suits every kind of device. One device and its attribute do not.
      if (draft.target.includes(".")) draft.target = "";
      draft.attribute = "";
      this.setter("action_type")(type);
    });
  }

  /** What a rule names stays on offer when it is gone from the house. */
  private choice(label: string, field: TextField, options: Option[]) {
    const now = this.draft[field];
    const isGone = now && !options.some(([value]) => value === now);
    const kept: Option[] = isGone ? [[now, areaName(this.hass, now)]] : [];
    return select(label, [...options, ...kept], now, this.setter(field));
  }

  private setter(field: TextField) {
    return (value: string) => {
      Object.assign(this.draft, { [field]: value });
      this.redraw();
    };
  }
}
