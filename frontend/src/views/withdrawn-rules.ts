import { html, nothing } from "lit";

import type { Session } from "../data/session";
import type { WithdrawnRule } from "../data/types";
import { day } from "../text/format";
import { personName } from "../text/names";
import { t } from "../text/translate";
import { avatar, card, list } from "../ui/blocks";
import { button } from "../ui/controls";
import { askToForget } from "../ui/dialog";
import { dotted } from "../ui/parts";
import { origin, periods } from "./rule-parts";

type Rights = (rule: WithdrawnRule) => boolean;

/** The rules that ended by themselves, each with its reason and the way back. */
export function withdrawnRules(session: Session, rules: WithdrawnRule[], may: Rights) {
  if (!rules.length) return nothing;
  const rows = list(rules, (rule) => row(session, rule, may));
  return card(t("rules.withdrawn"), rows, {
    hint: t(rules.every(may) ? "rules.withdrawn_hint" : "rules.withdrawn_hint_member"),
  });
}

function row(session: Session, rule: WithdrawnRule, may: Rights) {
  const { hass } = session;
  const { id, summary, previous_status: status } = rule;
  const question = {
    title: t("rules.forget"),
    text: `${summary}\n\n${t("rules.forget_withdrawn_text")}`,
  };
  const forget = () => askToForget(session, question, { kind: "withdrawn_rules", id });
  const restore = () =>
    session.act("rule/set_status", { rule_id: id, status }, () => t(`rules.now_${status}`));
  const about = dotted(
    personName(hass, rule.person),
    periods(rule),
    origin(hass, rule),
    status === "approved" && t("rules.was_approved"),
    t("rules.withdrawn_on", { day: day(rule.withdrawn) }),
  );
  const buttons = html`<div class="row wrap buttons">
    ${button(t("panel.forget"), forget, "danger")} ${button(t("panel.restore"), restore, "tonal")}
  </div>`;
  return html`<div class="stack">
    <div class="row top">
      ${avatar(hass, rule.person)}
      <div class="grow">
        <h3 class="strong muted">${summary}</h3>
        <p class="quiet">${about}</p>
        <p>${t.of("rules.reason", rule.reason)}</p>
      </div>
    </div>
    ${may(rule) ? buttons : nothing}
  </div>`;
}
