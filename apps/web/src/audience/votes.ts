import { LEANS, type AudienceView, type Lean, type RoomView, type Topic } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { emblem, playerName } from '../ui/emblem.ts';
import { playersOf } from '../ui/players.ts';
import './votes.css';

const LEAN_NAMES: Record<Lean, string> = { yes: 'Yes', no: 'No', hazy: 'Hazy' };

export interface Option<Choice extends string = string> {
  choice: Choice;
  label: unknown;
  /** Of all the votes on its topic, from 0 to 1. Absent while there are none. */
  share?: number;
}

export const votesCast = (audience: AudienceView | undefined, topic: Topic): number =>
  Object.values(audience?.votes[topic] ?? {}).reduce((sum, count) => sum + count, 0);

function shareOf(audience: AudienceView | undefined, topic: Topic, choice: string): number | undefined {
  const cast = votesCast(audience, topic);
  return cast > 0 ? (audience?.votes[topic]?.[choice] ?? 0) / cast : undefined;
}

export const leanOptions = (audience: AudienceView | undefined, question: number): Option<Lean>[] =>
  LEANS.map((choice) => ({
    choice,
    label: LEAN_NAMES[choice],
    share: shareOf(audience, `question:${question}`, choice),
  }));

export const winnerOptions = (room: RoomView, audience: AudienceView | undefined, round: number): Option[] =>
  playersOf(room).map(({ id, badge, name }) => ({
    choice: id,
    label: html`${emblem(badge)} ${playerName(name)}`,
    share: shareOf(audience, `round:${round}`, id),
  }));

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** How the votes on a finished round fared, if there were any. */
export function crowdVerdict(room: RoomView, audience: AudienceView | undefined): string | undefined {
  const round = room.round?.number ?? 0;
  if (room.phase !== 'reveal' || votesCast(audience, `round:${round}`) === 0) return undefined;
  const right = winnerOptions(room, audience, round)
    .filter(({ choice }) => room.players[choice]?.place === 1)
    .reduce((sum, { share = 0 }) => sum + share, 0);
  return right > 0
    ? `${percent(right)} of the audience saw it coming`
    : 'Nobody in the audience saw it coming';
}

/** What goes inside an element with the class `vote`. */
export const voteFace = ({ label, share }: Option, mark: unknown = ''): TemplateResult =>
  html`<i class="vote-fill" .style=${`--share:${share ?? 0}`}></i> ${label} ${mark}
    ${share === undefined ? '' : html`<b>${percent(share)}</b>`}`;
