import { mdiLightbulbOnOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Query } from "../data/query";
import type { Rule } from "../data/types";
import { day, number, percent } from "../text/format";
import { personName } from "../text/names";
import { language, t } from "../text/translate";
import { avatar, empty } from "../ui/blocks";
import { button } from "../ui/controls";
import { askToForget } from "../ui/dialog";
import { panelStyles } from "../ui/panel-styles";
import { answered, dotted, meter, notice } from "../ui/parts";
import { ruleStatus } from "../ui/rule-status";
import { View } from "../ui/view";
import "./prompt-preview";
import { evidence, periods } from "./rule-parts";
import { withdrawnRules } from "./withdrawn-rules";

const TOPICS = ["rules", "withdrawn_rules", "corrections"];

@customElement("jarvis-learning-rules")
export class RulesView extends View {
  private rules = new Query(this, "rule/list", TOPICS, () => ({ language: language() }));

  override render() {
    return html`<div class="columns">
      <div class="stack page">
        ${answered(this.rules, ({ items, withdrawn }) => [
          items.length || !withdrawn.length ? this.cards(items) : nothing,
          withdrawnRules(this.session, withdrawn, {
            restore: this.status.is_admin,
            forget: (rule) => this.mayChange(rule),
          }),
        ])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`;
  }

  private cards(rules: Rule[]) {
    if (!rules.length) {
      const hint = empty(mdiLightbulbOnOutline, t("common.no_rules"), t("common.no_rules_text"));
      return html`<div class="card">${hint}</div>`;
    }
    return repeat(
      rules,
      (rule) => rule.id,
      (rule) => this.rule(rule),
    );
  }

  private rule(rule: Rule) {
    const about = dotted(
      personName(this.hass, rule.person),
      periods(rule),
      t("rules.since", { day: day(rule.time) }),
    );
    return html`<article class="card stack">
      <div class="row top">
        ${avatar(this.hass, rule.person)}
        <div class="grow">
          <h2 class="strong ${rule.status === "disabled" ? "muted" : ""}">${rule.text}</h2>
          <p class="quiet">${about}</p>
        </div>
        ${ruleStatus(rule)}
      </div>
      ${rule.awaits_approval ? notice(t("rules.awaits_approval"), "fair") : nothing}
      <div class="figures inset">
        ${figure(t("common.confidence"), percent(rule.confidence), meter(rule.confidence))}
        ${figure(t("rules.before"), number(rule.mistakes_before))}
        ${figure(t("rules.after"), number(rule.mistakes_after))}
        ${figure(t("rules.followed"), number(rule.followed))}
      </div>
      ${evidence(this.hass, rule)}
      ${this.mayChange(rule) ? html`<div class="row wrap buttons">${this.buttons(rule)}</div>` : nothing}
    </article>`;
  }

  private buttons({ id, text, status, awaits_approval: awaits }: Rule) {
    const question = { title: t("rules.forget"), text: `${text}\n\n${t("rules.forget_text")}` };
    const forget = () => askToForget(this.session, question, { kind: "rules", id });
    const set = (label: string, to: Rule["status"], look = "") => {
      const fields = { rule_id: id, status: to };
      return button(
        label,
        () => this.session.act("rule/set_status", fields, () => t(`rules.now_${to}`)),
        look,
      );
    };
    const steering = {
      active: [set(t("panel.disable"), "disabled"), set(t("panel.approve"), "approved", "tonal")],
      approved: [
        set(t("panel.disable"), "disabled"),
        set(t("rules.withdraw"), "active"),
        awaits ? set(t("rules.approve_again"), "approved", "tonal") : nothing,
      ],
      disabled: [set(t("panel.enable"), "active", "tonal")],
    };
    return [
      button(t("panel.forget"), forget, "danger"),
      this.status.is_admin ? steering[status] : [],
    ];
  }

  static override styles = [
    panelStyles,
    css`
      .figures {
        display: grid;
        grid-template-columns: repeat(4, 1fr);
        gap: 8px 20px;
      }
      .figure {
        font-size: 18px;
        gap: 8px;
      }
      .figure .meter {
        flex: 1;
      }
      jarvis-learning-prompt-preview {
        position: sticky;
        top: 117px;
      }
      @media (max-width: 600px) {
        .figures {
          grid-template-columns: 1fr 1fr;
        }
      }
    `,
  ];
}

function figure(label: string, value: string, bar: unknown = nothing) {
  return html`<div role="group" aria-label=${label}>
    <div class="quiet">${label}</div>
    <div class="figure row">${value}${bar}</div>
  </div>`;
}
