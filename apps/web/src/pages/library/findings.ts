// What a result or a challenge shows: three findings at a glance, then each round and each player.

import { marksByPupil, marksByRound, type RoundMarks } from '@hunch/engine';
import type { ChallengeDetail, ResultDetail } from '@hunch/protocol';
import { html, type TemplateResult } from 'lit';
import { api } from '../../library/api.ts';
import { askForName } from '../../library/class-choice.ts';
import { translateNames } from '../../services/game-names.ts';
import { list, t } from '../../services/messages.ts';
import { numeral, numeralIn } from '../../ui/format.ts';
import { icon, iconButton, type IconName } from '../../ui/icons.ts';
import { facts, link, mayDelete, patch, table, type Library } from './parts.ts';

type Detail = ResultDetail | ChallengeDetail;
type Player = ChallengeDetail['attempts'][number];

export function findings(detail: Detail, path: string, library: Library): TemplateResult {
  const players = playersIn(detail).sort((a, b) => b.total - a.total);
  const rounds = marksByRound(detail.rows);
  const tools = (player: Player) => playerTools(player, `${path}/players/${player.badge}`, library);
  return html`<div class="library-glance">${glance(detail, players, rounds)}</div>
    ${rounds.length > 0 ? roundTable(rounds, detail) : ''}
    ${players.length > 0 ? playerTable(players, detail, tools) : ''}`;
}

const playersIn = (detail: Detail): Player[] =>
  'attempts' in detail
    ? [...translateNames(detail.attempts)]
    : marksByPupil(detail.rows).map((pupil) => ({
        ...pupil,
        played: pupil.points.filter((points) => points !== undefined).length,
      }));

function glance(detail: Detail, players: Player[], rounds: RoundMarks[]): TemplateResult[] {
  const { missing, unlisted, report } = detail;
  // Someone who came late to a lesson was still there.
  const unfinished = 'attempts' in detail ? players.filter(({ played }) => played < detail.rounds) : [];
  const struggling = players.filter(({ badge }) => report.struggling.includes(badge));
  const hardest = rounds.find(({ round }) => round === report.hardest);
  const namesOf = (some: Player[]) => list(some.map(({ typedName }) => typedName));
  // An unlisted name is most likely a missing pupil's, who must not count twice.
  const absent = Math.max(0, missing.length - unlisted.length);
  const done = { found: players.length - unfinished.length, players: players.length + absent };
  return [
    tile('check', t('library.done'), t('marks.foundOf', done), [
      unfinished.length > 0 && t('library.unfinished', { names: namesOf(unfinished) }),
      missing.length > 0 &&
        html`<span class="small">${t('library.missing', { names: list(missing) })}</span>`,
      unlisted.length > 0 &&
        link(`classes/${detail.classId}`, t('library.unlisted', { count: unlisted.length }), 'button small'),
    ]),
    tile('down', t('library.struggling'), numeral(struggling.length), [
      struggling.length > 0 && html`<b>${namesOf(struggling)}</b>`,
      html`<span class="muted small">${t('library.strugglingMeans')}</span>`,
    ]),
    hardest
      ? tile('warning', t('library.hardest'), t('marks.roundNumber', { number: hardest.round }), [
          html`<bdi>${questionOf(hardest)}</bdi>`,
        ])
      : tile('warning', t('library.hardest'), '–', [t('library.noHardest')]),
  ];
}

const tile = (picture: IconName, heading: string, figure: string, lines: unknown[]) =>
  html`<section class="card" aria-label=${heading}>
    <h3 class="eyebrow inline">${icon(picture)} ${heading}</h3>
    <p class="library-figure">${figure}</p>
    ${lines.filter(Boolean).map((line) => html`<p>${line}</p>`)}
  </section>`;

const questionOf = ({ question, mode }: RoundMarks) => question ?? (mode && t(`modes.name.${mode}`));

const flag = (words: string) => html`<span class="tag library-flag">${words}</span>`;

const bar = (value: number, most: number) =>
  html`<span class="library-bar" .style=${`--share:${most > 0 ? value / most : 0}`}
    >${numeral(Math.round(value))}</span
  >`;

const section = (heading: string, headings: unknown[], rows: unknown[][]) =>
  html`<section class="card stack">
    <h3>${heading}</h3>
    ${table(heading, headings, rows)}
  </section>`;

function roundTable(rounds: RoundMarks[], { report }: Detail): TemplateResult {
  const most = Math.max(...rounds.map(({ meanPoints }) => meanPoints));
  const cells = (marks: RoundMarks) => {
    const { round, secret, found, players, meanPoints } = marks;
    const about = facts(
      secret !== undefined && t('library.answer', { answer: numeralIn({ source: 'pack' }, secret) }),
      found !== undefined && t('library.foundBy', { found, players }),
    );
    return [
      html`${numeral(round)}.
        <bdi>${questionOf(marks)}</bdi>
        ${round === report.hardest ? flag(t('library.hardest')) : ''}<br />${about}`,
      players > 0 ? bar(meanPoints, most) : '–',
    ];
  };
  return section(t('marks.byRound'), [t('marks.round'), t('marks.meanPoints')], rounds.map(cells));
}

function playerTable(players: Player[], { report, rounds }: Detail, tools: (player: Player) => unknown) {
  const cells = (player: Player) => {
    const { badge, name, typedName, played, total } = player;
    return [
      html`<bdi>${typedName}</bdi> ${report.struggling.includes(badge) ? flag(t('library.struggling')) : ''}
        <br />${facts(name !== typedName && name, played < rounds && t('library.played', { played, rounds }))}`,
      html`<span class="library-total"> ${bar(total, players[0]?.total ?? 0)} ${tools(player)} </span>`,
    ];
  };
  return section(t('marks.everyone'), [t('marks.name'), t('marks.total')], players.map(cells));
}

function playerTools({ typedName: name }: Player, path: string, library: Library): TemplateResult[] {
  const [correcting, deleting] = [t('library.correctName', { name }), t('library.deleteMarksOf', { name })];
  const correct = () =>
    askForName(correcting, name, (next) => patch(path, { name: next })).then(library.reload);
  const remove = async () => (await mayDelete(deleting)) && library.change(api('DELETE', path));
  return [iconButton('pencil', correcting, correct), iconButton('close', deleting, remove)];
}
