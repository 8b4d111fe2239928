import { html } from "lit";

import type { Hass } from "../data/hass";
import type { Subject } from "../data/types";
import { number } from "../text/format";
import { deviceKind } from "../text/names";
import { t } from "../text/translate";
import { areaOptions, byLabel, type Option } from "../ui/controls";
import { grid } from "../ui/grid";

/** A cell of the map. An empty topic stands for the whole subject. */
export interface Place {
  subject: string;
  topic: string;
  label: string;
}

/** Subjects by rooms and other topics: how much is known, and where knowledge is missing. */
export function knowledgeMap(
  hass: Hass,
  all: Subject[],
  chosen: Place | undefined,
  choose: (place?: Place) => void,
) {
  const subjects = all.filter((subject) => concernsHouse(hass, subject));
  const rows = byLabel(subjects.map(({ subject }): Option => [subject, deviceKind(subject)]));
  const named = subjects.flatMap(({ topics }) => topics).filter(({ topic }) => topic);
  const topics = new Map(named.map(({ topic, name }) => [topic ?? "", name ?? ""]));
  const columns: Option[] = [
    ["", t("knowledge.in_all")],
    ...byLabel([...new Map([...topics, ...areaOptions(hass)])]),
  ];
  return grid(rows, columns, ([subject, what], [topic, where]) => {
    const row = subjects.find((one) => one.subject === subject);
    const cell = row?.topics.find((one) => (one.topic ?? "") === topic);
    const count = (topic ? cell : row)?.entries ?? 0;
    const failures = cell?.failures ?? 0;
    const place = { subject, topic, label: topic ? `${what} · ${where}` : what };
    const isChosen = chosen?.subject === subject && chosen.topic === topic;
    const state = failures
      ? t("knowledge.gap_text", { count: failures })
      : t("knowledge.count", { count });
    return html`<button
      class="cell ${failures ? "gap" : count ? "known" : ""}"
      title=${state}
      aria-label="${place.label}: ${state}"
      aria-current=${isChosen}
      @click=${() => choose(isChosen ? undefined : place)}
    >
      ${failures ? html`<small>${t("knowledge.gap", { count: failures })}</small>` : count ? number(count) : ""}
    </button>`;
  });
}

/** We ship a profile for each kind of device, also for those that this house does not have. */
function concernsHouse(hass: Hass, { subject, entries, pending, sources }: Subject): boolean {
  const isOnlyShipped = !pending && entries === sources.shipped;
  return !isOnlyShipped || Object.keys(hass.states).some((id) => id.startsWith(`${subject}.`));
}
