import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { Query } from "../data/query";
import type { Rule, SentencePreview } from "../data/types";
import { entityName } from "../text/names";
import { language, t } from "../text/translate";
import { card } from "../ui/blocks";
import { areaOptions, searchField, select } from "../ui/controls";
import { answered, chip } from "../ui/parts";
import { View } from "../ui/view";
import { languageOptions, speakerField, speakerOptions, usualSpeaker } from "./speakers";

const TOPICS = ["rules", "flags", "settings"];
const TONES = { done: "good", refused: "fair", passed_on: "plain" } as const;

/** What a sentence would do. Nothing is done, and nothing is recorded. */
@customElement("jarvis-learning-sentence-preview")
export class SentenceBox extends View {
  @property({ attribute: false }) rules: Rule[] = [];
  @state() private wanted = { text: "", person: "", spoken_in: "", language: language() };
  private preview = new Query(this, "sentence/preview", TOPICS, () =>
    this.wanted.text ? { ...this.wanted, person: speakerField(this.speaker) } : null,
  );

  private get speaker(): string {
    return this.wanted.person || usualSpeaker(this.status);
  }

  override render() {
    const { wanted, hass } = this;
    const set = (field: keyof typeof wanted) => (value: string) =>
      (this.wanted = { ...this.wanted, [field]: value });
    const body = html`<div class="stack">
      ${searchField(t("rules.try_sentence"), set("text"))}
      <div class="fields">
        ${select(t("rules.spoken_in"), [["", t("rules.nowhere")], ...areaOptions(hass)], wanted.spoken_in, set("spoken_in"))}
        ${select(t("rules.speaker"), speakerOptions(hass, this.status), this.speaker, set("person"))}
        ${select(t("rules.language"), languageOptions(this.status), wanted.language, set("language"))}
      </div>
      <div aria-live="polite">${answered(this.preview, (answer) => this.answer(answer))}</div>
    </div>`;
    return card(t("rules.try"), body, { hint: t("rules.try_hint") });
  }

  private answer({ result, text, entity_ids: entities, rule_ids: ids }: SentencePreview) {
    const names = entities.map((id) => entityName(this.hass, id)).join(", ");
    const used = this.rules.filter(({ id }) => ids.includes(id));
    return html`<div class="inset stack">
      <div>${chip(t(`rules.try_${result}`), TONES[result])}</div>
      <p class="text">${text}</p>
      ${names ? html`<p class="quiet">${t("rules.try_devices", { names })}</p>` : nothing}
      ${used.map(({ summary }) => html`<p class="quiet">${t("rules.try_rule", { summary })}</p>`)}
    </div>`;
  }
}
