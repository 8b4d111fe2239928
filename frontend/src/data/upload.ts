import { t } from "../text/translate";
import type { Session } from "./session";

const LARGEST_FILE = 20 * 1024 * 1024;

export type Progress = (step: "sending" | "reading", fraction: number) => void;

type Step = { progress: number } | { ids: string[] } | { error: object };

/** Add a file to the knowledge, and return the number of its passages. */
export async function uploadDocument(
  session: Session,
  file: File,
  tags: object,
  report: Progress,
): Promise<number> {
  if (file.size > LARGEST_FILE) throw new Error(t("knowledge.too_large", { name: file.name }));
  if (session.hass.auth.expired) await session.hass.auth.refreshAccessToken();
  const fileId = await send(session, file, report);
  report("reading", 0);
  return read(session, { file_id: fileId, ...tags }, report);
}

// Unlike fetch, XMLHttpRequest tells how much has been sent.
function send({ hass }: Session, file: File, report: Progress): Promise<string> {
  return new Promise((resolve, reject) => {
    const [request, form] = [new XMLHttpRequest(), new FormData()];
    // Home Assistant refuses a name that could be part of a path.
    form.append("file", file, file.name.replace(/[~/\\]/g, "-").replace(/\.{2,}/g, "."));
    request.open("POST", hass.hassUrl("/api/file_upload"));
    request.setRequestHeader("Authorization", `Bearer ${hass.auth.accessToken}`);
    request.responseType = "json";
    request.upload.onprogress = (event) => report("sending", event.loaded / event.total);
    request.onloadend = () =>
      request.status === 200
        ? resolve(request.response.file_id)
        : reject(new Error(t("knowledge.upload_failed", { status: request.status })));
    request.send(form);
  });
}

function read(session: Session, fields: object, report: Progress): Promise<number> {
  const { connection } = session.hass;
  return new Promise((resolve, reject) => {
    const end = () => connection.removeEventListener("ready", interrupt);
    const interrupt = () => {
      end();
      reject(new Error(t("knowledge.upload_interrupted")));
    };
    const follow = (step: Step) => {
      if ("progress" in step) return report("reading", step.progress);
      end();
      subscription.then((unsubscribe) => unsubscribe()).catch(() => undefined);
      return "ids" in step ? resolve(step.ids.length) : reject(step.error);
    };
    const message = session.message("document/add", fields);
    const subscription = connection.subscribeMessage(follow, message, { resubscribe: false });
    subscription.catch(reject);
    connection.addEventListener("ready", interrupt);
  });
}
