import type { Connection } from "./hass";

/** The topic after a reload or a lost connection: anything may have changed. */
export const LOADED = "loaded";
const RETRY_MILLISECONDS = 5000;

type Listener = (topics: string[]) => void;

/** One subscription for all of our elements on a page, for as long as any is shown. */
class Updates {
  private listeners = new Set<Listener>();
  private unsubscribe?: Promise<(() => Promise<void>) | undefined>;
  private retry?: number;

  constructor(private connection: Connection) {}

  listen(listener: Listener): () => void {
    if (!this.listeners.size) {
      this.connection.addEventListener("ready", this.resume);
      this.subscribe(false);
    }
    this.listeners.add(listener);
    return () => {
      if (this.listeners.delete(listener) && !this.listeners.size) this.stop();
    };
  }

  private resume = () => this.subscribe(true);

  // After a restart, Home Assistant takes connections before it knows our commands.
  private subscribe(missedSome: boolean): void {
    clearTimeout(this.retry);
    const message = { type: "jarvis_learning/update/subscribe" };
    const tell = ({ topics }: { topics: string[] }) => this.listeners.forEach((one) => one(topics));
    this.unsubscribe = this.connection.subscribeMessage(tell, message, { resubscribe: false }).then(
      (unsubscribe) => {
        if (missedSome) tell({ topics: [LOADED] });
        return unsubscribe;
      },
      () => {
        if (this.listeners.size) this.retry = setTimeout(this.resume, RETRY_MILLISECONDS);
        return undefined;
      },
    );
  }

  private stop(): void {
    clearTimeout(this.retry);
    this.connection.removeEventListener("ready", this.resume);
    this.unsubscribe?.then((unsubscribe) => unsubscribe?.()).catch(() => undefined);
  }
}

const byConnection = new WeakMap<Connection, Updates>();

/** Hear of changed topics until the returned function is called. */
export function listen(connection: Connection, listener: Listener): () => void {
  const updates = byConnection.get(connection) ?? new Updates(connection);
  byConnection.set(connection, updates);
  return updates.listen(listener);
}
