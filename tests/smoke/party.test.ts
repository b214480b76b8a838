import { ANSWERS } from '@hunch/engine';
import { expect, it } from 'vitest';
import { aRoom, ask, button, enterRoom, guess, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, LAPTOP, openPage, servePage } from '../support/browser.ts';

/** Halves by the hints on the page, as a person would. */
async function hunt(page, min = 0, max = 100) {
  for (let tries = 1; ; tries += 1) {
    const value = Math.floor((min + max) / 2);
    await guess(page, value);
    await sees(
      page,
      new RegExp(
        `\\b${10 - tries} tries left \\d+ ${value} (Higher|Lower) The number is too|You have got it in ${tries} guess`,
      ),
    );
    const text = await page.locator('hunch-app').innerText();
    if (text.includes('You have got it')) return value;
    if ((await page.locator('.hint').innerText()).includes('too small')) min = value + 1;
    else max = value - 1;
  }
}

describeInBrowser('a party', () => {
  it('takes two players and a spectator through the ball and a round', async () => {
    const { site } = await servePage();
    const ada = await openPage(site, { viewport: LAPTOP, reducedMotion: 'no-preference' });
    expect(await ada.evaluate(() => isSecureContext)).toBe(false);
    await textbox(ada, 'Your name').fill('Ada');
    await button(ada, 'Create a room').click();
    await ada.waitForURL(/\/r\/[A-Z]{5}$/);
    await ada.getByRole('button', { name: 'Party mix', pressed: true }).waitFor();
    await button(ada, 'Classic').click();

    const bob = await openPage(site);
    await textbox(bob, 'Your name').fill('Bob');
    await textbox(bob, 'Room code').fill(` ${ada.url().slice(-5).toLowerCase()} `);
    await button(bob, 'Join').click();
    await bob.waitForURL(ada.url());
    const cleo = await enterRoom(ada.url());
    const everyone = [ada, bob, cleo];
    await sees(ada, /2 players 1 watching/);
    await sees(bob, 'Waiting for Ada to start Find the number from 0 to 100 in 10 tries');
    expect(await button(bob, 'Start round').count()).toBe(0);

    await ask(cleo, 'Will it snow?');
    await sees(bob, 'A spectator asks Will it snow? Shaking');
    const answerOn = (page) => page.locator('.eight-ball-stage .eight-ball-answer').innerText();
    await expect.poll(() => answerOn(cleo)).toBeOneOf([...ANSWERS]);
    for (const page of everyone) await sees(page, await answerOn(cleo));

    await textbox(bob, 'Ask the eight ball').fill('Half a quest');
    await button(ada, 'Start round').click();
    for (const page of everyone) await page.getByRole('timer').waitFor();
    const secret = await hunt(ada);
    await sees(cleo, 'Ada Found it · 1st');
    expect(await textbox(cleo, 'Your guess').count()).toBe(0);
    await guess(bob, secret);
    await sees(bob, /You have got it in 1 guess!.*2nd place/);

    for (const page of everyone) {
      await sees(page, `I was thinking of ${secret}`);
      await sees(page, /Standings.* Bob \+125 125/);
      await sees(page, 'Fair play, checked');
    }
    expect(await textbox(bob, 'Ask the eight ball').inputValue()).toBe('Half a quest');
    await button(ada, 'Start round').click();
    await sees(bob, /round 2 of 5 10 tries left/i);
  });

  it('sends at most 90 kB, typeface included, before a guest can act', async () => {
    const { server, link } = await aRoom();
    for (const address of [server.site, link]) {
      const page = await openPage(address);
      await textbox(page, 'Your name').waitFor();
      const sent = await page.evaluate(async () => {
        await document.fonts.ready;
        const loads = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
        return loads.map(({ name, transferSize }) => ({ name, transferSize }));
      });
      expect(
        sent.filter(({ name, transferSize }) => /\.(woff2|js|css)$/.test(name) && transferSize > 0).length,
      ).toBeGreaterThan(2);
      expect(sent.reduce((sum, { transferSize }) => sum + transferSize, 0)).toBeLessThanOrEqual(90_000);
    }
  });
});
