import { ballWords, describeRules, type RoundView } from '@hunch/engine';
import {
  champions,
  clueLine,
  counted,
  opening,
  ordinal,
  parting,
  pathOf,
  revelation,
  roundTitle,
  TROUBLES,
  verdictOnMe,
  whatNext,
} from './phrases.ts';
import { isCountingDown, isPodium, myClues, questionsIn, standings, type Scene } from './scene.ts';

/** What a line is about, and the line. It is news when it was not so a moment ago. */
type Fact = [subject: string, line: string | undefined | false];

/** Turns each scene into the lines that the one before it did not have. */
export function narrator(): (scene: Scene) => string[] {
  let known = new Map<string, string>();
  return (scene) => {
    const facts = new Map(factsOf(scene).filter((fact): fact is [string, string] => Boolean(fact[1])));
    const news = [...facts].filter(([subject, line]) => known.get(subject) !== line);
    known = facts;
    return news.map(([, line]) => line);
  };
}

function factsOf(scene: Scene): Fact[] {
  const { room, me, connection, rewound } = scene;
  const where = room.controls.codeHidden ? 'the room' : `room ${room.code}`;
  const presence = me.role === 'player' ? `You are in ${where} as ${me.name}.` : `You are watching ${where}.`;
  return [
    ['connection', TROUBLES[connection] ?? presence],
    ['rewound', rewound?.message],
    ['rules', describeRules(room.settings)],
    ...standings(scene).map(({ id, name, present }): Fact => [
      `player ${id}`,
      id !== me.playerId && `${name} is ${present ? 'here' : 'away'}.`,
    ]),
    ...(room.round ? roundFacts(scene, room.round) : []),
    ['next', room.phase !== 'racing' && whatNext(scene)],
    ...ballFacts(scene),
  ];
}

function roundFacts(scene: Scene, round: RoundView): Fact[] {
  const racing = scene.room.phase === 'racing';
  const running = racing && !isCountingDown(scene);
  const [secret, receipt] = revelation(scene, round);
  const facts: Fact[] = [
    ['title', `${roundTitle(scene, round)}.`],
    ['opening', running && opening(scene)],
    ...myClues(scene).map((clue, index): Fact => [`try ${index}`, clueLine(scene, clue, index)]),
    ['turn', running && round.turn !== undefined && `Turn ${round.turn}.`],
    ['clock', running && round.endsAt - scene.now <= 10_000 && 'Under ten seconds are left.'],
    ...standings(scene).map(({ id, name, place }): Fact => [
      `place ${id}`,
      place !== undefined && `${name} found it ${ordinal(place)}.`,
    ]),
    ['secret', secret],
    ['parting', parting(scene)],
    ['receipt', receipt],
    ...(racing ? [] : resultFacts(scene, round)),
  ];
  return facts.map(([subject, line]) => [`round ${round.number} ${subject}`, line]);
}

function resultFacts(scene: Scene, round: RoundView): Fact[] {
  return [
    ['verdict', verdictOnMe(scene, round)],
    ...standings(scene).map((player): Fact => [
      `result ${player.id}`,
      `${player.name}: ${counted(player.score, 'point')} (+${player.points ?? 0}) ${pathOf(player, round)}`.trimEnd(),
    ]),
    ['podium', isPodium(scene) && champions(scene)],
  ];
}

function ballFacts(scene: Scene): Fact[] {
  const mine = scene.me.held?.filter(({ playerId }) => playerId === scene.me.playerId) ?? [];
  return [
    ...questionsIn(scene, 'answered').map(({ number, question, answer = '' }): Fact => [
      `question ${number}`,
      `${ballWords.question(question)}\n${ballWords.answer(answer)}`,
    ]),
    ...[...questionsIn(scene, 'shaking'), ...questionsIn(scene, 'waiting')].map(
      ({ number, name, question }): Fact => [`question ${number}`, `${name} asks the ball: ${question}`],
    ),
    ...mine.map(({ number }): Fact => [
      `question ${number}`,
      'Your question waits for the host to approve it.',
    ]),
  ];
}
