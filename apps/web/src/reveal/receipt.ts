import { commitmentTo, type RoundView } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { icon } from '../ui/icons.ts';
import './receipt.css';

const VERDICTS = {
  witnessed: ['Fair play, checked', 'The number was sealed before you guessed, and it matches the seal.'],
  late: ['The seal matches', 'You arrived after this round, so this device did not see the seal being made.'],
  broken: [
    'The seal does not match',
    'This is not the number that was sealed at the start. Do not trust this round.',
  ],
};

export interface CheckedSeal {
  verdict: keyof typeof VERDICTS;
  seal: string;
  revealed: string;
  hash: string;
}

/** Hashes what the server revealed, and compares it with the seal that this device kept while the round ran. */
export function checkSeal(round: RoundView, kept?: { round: number; commitment: string }): CheckedSeal {
  const { salt = '', secret = NaN, lieOnTry = 0 } = round;
  const seen = kept?.round === round.number ? kept.commitment : undefined;
  const seal = seen ?? round.commitment;
  const hash = commitmentTo({ salt, secret, lieOnTry });
  const verdict = hash !== seal ? 'broken' : seen ? 'witnessed' : 'late';
  return { verdict, seal, hash, revealed: `${salt}:${secret}:${lieOnTry}` };
}

export function receipt({ verdict, seal, revealed, hash }: CheckedSeal): TemplateResult {
  const [heading, explanation] = VERDICTS[verdict];
  return html`<section class="card receipt ${verdict}" aria-label="Receipt">
    <h2>${icon(verdict === 'broken' ? 'warning' : 'seal')} ${heading}</h2>
    <p class="muted small" role=${verdict === 'broken' ? 'alert' : 'note'}>${explanation}</p>
    <details class="small">
      <summary>See the receipt</summary>
      <dl>
        <dt>Sealed at the start</dt>
        <dd>${seal}</dd>
        <dt>Revealed at the end, as salt:number:lie</dt>
        <dd>${revealed}</dd>
        <dt>Its SHA-256, worked out on this device</dt>
        <dd>${hash}</dd>
      </dl>
    </details>
  </section>`;
}
