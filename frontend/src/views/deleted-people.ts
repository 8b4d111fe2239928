import { mdiDeleteOutline } from "@mdi/js";
import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";

import { Query } from "../data/query";
import type { DeletedPerson } from "../data/types";
import { t } from "../text/translate";
import { card, list } from "../ui/blocks";
import { iconButton } from "../ui/controls";
import { askToForget } from "../ui/dialog";
import { View } from "../ui/view";

/** People who were deleted in Home Assistant, and whose records are still stored. */
@customElement("jarvis-learning-deleted-people")
export class DeletedPeople extends View {
  private people = new Query(this, "person/deleted", "all");

  override render() {
    const rows = (this.people.data?.items ?? []).map((one) => ({ ...one, id: one.person }));
    this.style.display = rows.length ? "" : "none";
    if (!rows.length) return nothing;
    const body = list(rows, (one) => this.row(one));
    return card(t("overview.deleted_people"), body, { hint: t("overview.deleted_people_hint") });
  }

  private row({ person, records: count }: DeletedPerson) {
    const title = t("overview.forget_person", { name: person });
    const forget = () =>
      askToForget(this.session, { title, text: t("overview.forget_text") }, { person });
    return html`<div class="row">
      <div class="grow">
        <p>${person}</p>
        <p class="quiet">${t("overview.records", { count })}</p>
      </div>
      ${iconButton(title, mdiDeleteOutline, forget)}
    </div>`;
  }
}
