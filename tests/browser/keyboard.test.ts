import { ANSWERS } from '@hunch/engine';
import { expect, it } from 'vitest';
import { aRoom, lastGuessSettled, scout, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 40; presses += 1) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${control}`);
}

describeInBrowser('a keyboard and a screen reader', () => {
  it('are enough for a round and the ball, with hints and answers announced and rivals kept quiet', async () => {
    const { server, ada, code, link } = await aRoom({ shakeSeconds: 1, closingSeconds: 0 });
    const rival = await joinRoom(server.url, code, 'Cleo');
    const bob = await openPage(link);
    const type = async (text) => {
      await bob.keyboard.type(String(text));
      await bob.keyboard.press('Enter');
    };
    await tabTo(bob, textbox(bob, 'Your name'));
    await type('Bob');
    await bob.getByRole('log').evaluate((log) => {
      window.said = [];
      new MutationObserver((changes) =>
        window.said.push(
          ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)),
        ),
      ).observe(log, { childList: true });
    });
    const said = () => bob.evaluate(() => window.said);

    await tabTo(bob, textbox(bob, 'Ask the eight ball'));
    await type('Will I win?');
    await expect.poll(said).toHaveLength(1);
    const { secret, miss, hint } = await scout(ada);
    await sees(bob, '1 FOUND IT');
    for (const left of [9, 8]) {
      await type(miss);
      await sees(bob, `${left} tries left`);
      await lastGuessSettled(bob);
      await rival.guess(miss);
    }
    await rival.guess(secret);
    await type(secret);
    await sees(bob, 'Standings');

    const [answer, ...round] = await said();
    expect(answer).toBeOneOf(ANSWERS.map((text) => `Question: Will I win? Answer: ${text}`));
    expect(round.filter((line) => !['Go!', 'Ada found it first.'].includes(line)).sort()).toEqual(
      [
        'Round 1 of 5. I am thinking of a number between 0 and 100.',
        `${miss}: ${hint}. 9 tries left.`,
        `${miss}: ${hint}. 8 tries left.`,
        `${secret}: You have got it in 3 guesses!`,
        `I was thinking of ${secret}.`,
      ].sort(),
    );
    expect(await bob.evaluate(() => document.activeElement.textContent)).toMatch('You have got it');
  });
});
