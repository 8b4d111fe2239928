import { css } from "lit";

/** What the panel and the cards share. Every colour comes from the theme. */
export const basics = css`
  :host {
    display: block;
    line-height: 1.45;
    color: var(--primary-text-color);
    --good: var(--success-color, #43a047);
    --fair: var(--warning-color, #ffa600);
    --bad: var(--error-color, #db4437);
    --quiet: var(--secondary-text-color);
    --surface: var(--ha-card-background, var(--card-background-color));
    --faint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    --link: color-mix(in srgb, var(--primary-color) 78%, var(--primary-text-color));
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  a {
    color: var(--link);
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  .icon {
    width: 20px;
    height: 20px;
    flex: none;
    fill: currentColor;
  }
  .quiet {
    color: var(--quiet);
    font-size: 13px;
  }
  .strong {
    font-size: 15px;
    font-weight: 500;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px 12px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .top {
    align-items: flex-start;
  }
  .grow {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: var(--gap, 8px);
    min-width: 0;
  }
  .list {
    list-style: none;
  }
  .list > li {
    padding: 12px 0;
  }
  .list > li + li {
    border-top: 1px solid var(--divider-color);
  }
  .list > li:first-child {
    padding-top: 0;
  }
  .list > li:last-child {
    padding-bottom: 0;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 2px 10px;
    border-radius: 12px;
    font-size: 12px;
    font-weight: 500;
    line-height: 20px;
    white-space: nowrap;
    background: color-mix(in srgb, var(--tone, var(--quiet)) 16%, transparent);
    color: color-mix(in srgb, var(--tone, var(--quiet)) 50%, var(--primary-text-color));
  }
  .chip .icon {
    width: 14px;
    height: 14px;
  }
  .good {
    --tone: var(--good);
  }
  .fair {
    --tone: var(--fair);
  }
  .bad {
    --tone: var(--bad);
  }
  .info {
    --tone: var(--primary-color);
  }
  .plain {
    --tone: var(--quiet);
  }
  .meter {
    height: 6px;
    border-radius: 3px;
    background: var(--divider-color);
    overflow: hidden;
  }
  .meter > div {
    height: 100%;
    border-radius: 3px;
    background: var(--tone, var(--primary-color));
  }
  .notice {
    padding: 10px 14px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone, var(--quiet)) 12%, transparent);
  }
  .notice > .icon {
    color: var(--tone);
  }
`;
