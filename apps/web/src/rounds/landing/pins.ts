import type { Settings } from '@hunch/engine';
import { html, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../../services/messages.ts';
import { lastDropMs } from '../../services/on-show.ts';
import { emblem, tint } from '../../ui/emblem.ts';
import { widthOf } from '../../ui/fitted-name.ts';
import { numeralIn } from '../../ui/format.ts';
import { along, type Axis } from './axis.ts';
import type { Mark } from './landing.ts';
import { placeLabels } from './layout.ts';
import './pins.css';
import './crowd.css';

/** The space above the line, in its own ems. */
export interface Sky {
  width: number;
  height: number;
  /** The height that is kept clear at the bottom. */
  floor: number;
  axis: Axis;
  middle?: number;
}

/** From the most generous to the tightest. The first in which every guess has room is used. */
const STYLES = [
  { scale: 2.6, shows: 'name', slack: 3 },
  { scale: 2.2, shows: 'name', slack: 4 },
  { scale: 1.8, shows: 'name', slack: 5 },
  { scale: 1.5, shows: 'name', slack: 5 },
  { scale: 1.25, shows: 'name', slack: 6 },
  { scale: 1, shows: 'name', slack: 7 },
  { scale: 1, shows: 'name', slack: 13 },
  { scale: 1, shows: 'number', slack: 6 },
  { scale: 1, shows: 'number', slack: 12 },
  { scale: 1, shows: 'emblem', slack: 5 },
  { scale: 1, shows: 'emblem', slack: Infinity },
] as const;

/** These follow pins.css. */
const [ROW_HEIGHT, EMBLEM_WIDTH, TEXT_MARGIN, NAME_SIZE] = [2.4, 2.2, 0.75, 0.85];
/** A longer name would crowd out its neighbours. The list of players has it. */
const WIDEST_NAME = 8.5;
/** In a pin's own ems. A narrower sky takes smaller pins. */
const NARROWEST_SKY = 15;
/** The others drop within this share of the time, and then the wildest keeps the room waiting. */
const BEFORE_WILDEST = 2 / 3;

/** The audience's emblem, which no player has. */
export const crowdEmblem = (): TemplateResult =>
  html`<span class="emblem crowd" aria-hidden="true">👥</span>`;

/** Each guess as a label, on a string that is tied to its place on the line. */
export function pins(settings: Settings, marks: readonly Mark[], sky: Sky): TemplateResult {
  const { scale, placed } = arrange(settings, marks, sky);
  const leftOut = marks.length - placed.length;
  const isWildest = (order: number) => order > 0 && order === marks.length - 1;
  const delayMs = (order: number) =>
    lastDropMs(settings) * (isWildest(order) ? 1 : (order / Math.max(1, marks.length - 2)) * BEFORE_WILDEST);
  const [width, height, floor] = [sky.width / scale, sky.height / scale, sky.floor / scale];
  const drawn = placed.map((pin) => ({
    ...pin,
    bottom: floor + pin.row * ROW_HEIGHT,
    classes: `${pin.badge === undefined ? 'crowd' : 'tinted'} ${pin.mine ? 'mine' : ''} ${pin.isCrowned ? 'crowned' : ''}`,
    style: `${tint(pin.badge ?? 0)}--delay:${Math.round(delayMs(pin.order))}ms;`,
  }));
  const string = ({ x, left, width: own, bottom, classes, style }: (typeof drawn)[number]) => {
    const knot = Math.min(Math.max(x, left + EMBLEM_WIDTH / 2), left + own - EMBLEM_WIDTH / 2);
    const [top, bend] = [height - bottom - 0.5, height - bottom / 2];
    return svg`<g class=${classes} .style=${style}>
      <path d="M${knot} ${top}C${knot} ${bend} ${x} ${bend} ${x} ${height}" /><circle cx=${x} cy=${height} r="0.28" />
    </g>`;
  };
  const label = ({
    badge,
    emblem: picked,
    name,
    number,
    left,
    width: own,
    bottom,
    classes,
    style,
  }: (typeof drawn)[number]) =>
    // When the line narrows, a pin stays inside it until all are arranged again.
    html`<div
      class="pin ${classes}"
      .style=${`${style}left:min(${left}em,100% - ${own}em);bottom:${bottom}em;width:${own}em`}
    >
      ${badge === undefined ? crowdEmblem() : emblem({ badge, emblem: picked })}
      <span>${name ? html`<bdi>${name}</bdi>` : ''} <b>${number}</b></span>
    </div>`;
  return html`<div class="pins" .style=${`font-size:${scale}em`}>
    <svg viewBox="0 0 ${width} ${height}">${repeat(drawn, ({ id }) => id, string)}</svg>
    ${repeat(drawn, ({ id }) => id, label)}
    ${leftOut > 0 ? html`<small class="tag">${t('ui.andMore', { count: leftOut })}</small>` : ''}
  </div>`;
}

const priority = ({ mine, isCrowned }: Mark) => (mine ? 2 : isCrowned ? 1 : 0);

/** What a room talks about: the nearest guess, and the two ends. */
function featuredAmong(marks: readonly Mark[]): (string | undefined)[] {
  const ascending = [...marks].sort((a, b) => a.value - b.value);
  return [marks.find(({ isCrowned }) => isCrowned), ascending[0], ascending.at(-1)].map((mark) => mark?.id);
}

function arrange(settings: Settings, marks: readonly Mark[], sky: Sky) {
  const { axis, middle = axis.from } = sky;
  const wildness = ({ value }: Mark) => Math.abs(along(axis, value) - along(axis, middle));
  const measured = [...marks]
    .sort((a, b) => wildness(a) - wildness(b))
    .map((mark, order) => {
      const number = numeralIn(settings, mark.value);
      return {
        ...mark,
        order,
        number,
        nameWidth: widthOf(mark.name) * NAME_SIZE,
        numberWidth: widthOf(number),
      };
    })
    // Mine and the nearest are placed first, so that they are never left out.
    .sort((a, b) => priority(b) - priority(a) || a.value - b.value);

  const featured = featuredAmong(marks);
  const inStyle = ({ scale, shows, slack }: (typeof STYLES)[number]) => {
    const width = sky.width / scale;
    const labels = measured.map((mark) => {
      const isSpecial = mark.mine || mark.badge === undefined;
      const shown = featured.includes(mark.id) ? 'name' : shows;
      const named = isSpecial || (shown === 'name' && mark.nameWidth <= WIDEST_NAME);
      const numbered = isSpecial || shown !== 'emblem';
      const text = Math.max(named ? mark.nameWidth : 0, mark.numberWidth) + TEXT_MARGIN;
      return {
        ...mark,
        name: named ? mark.name : '',
        number: numbered ? mark.number : '',
        x: along(axis, mark.value) * width,
        width: EMBLEM_WIDTH + (numbered ? text : 0),
      };
    });
    const rows = Math.max(0, Math.floor((sky.height - sky.floor) / scale / ROW_HEIGHT));
    return { scale, placed: placeLabels(labels, { width, rows, slack }) };
  };

  let arranged: ReturnType<typeof inStyle> = { scale: 1, placed: [] };
  for (const style of STYLES.filter(({ scale }) => scale === 1 || sky.width / scale >= NARROWEST_SKY))
    if (arranged.placed.length < marks.length) arranged = inStyle(style);
  return arranged;
}
