import type { RoomClient } from '@hunch/client';
import { setTimeout as pause } from 'node:timers/promises';
import { narrator } from './facts.ts';
import { carryOut, noticeFor, readOrder } from './orders.ts';
import { isCountingDown, myClues, sceneOf, type Scene } from './scene.ts';
import { until } from './until.ts';

const TICK_MS = 100;
/** The server merges quick changes, so a view may trail the reply that caused it, though not by this much. */
const VIEW_LAG_MS = 3000;

const mayGuess = (scene: Scene) => !isCountingDown(scene) && myClues(scene).at(-1)?.verdict !== 'pending';

const hasOpenQuestion = ({ room, me }: Scene) =>
  Object.values(room.questions).some(
    ({ playerId, state }) => playerId === me.playerId && state !== 'answered',
  );

/** For pipes and screen readers: a line for each thing that happens. A script's lines wait for their moment. */
export async function playPlain(client: RoomClient, input: AsyncIterable<string>): Promise<void> {
  const newsIn = narrator();
  const narrate = () => {
    const scene = sceneOf(client);
    for (const line of scene ? newsIn(scene) : []) process.stdout.write(`${line}\n`);
  };
  client.subscribe(narrate);
  setInterval(narrate, TICK_MS);

  /** Polls, because the clock moves without a change of state. */
  async function when(holds: (scene: Scene) => boolean, patienceMs = Infinity) {
    const deadline = Date.now() + patienceMs;
    for (
      let scene = sceneOf(client);
      scene && !holds(scene) && Date.now() < deadline;
      scene = sceneOf(client)
    ) {
      await pause(TICK_MS);
    }
    narrate();
  }

  narrate();
  for await (const line of input) {
    const order = readOrder(line);
    if (order.kind === 'quit') return;
    if (order.kind === 'guess') await when(mayGuess);
    const reply = await carryOut(client, order);
    const notice = noticeFor(order, reply);
    if (notice) process.stdout.write(`${notice}\n`);
    if (reply?.ok) await when((scene) => shows(scene, reply), VIEW_LAG_MS);
  }

  // A watcher needs no input, as in `hunch join --watch LINK < /dev/null > game.log`.
  if (client.state.me?.role === 'spectator') await until(client, ({ room }) => !room);
  await when((scene) => mayGuess(scene) && !hasOpenQuestion(scene));
}

/** Whether the views have caught up with a reply. */
function shows(
  scene: Scene,
  reply: { ok: true; round?: number; number?: number; triesLeft?: number },
): boolean {
  const { room, me } = scene;
  if (reply.round !== undefined) return (room.round?.number ?? 0) >= reply.round;
  if (reply.number !== undefined) {
    return reply.number in room.questions || (me.held ?? []).some(({ number }) => number === reply.number);
  }
  const triesShown = room.players[me.playerId]?.tries ?? Infinity;
  return (
    reply.triesLeft === undefined || (me.triesLeft <= reply.triesLeft && triesShown >= myClues(scene).length)
  );
}
