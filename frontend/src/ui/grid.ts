import { css, html } from "lit";
import { styleMap } from "lit/directives/style-map.js";

import type { Option } from "./controls";

/** A table with a heading for each row and each column: the heat map and the knowledge map. */
export function grid(
  rows: Option[],
  columns: Option[],
  cell: (row: Option, column: Option) => unknown,
) {
  const line = (row: Option) =>
    html`<tr>
      <th scope="row">${row[1]}</th>
      ${columns.map((column) => html`<td>${cell(row, column)}</td>`)}
    </tr>`;
  return html`<div class="grid">
    <table style=${styleMap({ "--column": `${80 / columns.length}%` })}>
      <thead>
        <tr>
          <td></td>
          ${columns.map(([, label]) => html`<th scope="col">${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>
    </table>
  </div>`;
}

export const gridStyles = css`
  .grid {
    position: relative;
    margin: -4px;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 4px;
  }
  th,
  td {
    padding: 0;
    font-weight: 400;
  }
  th[scope="col"] {
    width: var(--column);
    font-size: 12px;
    color: var(--quiet);
  }
  th[scope="row"] {
    position: sticky;
    inset-inline-start: 0;
    background: var(--surface);
    box-shadow: 0 0 0 4px var(--surface);
    padding-inline: 0 4px;
    font-size: 13px;
    text-align: start;
  }
  .cell {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0;
    width: 100%;
    min-width: 48px;
    height: 46px;
    padding: 0;
    border-radius: 8px;
    font-weight: 500;
    line-height: 1.25;
    text-decoration: none;
    color: var(--primary-text-color);
    background-color: color-mix(
      in srgb,
      var(--tone, var(--quiet)) var(--strength, 7%),
      transparent
    );
  }
  .cell small {
    font-size: 11px;
    font-weight: 400;
  }
  .cell:focus-visible,
  .cell[aria-current="true"] {
    outline: 2px solid var(--primary-color);
    outline-offset: 0;
  }
`;
