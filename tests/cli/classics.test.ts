import { seededRandom } from '@hunch/engine';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HUNCH, runHunch, spawnHunch } from '../support/process.ts';

/** A seed whose first draws, each from `choices`, are the ones wanted. */
function seedFor(choices, ...wanted) {
  for (let seed = 0; ; seed += 1) {
    const random = seededRandom(seed);
    if (wanted.every((draw) => random(choices) === draw)) return ['--seed', String(seed)];
  }
}

/** Plays a transcript in which «…» is typed, with its line end, and all else must be printed. */
async function expectTranscript(args, transcript, { code = 0, lineEnd = '\n', lastLineEnd = lineEnd } = {}) {
  const typed = Array.from(transcript.matchAll(/«(.*)»\n/g), ([, line]) => line);
  const input = typed.length > 0 ? typed.join(lineEnd) + lastLineEnd : '';
  expect(await runHunch(args, { input })).toEqual({
    code,
    stdout: transcript.replace(/«.*»\n/g, ''),
    stderr: '',
  });
}

const OPENING = 'I am thinking of a number between 0 and 100.\n';
const ASK = 'What is your guess? ';
const tooSmall = (times) => `${ASK}«1»\nThe number is too small\n`.repeat(times);
const winOn = (tries, secret) =>
  `${tooSmall(tries - 1)}${ASK}«${secret}»\nYou have got it in ${tries} guesses!\n`;

describe('hunch guess', () => {
  const eighty = ['guess', ...seedFor(101, 80)];

  it.each([
    ['LF', {}],
    ['CRLF', { lineEnd: '\r\n' }],
    ['no final line end', { lastLineEnd: '' }],
  ])('plays a whole game with %s', (_, options) =>
    expectTranscript(
      eighty,
      `I am thinking of a number between 0 and 100.
What is your guess? «50»
The number is too small
What is your guess? «fish»
"fish" is not a number!
What is your guess? «75»
The number is too small
What is your guess? «87»
The number is too large
What is your guess? «80»
You have got it in 5 guesses!
`,
      options,
    ),
  );

  it.each([0, 100])('can think of %i', (secret) =>
    expectTranscript(
      ['guess', ...seedFor(101, secret)],
      `${OPENING}${ASK}«${secret}»\nYou have got it in 1 guess!\n`,
    ),
  );

  it.each([
    ['a win on the tenth try', winOn(10, 80)],
    ['ten misses', `${tooSmall(10)}Better luck next time!\n`],
    ['a typo on the tenth try', `${tooSmall(9)}${ASK}«»\n"" is not a number!\nBetter luck next time!\n`],
    ['Q', `${tooSmall(1)}${ASK}«Q»\n`],
    ['q', `${ASK}« q »\n«80»\n`],
    ['no input', ASK],
    ['the end of input', tooSmall(3) + ASK],
    [
      'numbers out of range',
      `${ASK}«-5»\nThe number is too small\n${ASK}«${'9'.repeat(20)}»\nThe number is too large\n${ASK}`,
    ],
    ['other digits', `${ASK}« ٨٠ »\nYou have got it in 1 guess!\n`],
    ['an escape sequence', `${ASK}«\x1b[2Jx»\n"[2Jx" is not a number!\n${ASK}`],
  ])('takes %s', (_, transcript) => expectTranscript(eighty, OPENING + transcript));

  it('does not take the start of an endless line for a guess', async () => {
    const { stdout } = await runHunch(eighty, { input: `80${' '.repeat(1_000_000)}x\n80\n` });
    expect(stdout).toMatch(/^.+\n.+" is not a number!\n.+ in 2 guesses!\n$/);
    expect(stdout.length).toBeLessThan(11_000);
  });

  it.each(['«q»\n', ''])('repeats until %j, and counts only finished games', (ending) =>
    expectTranscript(
      ['guess', '--repeat', ...seedFor(101, 80, 30, 55)],
      `${OPENING}${winOn(3, 80)}${OPENING}${tooSmall(10)}Better luck next time!
${OPENING}${winOn(10, 55)}${OPENING}${ASK}${ending}
Games played: 3
Games won: 2
Games lost: 1
Won in 1-3 guesses: 1
Won in 4-6 guesses: 0
Won in 7-9 guesses: 0
Won in 10 guesses: 1
`,
    ),
  );

  it('draws anew when it has no seed', async () => {
    const play = () => runHunch(['guess', '--repeat'], { input: '50\n'.repeat(400) });
    expect((await play()).stdout).not.toBe((await play()).stdout);
  });
});

describe('hunch pick', () => {
  const NAME = 'What is your name?\n';
  const PICK = `${NAME}«Brooke»\nBrooke, please pick a number between 1 and 10\n`;
  const miss = (typed) =>
    `«${typed}»\nYou guessed ${typed}\nI was thinking of 7\nBetter luck next time, Brooke\n`;
  const hit = (secret) =>
    `«${secret}»\nYou guessed ${secret}\nI was thinking of ${secret}\nCongratulations, Brooke! You guessed my number!\n`;

  it.each([
    ['a miss', 7, PICK + miss(3)],
    ['a hit on 1', 1, PICK + hit(1)],
    ['a hit on 10', 10, PICK + hit(10)],
    ['a typo', 7, `${PICK}«fish»\n"fish" is not a number!\n${hit(7)}`],
    ['twenty digits', 7, PICK + miss('9'.repeat(20))],
    ['no input', 7, NAME],
    ['only a name', 7, PICK],
  ])('takes %s', (_, secret, transcript) =>
    expectTranscript(['pick', ...seedFor(10, secret - 1)], transcript, { lineEnd: '\r\n' }),
  );
});

describe('hunch ball', () => {
  const INVITE = 'Magic 8 Ball\n\nDo you want to ask a question(yes/no)? ';
  const YES = `${INVITE}«yes»\nWhat is your question?\n`;
  const answered = (question, answer) => `«${question}»\nQuestion: ${question.trim()}\n Answer: ${answer}\n`;
  const FIRST = 'Signs point to yes.';

  it('can give the twentieth answer', () =>
    expectTranscript(['ball', ...seedFor(20, 19)], YES + answered('Will it snow?', "Don't count on it.")));

  it.each([
    ['a question, with the first answer', 0, YES + answered('Will it snow?', FIRST)],
    ['YES', 0, `${INVITE}« YeS »\nWhat is your question?\n${answered('Why?', FIRST)}`],
    ['60 characters', 0, YES + answered(` ${'x'.repeat(60)} `, FIRST)],
    ['60 families', 0, YES + answered('👨‍👩‍👧'.repeat(60), FIRST)],
    ['61 characters', 2, `${YES}«${'x'.repeat(61)}»\nYour question is too long. Be more concise.\nGoodbye\n`],
    ['no', 1, `${INVITE}«no»\nGoodbye\n`],
    ['y', 1, `${INVITE}«y»\nGoodbye\n`],
    ['an empty question', 1, `${YES}«  »\nGoodbye\n`],
    ['no input', 1, `${INVITE}Goodbye\n`],
    ['only a yes', 1, `${YES}Goodbye\n`],
  ])('takes %s', (_, code, transcript) =>
    expectTranscript(['ball', ...seedFor(20, 0)], transcript, { code, lineEnd: '\r\n' }),
  );
});

describe.each(['guess', 'pick', 'ball'])('hunch %s, as a process', (game) => {
  async function atPrompt() {
    const running = spawnHunch([game]);
    await expect.poll(() => running.stdout).toContain('?');
    return running;
  }

  it('ends quietly on Ctrl-C', async () => {
    const running = await atPrompt();
    running.child.kill('SIGINT');
    expect(await running.exit).toEqual({ code: null, signal: 'SIGINT' });
    expect(running.stderr).toBe('');
  });

  it('ends quietly when its reader has gone', async () => {
    const running = await atPrompt();
    running.child.stdout.destroy();
    running.child.stdin.write('yes\n');
    expect(await running.exit).toEqual({ code: 0, signal: null });
    expect(running.stderr).toBe('');
  });

  it('ends with its game, though the input stays open', async () => {
    const running = await atPrompt();
    running.child.stdin.write(`yes\n${'5\n'.repeat(10)}`);
    expect((await running.exit).code).toBe(0);
  });

  it('loads no server, and makes no data folder', async () => {
    const home = mkdtempSync(join(tmpdir(), 'hunch-home-'));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const listModules = `process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')))`;
    const command = [process.execPath, '-e', `${listModules}; require(process.argv[1])`, HUNCH];
    const { stderr } = await runHunch([game], { command, env: { HOME: home, XDG_DATA_HOME: home } });

    const loaded = stderr.trim().split('\n');
    expect(loaded.every((file) => existsSync(file))).toBe(true);
    expect(loaded.filter((file) => /(serve|join)-[^/]+$|sqlite/.test(file))).toEqual([]);
    expect(readdirSync(home)).toEqual([]);
  });
});
