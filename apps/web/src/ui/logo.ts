import { html, type TemplateResult } from 'lit';
import './logo.css';

/** The name, with the ball's triangle for a full stop. It takes the font size around it. */
export const logo = (): TemplateResult => html`<span class="logo">Hunch</span>`;
