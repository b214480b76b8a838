import { setTimeout as pause } from 'node:timers/promises';
import { drawBetween, seededRandom, type Random, type RoomView } from '@hunch/engine';
import { newId } from '../targets/hunch.ts';
import type { Visitor } from '../targets/target.ts';
import { inParallel } from './gather.ts';
import { costsBetween, readMeters, type Figures, type Stage } from './stage.ts';
import { percentile } from './tally.ts';

/** Each player moves once in this long, when they have a move: about five times as fast as people do. */
const MOVE_MS = [1000, 3000] as const;
const GIVE_UP_MS = 300_000;

/** Every room plays one Party mix to its podium. A match that is not then whole in its library counts as unseen. */
export async function mix(stage: Stage): Promise<Figures> {
  const { parties, tally, server } = stage;
  const hosts = parties.flatMap(({ players }) => players[0] ?? []);
  await inParallel(
    hosts.map(
      ({ line }) =>
        () =>
          line?.ask('playlist', { id: newId(), mix: true }),
    ),
  );
  const before = readMeters(stage);
  tally.timedFrom = before.at;
  await inParallel(hosts.map((host) => () => host.startRound?.()));

  const random = seededRandom(1);
  const think = () => pause(drawBetween(random, ...MOVE_MS));
  const play = async (host: Visitor | undefined, { line, playerId }: Visitor) => {
    await think();
    for (let view = host?.view?.(); view && !view.record?.matchOver; view = host?.view?.()) {
      const [name, payload] = moveOf(view, playerId, random) ?? [];
      // A move may be a moment too late, and its refusal is a reply like any other.
      if (name) line?.emit(name, { id: newId(), ...payload }, tally.guess(playerId, performance.now()));
      await think();
      if (performance.now() > before.at + GIVE_UP_MS) return;
    }
  };
  await Promise.all(parties.flatMap(({ players }) => players.map((player) => play(players[0], player))));
  const costs = costsBetween(before, readMeters(stage));

  let unfiled = 0;
  for (const { hostKey } of hosts) {
    const headers = { Authorization: `Bearer ${hostKey}` };
    const response = await fetch(`http://127.0.0.1:${server.port}/api/library/results`, { headers });
    const { results } = (await response.json()) as { results: { over: boolean }[] };
    if (results.length !== 1 || !results[0]?.over) unfiled += 1;
  }
  return {
    ...costs,
    replyP99: percentile(tally.replyMs, 0.99),
    unanswered: tally.sent - tally.answered,
    unseen: unfiled,
  };
}

function moveOf(
  { phase, round, settings, players }: RoomView,
  playerId: string,
  random: Random,
): [string, object] | undefined {
  if (!round || phase === 'reveal') return undefined;
  const { number, turn, setterId, awaiting, ends } = round;
  const { status, tries } = players[playerId] ?? { status: undefined, tries: 0 };
  const text = String(
    drawBetween(random, Math.ceil(settings.min) || 1, Math.floor(Math.min(settings.max, 1e6))),
  );
  if (playerId === setterId) {
    if (awaiting === 'hint') return ['tell', { round: number, turn, lie: turn === settings.tries - 1 }];
    if (phase !== 'choosing') return undefined;
    return ends ? ['giveClue', { round: number, text: 'Soup' }] : ['choose', { round: number, text }];
  }
  if (status !== 'guessing') return undefined;
  if (round.kind === 'ballpark' && round.choices)
    return [
      'back',
      { round: number, value: round.choices.find((value) => value !== players[playerId]?.guesses?.[0]) },
    ];
  return tries < (turn ?? Infinity) ? ['guess', { round: number, turn, text }] : undefined;
}
