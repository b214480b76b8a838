// One picture of a round's points: a bar for each player, with a block for each thing that earned them some.

import { standingsOf, type KindName, type RecordView, type Standing } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { t } from '../../services/messages.ts';
import type { RoomState } from '../../services/room-state.ts';
import { emblem } from '../../ui/emblem.ts';
import { fittedName } from '../../ui/fitted-name.ts';
import { numeral } from '../../ui/format.ts';
import { teamLook } from '../../ui/teams.ts';
import { playerCount } from '../progress.ts';
import './more-scores.css';
import { crowdEmblem } from './pins.ts';
import './points.css';

/** With the setter and the audience. More would be too small to read across a room. */
const ROWS_ON_SCREEN = 8;
/** A phone folds away the rows after these. */
const ROWS_UNFOLDED = 8;

/** One source of points. */
export interface Part {
  sign: string;
  label: string;
  tone: 'guess' | 'bonus' | 'move';
  /** Before any doubling. */
  points: number;
}

/** Why someone got their points: their guess, how far off it was, and what earned what. */
export interface Reasons {
  guess?: string;
  miss?: string;
  parts: Part[];
}

interface Score extends Reasons {
  id: string;
  name: string;
  /** The audience has none. */
  badge?: number;
  emblem?: number;
  team?: number;
  points: number;
}

export interface Scores {
  /** The round's best first. */
  rows: Score[];
  unlisted: number;
  multiplier: number;
}

export interface ReasonsOf<K extends KindName> {
  player(row: Standing<K>): Reasons;
  setter(points: number): Reasons;
  audience(points: number): Reasons;
}

export function scoresOf<K extends KindName>(
  { room, me, audience }: RoomState,
  record: RecordView<K>,
  reasonsOf: ReasonsOf<K>,
  tookPart = (row: Standing<K>) => row.guesses.length > 0,
): Scores {
  const { multiplier } = room.settings;
  const listed = standingsOf(record, me);
  const players = listed
    .filter((row) => row.id !== record.setterId && tookPart(row))
    .map((row): Score => ({ ...row, ...reasonsOf.player(row) }));
  const setters = listed
    .filter(({ id }) => id === record.setterId)
    .map((row) => ({ ...row, ...reasonsOf.setter(row.points / multiplier) }));
  const points = audience?.guesses?.round === record.number ? audience.guesses.points : undefined;
  const crowd =
    points === undefined
      ? []
      : [{ id: 'audience', name: t('landing.audience'), points, ...reasonsOf.audience(points / multiplier) }];
  const rows = players.length > 0 ? [...players, ...setters, ...crowd] : crowd;
  return {
    rows: rows.sort((a, b) => b.points - a.points),
    unlisted: playerCount(record) - listed.length,
    multiplier,
  };
}

/** A viewer's own score is the audience's. */
const myScore = ({ me }: RoomState, { rows }: Scores) =>
  rows.find(({ id }) => id === me.playerId) ??
  rows.find(({ id }) => id === 'audience' && me.role === 'spectator');

/** On a phone, right under the answer. */
export function myPoints(roomState: RoomState, scores: Scores): TemplateResult | '' {
  const mine = myScore(roomState, scores);
  return mine ? chart(scores, [mine], mine) : '';
}

export function pointsCard(roomState: RoomState, scores: Scores, rule: string): TemplateResult | '' {
  const { rows, unlisted } = scores;
  if (rows.length === 0) return '';
  const [mine, folded] = [myScore(roomState, scores), rows.slice(ROWS_UNFOLDED)];
  return html`<section class="card stack">
    <h2>${t('landing.whereFrom')}</h2>
    ${chart(scores, rows.slice(0, ROWS_UNFOLDED), mine)}
    ${
      folded.length > 0
        ? html`<details class="more-scores">
            <summary>${t('landing.moreScores', { count: folded.length })}</summary>
            ${chart(scores, folded, mine)}
          </details>`
        : ''
    }
    ${unlisted > 0 ? html`<p class="muted small">${t('ui.andMore', { count: unlisted })}</p>` : ''}
    <p class="muted small">${rule}</p>
  </section>`;
}

/** The audience keeps its row however it did, since so many share it. */
export function pointsOnScreen(scores: Scores, answer: string): TemplateResult {
  const crowd = scores.rows.slice(ROWS_ON_SCREEN).filter(({ id }) => id === 'audience');
  const shown = [...scores.rows.slice(0, ROWS_ON_SCREEN - crowd.length), ...crowd];
  const more = scores.rows.length + scores.unlisted - shown.length;
  return html`<section class="panel">
    <div class="row spread">
      <h2>${answer}</h2>
      <p class="panel-facts">${more > 0 ? t('reveal.morePlayers', { count: more }) : ''}</p>
    </div>
    ${chart(scores, shown)}
  </section>`;
}

export function narratePoints(roomState: RoomState, scores: Scores): string[] {
  const { parts = [] } = myScore(roomState, scores) ?? {};
  return earning(parts).map(({ label, points }) =>
    t('landing.sayPart', { label, points: points * scores.multiplier }),
  );
}

const earning = (parts: Part[]) => parts.filter(({ points }) => points > 0);

function chart({ rows, multiplier }: Scores, shown: Score[], mine?: Score): TemplateResult {
  const best = Math.max(1, rows[0]?.points ?? 0);
  const sources = new Map(shown.flatMap(({ parts }) => earning(parts)).map((part) => [part.label, part]));
  const block = ({ sign, label, tone, points }: Part, index: number) =>
    html`<span
      class="points-block ${tone}"
      .style=${`--share:${(points * multiplier) / best};--block:${index}`}
    >
      <span aria-hidden="true">${sign}</span> <span class="unseen">${label}</span>
      ${numeral(points * multiplier)}
    </span>`;
  const row = (score: Score) => {
    const { badge, team, guess, miss } = score;
    return html`<li class=${score === mine ? 'mine' : ''}>
      <span class="points-player inline">
        ${badge === undefined ? crowdEmblem() : emblem({ ...score, badge })} ${fittedName(score.name)}
        ${team ? html`<small aria-hidden="true">${teamLook(team).symbol}</small>` : ''}
      </span>
      <span class="points-guess"><b>${guess}</b> <span class="muted">${miss}</span></span>
      <span class="points-bar">${earning(score.parts).map(block)}</span>
      <b class="points-total">${t('landing.gained', { points: score.points })}</b>
    </li>`;
  };
  return html`<div class="points" .style=${`--rows:${shown.length}`}>
    <ol>
      ${shown.map(row)}
    </ol>
    <p class="points-key" aria-hidden="true">
      ${[...sources.values()].map(
        ({ sign, label, tone }) =>
          html`<span><span class="points-block ${tone}">${sign}</span> ${label}</span>`,
      )}
    </p>
  </div>`;
}
