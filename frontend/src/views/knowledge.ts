import {
  mdiBookOpenPageVariantOutline,
  mdiClose,
  mdiDeleteOutline,
  mdiFileDocumentOutline,
  mdiHistory,
  mdiPlus,
  mdiUpload,
} from "@mdi/js";
import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Query } from "../data/query";
import type { Entry, KnowledgeDocument } from "../data/types";
import { t } from "../text/translate";
import { card, empty, list } from "../ui/blocks";
import { button, iconButton, type Option, searchField, toggles } from "../ui/controls";
import { askToForget } from "../ui/dialog";
import { gridStyles } from "../ui/grid";
import { panelStyles } from "../ui/panel-styles";
import { answered, icon } from "../ui/parts";
import { View } from "../ui/view";
import { entryRow } from "./entry";
import { addEntry, addFile } from "./knowledge-forms";
import { knowledgeMap, type Place } from "./knowledge-map";

const TOPICS = ["knowledge", "rules"];
const MOST_HITS = 20;
const STATUSES = ["pending", "disabled"] as const;

@customElement("jarvis-learning-knowledge")
export class KnowledgeView extends View {
  @state() private place?: Place;
  @state() private words = "";
  @state() private wanted = "";
  private map = new Query(this, "knowledge/map", [...TOPICS, "outcomes", "fixes"]);
  private entries = new Query(this, "knowledge/list", TOPICS, () => ({
    ...this.page,
    subject: this.place?.subject,
    topic: this.place?.topic,
    status: this.wanted,
  }));
  private hits = new Query(this, "knowledge/search", TOPICS, () =>
    this.words ? { query: this.words, limit: MOST_HITS } : null,
  );

  override render() {
    const choose = (place?: Place) => Object.assign(this, { place, offset: 0 });
    const map = answered(this.map, ({ subjects }) =>
      knowledgeMap(this.hass, subjects, this.place, choose),
    );
    const body = html`<div class="stack" style="--gap: 16px">
      ${searchField(t("knowledge.search"), (words) => (this.words = words))}
      ${this.place && !this.words ? html`<div>${button(this.place.label, () => choose(), "tonal", mdiClose)}</div>` : nothing}
      ${this.words ? this.found() : [this.statusFilter(), this.listed()]}
    </div>`;
    return html`<div class="stack page">
      ${card(t("knowledge.map"), map, { hint: t("knowledge.map_hint") })}
      <div class="columns">
        ${card(t("knowledge.entries"), body, { tools: this.addButton() })} ${this.documents()}
      </div>
    </div>`;
  }

  private addButton() {
    if (!this.status.is_admin && !this.status.person) return nothing;
    return button(
      t("knowledge.add"),
      () => addEntry(this.session, this.status, this.place),
      "tonal",
      mdiPlus,
    );
  }

  private statusFilter() {
    const options = STATUSES.map((one): Option => [one, t(`knowledge.status_${one}`)]);
    const pick = (wanted: string) => Object.assign(this, { wanted, offset: 0 });
    return toggles(t("panel.status"), [["", t("panel.all")], ...options], this.wanted, pick);
  }

  private found() {
    return answered(this.hits, ({ items }) =>
      items.length ? this.rows(items) : html`<p class="muted">${t("panel.no_match")}</p>`,
    );
  }

  private listed() {
    return answered(this.entries, ({ items, total }) =>
      total
        ? [this.rows(items), this.pager(total)]
        : this.wanted
          ? html`<p class="muted">${t("panel.no_match")}</p>`
          : empty(mdiBookOpenPageVariantOutline, t("knowledge.empty"), t("knowledge.empty_text")),
    );
  }

  private rows(entries: Entry[]) {
    const isOwn = (entry: Entry) =>
      this.mayChange({ ...entry, person: entry.person ?? entry.proposed_by });
    return list(entries, (entry) => entryRow(this.session, this.status, entry, isOwn(entry)));
  }

  private documents() {
    const documents = (this.entries.data?.documents ?? []).map((one) => ({
      ...one,
      id: one.document_id,
    }));
    const upload = button(
      t("knowledge.upload"),
      () => addFile(this.session, this.place),
      "tonal",
      mdiUpload,
    );
    const body = documents.length
      ? list(documents, (one) => this.document(one))
      : html`<p class="muted">${t("knowledge.no_documents")}</p>`;
    return card(t("knowledge.documents"), body, { tools: this.status.is_admin ? upload : nothing });
  }

  private document({ document_id, file_name: name, passages: count, ...one }: KnowledgeDocument) {
    const swap = () =>
      this.session.act("document/restore", { document_id }, () => t("knowledge.version_restored"));
    const question = {
      title: t("knowledge.forget_document"),
      text: one.has_earlier_version ? t("knowledge.both_versions", { name }) : name,
      command: "document/remove",
    };
    const forget = () => askToForget(this.session, question, { document_id });
    return html`<div class="row">
      <span class="badge plain">${icon(mdiFileDocumentOutline)}</span>
      <div class="grow">
        <p>${name}</p>
        <p class="quiet">${t("knowledge.passages", { count })}</p>
      </div>
      ${this.status.is_admin && one.has_earlier_version ? iconButton(t("knowledge.restore_version"), mdiHistory, swap) : nothing}
      ${this.status.is_admin ? iconButton(t("knowledge.remove_document"), mdiDeleteOutline, forget) : nothing}
    </div>`;
  }

  static override styles = [
    panelStyles,
    gridStyles,
    css`
      .cell {
        height: 36px;
        min-width: 76px;
      }
      .known {
        --tone: var(--primary-color);
        --strength: 22%;
      }
      .gap {
        --tone: var(--bad);
        --strength: 14%;
        border: 1px dashed var(--bad);
      }
      .columns {
        grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      }
      @media (max-width: 1000px) {
        .columns {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];
}
