import { mdiCheckCircleOutline, mdiDeleteOutline, mdiShieldAlertOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";

import { PANEL_URL } from "../data/hass";
import { Query } from "../data/query";
import type { Mitigation, Overview, PersonFigures, Quality, Report } from "../data/types";
import { moment, percent } from "../text/format";
import { deviceKind, entityName, personName } from "../text/names";
import { language, t } from "../text/translate";
import { avatar, card, list, prose } from "../ui/blocks";
import { iconButton, type Option, toggles } from "../ui/controls";
import { askToForget } from "../ui/dialog";
import { gridStyles } from "../ui/grid";
import { panelStyles } from "../ui/panel-styles";
import { answered, dotted, icon, meter, notice, toneOf } from "../ui/parts";
import { OVERVIEW_TOPICS, tiles, tileStyles } from "../ui/tiles";
import "../ui/trend-chart";
import { View } from "../ui/view";
import "./assistants";
import "./blueprints";
import "./deleted-people";
import { firstSteps } from "./first-steps";
import { heatMap } from "./heat-map";

const SPANS = [7, 28, 56];
const TOPICS = [...OVERVIEW_TOPICS, "mitigations", "reports", "settings"];

@customElement("jarvis-learning-overview")
export class OverviewView extends View {
  @state() private span = 28;
  private overview = new Query(this, "overview/get", TOPICS, () => ({
    days: 60,
    language: language(),
  }));

  override render() {
    return answered(this.overview, (data) => {
      return html`<div class="stack page">
        <jarvis-learning-assistants
          .session=${this.session}
          .status=${this.status}
        ></jarvis-learning-assistants>
        ${data.cells.length ? nothing : firstSteps()}
        ${isUnused(data) ? this.ownPart(data) : this.figures(data)}
        ${this.status.is_admin ? this.upkeep() : nothing}
      </div>`;
    });
  }

  private upkeep() {
    return html`<jarvis-learning-deleted-people
        .session=${this.session}
      ></jarvis-learning-deleted-people>
      <jarvis-learning-blueprints .session=${this.session}></jarvis-learning-blueprints>`;
  }

  /** Notes and feedback can exist before any figure does, and a member may want them gone. */
  private ownPart({ persons }: Overview) {
    return this.status.is_admin ? nothing : card(t("overview.you"), this.people(persons));
  }

  private figures(data: Overview) {
    const spans = SPANS.map((days): Option => [`${days}`, t("overview.days", { count: days })]);
    const tools = toggles(t("overview.span"), spans, `${this.span}`, (days) => (this.span = +days));
    const soFar = { hint: t("overview.so_far") };
    const chart = html`<jarvis-learning-trend-chart
      .days=${data.days}
      .week=${data.week.success_rate}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;
    return html`<div class="tiles">${tiles(data, "card")}</div>
      <div class="columns even">
        ${card(t("overview.over_time"), chart, { tools })}
        ${card(t("overview.heat_map"), heatMap(this.hass, data.cells), { hint: t("overview.heat_map_hint") })}
      </div>
      <div class="thirds">
        ${card(t(this.status.is_admin ? "overview.people" : "overview.you"), this.people(data.persons), soFar)}
        ${card(t("overview.quality"), this.quality(data.quality), soFar)}
        ${card(t("overview.mitigations"), this.mitigations(data.mitigations))}
      </div>
      ${this.report(data.report)}`;
  }

  private people(persons: PersonFigures[]) {
    if (!persons.length) return html`<p class="muted">${t("overview.no_person")}</p>`;
    const rows = persons.map((figures) => ({ ...figures, id: figures.person }));
    return list(rows, ({ person, success_rate: rate, sample_size: count, rules, quality }) => {
      const name = personName(this.hass, person);
      const answers = quality !== null && t("overview.answer_score", { score: percent(quality) });
      const own = person === this.status.person;
      const title = own ? t("overview.forget_me") : t("overview.forget_person", { name });
      const forget = () =>
        askToForget(this.session, { title, text: t("overview.forget_text") }, { person });
      return html`<div class="row">
        ${avatar(this.hass, person)}
        ${this.share(name, rate, dotted(t("overview.actions", { count }), t("common.rules", { count: rules }), answers))}
        ${iconButton(title, mdiDeleteOutline, forget)}
      </div>`;
    });
  }

  private quality(categories: Record<string, Quality>) {
    const row = ([category, { success: good, sample_size: size }]: [string, Quality]) =>
      this.share(
        t.of("overview.category", category),
        size ? good / size : null,
        t("overview.answers", { good, size }),
      );
    return html`<div class="stack">${Object.entries(categories).map(row)}</div>`;
  }

  private share(label: string, share: number | null, detail: string) {
    return html`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${label}</span><b>${percent(share)}</b></div>
      ${meter(share, toneOf(share))}<span class="quiet">${detail}</span>
    </div>`;
  }

  private mitigations(mitigations: Mitigation[]) {
    if (!mitigations.length)
      return notice(t("overview.no_mitigation"), "good", mdiCheckCircleOutline);
    return list(mitigations, (one) => {
      const names = one.entity_ids.map((id) => entityName(this.hass, id)).join(", ");
      const cause = t.of("overview.error", one.error_type, {
        what: one.name || names || deviceKind(one.action_type),
      });
      return html`<div class="row top">
        <span class="badge fair">${icon(mdiShieldAlertOutline)}</span>
        <div class="grow">
          <h3>${cause}</h3>
          <p>${t.of("overview.mitigation", one.mitigation)}</p>
          <p class="quiet">${t("overview.until", { time: moment(one.until) })}</p>
        </div>
      </div>`;
    });
  }

  private report(report: Report | null) {
    const tools = html`<a class="button" href="${PANEL_URL}/reports"
      >${t("overview.all_reports")}</a
    >`;
    const body = report
      ? prose(report.text)
      : html`<p class="muted">${t("overview.no_report")}</p>`;
    const hint = report ? `${moment(report.start)} – ${moment(report.end)}` : "";
    return card(t("overview.latest_report"), body, { hint, tools });
  }

  static override styles = [
    panelStyles,
    gridStyles,
    tileStyles,
    css`
      .tiles {
        gap: 16px;
      }
      .even header > .grow {
        flex-basis: 140px;
      }
      .even {
        align-items: stretch;
      }
      .thirds {
        display: flex;
        flex-wrap: wrap;
        gap: 16px;
      }
      .thirds > * {
        flex: 1 300px;
      }
      b {
        font-weight: 500;
      }
      @media (max-width: 600px) {
        .tiles {
          gap: 8px;
        }
      }
    `,
  ];
}

function isUnused({ cells, quality, rules, mitigations, report }: Overview): boolean {
  const counts = [...Object.values(quality).map(({ total }) => total), ...Object.values(rules)];
  return !cells.length && !mitigations.length && !report && !counts.some(Boolean);
}
