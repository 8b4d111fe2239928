import { css, type CSSResultGroup, html, LitElement, nothing } from "lit";
import { state } from "lit/decorators.js";

import { type Hass, looks, PANEL_URL } from "../data/hass";
import { Query } from "../data/query";
import { Session } from "../data/session";
import { loadTexts, t } from "../text/translate";
import { chip } from "../ui/parts";
import { basics } from "../ui/styles";

export interface CardConfig {
  title?: string;
  person?: string;
  limit?: number;
}

/** Describe a visual editor, which Home Assistant draws with its own form. */
export function configForm(...fields: object[]) {
  return {
    schema: [
      { name: "title", selector: { text: {} } },
      { name: "person", selector: { entity: { filter: { domain: "person" } } } },
      ...fields,
    ],
    computeLabel: ({ name }: { name: string }) => t.of("cards.field", name),
    computeHelper: ({ name }: { name: string }) =>
      name === "person" ? t("cards.person_hint") : undefined,
  };
}

export class Card extends LitElement {
  @state() protected config: CardConfig = {};
  @state() protected looks = "";
  readonly session = new Session(this);
  private status = new Query(this, "status/get", ["simulation"]);

  set hass(hass: Hass) {
    this.session.follow(hass);
    this.looks = looks(hass);
  }

  setConfig(config: CardConfig): void {
    const { person, limit } = config;
    if (person && !`${person}`.startsWith("person.")) throw new Error(t("cards.bad_person"));
    if (limit != null && !(Number.isInteger(limit) && limit > 0))
      throw new Error(t("cards.bad_limit"));
    this.config = config;
  }

  getCardSize(): number {
    return 4;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 6 };
  }

  protected override async scheduleUpdate(): Promise<void> {
    await loadTexts("shared");
    super.scheduleUpdate();
  }

  protected frame(title: string, view: string, body: unknown) {
    const isSimulated = !this.status.error && this.status.data?.simulated_until;
    return html`<ha-card>
      <header class="row wrap">
        <h2 class="grow"><a href="${PANEL_URL}/${view}">${this.config.title || title}</a></h2>
        ${isSimulated ? chip(t("cards.simulated"), "info") : nothing}
      </header>
      ${body}
    </ha-card>`;
  }

  static override styles: CSSResultGroup = [
    basics,
    css`
      :host {
        height: 100%;
        container-type: inline-size;
      }
      ha-card {
        display: block;
        height: 100%;
        padding: 16px;
        overflow-y: auto;
      }
      /* A chip goes below the text before it leaves too little room for a word. */
      .grow {
        flex-basis: 140px;
      }
      header {
        margin-bottom: 12px;
      }
      h2 {
        font-size: 20px;
        font-weight: 400;
      }
      h2 a {
        color: inherit;
        text-decoration: none;
      }
      @container (max-width: 260px) {
        ha-card {
          padding: 12px;
        }
        h2 {
          font-size: 16px;
        }
      }
    `,
  ];
}
