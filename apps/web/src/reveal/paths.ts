import { describeHunt, type RoomView, type Span } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { emblem, playerName, tint } from '../ui/emblem.ts';
import { counted, numeral, ordinal } from '../ui/format.ts';
import { along } from '../ui/line-scale.ts';
import type { Hunt } from './hunts.ts';
import './paths.css';

/** With more hunts than this, each gets a thin row, and only the chosen one its numbers and its line of words. */
const ROOMY = 6;
/** The share of the line that a digit of a label needs on a phone. */
const DIGIT_WIDTH = 0.03;

interface Choice {
  myId?: string;
  chosenId?: string;
  /** Makes each row a button. */
  choose?: (hunt: Hunt) => void;
}

/** The secret on the number line, and under it each hunt hopping towards it. Sized in ems. */
export function paths(room: RoomView, hunts: Hunt[], choice: Choice = {}): TemplateResult {
  const { min, max } = room.settings;
  const secret = room.round?.secret ?? min;
  const range = { from: min, to: max };
  const dense = hunts.length > ROOMY;
  return html`<div class="paths ${dense ? 'dense' : ''}" .style=${`--secret:${along(range, secret)}`}>
    <div class="paths-axis">
      <b class="paths-secret">${numeral(secret)}</b>
      <span>${numeral(min)}</span>
      <span>${numeral(max)}</span>
    </div>
    <ul>
      ${hunts.map((hunt) => row(room, hunt, choice, !dense || hunt.id === (choice.chosenId ?? choice.myId)))}
    </ul>
    ${hunts.length === 0 ? html`<p class="muted">Nobody made a guess.</p>` : ''}
  </div>`;
}

function row(room: RoomView, hunt: Hunt, { myId, chosenId, choose }: Choice, roomy: boolean): TemplateResult {
  const { settings, round = {} } = room;
  const { id, name, badge, place, clues, bot } = hunt;
  const who = html`${emblem(badge)} ${playerName(name)} ${bot ? html`<span class="tag">bot</span>` : ''}`;
  const result = place ? `${ordinal(place)} · ${counted(clues.length, 'try', 'tries')}` : 'not found';
  return html`<li
    class="path tinted ${id === myId ? 'mine' : ''} ${roomy ? 'roomy' : ''}"
    .style=${tint(badge)}
  >
    ${
      choose
        ? html`<button class="path-who" aria-pressed=${id === chosenId} @click=${() => choose(hunt)}>
            ${who}
          </button>`
        : html`<span class="path-who">${who}</span>`
    }
    <span class="path-result">${result}</span>
    ${track(hunt, { from: settings.min, to: settings.max }, roomy)}
    ${roomy ? html`<p class="path-words">${describeHunt(settings, clues, round)}</p>` : ''}
  </li>`;
}

function track({ clues }: Hunt, range: Span, labelled: boolean): TemplateResult {
  const stops = clues.flatMap(({ value, verdict }) =>
    value === undefined ? [] : { value, at: along(range, value), hit: verdict === 'correct' },
  );
  // Guesses crowd together near the secret, so a label gives way to the hit and to earlier ones.
  const gap = DIGIT_WIDTH * (String(range.to - 1).length + 0.5);
  const taken = stops.filter(({ hit }) => hit).map(({ at }) => at);
  const marks = stops.map(({ value, at, hit }, index) => {
    const fits = labelled && taken.every((other) => Math.abs(other - at) > gap);
    if (fits) taken.push(at);
    const [from, next] = [stops[index - 1]?.at ?? at, stops[index + 1]?.at ?? at];
    const style = `--at:${at};--low:${Math.min(from, at)};--reach:${Math.abs(at - from)};--step:${index / stops.length};--steps:${stops.length}`;
    return html`${from === at ? '' : html`<i class="hop ${at < from ? 'back' : ''}" .style=${style}></i>`}
      <i
        class="stop ${hit ? 'hit' : freeSide(from, at, next)}"
        .style=${style}
        data-label=${fits ? value : ''}
      ></i>`;
  });
  return html`<div
    class="path-track"
    role="img"
    aria-label="Tried ${stops.map(({ value }) => value).join(', ')}"
  >
    ${marks}
  </div>`;
}

/** Where a stop's label is clear of the hop that arrives and the hop that leaves. */
function freeSide(from: number, at: number, next: number): 'above' | 'below' | 'left' | 'right' {
  if (from < at && next < at && at < 0.9) return 'right';
  if (from > at && next > at && at > 0.1) return 'left';
  return from > at || next < at ? 'above' : 'below';
}
