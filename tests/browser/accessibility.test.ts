import { AxeBuilder } from '@axe-core/playwright';
import { ANSWERS, PRESETS } from '@hunch/engine';
import { expect, it } from 'vitest';
import {
  aRoom,
  button,
  enterRoom,
  guess,
  lastGuessSettled,
  scout,
  sees,
  textbox,
} from '../support/browser-play.ts';
import { describeInBrowser, LAPTOP, openPage, PHONE } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 40; presses += 1) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${control}`);
}

describeInBrowser('the player’s page for everyone', () => {
  it('is played by keyboard alone, announces hints and answers, and is quiet about rivals', async () => {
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

  it.each([
    ['dark', PHONE],
    ['light', LAPTOP],
  ])(
    'gives axe nothing to find in the %s theme, and has no motion when asked',
    async (colorScheme, viewport) => {
      const { server, ada, code, link } = await aRoom({ rounds: 2, shakeSeconds: 1, closingSeconds: 0 });
      const page = await openPage(server.site, { colorScheme, viewport, token: ada.token });
      const check = async (state) => {
        await sees(page, state);
        const { violations } = await new AxeBuilder({ page })
          .options({ rules: { 'target-size': { enabled: true } } })
          .setLegacyMode()
          .analyze();
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          String(state),
        ).toEqual([]);
        expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      };
      await button(page, 'Create a room').click();
      await check('Type a name first');

      const bob = await joinRoom(server.url, code, 'Bob');
      await bob.must('ask', { question: 'Can everyone read this?' });
      await page.goto(link);
      await check('Can everyone read this?');
      await button(page, 'Settings').click();
      await check('Lowest number');
      await page.keyboard.press('Escape');

      await ada.must('start');
      await expect.poll(() => bob.me.round).toBe(1);
      await guess(page, (await bob.findSecret()) === 0 ? 1 : 0);
      await check('The number is too');
      await ada.must('endRound', { round: 1 });
      await check('Skill and luck');

      await ada.must('configure', { settings: { ...PRESETS.oneShot.settings, turnSeconds: 120 } });
      await ada.must('start');
      await check('please pick a number');
      await ada.must('endRound', { round: 2 });
      await check('wins the match');
    },
  );

  it('holds at 200% zoom', async () => {
    const { ada, link } = await aRoom();
    const bob = await enterRoom(link, 'Bob', { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 });
    await guess(bob, (await scout(ada)).secret);
    await bob.getByText('See the receipt').click();
    await sees(bob, ada.view.round.commitment);
    expect(await bob.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
  });
});
