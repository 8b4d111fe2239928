import { html, nothing } from "lit";

import type { Session } from "../data/session";
import type { Status } from "../data/types";
import { type Progress, uploadDocument, type Uploaded } from "../data/upload";
import { percent } from "../text/format";
import { t } from "../text/translate";
import { textArea } from "../ui/controls";
import { ask } from "../ui/dialog";
import { meter } from "../ui/parts";
import { type Replacing, tellOfReplaced } from "./entry";
import { readerField, tagFields } from "./entry-fields";
import type { Place } from "./knowledge-map";

interface Added extends Replacing {
  status: string;
  result: "added" | "repeat" | "disabled";
}

/** The chosen cell of the map is filled in, so that a gap is closed where it is. */
export function addEntry(session: Session, status: Status, place?: Place): void {
  ask(session, {
    title: t("knowledge.add_title"),
    body: () => [
      textArea(t("knowledge.text"), "text"),
      tagFields(session.hass, place ?? {}, t("knowledge.automatic")),
      readerField(session.hass, status, status.is_admin ? "" : (status.person ?? "")),
    ],
    confirm: t("panel.save"),
    submit: async (fields) => {
      const kind = fields.person ? { scope: "person", type: "preference" } : { scope: "household" };
      const added = await session.call<Added>("knowledge/add", { ...fields, ...kind });
      const waits = added.result === "added" && added.status === "pending";
      tellOfReplaced(session, added, t(`knowledge.result_${waits ? "pending" : added.result}`));
    },
  });
}

export function addFile(session: Session, place?: Place): void {
  let progress: Parameters<Progress> | undefined;
  const body = () =>
    html`<label class="field">
        ${t("knowledge.file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${tagFields(session.hass, place ?? {}, t("knowledge.automatic"))}
      ${progress ? progressBar(...progress) : nothing}`;
  const submit = async (
    { file, ...fields }: Record<string, unknown>,
    redraw: () => void,
    closed: AbortSignal,
  ) => {
    const report: Progress = (...now) => {
      progress = now;
      redraw();
    };
    try {
      tellOfUpload(session, await uploadDocument(session, file as File, fields, report, closed));
    } finally {
      progress = undefined;
    }
  };
  ask(session, {
    title: t("knowledge.upload_title"),
    body,
    confirm: t("knowledge.upload"),
    submit,
  });
}

function progressBar(step: Parameters<Progress>[0], fraction: number) {
  return html`<div
    role="progressbar"
    aria-label=${t(`knowledge.${step}`)}
    aria-valuenow=${Math.round(fraction * 100)}
  >
    <p class="quiet">${t(`knowledge.${step}`)} ${percent(fraction)}</p>
    ${meter(fraction)}
  </div>`;
}

function tellOfUpload(session: Session, upload: Uploaded): void {
  const { ids, document_id, unchanged, replaced_version: replaced, unread_pages: unread } = upload;
  const gaps = unread.length ? ` ${t("knowledge.unread_pages", { count: unread.length })}` : "";
  if (unchanged) return session.tell(t("knowledge.same_file") + gaps);
  if (!replaced) return session.tell(t("knowledge.uploaded", { count: ids.length }) + gaps);
  const { file_name: name, added, removed, edits } = replaced;
  const lost = edits ? ` ${t("knowledge.replaced_edits", { edits })}` : "";
  session.tellWithUndo(t("knowledge.replaced_file", { name, added, removed }) + lost + gaps, () =>
    session.call("document/restore", { document_id }),
  );
}
