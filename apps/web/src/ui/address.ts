import { html, type TemplateResult } from 'lit';

/** A long address wraps before a dot or a slash, and not in the middle of a word or a code. */
export const addressText = (address: string): TemplateResult =>
  html`<bdi dir="ltr">${address.split(/(?=\/\w|\.\D)/).map((part) => html`<wbr />${part}`)}</bdi>`;
