import { html } from "lit";

import { card } from "../ui/blocks";
import { overview as t } from "../words/overview";

const STEPS = ["ask", "react", "repeat"] as const;

/** What an empty installation shows. */
export function firstSteps() {
  const step = (name: (typeof STEPS)[number], index: number) =>
    html`<li class="row top">
      <span class="badge">${index + 1}</span>
      <div class="grow">
        <h3 class="strong">${t(`step_${name}`)}</h3>
        <p class="muted">${t(`step_${name}_text`)}</p>
      </div>
    </li>`;
  const steps = html`<ol class="list">
    ${STEPS.map(step)}
  </ol>`;
  return card(t("first_steps"), steps, { hint: t("first_steps_hint") });
}
