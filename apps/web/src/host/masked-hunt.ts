import { html, type TemplateResult } from 'lit';
import type { Visit } from '../app/visit.ts';
import { icon } from '../ui/icons.ts';
import { toggle } from '../ui/toggle.ts';
import { maskOf, setMask } from './mask.ts';
import './masked-hunt.css';

/** In the number line's place. Directions are a choice, since they tell the numbers of someone who halves. */
export const maskedLine = (visit: Visit): TemplateResult =>
  html`<div class="masked-line">
    <p class="row muted small">${icon('mask')} Your guesses are masked</p>
    ${toggle('Show higher or lower', maskOf(visit) === 'numbers', (on) => setMask(visit, on ? 'numbers' : 'all'))}
  </div>`;
