import {
  mdiAutoFix,
  mdiCommentCheckOutline,
  mdiOpenInNew,
  mdiThumbDownOutline,
  mdiThumbUpOutline,
} from "@mdi/js";
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Query } from "../data/query";
import type { Answers, Entry, Feedback, Page } from "../data/types";
import { moment, number } from "../text/format";
import { personName } from "../text/names";
import { t } from "../text/translate";
import { card, empty, list } from "../ui/blocks";
import { button, type Option, toggles } from "../ui/controls";
import { askToForget } from "../ui/dialog";
import { answered, chip, dotted, icon, type Tone } from "../ui/parts";
import { View } from "../ui/view";
import { editEntry, entryStatus, entryText, setEntryStatus } from "./entry";
import { addLesson, changeCategory, nameInBacklog } from "./feedback-forms";
import { takenAlong } from "./rating";

const STATUSES = ["pending", "actionable", "resolved", "dismissed"] as const;
const URGENCY_TONES: Record<string, Tone> = { critical: "bad", high: "bad", medium: "fair" };
const GOOD_RATING = 4;

@customElement("jarvis-learning-feedback")
export class FeedbackView extends View {
  @state() private wanted = "";
  private queue = new Query(this, "feedback/list", ["feedback", "knowledge"], () => ({
    ...this.page,
    status: this.wanted,
  }));

  override render() {
    return html`<div class="stack page">
      ${answered(this.queue, (data) => this.content(data))}
    </div>`;
  }

  private content({ items, total, statuses, categories }: Answers["feedback/list"]) {
    const all = Object.values(statuses).reduce((sum, count) => sum + count, 0);
    if (!all) {
      return html`<div class="card">
        ${empty(mdiCommentCheckOutline, t("feedback.empty"), t("feedback.empty_text"))}
      </div>`;
    }
    const classify = () =>
      this.session.act<Page<Feedback>>("feedback/triage", {}, (done) =>
        t("feedback.classified", { count: done.items.length }),
      );
    const tools = this.status.is_admin
      ? button(t("feedback.classify"), classify, "tonal", mdiAutoFix)
      : nothing;
    const rows = total
      ? list(items, (one) => this.row(one))
      : html`<p class="muted">${t("panel.no_match")}</p>`;
    return html`${card(t("feedback.queue"), this.counts(all, statuses, categories), { hint: t("feedback.hint"), tools })}
      <div class="card">${rows}</div>
      ${this.pager(total)}`;
  }

  private counts(all: number, statuses: Record<string, number>, kinds: Record<string, number>) {
    const counted = (label: string, count = 0) => `${label} (${number(count)})`;
    const options = STATUSES.map((one): Option => [
      one,
      counted(t(`feedback.status_${one}`), statuses[one]),
    ]);
    const pick = (wanted: string) => Object.assign(this, { wanted, offset: 0 });
    return html`<div class="stack">
      ${toggles(t("panel.status"), [["", counted(t("panel.all"), all)], ...options], this.wanted, pick)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(kinds).map(([kind, count]) => chip(counted(t.of("feedback.category", kind), count)))}
      </div>
    </div>`;
  }

  private row(one: Feedback) {
    const isGood = one.rating >= GOOD_RATING;
    const verdict = t(isGood ? "feedback.good" : "feedback.poor");
    const who = personName(this.hass, one.person);
    const whose =
      one.speaker && t("feedback.turn_of", { name: personName(this.hass, one.speaker) });
    const similar = one.group_size > 1 && t("feedback.similar", { count: one.group_size - 1 });
    const by = one.triaged_by && t.of("feedback.by", one.triaged_by);
    return html`<article class="row top">
      <span class="badge ${isGood ? "good" : "bad"}" role="img" aria-label=${verdict}>
        ${icon(isGood ? mdiThumbUpOutline : mdiThumbDownOutline)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${one.comment || verdict}</h3>
            ${this.chips(one)}
          </div>
          <p class="quiet">${dotted(who, whose, moment(one.time), similar, by)}</p>
        </div>
        <div>
          ${line(t("feedback.asked"), one.text)} ${line(t("feedback.answer"), one.reply)}
          ${line(t("feedback.earlier"), one.earlier_comments && dotted(...one.earlier_comments.split("\n")))}
          ${line(t("feedback.cause"), one.root_cause)} ${line(t("feedback.title"), one.title)}
          ${line(t("feedback.remedy"), one.suggested_fix)}
          ${one.stale.map((entry) => line(t("feedback.stale"), entryText(entry)))}
        </div>
        ${one.lesson ? this.lesson(one.lesson) : nothing}
        <div class="row wrap buttons">${this.buttons(one)}</div>
      </div>
    </article>`;
  }

  private chips({ urgency, category, status }: Feedback) {
    const isOpen = status === "pending" || status === "actionable";
    return [
      urgency && isOpen ? chip(t.of("feedback.urgency", urgency), URGENCY_TONES[urgency]) : nothing,
      category ? chip(t.of("feedback.category", category)) : nothing,
      chip(
        t.of("feedback.status", status),
        isOpen ? "info" : status === "resolved" ? "good" : "plain",
      ),
    ];
  }

  private lesson(entry: Entry) {
    const approve = () => setEntryStatus(this.session, entry, "approved");
    const isLesson = entry.type === "lesson";
    const buttons = [
      button(t("panel.edit"), () => editEntry(this.session, this.status, entry)),
      button(isLesson ? t("feedback.approve_lesson") : t("panel.approve"), approve, "tonal"),
    ];
    const isOpen = entry.status === "pending";
    if (!isLesson && !isOpen) return nothing;
    return html`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${t.of("knowledge.type", entry.type)}</h3>
          ${entryStatus(entry)}
        </div>
        ${isLesson ? html`<p class="text">${entryText(entry)}</p>` : nothing}
      </div>
      ${this.status.is_admin && isOpen ? html`<div class="row wrap buttons">${buttons}</div>` : nothing}
    </div>`;
  }

  private buttons(one: Feedback) {
    const { id, status, issue_url: url, rating } = one;
    const text = [one.comment ?? one.text, takenAlong(one)].filter(Boolean).join("\n\n");
    const question = { title: t("feedback.forget"), text };
    const forget = () => askToForget(this.session, question, { kind: "feedback", id });
    const move = (label: string, to: string) =>
      button(label, () => this.session.act("feedback/update", { id, status: to }));
    const moves: Record<string, unknown[]> = {
      pending: [
        move(t("panel.dismiss"), "dismissed"),
        move(t("feedback.mark_actionable"), "actionable"),
      ],
      actionable: [move(t("panel.dismiss"), "dismissed"), move(t("feedback.resolve"), "resolved")],
      dismissed: [move(t("feedback.restore"), "actionable")],
      resolved: rating < GOOD_RATING ? [move(t("feedback.restore"), "actionable")] : [],
    };
    return [
      button(t("panel.forget"), forget, "danger"),
      url?.startsWith("https://github.com/") ? issueLink(url) : nothing,
      this.status.is_admin && rating < GOOD_RATING ? this.sorting(one) : nothing,
      this.status.is_admin ? moves[status] : nothing,
    ];
  }

  private sorting(one: Feedback) {
    const hasLesson = one.lesson?.type === "lesson" && one.lesson.status !== "disabled";
    return [
      button(t("feedback.change_category"), () => changeCategory(this.session, one)),
      one.backlog ? button(t("feedback.name"), () => nameInBacklog(this.session, one)) : nothing,
      hasLesson ? nothing : button(t("feedback.add_lesson"), () => addLesson(this.session, one)),
    ];
  }
}

function line(label: string, text: string | null) {
  return text ? html`<p><span class="muted">${label}:</span> ${text}</p>` : nothing;
}

function issueLink(url: string) {
  return html`<a class="button" href=${url} target="_blank" rel="noreferrer">
    ${t("feedback.open_issue")}${icon(mdiOpenInNew)}
  </a>`;
}
