/** Who speaks, and in which language, in the two previews. */

import type { Hass } from "../data/hass";
import type { Status } from "../data/types";
import { languageName, personName } from "../text/names";
import { t } from "../text/translate";
import { byLabel, type Option, personOptions } from "../ui/controls";

const NOBODY = "nobody";

export function usualSpeaker({ person }: Status): string {
  return person ?? NOBODY;
}

export function speakerOptions(hass: Hass, { is_admin: isAdmin, person }: Status): Option[] {
  const own: Option[] = person ? [[person, personName(hass, person)]] : [];
  return [...(isAdmin ? personOptions(hass) : own), [NOBODY, t("rules.unknown_speaker")]];
}

/** Return the field `person` for a chosen option. */
export function speakerField(option: string): string {
  return option === NOBODY ? "" : option;
}

export function languageOptions({ languages }: Status): Option[] {
  return byLabel(languages.map((code) => [code, languageName(code)]));
}
