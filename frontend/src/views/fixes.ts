import { mdiCheckAll, mdiUndo } from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { Query } from "../data/query";
import type { Fix, Page } from "../data/types";
import { moment } from "../text/format";
import { entityName, personName } from "../text/names";
import { t } from "../text/translate";
import { card, empty, list } from "../ui/blocks";
import { button } from "../ui/controls";
import { askToForget } from "../ui/dialog";
import { panelStyles } from "../ui/panel-styles";
import { answered, dotted } from "../ui/parts";
import { View } from "../ui/view";
import { pickTarget } from "./target-picker";

interface Edit {
  alias: string | null;
}

@customElement("jarvis-learning-fixes")
export class FixesView extends View {
  private fixes = new Query(this, "fix/list", ["fixes", "fix_decisions"], () => this.page);

  override render() {
    return html`<div class="stack page">${answered(this.fixes, (page) => this.inbox(page))}</div>`;
  }

  private inbox({ items, total }: Page<Fix>) {
    const open = items.filter((fix) => fix.status === "open");
    const closed = items.filter((fix) => fix.status !== "open");
    const rows = (fixes: Fix[]) => list(fixes, (fix) => this.row(fix));
    const hint = t(this.status.is_admin ? "fixes.hint" : "fixes.hint_own");
    const body = open.length
      ? rows(open)
      : empty(mdiCheckAll, t("fixes.empty"), t("fixes.empty_text"));
    return [
      open.length || !this.offset ? card(t("fixes.open"), body, { hint }) : nothing,
      closed.length ? card(t("fixes.closed"), rows(closed)) : nothing,
      this.pager(total),
    ];
  }

  private row(fix: Fix) {
    const who = fix.person && personName(this.hass, fix.person);
    return html`<article class="row wrap">
      <div class="what row top grow">
        <span
          class="badge ${fix.status === "open" ? "bad" : "plain"}"
          title=${t("fixes.times", { count: fix.count })}
        >
          ${fix.count}×
        </span>
        <div class="grow">
          <h3 class="strong">${this.subject(fix)}</h3>
          <p>${fix.advice}</p>
          <p class="quiet">
            ${dotted(t.of("fixes.problem", fix.problem), who, t("fixes.last", { time: moment(fix.time) }))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(fix)}</div>
    </article>`;
  }

  private subject({ text, entity_id: entity }: Fix): string {
    if (text) return t("panel.quoted", { text });
    return entity ? entityName(this.hass, entity) : t("panel.no_transcript");
  }

  private buttons(fix: Fix) {
    const { id, suggestion } = fix;
    const apply = (fields: object, done: (edit: Edit) => string) => () =>
      this.session.act("fix/apply", { id, ...fields }, done);
    if (!this.status.is_admin) {
      const question = { title: t("fixes.forget"), text: this.subject(fix) };
      const forget = () => askToForget(this.session, question, { kind: "fixes", id });
      return button(t("panel.forget"), forget, "danger");
    }
    if (fix.status !== "open") {
      const label = t(fix.status === "resolved" ? "fixes.reopen" : "common.undo");
      return button(
        label,
        apply({ undo: true }, () => t("fixes.undone")),
        "",
        mdiUndo,
      );
    }
    const pick = () =>
      pickTarget(this.session, this.subject(fix), async (target) =>
        this.session.tell(applied(await this.session.call("fix/apply", { id, ...target }))),
      );
    return [
      button(
        t("panel.dismiss"),
        apply({ dismiss: true }, () => t("fixes.dismissed")),
      ),
      fix.problem === "no_effect" ? nothing : button(t("fixes.pick"), pick),
      suggestion
        ? button(t(`fixes.apply_${suggestion.kind}`), apply({}, applied), "tonal")
        : nothing,
    ];
  }

  static override styles = [
    panelStyles,
    css`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `,
  ];
}

function applied({ alias }: Edit): string {
  return alias ? t("fixes.applied_alias", { alias }) : t("fixes.applied");
}
