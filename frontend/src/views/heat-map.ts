import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";

import { type Hass, PANEL_URL } from "../data/hass";
import type { Cell } from "../data/types";
import { percent, UNKNOWN } from "../text/format";
import { areaName } from "../text/names";
import { t } from "../text/translate";
import { byLabel, type Option, periodOptions } from "../ui/controls";
import { grid } from "../ui/grid";

const SURE_SAMPLE = 10;

/** The success rate of each room and period. A cell leads to its actions. */
export function heatMap(hass: Hass, cells: Cell[]) {
  if (!cells.length) return html`<p class="muted">${t("overview.no_actions")}</p>`;
  const areas = [...new Set(cells.map((cell) => cell.area))];
  const rows = byLabel(areas.map((area): Option => [area ?? "", areaName(hass, area)]));
  return grid(rows, periodOptions(), ([area, room], [period, when]) => {
    const cell = cells.find((one) => (one.area ?? "") === area && one.period === period);
    if (cell?.success_rate == null) return html`<span class="cell">${UNKNOWN}</span>`;
    const [rate, good, size] = [
      percent(cell.success_rate),
      cell.outcomes.positive,
      cell.sample_size,
    ];
    const filters = new URLSearchParams(area in hass.areas ? { area, period } : { period });
    const label = t("overview.cell", { room, when, rate, good, size });
    return html`<a
      class="cell"
      href="${PANEL_URL}/activity?${filters}"
      title=${label}
      aria-label=${label}
      style=${styleMap(shade(cell.success_rate, size))}
      >${rate}<small>${good}/${size}</small></a
    >`;
  });
}

/** Red up to a half, through amber to green; paler while there is little to go by. */
function shade(rate: number, size: number): Record<string, string> {
  const position = Math.max(rate - 0.5, 0) * 4;
  const [from, to] = position < 1 ? ["bad", "fair"] : ["fair", "good"];
  const share = Math.round((position < 1 ? position : position - 1) * 100);
  return {
    "--tone": `color-mix(in oklch, var(--${to}) ${share}%, var(--${from}))`,
    "--strength": `${18 + 24 * Math.min(size / SURE_SAMPLE, 1)}%`,
  };
}
