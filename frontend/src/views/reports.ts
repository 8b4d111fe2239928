import { mdiFileChartOutline, mdiPlus } from "@mdi/js";
import { css, html } from "lit";
import { customElement } from "lit/decorators.js";

import { Query } from "../data/query";
import type { Page, Report } from "../data/types";
import { day, moment, percent } from "../text/format";
import { language, t } from "../text/translate";
import { card, empty, list, prose } from "../ui/blocks";
import { button } from "../ui/controls";
import { panelStyles } from "../ui/panel-styles";
import { answered, chip, toneOf } from "../ui/parts";
import { View } from "../ui/view";
import "./thresholds";

@customElement("jarvis-learning-reports")
export class ReportsView extends View {
  private reports = new Query<"record/list", Page<Report>>(
    this,
    "record/list",
    ["reports"],
    () => ({
      kind: "reports",
      language: language(),
    }),
  );

  override render() {
    const write = () =>
      this.session.act("report/generate", { language: language() }, () => t("reports.written"));
    const history = answered(this.reports, ({ items }) =>
      items.length
        ? list(items, (report) => this.report(report, report === items[0]))
        : empty(mdiFileChartOutline, t("reports.empty"), t("reports.empty_text")),
    );
    return html`<div class="columns">
      ${card(t("reports.reports"), history, { tools: button(t("reports.write"), write, "tonal", mdiPlus) })}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`;
  }

  private report({ start, end, text, source, figures }: Report, isLatest: boolean) {
    const rate = figures.success_rate;
    return html`<details ?open=${isLatest}>
      <summary>
        <span class="strong">${day(start)} – ${moment(end)}</span>
        ${chip(percent(rate), toneOf(rate))}
      </summary>
      <div class="stack">
        ${prose(text)}
        <p class="quiet">${t(`reports.by_${source}`)}</p>
      </div>
    </details>`;
  }

  static override styles = [
    panelStyles,
    css`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `,
  ];
}
