import {
  mdiBookOpenPageVariantOutline,
  mdiCommentAlertOutline,
  mdiFileChartOutline,
  mdiFlaskOutline,
  mdiHistory,
  mdiLightbulbOnOutline,
  mdiMenu,
  mdiPauseCircleOutline,
  mdiViewDashboardOutline,
  mdiWrenchOutline,
} from "@mdi/js";
import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { fire, type Hass, looks, PANEL_URL } from "./data/hass";
import { Query } from "./data/query";
import { Session } from "./data/session";
import type { Status } from "./data/types";
import { moment } from "./text/format";
import { loadTexts, t } from "./text/translate";
import { iconButton } from "./ui/controls";
import { dialogStyles } from "./ui/dialog";
import { panelStyles } from "./ui/panel-styles";
import { icon, notice } from "./ui/parts";
import { takeSingleClicks } from "./ui/single-click";
import type { View } from "./ui/view";
import { ActivityView } from "./views/activity";
import { FeedbackView } from "./views/feedback";
import { FixesView } from "./views/fixes";
import { KnowledgeView } from "./views/knowledge";
import { OverviewView } from "./views/overview";
import { ReportsView } from "./views/reports";
import { RulesView } from "./views/rules";

const TABS = [
  { name: "overview", path: mdiViewDashboardOutline, view: OverviewView },
  { name: "activity", path: mdiHistory, view: ActivityView },
  { name: "rules", path: mdiLightbulbOnOutline, view: RulesView },
  { name: "fixes", path: mdiWrenchOutline, view: FixesView },
  { name: "feedback", path: mdiCommentAlertOutline, view: FeedbackView },
  { name: "knowledge", path: mdiBookOpenPageVariantOutline, view: KnowledgeView },
  { name: "reports", path: mdiFileChartOutline, view: ReportsView },
] as const;
type Tab = (typeof TABS)[number];

const STATUS_TOPICS = [
  "flags",
  "simulation",
  "fixes",
  "fix_decisions",
  "feedback",
  "knowledge",
  "proposals",
];

@customElement("jarvis-learning-panel")
export class Panel extends LitElement {
  @property({ type: Boolean }) narrow = false;
  @property({ attribute: false }) route?: { path: string };
  @state() private looks = "";
  readonly session = new Session(this);
  private status = new Query(this, "status/get", STATUS_TOPICS);
  private shown?: { key: string; view: View };

  // The tabs move when their texts, their counts or the font arrive.
  private resizing = new ResizeObserver(() => this.revealTab());

  constructor() {
    super();
    takeSingleClicks(this);
  }

  set hass(hass: Hass) {
    this.session.follow(hass);
    this.looks = looks(hass);
  }

  private get tab(): Tab {
    return TABS.find(({ name }) => name === this.route?.path.split("/")[1]) ?? TABS[0];
  }

  protected override async scheduleUpdate(): Promise<void> {
    await loadTexts("shared", "panel");
    super.scheduleUpdate();
  }

  override render() {
    if (!this.looks) return nothing;
    const { data, error } = this.status;
    const hasMenu = this.narrow || this.session.hass.dockedSidebar === "always_hidden";
    const openMenu = () => fire(this, "hass-toggle-menu");
    return html`<header id="bar">
        <div class="row title">
          ${hasMenu ? iconButton(t("panel.menu"), mdiMenu, openMenu) : nothing}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${t("panel.views")}>${TABS.map((tab) => this.link(tab))}</nav>
      </header>
      <main class="stack page">
        ${error ? notice(error) : data ? this.content(data) : nothing}
      </main>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("looks")) {
      this.renderRoot.querySelectorAll("nav, nav a").forEach((one) => this.resizing.observe(one));
    }
    if (changed.has("route")) this.revealTab();
  }

  private revealTab(): void {
    const tab = this.renderRoot.querySelector<HTMLElement>("[aria-current=page]");
    const bar = tab?.parentElement;
    if (tab && bar) bar.scrollLeft = tab.offsetLeft + (tab.offsetWidth - bar.clientWidth) / 2;
  }

  private link(tab: Tab) {
    const waiting = this.status.data?.waiting[tab.name];
    return html`<a
      href="${PANEL_URL}/${tab.name}"
      aria-current=${tab === this.tab ? "page" : nothing}
    >
      ${icon(tab.path)}${t(`panel.view_${tab.name}`)}
      ${waiting ? html`<span class="count" title=${t("panel.waiting")}>${waiting}</span>` : nothing}
    </a>`;
  }

  private content(status: Status) {
    const { simulated_until: until, recording } = status;
    const simulated = until && t("panel.simulated", { time: moment(until) });
    return html`${simulated ? notice(simulated, "info", mdiFlaskOutline) : nothing}
    ${recording ? nothing : notice(t("panel.paused"), "fair", mdiPauseCircleOutline)}
    ${this.view(status)}`;
  }

  /** A view is made afresh for another language or theme, so none has to follow either. */
  private view(status: Status) {
    const key = this.tab.name + this.looks;
    if (this.shown?.key !== key) this.shown = { key, view: new this.tab.view() };
    return Object.assign(this.shown.view, { session: this.session, status });
  }

  static override styles = [
    panelStyles,
    dialogStyles,
    css`
      :host {
        min-height: 100vh;
        background: var(--primary-background-color);
      }
      #bar {
        position: sticky;
        top: 0;
        z-index: 2;
        color: var(--app-header-text-color);
        background: var(--app-header-background-color);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
      }
      .title {
        height: var(--header-height, 56px);
        padding: 0 12px;
        gap: 0;
      }
      #bar button {
        color: inherit;
      }
      h1 {
        margin-inline-start: 12px;
        font-size: 20px;
        font-weight: 400;
      }
      nav {
        display: flex;
        padding: 0 8px;
        overflow-x: auto;
        scrollbar-width: none;
      }
      nav a {
        display: flex;
        align-items: center;
        gap: 8px;
        height: 44px;
        padding: 0 16px;
        border-bottom: 2px solid transparent;
        font-weight: 500;
        white-space: nowrap;
        text-decoration: none;
        color: inherit;
        opacity: 0.75;
        outline-offset: -2px;
      }
      nav a:hover,
      nav a[aria-current] {
        opacity: 1;
      }
      nav a[aria-current] {
        border-color: var(--app-header-selection-bar-color, var(--primary-color));
      }
      .count {
        min-width: 18px;
        padding: 0 5px;
        border-radius: 9px;
        font-size: 11px;
        line-height: 18px;
        text-align: center;
        color: var(--text-primary-color);
        background: var(--primary-color);
      }
      main {
        max-width: 1240px;
        margin: 0 auto;
        padding: 16px;
      }
      @media (max-width: 1250px) {
        nav a {
          padding: 0 12px;
        }
        nav .icon {
          display: none;
        }
      }
      @media (max-width: 600px) {
        main {
          padding: 12px 8px;
        }
      }
    `,
  ];
}
