/** The part of Home Assistant's frontend object that we use. */

export interface Connection {
  sendMessagePromise<T>(message: object): Promise<T>;
  subscribeMessage<T>(
    callback: (event: T) => void,
    message: object,
    options?: { resubscribe: boolean },
  ): Promise<() => Promise<void>>;
  addEventListener(event: "ready", callback: () => void): void;
  removeEventListener(event: "ready", callback: () => void): void;
}

export interface EntityState {
  entity_id: string;
  attributes: { friendly_name?: string };
}

type Localize = (key: string, values?: Record<string, string>) => string;

export interface Hass {
  connection: Connection;
  auth: { accessToken: string; expired: boolean; refreshAccessToken(): Promise<void> };
  language: string;
  locale: { language: string; time_format: string; time_zone: string };
  config: { time_zone: string; unit_system: { temperature: string } };
  themes: { darkMode: boolean; theme: string };
  dockedSidebar: string;
  states: Record<string, EntityState>;
  areas: Record<string, { area_id: string; name: string; aliases: string[] }>;
  devices: Record<string, { area_id: string | null }>;
  entities: Record<
    string,
    { area_id?: string; device_id?: string; entity_category?: string; platform?: string }
  >;
  hassUrl(path: string): string;
  loadBackendTranslation(category: string, integration: string): Promise<Localize>;
}

export const PANEL_URL = "/jarvis-learning";

export function fire(target: EventTarget, type: string, detail: object = {}): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** What our elements depend on, out of an object that is replaced with every state change. */
export function looks(hass: Hass): string {
  return JSON.stringify([hass.locale, hass.themes.darkMode, hass.themes.theme, hass.dockedSidebar]);
}
