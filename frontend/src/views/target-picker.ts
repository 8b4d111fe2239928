import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";

import type { Hass } from "../data/hass";
import type { Session } from "../data/session";
import { deviceKind, entityName } from "../text/names";
import { t } from "../text/translate";
import { radio, searchField } from "../ui/controls";
import { ask } from "../ui/dialog";
import { dotted } from "../ui/parts";

const MOST_SHOWN = 100;
const NO_DEVICES = /^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;

interface Candidate {
  id: string;
  name: string;
  hint: string;
  /** All that it is found by, its room's aliases included. */
  words: string;
}

type Entries = Record<string, { aliases: (string | null)[] } | null>;
type Target = { entity_id: string } | { area: string };

/** Ask which device or area a sentence meant. */
export async function pickTarget(
  session: Session,
  sentence: string,
  apply: (target: Target) => Promise<void>,
): Promise<void> {
  const all = await candidates(session.hass);
  let words: string[] = [];
  const body = (redraw: () => void) => {
    const found = all.filter((one) => words.every((word) => one.words.includes(word)));
    const search = (text: string) => {
      words = plain(text).split(/\s+/);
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

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function candidate(id: string, name: string, hint: string, more: string[] = []): Candidate {
  return { id, name, hint, words: plain([id, name, hint, ...more].join(" ")) };
}

async function candidates(hass: Hass): Promise<Candidate[]> {
  const isDevice = (id: string) => {
    const entry = hass.entities[id];
    return !NO_DEVICES.test(id) && !entry?.entity_category && entry?.platform !== "jarvis_learning";
  };
  const ids = Object.keys(hass.states).filter(isDevice);
  const message = { type: "config/entity_registry/get_entries", entity_ids: ids };
  const entries = await hass.connection
    .sendMessagePromise<Entries>(message)
    .catch((): Entries => ({}));
  const devices = ids.map((id) => {
    const entry = hass.entities[id];
    const area = hass.areas[entry?.area_id ?? hass.devices[entry?.device_id ?? ""]?.area_id ?? ""];
    const hint = dotted(
      ...(entries[id]?.aliases ?? []),
      deviceKind(id.split(".")[0] ?? ""),
      area?.name,
    );
    return candidate(id, entityName(hass, id), hint, area?.aliases);
  });
  const areas = Object.values(hass.areas).map(({ area_id: id, name, aliases }) =>
    candidate(id, name, dotted(...aliases, t("fixes.whole_area"))),
  );
  return [...devices, ...areas].sort((a, b) => a.name.localeCompare(b.name));
}
