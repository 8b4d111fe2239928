import { mdiLightbulbOnOutline, mdiPlus } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Query } from "../data/query";
import type { Rule } from "../data/types";
import { number, percent } from "../text/format";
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
import { editRule } from "./rule-form";
import { evidence, origin, periods } from "./rule-parts";
import "./sentence-preview";
import { withdrawnRules } from "./withdrawn-rules";

const TOPICS = ["rules", "withdrawn_rules", "corrections"];

@customElement("jarvis-learning-rules")
export class RulesView extends View {
  private rules = new Query(this, "rule/list", TOPICS, () => ({ language: language() }));
  private kinds = new Query(this, "device_kind/list", []);

  override render() {
    return html`<div class="columns">
      <jarvis-learning-sentence-preview
        .session=${this.session}
        .status=${this.status}
        .rules=${this.rules.data?.items ?? []}
      ></jarvis-learning-sentence-preview>
      <div class="stack page rules">
        ${answered(this.rules, ({ items, withdrawn }) => [
          this.heading(items.length),
          items.length || !withdrawn.length ? this.cards(items) : nothing,
          withdrawnRules(this.session, withdrawn, (rule) => this.mayChange(rule)),
        ])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`;
  }

  private heading(count: number) {
    const mayAdd = this.kinds.data && (this.status.is_admin || this.status.person);
    return html`<div class="row">
      <p class="grow strong">${t("common.rules", { count })}</p>
      ${mayAdd ? button(t("rules.add"), () => this.edit(), "filled", mdiPlus) : nothing}
    </div>`;
  }

  private edit(rule?: Rule): void {
    editRule(this.session, this.status, this.kinds.data?.items ?? [], rule);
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
      origin(this.hass, rule),
    );
    return html`<article class="card stack">
      <div class="row top">
        ${avatar(this.hass, rule.person)}
        <div class="grow">
          <h2 class="strong ${rule.status === "disabled" ? "muted" : ""}">${rule.summary}</h2>
          <p class="quiet">${about}</p>
        </div>
        ${ruleStatus(rule)}
      </div>
      ${rule.awaits_approval ? notice(t("rules.awaits_approval"), "fair") : nothing}
      <div class="figures inset">
        ${rule.origin === "taught" ? nothing : grounds(rule)}
        ${figure(t("rules.after"), number(rule.mistakes_after))}
        ${figure(t("rules.followed"), number(rule.followed))}
      </div>
      ${evidence(this.hass, rule)}
      ${this.mayChange(rule) ? html`<div class="row wrap buttons">${this.buttons(rule)}</div>` : nothing}
    </article>`;
  }

  private buttons(rule: Rule) {
    const { id, summary, status, awaits_approval: awaits } = rule;
    const question = { title: t("rules.forget"), text: `${summary}\n\n${t("rules.forget_text")}` };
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
      button(t("panel.edit"), () => this.edit(rule)),
      steering[status],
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
      @media (min-width: 1001px) {
        .columns {
          grid-template-rows: auto 1fr;
        }
        .rules {
          grid-area: 1 / 1 / 3;
        }
        jarvis-learning-prompt-preview {
          position: sticky;
          top: 117px;
        }
      }
      @media (max-width: 600px) {
        .figures {
          grid-template-columns: 1fr 1fr;
        }
      }
    `,
  ];
}

/** What a learned rule rests on. A taught one rests on a person's word. */
function grounds({ confidence, mistakes_before: before }: Rule) {
  return [
    figure(t("common.confidence"), percent(confidence), meter(confidence)),
    figure(t("rules.before"), number(before)),
  ];
}

function figure(label: string, value: string, bar: unknown = nothing) {
  return html`<div role="group" aria-label=${label}>
    <div class="quiet">${label}</div>
    <div class="figure row">${value}${bar}</div>
  </div>`;
}
