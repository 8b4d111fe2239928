import { css, html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { LOCALES } from "locales";

import { Query } from "../data/query";
import { personName } from "../text/names";
import { t } from "../text/translate";
import { card } from "../ui/blocks";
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

const NOBODY = "nobody";
const TOPICS = ["rules", "corrections", "knowledge", "mitigations", "feedback", "settings"];

/** The very text that an agent gets from us. */
@customElement("jarvis-learning-prompt-preview")
export class PromptPreview extends View {
  @state() private wanted = { person: "", spoken_in: "", period: "", text: "", language: "" };
  private preview = new Query(this, "prompt/preview", TOPICS, () => {
    const { person } = this;
    return { ...this.wanted, person: person === NOBODY ? "" : person };
  });

  private get person(): string {
    return this.wanted.person || (this.status.person ?? NOBODY);
  }

  override render() {
    const { wanted, hass } = this;
    const set = (field: keyof typeof wanted) => (value: string) =>
      (this.wanted = { ...this.wanted, [field]: value });
    const languages: Option[] = [
      ["", t("rules.house_language")],
      ...LOCALES.map(({ code, name }): Option => [code, name]),
    ];
    const body = html`<div class="stack">
      <div class="fields">
        ${select(t("panel.person"), this.people(), this.person, set("person"))}
        ${select(t("rules.spoken_in"), [["", t("rules.nowhere")], ...areaOptions(hass)], wanted.spoken_in, set("spoken_in"))}
        ${select(t("panel.period"), [["", t("rules.now")], ...periodOptions()], wanted.period, set("period"))}
        ${select(t("rules.language"), languages, wanted.language, set("language"))}
      </div>
      ${searchField(t("rules.sentence"), set("text"))}
      ${answered(this.preview, ({ prompt }) =>
        prompt
          ? html`<pre class="inset" tabindex="0">${prompt}</pre>
              <p class="quiet">${t("rules.length", { count: prompt.length })}</p>`
          : html`<p class="inset muted">${t("rules.told_nothing")}</p>`,
      )}
    </div>`;
    return card(t("rules.preview"), body, { hint: t("rules.preview_hint") });
  }

  private people(): Option[] {
    const { is_admin: isAdmin, person } = this.status;
    const own: Option[] = person ? [[person, personName(this.hass, person)]] : [];
    return [...(isAdmin ? personOptions(this.hass) : own), [NOBODY, t("rules.unknown_speaker")]];
  }

  static override styles = [
    panelStyles,
    css`
      .fields {
        grid-template-columns: 1fr 1fr;
      }
      pre {
        max-height: max(200px, 100vh - 480px);
        overflow-y: auto;
        margin: 4px 0 0;
        font: 12px/1.6 var(--ha-font-family-code, monospace);
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `,
  ];
}
