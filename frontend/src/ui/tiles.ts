import { css, html } from "lit";

import type { Overview } from "../data/types";
import { number, percent } from "../text/format";
import { t } from "../text/translate";

export const OVERVIEW_TOPICS = ["outcomes", "outcome_counts", "quality_counts", "rules"];

/** The four headline figures, for the overview and the summary card. */
export function tiles({ totals, week, rules }: Overview, look = "") {
  const { outcomes, thanked, kept, sample_size: size } = totals;
  const tile = (label: string, value: string, detail: string) =>
    html`<div class="tile ${look}" role="group" aria-label=${label}>
      <div class="quiet">${label}</div>
      <div class="value">${value}</div>
      <div class="quiet">${detail}</div>
    </div>`;
  return [
    tile(
      t("common.success_rate"),
      percent(totals.success_rate),
      t("common.of_judged", { count: size }),
    ),
    tile(t("common.last_week"), percent(week.success_rate), trend(week.change)),
    tile(
      t("common.went_well"),
      number(outcomes.positive),
      t("common.thanked_kept", { thanked, kept }),
    ),
    tile(
      t("common.rules_learned"),
      number(rules.active + rules.approved),
      t("common.approved", { count: rules.approved }),
    ),
  ];
}

function trend(change: number | null): string {
  if (change === null) return t("common.trend_unknown");
  if (change === 0) return t("common.trend_same");
  return t(change > 0 ? "common.trend_up" : "common.trend_down", { count: Math.abs(change) });
}

export const tileStyles = css`
  :host {
    container-type: inline-size;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
  }
  .value {
    font-size: 30px;
    line-height: 1.3;
  }
  @container (max-width: 260px) {
    .tiles {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container (min-width: 720px) {
    .tiles {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
`;
