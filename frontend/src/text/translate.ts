import type { Hass } from "../data/hass";

type Values = Record<string, string | number>;
type Pair = readonly [english: string, german: string];

export const locale = {
  language: document.documentElement.lang || "en",
  timeZone: undefined as string | undefined,
  hour12: undefined as boolean | undefined,
};

export function setLocale(hass: Hass): void {
  const { language, time_format: hours, time_zone: zone } = hass.locale;
  locale.language = language;
  locale.timeZone = zone === "server" ? hass.config.time_zone : undefined;
  locale.hour12 = hours === "12" || hours === "24" ? hours === "12" : undefined;
}

/** The language of our own words, which the server's texts must match. */
export function language(): "en" | "de" {
  return /^(de|gsw)\b/.test(locale.language) ? "de" : "en";
}

/** Make a translator. A text may hold `{name}`, and a singular and a plural for `count` as `a|b`. */
export function phrases<K extends string>(texts: Record<K, Pair>) {
  const say = (key: K, values: Values = {}): string => {
    const [one = "", many = one] = texts[key][language() === "de" ? 1 : 0].split("|");
    return (values.count === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name: string) =>
      (values[name] ?? "").toLocaleString(locale.language),
    );
  };
  /** Translate a value from the server. One that we have no words for is shown as it is. */
  const of = (group: string, value: string, values?: Values): string =>
    Object.hasOwn(texts, `${group}_${value}`)
      ? say(`${group}_${value}` as K, values)
      : value.replaceAll("_", " ");
  return Object.assign(say, { of });
}
