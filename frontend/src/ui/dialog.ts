import { css, html, nothing, render } from "lit";

import type { Session } from "../data/session";
import { t } from "../text/translate";
import { notice } from "./parts";

export interface Question {
  title: string;
  /** Called again on each `redraw`. */
  body: (redraw: () => void) => unknown;
  confirm: string;
  danger?: boolean;
  /** The dialog stays open, with the error and all that was typed, if this throws. */
  submit: (
    fields: Record<string, string>,
    redraw: () => void,
    closed: AbortSignal,
  ) => Promise<unknown>;
}

export const dialogStyles = css`
  dialog {
    width: min(520px, 100vw - 24px);
    max-width: none;
    padding: 24px;
    border: 0;
    border-radius: var(--ha-dialog-border-radius, 24px);
    color: inherit;
    background: var(--card-background-color);
    --gap: 12px;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 50%);
  }
  dialog h2 {
    font-size: 22px;
    overflow-wrap: anywhere;
  }
`;

/** Ask in the browser's own modal dialog, which keeps the focus inside and closes on Escape. */
export function ask(session: Session, question: Question): void {
  const dialog = document.createElement("dialog");
  const state = { busy: false, error: "" };
  const closing = new AbortController();
  const redraw = () => render(form(), dialog);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (state.busy) return;
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    Object.assign(state, { busy: true, error: "" });
    redraw();
    try {
      await question.submit(fields as Record<string, string>, redraw, closing.signal);
      dialog.close();
    } catch (error) {
      if (error === closing.signal.reason) return session.tell(t("panel.cancelled"));
      if (!dialog.open) return session.complain(error);
      Object.assign(state, { busy: false, error: await session.explain(error) });
      redraw();
    }
  };

  const form = () =>
    html`<form class="stack" @submit=${submit}>
      <h2>${question.title}</h2>
      ${question.body(redraw)} ${state.error ? notice(state.error) : nothing}
      <div class="row buttons">
        <button type="button" @click=${() => dialog.close()}>${t("panel.cancel")}</button>
        <button class="filled ${question.danger ? "danger" : ""}" aria-busy=${state.busy}>
          ${question.confirm}
        </button>
      </div>
    </form>`;

  dialog.setAttribute("aria-label", question.title);
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  // Home Assistant's one-letter shortcuts must not open its dialogs behind ours.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  redraw();
  session.host.shadowRoot?.append(dialog);
  dialog.showModal();
}

/** Ask before something is done that cannot be undone. */
export function askFirst(
  session: Session,
  { title, text, confirm }: Record<"title" | "text" | "confirm", string>,
  submit: () => Promise<unknown>,
): void {
  const body = () =>
    html`<p class="text">${text}</p>
      <p class="quiet">${t("panel.for_good")}</p>`;
  ask(session, { title, body, confirm, danger: true, submit });
}

/** Ask before something is deleted. */
export function askToForget(
  session: Session,
  { title, text, command = "record/forget" }: { title: string; text: string; command?: string },
  fields: object,
): void {
  askFirst(session, { title, text, confirm: t("panel.forget") }, () =>
    session.call(command, fields),
  );
}
