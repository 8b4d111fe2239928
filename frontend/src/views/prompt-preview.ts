import { css, html } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Query } from "../data/query";
import { language, t } from "../text/translate";
import { card } from "../ui/blocks";
import { areaOptions, type Option, periodOptions, searchField, select } from "../ui/controls";
import { panelStyles } from "../ui/panel-styles";
import { answered } from "../ui/parts";
import { View } from "../ui/view";
import { languageOptions, speakerField, speakerOptions, usualSpeaker } from "./speakers";

const TOPICS = ["rules", "corrections", "knowledge", "mitigations", "feedback", "settings"];

/** The very text that an agent gets from us. */
@customElement("jarvis-learning-prompt-preview")
export class PromptPreview extends View {
  @state() private wanted = {
    person: "",
    spoken_in: "",
    period: "",
    text: "",
    language: language(),
  };
  private preview = new Query(this, "prompt/preview", TOPICS, () => ({
    ...this.wanted,
    person: speakerField(this.person),
  }));

  private get person(): string {
    return this.wanted.person || usualSpeaker(this.status);
  }

  override render() {
    const { wanted, hass } = this;
    const set = (field: keyof typeof wanted) => (value: string) =>
      (this.wanted = { ...this.wanted, [field]: value });
    const languages: Option[] = [["", t("rules.house_language")], ...languageOptions(this.status)];
    const body = html`<div class="stack">
      <div class="fields pairs">
        ${select(t("panel.person"), speakerOptions(hass, this.status), this.person, set("person"))}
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

  static override styles = [
    panelStyles,
    css`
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
