import { cards as t } from "../words/cards";
import "./rules-card";
import "./summary-card";

declare global {
  interface Window {
    customCards?: object[];
  }
}

// The picker reads the texts when it opens, and by then the user's language is known.
for (const name of ["summary", "rules"] as const) {
  (window.customCards ??= []).push({
    type: `jarvis-learning-${name}-card`,
    preview: true,
    get name() {
      return `Jarvis Learning: ${t(name)}`;
    },
    get description() {
      return t(`${name}_description`);
    },
  });
}
