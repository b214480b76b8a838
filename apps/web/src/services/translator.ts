import type { ClientState, RoomClient } from '@hunch/client';
import type { PicturePhrase, QuestionPhrase, RecordView, ResultRow, RoundDetails } from '@hunch/engine';
import type { Subject } from '@hunch/pictures';
import { translateNames } from './game-names.ts';
import { language } from './language.ts';
import { t } from './messages.ts';

type Wording = Pick<RoundDetails, 'prompt' | 'fact' | 'ends'>;
type Round = Wording & { number: number };

/** After this long, a question in English is better than none. */
const PATIENCE_MS = 2000;

/** The latest wording that was asked for, by round. */
const asked = new Map<
  number,
  { key: string; wording: Promise<Wording>; arrived?: Wording; failedAt?: number }
>();

export async function translateState(client: RoomClient, state: ClientState): Promise<ClientState> {
  const { room, ...rest } = state;
  if (!room) return state;
  const [round, record] = await Promise.all([
    room.round && withQuestion(client, room.round),
    room.record && withQuestion(client, room.record),
  ]);
  const { me, audience } = rest;
  return { ...rest, ...translateNames({ room: { ...room, round, record }, me, audience }, room) };
}

export async function translateRecord(client: RoomClient, record: RecordView): Promise<RecordView> {
  return translateNames(await withQuestion(client, record));
}

/** Someone who never typed a name has their game name in its place. With no room to ask, built-in questions stay as they came. */
export async function translateResults(
  client: RoomClient | undefined,
  rows: ResultRow[],
): Promise<ResultRow[]> {
  if (language() === 'en') return rows;
  return Promise.all(
    rows.map(async (row) => {
      const { name } = translateNames(row);
      const typed = row['typed name'] === row.name ? name : row['typed name'];
      const english = row.question ? { text: row.question, phrase: row.phrase } : undefined;
      const { prompt } = await withQuestion(client, { number: row.roomRound, prompt: english });
      return { ...row, name, 'typed name': typed, question: prompt?.text };
    }),
  );
}

async function withQuestion<Shown extends Round>(
  client: RoomClient | undefined,
  round: Shown,
): Promise<Shown> {
  const phrase = round.prompt?.phrase;
  if (phrase) return { ...round, prompt: { ...round.prompt, text: worded(phrase) } };
  if (!client || !(round.prompt ?? round.ends) || language() === 'en') return round;
  const { prompt = round.prompt, fact = round.fact, ends = round.ends } = await wordingOf(client, round);
  // The server may be a step ahead of the state in hand.
  return { ...round, prompt, ends, fact: round.fact && fact };
}

const worded = ({ key, params }: QuestionPhrase | PicturePhrase): string =>
  key === 'picture' ? t(`pictures.ask.${params.subject as Subject}`) : t(`lessons.ask.${key}`, params);

/** No bundle holds the questions. The server translates what the room has been shown, and no more. */
function wordingOf(client: RoomClient, { number, prompt, fact, ends }: Round): Wording | Promise<Wording> {
  const key = JSON.stringify([language(), prompt, fact, ends]);
  const known = asked.get(number);
  if (known?.key === key && Date.now() < (known.failedAt ?? Infinity) + PATIENCE_MS)
    return known.arrived ?? known.wording;

  const answer = client.request('translation', { round: number, language: language() }).then((reply) => {
    if (reply.ok) return (entry.arrived = reply);
    entry.failedAt = Date.now();
    return {};
  });
  const patience = new Promise<Wording>((giveUp) => setTimeout(giveUp, PATIENCE_MS, {}));
  const entry: NonNullable<typeof known> = { key, wording: Promise.race([answer, patience]) };
  asked.set(number, entry);
  return entry.wording;
}
