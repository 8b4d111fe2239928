import { html } from "lit";

import type { Session } from "../data/session";
import type { Feedback } from "../data/types";
import { t } from "../text/translate";
import { formSelect, input, type Option, textArea } from "../ui/controls";
import { ask } from "../ui/dialog";
import { type Replacing, tellOfReplaced } from "./entry";
import { takenAlong } from "./rating";

const FAULT = "fault";

export function changeCategory(session: Session, feedback: Feedback): void {
  const options: Option[] = [
    ...t.values("feedback.category").map((one): Option => [one, t.of("feedback.category", one)]),
    [FAULT, t("feedback.fault")],
  ];
  const submit = async ({ category }: Record<string, string>) => {
    const change = category === FAULT ? { fault: true } : { category };
    await session.call("feedback/update", { id: feedback.id, ...change });
  };
  ask(session, {
    title: t("feedback.change_category"),
    body: () => [
      formSelect(t("feedback.kind"), "category", options, feedback.category ?? ""),
      html`<p class="quiet">${takenAlong(feedback) && t("feedback.lesson_may_go")}</p>`,
    ],
    confirm: t("panel.save"),
    submit,
  });
}

export function addLesson(session: Session, { id, text }: Feedback): void {
  const submit = async (fields: object) => {
    const answer = await session.call<Replacing>("feedback/update", { id, ...fields });
    tellOfReplaced(session, answer, t("feedback.lesson_added"));
  };
  ask(session, {
    title: t("feedback.add_lesson"),
    body: () => [
      html`<p class="text">${text && t("panel.quoted", { text })}</p>`,
      textArea(t("knowledge.behaviour"), "lesson"),
    ],
    confirm: t("panel.save"),
    submit,
  });
}

export function nameInBacklog(session: Session, { id, title, comment }: Feedback): void {
  let typed = title ?? "";
  const field = input(t("feedback.title"), "text", typed, (text) => (typed = text), {
    required: false,
  });
  ask(session, {
    title: t("feedback.name"),
    body: () =>
      html`<p class="text">${comment}</p>
        ${field}
        <p class="quiet">${t("feedback.title_hint")}</p>`,
    confirm: t("panel.save"),
    submit: () => session.callAsGiven("feedback/update", { id, title: typed }),
  });
}
