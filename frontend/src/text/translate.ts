import { FALLBACK, type Group, type Key, LOCALES, type Part, type ValuesFor } from "locales";

import type { Hass } from "../data/hass";

type Values = Record<string, string | number>;
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export const locale = {
  language: document.documentElement.lang || FALLBACK,
  timeZone: undefined as string | undefined,
  hour12: undefined as boolean | undefined,
};

const texts: Record<string, string | Plural> = {};
const loadedFor: Partial<Record<Part, string>> = {};

export function setLocale(hass: Hass): void {
  const { language, time_format: hours, time_zone: zone } = hass.locale;
  locale.language = language;
  locale.timeZone = zone === "server" ? hass.config.time_zone : undefined;
  locale.hour12 = hours === "12" || hours === "24" ? hours === "12" : undefined;
}

/** The language of our own texts, which the server's must match. */
export function language(): string {
  const serving = (wanted = "") =>
    LOCALES.find(({ code, alsoFor }) => code === wanted || alsoFor.includes(wanted))?.code;
  return serving(locale.language) ?? serving(locale.language.split("-")[0]) ?? FALLBACK;
}

/** Fetch texts in the user's language, which may change meanwhile. Until then the old ones stay. */
export async function loadTexts(...parts: Part[]): Promise<void> {
  const wanted = language();
  await Promise.all(parts.map((part) => loadPart(wanted, part)));
  if (wanted !== language()) await loadTexts(...parts);
}

async function loadPart(wanted: string, part: Part): Promise<void> {
  if (loadedFor[part] === wanted) return;
  const found = (await download(wanted, part)) ?? (await download(FALLBACK, part));
  if (!found || wanted !== language()) return;
  Object.assign(texts, found.default);
  loadedFor[part] = wanted;
}

async function download(wanted: string, part: Part) {
  const file = LOCALES.find(({ code }) => code === wanted);
  return file?.load[part]().catch(() => undefined);
}

function fill(key: string, values: Values = {}): string {
  const text = texts[key] ?? key;
  const form =
    typeof text === "string"
      ? text
      : (text[new Intl.PluralRules(language()).select(Number(values.count))] ?? text.other);
  return form.replace(/\{(\w+)\}/g, (_, name: string) =>
    (values[name] ?? "").toLocaleString(locale.language),
  );
}

/** Return a text of `locales/`. The compiler checks the key, and that each placeholder is filled. */
export function t<K extends Key>(key: K, ...[values]: ValuesFor<K>): string {
  return fill(key, values);
}

/** Whether there is a text for a value from the server. */
t.has = (group: Group, value: string): boolean => Object.hasOwn(texts, `${group}_${value}`);

/** Translate a value from the server. One that we have no text for is shown as it is. */
t.of = (group: Group, value: string, values?: Values): string =>
  t.has(group, value) ? fill(`${group}_${value}`, values) : value.replaceAll("_", " ");

/** The values that a group has texts for. */
t.values = (group: Group): string[] =>
  Object.keys(texts).flatMap((key) =>
    key.startsWith(`${group}_`) ? key.slice(group.length + 1) : [],
  );
