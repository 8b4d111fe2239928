import type { Day } from "./types";

export const WEEK = 7;

function sampleOf(days: Day[]): number {
  return days.reduce((sum, day) => sum + day.sample_size, 0);
}

export function rateOf(days: Day[]): number | null {
  const size = sampleOf(days);
  return size ? days.reduce((sum, day) => sum + day.outcomes.positive, 0) / size : null;
}
