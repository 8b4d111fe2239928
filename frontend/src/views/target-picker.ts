import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";

import type { Hass } from "../data/hass";
import type { Session } from "../data/session";
import { areaName, deviceKind, entityName } from "../text/names";
import { t } from "../text/translate";
import { areaOptions, radio, searchField } from "../ui/controls";
import { ask } from "../ui/dialog";
import { dotted } from "../ui/parts";

const MOST_SHOWN = 100;
const NO_DEVICES = /^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;

interface Candidate {
  id: string;
  name: string;
  hint: string;
}

type Target = { entity_id: string } | { area: string };

/** Ask which device or area a sentence meant. */
export function pickTarget(
  session: Session,
  sentence: string,
  apply: (target: Target) => Promise<void>,
): void {
  const all = candidates(session.hass);
  let words: string[] = [];
  const body = (redraw: () => void) => {
    const found = all.filter((one) => matches(one, words));
    const search = (text: string) => {
      words = text.toLowerCase().split(/\s+/);
      redraw();
    };
    return html`<p class="text">${sentence}</p>
      ${searchField(t("panel.search"), search)}
      <div
        role="radiogroup"
        aria-label=${t("fixes.targets")}
        style="height: 40vh; overflow-y: auto"
      >
        ${repeat(
          found.slice(0, MOST_SHOWN),
          ({ id }) => id,
          ({ id, name, hint }) => radio("target", id, name, hint),
        )}
        ${found.length > MOST_SHOWN ? html`<p class="quiet">${t("fixes.narrow_down")}</p>` : nothing}
        ${found.length ? nothing : html`<p class="muted">${t("panel.no_match")}</p>`}
      </div>`;
  };
  const submit = async ({ target }: Record<string, string>) => {
    if (!target) throw new Error(t("fixes.pick_first"));
    await apply(target.includes(".") ? { entity_id: target } : { area: target });
  };
  ask(session, { title: t("fixes.what_was_meant"), body, confirm: t("fixes.apply"), submit });
}

function matches({ id, name, hint }: Candidate, words: string[]): boolean {
  const text = `${id} ${name} ${hint}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

function candidates(hass: Hass): Candidate[] {
  const isDevice = (id: string) => {
    const entry = hass.entities[id];
    return !NO_DEVICES.test(id) && !entry?.entity_category && entry?.platform !== "jarvis_learning";
  };
  const devices = Object.keys(hass.states)
    .filter(isDevice)
    .map((id) => ({ id, name: entityName(hass, id), hint: place(hass, id) }));
  const areas = areaOptions(hass).map(([id, name]) => ({ id, name, hint: t("fixes.whole_area") }));
  return [...devices, ...areas].sort((a, b) => a.name.localeCompare(b.name));
}

function place(hass: Hass, entityId: string): string {
  const entry = hass.entities[entityId];
  const area = entry?.area_id ?? hass.devices[entry?.device_id ?? ""]?.area_id;
  return dotted(deviceKind(entityId.split(".")[0] ?? ""), area && areaName(hass, area));
}
