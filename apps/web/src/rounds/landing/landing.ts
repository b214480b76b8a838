// What the phone, the big screen and a screen reader all need to know of a landing.

import {
  guessesByTurn,
  myClues,
  participantsOf,
  type KindName,
  type RoomView,
  type Span,
  type Landing,
} from '@hunch/engine';
import { t } from '../../services/messages.ts';
import { isLanding } from '../../services/on-show.ts';
import type { RoomState } from '../../services/room-state.ts';
import type { Move } from '../../ui/move.ts';

/** In a crowd, the spread stands for everyone but these few. */
const LEADERS_MARKED = 3;

/** What Ballpark and Be the ball each make of the landing. */
export interface Variant<K extends KindName = KindName> {
  /** What is to be guessed. */
  question(room: RoomView<K>): string;
  /** The rule, in a line, for as long as nothing has landed. */
  rule(roomState: RoomState<K>): string;
  /** Who vouches for the latest hint, or whom it waits for. */
  aboutHint(roomState: RoomState<K>, turn: Landing): string;
  /** The part of the line that the hints point to. */
  lit(room: RoomView<K>, turns: readonly Landing[]): Span | undefined;
  /** In the guess field's place, for the player who knows the secret. */
  setterPanel(roomState: RoomState<K>, move: Move): unknown;
  /** More about the hints: on every page, and on the phones of those who guess. */
  history?(room: RoomView<K>, turns: readonly Landing[]): unknown;
  moves?(roomState: RoomState<K>, turns: readonly Landing[], move: Move): unknown;
}

/** One guess on the line. The audience's has no badge. */
export interface Mark {
  id: string;
  name: string;
  badge?: number;
  emblem?: number;
  value: number;
  mine?: boolean;
  /** In the reveal: the nearest. */
  isCrowned?: boolean;
}

/** The closed turns, without the latest hint while its guesses are still landing. */
export function turnsShown(moment: Pick<RoomState, 'room' | 'showing'>): readonly Landing[] {
  const turns = moment.room.round?.turns ?? [];
  const isHeld = (index: number) => isLanding(moment) && index === turns.length - 1;
  return turns.map((turn, index) => (isHeld(index) ? { ...turn, hint: undefined } : turn));
}

/** False while the ball is to give its hint, and while the last guesses land. */
export const isTurnOpen = ({ round }: RoomView): boolean => (round?.turn ?? 0) > (round?.turns?.length ?? 0);

/** Every turn has landed, and the round waits for one more move from those who guessed. */
export const awaitsLastMove = ({ round, record, settings }: RoomView): boolean =>
  !record && round?.turns?.length === settings.tries;

export const isSetter = ({ room, me }: RoomState): boolean => room.round?.setterId === me.playerId;

export const setterName = (room: RoomView): string =>
  participantsOf(room).find(({ id }) => id === room.round?.setterId)?.name ?? t('landing.someone');

/** My guess of the last closed turn, which stands until I change it. */
export const myLastGuess = ({ room, me }: RoomState): number | undefined =>
  myClues(room, me)[(room.round?.turns?.length ?? 0) - 1]?.value;

/** The audience's guess in each closed turn. */
export function audienceGuesses({ room: { round }, audience }: RoomState): (number | undefined)[] {
  const medians = audience?.guesses?.round === round?.number ? audience?.guesses?.medians : undefined;
  // Nothing lands if no player guessed.
  return Array.from({ length: round?.turns?.length || 1 }, (_, index) => medians?.[index + 1]);
}

/** The guesses of the latest landing. */
export function marksOf(roomState: RoomState): Mark[] {
  const { room, me } = roomState;
  const { round = { turns: [] } } = room;
  const rows = participantsOf(room);
  const isMe = ({ id }: { id: string }) => id === me.playerId;
  const others = rows.filter((row) => !isMe(row));
  // By the scores before this round, as those after it would tell who was near.
  const lead = ({ score, points = 0 }: (typeof rows)[number]) => score - points;
  const marked = round.turns?.at(-1)?.spread
    ? others
        .filter((row) => lead(row) > 0)
        .sort((a, b) => lead(b) - lead(a))
        .slice(0, LEADERS_MARKED)
    : others;
  const marks = [
    { id: 'audience', name: t('landing.audience'), value: audienceGuesses(roomState).at(-1) },
    ...marked.map(({ id, name, badge, emblem, guesses }) => ({
      id,
      name,
      badge,
      emblem,
      value: guessesByTurn(round, { guesses }).at(-1),
    })),
    {
      id: me.playerId,
      name: t('landing.you'),
      badge: me.badge,
      emblem: me.emblem,
      // Someone who has stood up is no longer sent their own guesses.
      value: myLastGuess(roomState) ?? guessesByTurn(round, rows.find(isMe) ?? {}).at(-1),
      mine: true,
    },
  ];
  return marks.flatMap(({ value, ...mark }) => (value === undefined ? [] : { ...mark, value }));
}
