import { html } from "lit";

import { Query } from "../data/query";
import { personName } from "../text/names";
import { answered } from "../ui/parts";
import { OVERVIEW_TOPICS, tiles, tileStyles } from "../ui/tiles";
import { Card, configForm } from "./base";

export class SummaryCard extends Card {
  private overview = new Query(this, "overview/get", OVERVIEW_TOPICS, () => ({
    person: this.config.person,
    days: 1,
  }));

  static getConfigForm() {
    return configForm();
  }

  override render() {
    const { person } = this.config;
    const title = person && this.looks ? personName(this.session.hass, person) : "Jarvis Learning";
    const body = answered(this.overview, (data) => html`<div class="tiles">${tiles(data)}</div>`);
    return this.frame(title, "overview", body);
  }

  static override styles = [Card.styles, tileStyles];
}
