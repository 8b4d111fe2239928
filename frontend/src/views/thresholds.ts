import { mdiInformationOutline, mdiUndo } from "@mdi/js";
import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { Query } from "../data/query";
import type { Answers, Move, Page, Threshold } from "../data/types";
import { moment, number, percent } from "../text/format";
import { language, t } from "../text/translate";
import { card, list } from "../ui/blocks";
import { button, iconButton } from "../ui/controls";
import { askFirst } from "../ui/dialog";
import { answered, dotted, notice } from "../ui/parts";
import { View } from "../ui/view";

type Analysis = Record<"adjustments" | "proposals", Move[]>;

const TOPICS = ["thresholds", "adjustments", "proposals", "settings"];

/** The values in force, the proposals, and the audit trail. */
@customElement("jarvis-learning-thresholds")
export class Thresholds extends View {
  private values = new Query(this, "threshold/list", TOPICS);
  private proposals = this.moves("proposals", () => ({ language: language() }));
  private trail = this.moves("adjustments", () => this.page);

  private moves(kind: string, fields: () => object) {
    return new Query<"record/list", Page<Move>>(this, "record/list", [kind], () =>
      this.status.is_admin ? { kind, ...fields() } : null,
    );
  }

  override render() {
    return html`<div class="stack page">
      ${answered(this.proposals, ({ items }) => this.pending(items))}
      ${answered(this.values, (values) => this.inForce(values))}
      ${answered(this.trail, (page) => this.audit(page))}
    </div>`;
  }

  private pending(proposals: Move[]) {
    const waiting = proposals.filter(({ status }) => status === "pending");
    const approve = ({ id }: Move) =>
      this.session.act("proposal/resolve", { proposal_id: id, approve: true });
    const reject = ({ id, threshold }: Move) =>
      askFirst(
        this.session,
        {
          title: t("reports.reject_title"),
          text: t.of("reports.name", threshold),
          confirm: t("reports.reject"),
        },
        () => this.session.call("proposal/resolve", { proposal_id: id, approve: false }),
      );
    const row = (proposal: Move) =>
      html`${move(proposal)}
        <div class="row buttons">
          ${button(t("reports.reject"), () => reject(proposal))}
          ${button(t("panel.approve"), () => approve(proposal), "tonal")}
        </div>`;
    return waiting.length ? card(t("reports.proposals"), list(waiting, row)) : nothing;
  }

  private inForce({ enabled, items }: Answers["threshold/list"]) {
    const analyze = () =>
      this.session.act<Analysis>("threshold/analyze", {}, (found) =>
        t("reports.analyzed", {
          changes: found.adjustments.length,
          proposals: found.proposals.length,
        }),
      );
    const rows = items.map((one) => ({ ...one, id: one.threshold }));
    const body = html`<div class="stack" style="--gap: 12px">
      ${enabled ? nothing : notice(t("reports.switched_off"), "plain", mdiInformationOutline)}
      ${list(rows, (one) => this.threshold(one))}
    </div>`;
    const tools = enabled && this.status.is_admin ? button(t("reports.analyze"), analyze) : nothing;
    return card(t("reports.thresholds"), body, { hint: t("reports.thresholds_hint"), tools });
  }

  private threshold({ threshold, can_roll_back: hasMoved, ...one }: Threshold) {
    const [name, show] = [
      t.of("reports.name", threshold),
      (value: number) => amount(threshold, value),
    ];
    const bounds = {
      lowest: show(one.lowest),
      highest: show(one.highest),
      usual: show(one.default),
    };
    const question = {
      title: t("reports.roll_back_title"),
      text: `${name}: ${show(one.value)}`,
      confirm: t("reports.roll_back"),
    };
    const rollBack = () =>
      askFirst(this.session, question, async () => {
        await this.session.call("threshold/rollback", { threshold });
        this.session.tell(t("reports.rolled_back"));
      });
    return html`<div class="row" role="group" aria-label=${name}>
      <div class="grow">
        <p>${name}</p>
        <p class="quiet">${t("reports.bounds", bounds)}</p>
      </div>
      ${hasMoved && this.status.is_admin ? iconButton(t("reports.roll_back"), mdiUndo, rollBack) : nothing}
      <span class="strong">${show(one.value)}</span>
    </div>`;
  }

  private audit({ items, total }: Page<Move>) {
    const body = total
      ? [list(items, move), this.pager(total)]
      : html`<p class="muted">${t("reports.no_changes")}</p>`;
    return card(t("reports.trail"), body);
  }
}

function move({ threshold, old, new: next, reason, cause, time }: Move) {
  return html`<div class="row top">
      <h3 class="grow">${t.of("reports.name", threshold)}</h3>
      <span>${amount(threshold, old)} → ${amount(threshold, next)}</span>
    </div>
    <p>${reason}</p>
    <p class="quiet">${dotted(moment(time), cause && t.of("reports.cause", cause))}</p>`;
}

function amount(threshold: string, value: number): string {
  if (threshold.endsWith("_hours")) return t("reports.hours", { amount: number(value) });
  if (threshold.endsWith("_seconds")) return t("reports.minutes", { amount: number(value / 60) });
  return percent(threshold.endsWith("_percent") ? value / 100 : value);
}
