import { setLocale, t } from "../text/translate";
import { fire, type Hass } from "./hass";

const DOMAIN = "jarvis_learning";
const LONG_MILLISECONDS = 12_000;
const CONNECTION_LOST = 3;

interface Failure {
  code?: string | number;
  message?: string;
  error?: Failure;
  translation_key?: string;
  translation_domain?: string;
  translation_placeholders?: Record<string, string>;
}

/** The way to Home Assistant. It stays one object, so that a state change redraws nothing. */
export class Session {
  hass!: Hass;

  constructor(readonly host: HTMLElement) {}

  follow(hass: Hass): void {
    this.hass = hass;
    setLocale(hass);
  }

  /** Return a command's message. Empty fields are left out. */
  message(command: string, fields: object = {}): object {
    const data = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));
    return { type: `${DOMAIN}/${command}`, data };
  }

  call<T>(command: string, fields?: object): Promise<T> {
    return this.hass.connection.sendMessagePromise<T>(this.message(command, fields));
  }

  /** Call a command for which an empty field means "none". */
  callAsGiven<T>(command: string, data: object): Promise<T> {
    return this.hass.connection.sendMessagePromise<T>({ ...this.message(command), data });
  }

  /** Run a command for a button, and say how it went. */
  async act<T>(command: string, fields: object, done?: (answer: T) => string): Promise<void> {
    try {
      const answer = await this.call<T>(command, fields);
      if (done) this.tell(done(answer));
    } catch (error) {
      await this.complain(error);
    }
  }

  tell(message: string): void {
    fire(this.host, "hass-notification", { message });
  }

  /** Say what was done, with a button that takes it back once. */
  tellWithUndo(message: string, undo: () => Promise<unknown>): void {
    let undoing: Promise<void> | undefined;
    const run = () =>
      undo().then(
        () => this.tell(t("common.undone")),
        (error) => this.complain(error),
      );
    const action = { text: t("common.undo"), action: () => (undoing ??= run()) };
    const options = { duration: LONG_MILLISECONDS, dismissable: true };
    fire(this.host, "hass-notification", { message, action, ...options });
  }

  async complain(error: unknown): Promise<void> {
    const message = await this.explain(error);
    const options = { duration: LONG_MILLISECONDS, dismissable: true };
    fire(this.host, "hass-notification", { message, ...options });
  }

  /** Return an error in the user's language. */
  async explain(error: unknown): Promise<string> {
    const failure = (error as Failure).error ?? (error as Failure);
    const { code, translation_domain: domain, translation_key: key } = failure;
    if (code === "unauthorized") return t("common.unauthorized");
    if (code === "unknown_command") return t("common.not_loaded");
    if (error === CONNECTION_LOST || code === CONNECTION_LOST) return t("common.offline");
    const fallback = failure.message || t("common.failed");
    if (!domain || !key) return fallback;
    const localize = await this.hass.loadBackendTranslation("exceptions", domain).catch(() => null);
    const path = `component.${domain}.exceptions.${key}.message`;
    return localize?.(path, failure.translation_placeholders) || fallback;
  }
}
