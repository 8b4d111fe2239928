import type { ReactiveController, ReactiveControllerHost } from "lit";

import type { Session } from "./session";
import type { Answers } from "./types";
import { listen, LOADED } from "./updates";

type Host = ReactiveControllerHost & { session: Session; isConnected: boolean };

/** A command's answer, kept fresh: it asks again when its fields or one of its topics change. */
export class Query<C extends keyof Answers, T = Answers[C]> implements ReactiveController {
  data?: T;
  error?: string;
  private asked?: string;
  private running = false;
  private outdated = false;
  private stopListening?: () => void;

  /** While `fields` returns null, nothing is asked. */
  constructor(
    private host: Host,
    private command: C,
    private topics: readonly string[] | "all",
    private fields: () => object | null = () => ({}),
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.asked = undefined;
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const { hass } = this.host.session;
    if (!hass || !this.host.isConnected) return;
    this.stopListening ??= listen(hass.connection, this.follow);
    if (this.asked !== JSON.stringify(this.fields())) void this.refresh();
  }

  hostDisconnected(): void {
    this.stopListening?.();
    this.stopListening = undefined;
  }

  /** Ask now, or once more after the question that is under way. */
  async refresh(): Promise<void> {
    this.outdated = true;
    if (this.running) return;
    this.running = true;
    while (this.outdated) {
      this.outdated = false;
      await this.ask();
    }
    this.running = false;
    this.host.requestUpdate();
  }

  private async ask(): Promise<void> {
    const fields = this.fields();
    this.asked = JSON.stringify(fields);
    try {
      this.data = fields ? await this.host.session.call<T>(this.command, fields) : undefined;
      this.error = undefined;
    } catch (error) {
      this.error = await this.host.session.explain(error);
    }
    this.host.requestUpdate();
  }

  private follow = (topics: string[]): void => {
    const matters = (topic: string) =>
      topic === LOADED || this.topics === "all" || this.topics.includes(topic);
    if (topics.some(matters)) void this.refresh();
  };
}
