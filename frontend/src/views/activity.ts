import { mdiFilterOffOutline, mdiHistory } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Query } from "../data/query";
import { type Page, type Turn, VERDICTS } from "../data/types";
import { longDay } from "../text/format";
import { t } from "../text/translate";
import { empty, list } from "../ui/blocks";
import {
  areaOptions,
  type Option,
  periodOptions,
  personOptions,
  searchField,
  select,
} from "../ui/controls";
import { panelStyles } from "../ui/panel-styles";
import { answered } from "../ui/parts";
import { View } from "../ui/view";
import { turnRow } from "./turn";

const FILTERS = ["person", "area", "period", "outcome", "search"] as const;
const TOPICS = ["exchanges", "outcomes", "pending", "feedback"];

type Filter = (typeof FILTERS)[number];

function filtersInAddress(): Partial<Record<Filter, string>> {
  const given = new URLSearchParams(location.search);
  return { area: given.get("area") ?? "", period: given.get("period") ?? "" };
}

@customElement("jarvis-learning-activity")
export class ActivityView extends View {
  @state() private filters = filtersInAddress();
  private turns = new Query(this, "activity/list", TOPICS, () => ({
    ...this.page,
    ...this.filters,
  }));

  override render() {
    const outcomes = [...VERDICTS, "failed"].map((one): Option => [
      one,
      t.of("activity.verdict", one),
    ]);
    const isAdmin = this.status.is_admin;
    return html`<div class="stack page">
      <div class="card fields" role="search">
        ${searchField(t("panel.search"), (text) => this.filter("search", text))}
        ${isAdmin ? this.choice("person", personOptions(this.hass)) : nothing}
        ${this.choice("area", areaOptions(this.hass))} ${this.choice("period", periodOptions())}
        ${this.choice("outcome", outcomes)}
      </div>
      ${answered(this.turns, (page) => this.days(page))}
    </div>`;
  }

  private choice(name: Exclude<Filter, "search">, options: Option[]) {
    const all: Option[] = [["", t("panel.all")], ...options];
    return select(t(`panel.${name}`), all, this.filters[name] ?? "", (value) =>
      this.filter(name, value),
    );
  }

  private filter(name: Filter, value: string): void {
    this.filters = { ...this.filters, [name]: value };
    this.offset = 0;
  }

  private days({ items, total }: Page<Turn>) {
    if (!total) return html`<div class="card">${this.nothingFound()}</div>`;
    const days = new Map<string, Turn[]>();
    for (const turn of items) {
      const day = longDay(turn.time);
      days.set(day, [...(days.get(day) ?? []), turn]);
    }
    const show = ([day, turns]: [string, Turn[]]) =>
      html`<section class="card" aria-label=${day}>
        <header><h2>${day}</h2></header>
        ${list(turns, (turn) => turnRow(this.session, turn))}
      </section>`;
    return html`${[...days].map(show)} ${this.pager(total)}`;
  }

  private nothingFound() {
    return FILTERS.some((name) => this.filters[name])
      ? empty(mdiFilterOffOutline, t("panel.no_match"), t("activity.no_match_text"))
      : empty(
          mdiHistory,
          t("activity.empty"),
          t(this.status.is_admin ? "activity.empty_text" : "activity.empty_own_text"),
        );
  }

  static override styles = [
    panelStyles,
    css`
      .turn {
        display: grid;
        grid-template-columns: 40px minmax(0, 1fr) minmax(0, 1fr) 80px;
        align-items: start;
        gap: 8px 12px;
      }
      .answered {
        padding: 6px 12px;
      }
      .thumbs {
        gap: 0;
      }
      .action {
        padding-block: 6px;
        padding-inline-end: 4px;
      }
      @media (max-width: 1000px) {
        .turn {
          grid-template-columns: 40px minmax(0, 1fr) 80px;
        }
        .actions {
          grid-area: 2 / 2 / auto / -1;
        }
      }
      @media (max-width: 600px) {
        .actions {
          grid-column-start: 1;
        }
        .field:first-child {
          grid-column: 1 / -1;
        }
      }
    `,
  ];
}
