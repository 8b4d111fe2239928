import { css, html, LitElement, type PropertyValues, unsafeCSS } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import uPlot from "uplot";
import uPlotStyles from "uplot/dist/uPlot.min.css";

import { rateOf, WEEK } from "../data/trend";
import type { Day } from "../data/types";
import { calendarDay, percent } from "../text/format";
import { t } from "../text/translate";
import { basics } from "./styles";

const HEIGHT = 220;
const DAY_SECONDS = 86_400;
const BAR_SHARE = 0.25;
const bars = uPlot.paths.bars?.({ size: [0.6, 24] });

/** The success rate of each day and of the week up to it, over the number of judged actions. */
@customElement("jarvis-learning-trend-chart")
export class TrendChart extends LitElement {
  /** The last `span` of these are shown. The earlier ones feed the first averages. */
  @property({ attribute: false }) days: Day[] = [];
  @property({ attribute: false }) span = 28;
  /** The rate of the week up to now. Today is not over, so its seven days would fall short. */
  @property({ attribute: false }) week: number | null = null;
  @state() private pointed?: Day;
  private plot?: uPlot;
  private resizing = new ResizeObserver(() => this.draw());

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
    this.plot?.destroy();
    this.plot = undefined;
  }

  override render() {
    const summary = t("overview.chart_summary", { days: this.span, rate: percent(this.week) });
    return html`<div id="plot" role="img" aria-label=${summary}></div>
      <div class="legend row wrap quiet">
        ${this.pointed ? this.reading(this.pointed) : this.legend()}
      </div>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("days") || changed.has("span")) this.plot?.setData(this.series());
  }

  private legend() {
    return html`<span><i class="line"></i>${t("overview.weekly_mean")}</span>
      <span><i class="dot"></i>${t("overview.single_day")}</span>
      <span><i class="bar"></i>${t("overview.judged_actions")}</span>`;
  }

  private reading({ date, success_rate: rate, outcomes, sample_size: size }: Day) {
    const values = { day: calendarDay(date), rate: percent(rate), good: outcomes.positive, size };
    return t(size ? "overview.day_reading" : "overview.day_without", values);
  }

  private series(): uPlot.AlignedData {
    const weekly = this.days.map((_, i) =>
      i === this.days.length - 1
        ? this.week
        : rateOf(this.days.slice(Math.max(i + 1 - WEEK, 0), i + 1)),
    );
    const shown = this.days.slice(-this.span);
    return [
      shown.map((day) => Date.parse(day.date) / 1000),
      shown.map((day) => day.sample_size),
      weekly.slice(-this.span),
      shown.map((day) => day.success_rate),
    ];
  }

  private draw(): void {
    const size = { width: this.clientWidth, height: HEIGHT };
    const target = this.renderRoot.querySelector<HTMLElement>("#plot");
    if (this.plot) this.plot.setSize(size);
    else if (target) this.plot = new uPlot({ ...size, ...this.options() }, this.series(), target);
  }

  private options(): Omit<uPlot.Options, "width" | "height"> {
    const style = getComputedStyle(this);
    const color = (name: string) => style.getPropertyValue(`--${name}-color`);
    const [accent, faint, paper] = [color("primary"), color("divider"), color("card-background")];
    const axis = {
      stroke: color("secondary-text"),
      font: `12px ${style.fontFamily}`,
      ticks: { show: false },
    };
    return {
      legend: { show: false },
      padding: [12, 16, 0, 0],
      cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
      hooks: { setCursor: [({ cursor }) => this.point(cursor.idx)] },
      scales: {
        x: { time: false, range: (_, from, to) => [from - DAY_SECONDS / 2, to + DAY_SECONDS / 2] },
        y: { range: [0, 1] },
        count: { range: (_, _least, most) => [0, Math.max(most, 1) / BAR_SHARE] },
      },
      axes: [
        {
          ...axis,
          size: 28,
          space: 64,
          grid: { show: false },
          incrs: [1, 2, 4, 7, 14, 28].map((days) => days * DAY_SECONDS),
          values: (_, times) => times.map((time) => calendarDay(time * 1000)),
        },
        {
          ...axis,
          size: 48,
          grid: { stroke: faint, width: 1 },
          incrs: [0.25],
          values: (_, shares) => shares.map(percent),
        },
      ],
      series: [
        {},
        { scale: "count", fill: faint, width: 0, points: { show: false }, paths: bars },
        { stroke: accent, width: 2.5, points: { show: false }, paths: uPlot.paths.spline?.() },
        {
          paths: () => null,
          points: { show: true, size: 6, width: 1.5, stroke: accent, fill: paper },
        },
      ],
    };
  }

  private point(index?: number | null): void {
    this.pointed = index == null ? undefined : this.days.slice(-this.span)[index];
  }

  static override styles = [
    basics,
    unsafeCSS(uPlotStyles),
    css`
      #plot {
        height: ${HEIGHT}px;
        overflow: hidden;
      }
      .legend {
        justify-content: center;
        gap: 0 16px;
      }
      i {
        display: inline-block;
        margin-inline-end: 6px;
        vertical-align: middle;
      }
      .line {
        width: 16px;
        border-top: 3px solid var(--primary-color);
      }
      .dot {
        width: 7px;
        height: 7px;
        border: 1.5px solid var(--primary-color);
        border-radius: 50%;
      }
      .bar {
        width: 8px;
        height: 12px;
        background: var(--divider-color);
      }
    `,
  ];
}
