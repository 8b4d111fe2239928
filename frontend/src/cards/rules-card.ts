import { html, nothing } from "lit";

import { PANEL_URL } from "../data/hass";
import { Query } from "../data/query";
import type { Rule } from "../data/types";
import { percent } from "../text/format";
import { personName } from "../text/names";
import { language, t } from "../text/translate";
import { answered, dotted } from "../ui/parts";
import { ruleStatus } from "../ui/rule-status";
import { Card, configForm } from "./base";

const USUAL_LIMIT = 5;

export class RulesCard extends Card {
  private rules = new Query(this, "rule/list", ["rules"], () => ({
    person: this.config.person,
    language: language(),
  }));

  static getConfigForm() {
    return configForm({ name: "limit", selector: { number: { min: 1, max: 50, mode: "box" } } });
  }

  static getStubConfig() {
    return { limit: USUAL_LIMIT };
  }

  override render() {
    const body = answered(this.rules, ({ items }) => this.list(items));
    return this.frame(t("common.rules_learned"), "rules", body);
  }

  private list(all: Rule[]) {
    const rules = all.filter(({ status }) => status !== "disabled");
    if (!rules.length) return html`<p class="quiet">${t("common.no_rules_text")}</p>`;
    const shown = rules.slice(0, this.config.limit ?? USUAL_LIMIT);
    const count = rules.length - shown.length;
    return html`<ul class="list">
      ${shown.map((rule) => this.row(rule))}
      ${count ? html`<li><a href="${PANEL_URL}/rules">${t("cards.more", { count })}</a></li>` : nothing}
    </ul>`;
  }

  private row(rule: Rule) {
    const confidence =
      rule.origin === "taught"
        ? t("common.taught")
        : `${t("common.confidence")} ${percent(rule.confidence)}`;
    return html`<li class="row top wrap">
      <div class="grow">
        <p>${rule.summary}</p>
        <p class="quiet">${dotted(personName(this.session.hass, rule.person), confidence)}</p>
      </div>
      ${ruleStatus(rule)}
    </li>`;
  }
}
