import { html } from "lit";

import { t } from "../text/translate";
import { card } from "../ui/blocks";

const STEPS = ["ask", "react", "repeat"] as const;

/** What an empty installation shows. */
export function firstSteps() {
  const step = (name: (typeof STEPS)[number], index: number) =>
    html`<li class="row top">
      <span class="badge">${index + 1}</span>
      <div class="grow">
        <h3 class="strong">${t(`overview.step_${name}`)}</h3>
        <p class="muted">${t(`overview.step_${name}_text`)}</p>
      </div>
    </li>`;
  const steps = html`<ol class="list">
    ${STEPS.map(step)}
  </ol>`;
  return card(t("overview.first_steps"), steps, { hint: t("overview.first_steps_hint") });
}
