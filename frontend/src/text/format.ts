import { locale } from "./translate";

export const UNKNOWN = "–";

export function number(value: number): string {
  return value.toLocaleString(locale.language, { maximumFractionDigits: 2 });
}

export function percent(share: number | null): string {
  if (share === null) return UNKNOWN;
  // A report keeps a rate to four places, and the same rate must not round another way here.
  return Number(share.toFixed(4)).toLocaleString(locale.language, { style: "percent" });
}

function formatted(time: string | number, options: Intl.DateTimeFormatOptions): string {
  const { language, timeZone, hour12 } = locale;
  const hourCycle = hour12 === undefined ? undefined : hour12 ? "h12" : "h23";
  return new Date(time).toLocaleString(language, { timeZone, hourCycle, ...options });
}

export function clock(time: string): string {
  return formatted(time, { timeStyle: "short" });
}

export function day(time: string): string {
  return formatted(time, { month: "short", day: "numeric" });
}

export function longDay(time: string): string {
  return formatted(time, { weekday: "long", month: "long", day: "numeric" });
}

export function moment(time: string): string {
  return `${day(time)}, ${clock(time)}`;
}

/** Format a day of the house's calendar, which no time zone may shift. */
export function calendarDay(date: string | number): string {
  return formatted(date, { month: "short", day: "numeric", timeZone: "UTC" });
}
