import { mdiPlus } from "@mdi/js";
import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { Query } from "../data/query";
import type { Blueprint } from "../data/types";
import { t } from "../text/translate";
import { card, list } from "../ui/blocks";
import { button } from "../ui/controls";
import { answered, chip } from "../ui/parts";
import { View } from "../ui/view";

const TONES = { missing: "plain", outdated: "fair", current: "good", changed: "info" } as const;

/** The blueprints that come with the integration, and the button that adds them. */
@customElement("jarvis-learning-blueprints")
export class Blueprints extends View {
  private blueprints = new Query(this, "blueprint/list", []);

  override render() {
    const add = async () => {
      await this.session.act("blueprint/add", {}, () => t("blueprints.done"));
      await this.blueprints.refresh();
    };
    return answered(this.blueprints, ({ items }) => {
      const has = (wanted: Blueprint["status"]) => items.some(({ status }) => status === wanted);
      const label = t(has("missing") ? "blueprints.add" : "blueprints.update");
      const tools =
        has("missing") || has("outdated")
          ? button(label, add, "tonal", mdiPlus)
          : html`<a class="button" href="/config/blueprint/dashboard">${t("blueprints.use")}</a>`;
      const hint = t("blueprints.hint");
      return items.length
        ? card(t("blueprints.title"), list(items, row), { hint, tools })
        : nothing;
    });
  }
}

function row({ id, status }: Blueprint) {
  return html`<div class="row">
    <span class="grow">${t.of("blueprints.name", id)}</span>
    ${chip(t(`blueprints.status_${status}`), TONES[status])}
  </div>`;
}
