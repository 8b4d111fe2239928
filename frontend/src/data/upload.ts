import { t } from "../text/translate";
import type { Session } from "./session";

const LARGEST_FILE = 20 * 1024 * 1024;

export type Progress = (step: "sending" | "reading", fraction: number) => void;

export interface Uploaded {
  ids: string[];
  document_id: string;
  unchanged: boolean;
  unread_pages: number[];
  replaced_version: { file_name: string; added: number; removed: number; edits: number } | null;
}

type Step = { progress: number; stored?: boolean } | Uploaded | { error: object };

/** Add a file to the knowledge. The signal stops that, unless the file is stored by then. */
export async function uploadDocument(
  session: Session,
  file: File,
  tags: object,
  report: Progress,
  signal: AbortSignal,
): Promise<Uploaded> {
  if (file.size > LARGEST_FILE) throw new Error(t("knowledge.too_large", { name: file.name }));
  if (session.hass.auth.expired) await session.hass.auth.refreshAccessToken();
  signal.throwIfAborted();
  const fileId = await send(session, file, report, signal);
  report("reading", 0);
  return read(session, { file_id: fileId, ...tags }, report, signal);
}

// Unlike fetch, XMLHttpRequest tells how much has been sent.
function send(
  { hass }: Session,
  file: File,
  report: Progress,
  signal: AbortSignal,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const [request, form] = [new XMLHttpRequest(), new FormData()];
    // Home Assistant refuses a name that could be part of a path.
    form.append("file", file, file.name.replace(/[~/\\]/g, "-").replace(/\.{2,}/g, "."));
    request.open("POST", hass.hassUrl("/api/file_upload"));
    request.setRequestHeader("Authorization", `Bearer ${hass.auth.accessToken}`);
    request.responseType = "json";
    request.upload.onprogress = (event) => report("sending", event.loaded / event.total);
    request.onabort = () => reject(signal.reason);
    request.onerror = () => reject(new Error(t("knowledge.upload_offline")));
    request.onload = () =>
      request.status === 200
        ? resolve(request.response.file_id)
        : reject(new Error(t("knowledge.upload_failed", { status: request.status })));
    signal.addEventListener("abort", () => request.abort());
    request.send(form);
  });
}

function read(
  session: Session,
  fields: object,
  report: Progress,
  signal: AbortSignal,
): Promise<Uploaded> {
  const { connection } = session.hass;
  return new Promise((resolve, reject) => {
    const end = () => {
      connection.removeEventListener("ready", interrupt);
      signal.removeEventListener("abort", cancel);
    };
    const leave = () => {
      end();
      subscription.then((unsubscribe) => unsubscribe()).catch(() => undefined);
    };
    const interrupt = () => {
      end();
      reject(new Error(t("knowledge.upload_interrupted")));
    };
    const cancel = () => {
      leave();
      reject(signal.reason);
    };
    const follow = (step: Step) => {
      if ("progress" in step) {
        if (step.stored) signal.removeEventListener("abort", cancel);
        return report("reading", step.progress);
      }
      leave();
      return "ids" in step ? resolve(step) : reject(step.error);
    };
    const message = session.message("document/add", fields);
    const subscription = connection.subscribeMessage(follow, message, { resubscribe: false });
    subscription.catch(reject);
    connection.addEventListener("ready", interrupt);
    signal.addEventListener("abort", cancel);
  });
}
