import { mdiCheck, mdiClose, mdiMinus, mdiPencilOutline, mdiTimerSand, mdiTune } from "@mdi/js";
import { html, nothing } from "lit";

import type { Hass } from "../data/hass";
import type { Session } from "../data/session";
import { type Outcome, type Turn, type Verdict, VERDICTS } from "../data/types";
import { clock } from "../text/format";
import {
  areaName,
  attributeValue,
  deviceKind,
  domainOf,
  entityName,
  personName,
} from "../text/names";
import { t } from "../text/translate";
import { avatar } from "../ui/blocks";
import { iconButton, radio } from "../ui/controls";
import { ask } from "../ui/dialog";
import { chip, dotted, type Tone } from "../ui/parts";
import { thumbs } from "./rating";

const LOOKS: Record<Verdict, [Tone, string]> = {
  positive: ["good", mdiCheck],
  partial: ["fair", mdiTune],
  negative: ["bad", mdiClose],
  neutral: ["plain", mdiMinus],
};
const NAMED_ENTITIES = 3;

/** What was said, what was done, and how it went. */
export function turnRow(session: Session, turn: Turn) {
  const { hass } = session;
  const { exchange, spoken_in: room } = turn;
  const who = turn.person ? personName(hass, turn.person) : t("activity.someone");
  const words = exchange ? (exchange.text ?? t("panel.no_transcript")) : t("activity.no_turn");
  return html`<article class="turn">
    ${avatar(hass, turn.person)}
    <div class="grow">
      <p class="quiet">${dotted(clock(turn.time), who, room && areaName(hass, room))}</p>
      <p class=${exchange?.text ? "strong" : "muted"}>${words}</p>
      <p class="muted">${exchange?.reply}</p>
    </div>
    <div class="actions stack">
      ${turn.actions.map((action) => actionRow(session, action))}
      ${exchange && !turn.actions.length ? result(exchange.result) : nothing}
    </div>
    <div class="thumbs row">${exchange ? thumbs(session, turn) : nothing}</div>
  </article>`;
}

function actionRow(session: Session, action: Outcome) {
  const verdict = action.pending
    ? chip(t("activity.watching"), "info", mdiTimerSand)
    : chip(t(`activity.verdict_${action.outcome}`), ...LOOKS[action.outcome]);
  return html`<div class="action inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${verdict}${done(session.hass, action)}</div>
      <p class="quiet">${reason(session.hass, action)}</p>
    </div>
    ${iconButton(t("activity.put_right"), mdiPencilOutline, () => putRight(session, action))}
  </div>`;
}

function done(hass: Hass, { entity_ids: ids, action_type: type, ...action }: Outcome): string {
  const names = ids.slice(0, NAMED_ENTITIES).map((id) => entityName(hass, id));
  if (ids.length > NAMED_ENTITIES)
    names.push(t("activity.more", { count: ids.length - NAMED_ENTITIES }));
  const values = Object.entries(action.values).map(([name, value]) =>
    attributeValue(hass, name, value),
  );
  // A domain with words of its own, such as "opened" and "closed", has no on and off.
  const own = `${domainOf(type)}_`;
  const hasOwnWords = t.has("activity.direction", `${own}on`);
  const way =
    action.direction && t.of("activity.direction", (hasOwnWords ? own : "") + action.direction);
  // "Off", "opened" and "closed" say it all, unless a blind stopped on the way.
  const isPlain = hasOwnWords
    ? way && !((action.values.position ?? 0) % 100)
    : action.direction === "off";
  return dotted(names.join(", ") || deviceKind(type), way, ...(isPlain ? [] : values));
}

function reason(hass: Hass, action: Outcome): string {
  if (action.pending) return t("activity.watching_text");
  if (action.revised) return t("activity.revised");
  const notes = [
    action.applied_rule_ids.length && t("activity.by_rule"),
    !action.final && t("activity.not_final"),
  ];
  return [why(hass, action), ...notes].filter(Boolean).join(" ");
}

function why(hass: Hass, { reason, attribute, value, evidence }: Outcome): string {
  if (reason === "adjusted" && attribute && value !== null) {
    return t("activity.adjusted_to", { value: attributeValue(hass, attribute, value) });
  }
  const isLate = evidence === "none" && (reason === "undone" || reason === "adjusted");
  return t.of(isLate ? "activity.late" : "activity.reason", reason);
}

function result(name: string) {
  if (name === "neutral") return nothing;
  if (name === "success")
    return html`<div class="answered">
      ${chip(t("activity.result_success"), ...LOOKS.positive)}
    </div>`;
  return html`<div class="action inset">
    ${chip(t.of("activity.result", name), ...LOOKS.negative)}
    <p class="quiet">${t.of("activity.because", name)}</p>
  </div>`;
}

function putRight(session: Session, action: Outcome): void {
  const option = (verdict: Verdict) => {
    const isPresent = !action.pending && verdict === action.outcome;
    return radio(
      "outcome",
      verdict,
      t(`activity.verdict_${verdict}`),
      t(`activity.means_${verdict}`),
      isPresent,
    );
  };
  ask(session, {
    title: t("activity.put_right"),
    body: () =>
      html`<p>${done(session.hass, action)}</p>
        <div role="radiogroup" aria-label=${t("panel.outcome")}>${VERDICTS.map(option)}</div>
        <p class="quiet">${t("activity.put_right_hint")}</p>`,
    confirm: t("panel.save"),
    submit: (fields) => session.call("outcome/set", { ...fields, id: action.id }),
  });
}
