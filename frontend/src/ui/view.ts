import { type CSSResultGroup, LitElement } from "lit";
import { property, state } from "lit/decorators.js";

import type { Hass } from "../data/hass";
import type { Session } from "../data/session";
import type { Item, Status } from "../data/types";
import { language } from "../text/translate";
import { PAGE_SIZE, pager } from "./blocks";
import { panelStyles } from "./panel-styles";

/** A view of the panel, or a part of one that asks the server by itself. */
export class View extends LitElement {
  static override styles: CSSResultGroup = panelStyles;

  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) status!: Status;
  @state() protected offset = 0;

  protected get hass(): Hass {
    return this.session.hass;
  }

  /** The fields that ask for the present page. */
  protected get page() {
    return { language: language(), limit: PAGE_SIZE, offset: this.offset };
  }

  /** This only decides which buttons show. The server checks every command itself. */
  protected mayChange({ person }: Item): boolean {
    return this.status.is_admin || (person !== null && person === this.status.person);
  }

  protected pager(total: number) {
    return pager(this.offset, total, (offset) => {
      this.offset = offset;
      this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({ block: "start" });
    });
  }
}
