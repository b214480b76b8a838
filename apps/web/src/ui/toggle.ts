import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A switch that shows `on`, and asks for the other state when it is pressed. */
export const toggle = (label: unknown, on: boolean, set: (on: boolean) => unknown): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" .checked=${live(on)} @change=${() => set(!on)} /> <span>${label}</span>
  </label>`;
