import { mdiCheck, mdiCircleHalfFull, mdiClose, mdiMinus } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { Query } from "../data/query";
import type { Assistant } from "../data/types";
import { languageName } from "../text/names";
import { t } from "../text/translate";
import { card, list } from "../ui/blocks";
import { panelStyles } from "../ui/panel-styles";
import { answered, chip, dotted } from "../ui/parts";
import { View } from "../ui/view";

const ABILITIES = ["observed", "prompted", "acted_in"] as const;
const LOOKS = {
  yes: ["good", mdiCheck],
  partly: ["fair", mdiCircleHalfFull],
  no: ["bad", mdiClose],
  not_needed: ["plain", mdiMinus],
} as const;

const ASSISTANTS_PAGE = "/config/voice-assistants/assistants";
const OUR_PAGE = "/config/integrations/integration/jarvis_learning";
/** Where each reason is put right. */
const PAGES: Record<string, string> = {
  learning_off: "/config/entities?domain=jarvis_learning",
  acting_off: OUR_PAGE,
  rules_off: OUR_PAGE,
  agent_behind_gone: OUR_PAGE,
  bypassed: ASSISTANTS_PAGE,
  agent_gone: ASSISTANTS_PAGE,
  language_unread: ASSISTANTS_PAGE,
  no_assist_api: "/config/integrations/dashboard",
  prompt_unread: "/config/integrations/dashboard",
  core_changed: "/config/repairs",
};

/** What works in which voice assistant, and what to do where something does not. */
@customElement("jarvis-learning-assistants")
export class Assistants extends View {
  private assistants = new Query(this, "assistant/list", ["assistants"]);

  override render() {
    const body = answered(this.assistants, ({ items }) =>
      items.length
        ? list(items, (assistant) => this.row(assistant))
        : html`<p class="muted">${t("assistants.none")}</p>`,
    );
    return card(t("assistants.title"), body, { hint: t("assistants.hint") });
  }

  private row(assistant: Assistant) {
    const { name, agent, language } = assistant;
    const reasons = new Set(ABILITIES.flatMap((ability) => assistant[ability].reasons));
    const notes = [...reasons].filter((reason) => !t.has("assistants.remedy", reason));
    const problems = [...reasons].filter((reason) => !notes.includes(reason));
    const verdict = (ability: (typeof ABILITIES)[number]) => {
      const { works } = assistant[ability];
      const [tone, path] = LOOKS[works];
      return chip(t.of(`assistants.${ability}`, works), tone, path);
    };
    return html`<article class="stack" aria-label=${name}>
      <div class="row wrap">
        <div class="grow name">
          <h3 class="strong">${name}</h3>
          <p class="quiet">
            ${dotted(agent, languageName(language), ...notes.map((note) => t.of("assistants.reason", note)))}
          </p>
        </div>
        <div class="row wrap verdicts">${ABILITIES.map(verdict)}</div>
      </div>
      ${problems.map((reason) => this.problem(reason))}
    </article>`;
  }

  private problem(reason: string) {
    const page = this.status.is_admin && PAGES[reason];
    return html`<p class="inset">
      ${t.of("assistants.reason", reason)} ${t.of("assistants.remedy", reason)}
      ${page ? html`<a href=${page}>${t("assistants.go_there")}</a>` : nothing}
    </p>`;
  }

  static override styles = [
    panelStyles,
    css`
      .name {
        flex-basis: 200px;
      }
      .verdicts {
        gap: 4px;
      }
      a {
        white-space: nowrap;
      }
    `,
  ];
}
