import type { Day } from "./types";

export const WEEK = 7;
const FAIR_SAMPLE = 10;

function sampleOf(days: Day[]): number {
  return days.reduce((sum, day) => sum + day.sample_size, 0);
}

export function rateOf(days: Day[]): number | null {
  const size = sampleOf(days);
  return size ? days.reduce((sum, day) => sum + day.outcomes.positive, 0) / size : null;
}

/** Return the last week's rate, and the points that it gained if both weeks have enough data. */
export function lastWeek(days: Day[]): { rate: number | null; change: number | null } {
  const [week, before] = [days.slice(-WEEK), days.slice(-2 * WEEK, -WEEK)];
  const points = (some: Day[]) => Math.round((rateOf(some) ?? 0) * 100);
  const isFair = Math.min(sampleOf(week), sampleOf(before)) >= FAIR_SAMPLE;
  return { rate: rateOf(week), change: isFair ? points(week) - points(before) : null };
}
