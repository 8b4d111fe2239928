import { loadTexts, t } from "../text/translate";
import { RulesCard } from "./rules-card";
import { SummaryCard } from "./summary-card";

declare global {
  interface Window {
    customCards?: object[];
  }
}

const CARDS = [
  ["summary", SummaryCard],
  ["rules", RulesCard],
] as const;

/** The texts come first, because Home Assistant does not wait for a card's name or its errors. */
export async function defineCards(): Promise<void> {
  await loadTexts("shared");
  for (const [name, card] of CARDS) {
    const type = `jarvis-learning-${name}-card`;
    customElements.define(type, card);
    // The picker reads the texts when it opens, and by then the user's language is known.
    (window.customCards ??= []).push({
      type,
      preview: true,
      get name() {
        return `Jarvis Learning: ${t(`cards.${name}`)}`;
      },
      get description() {
        return t(`cards.${name}_description`);
      },
    });
  }
}
