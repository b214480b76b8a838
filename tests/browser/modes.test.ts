import { PRESETS } from '@hunch/engine';
import { english } from '@hunch/messages';
import { expect, it } from 'vitest';
import { aRoom, button, enterRoom, guess, pageOf, scout, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

const stillPossible = (page) => page.getByRole('img', { name: 'Still possible' });

/** Ada's page, after she has tapped a preset. Bob is there by socket. */
async function inMode(key) {
  const { server, ada, code } = await aRoom({ turnSeconds: 120 });
  const bob = await joinRoom(server.url, code, 'Bob');
  const page = await pageOf(ada, server.site);
  await page.getByRole('button', { name: new RegExp(`^${english(`modes.name.${key}`)}`) }).click();
  await expect.poll(() => bob.view.settings).toMatchObject(PRESETS[key].settings);
  return { ada, bob, page };
}

async function start(page, bob) {
  await button(page, 'Start round').click();
  await expect.poll(() => bob.me.round).toBe(1);
}

describeInBrowser('the modes', () => {
  it('Classic closes the line with each hint, and ends a lost round in the classic’s words', async () => {
    const { ada, link } = await aRoom();
    const bob = await enterRoom(link, 'Bob');
    const { secret, miss, hint } = await scout(ada);
    await sees(stillPossible(bob), '0 to 100');
    await guess(bob, miss);
    await sees(bob, `${miss} ${hint}`);
    const left = secret === 0 || secret === 100 ? secret : `${secret} to 100`;
    expect(await stillPossible(bob).getAttribute('aria-label')).toBe(`Still possible: ${left}`);
    for (let tries = 9; tries > 0; tries -= 1) {
      await sees(bob, new RegExp(`\\b${tries} tr(y|ies) left`));
      await guess(bob, miss);
    }
    await sees(bob, `Better luck next time! I was thinking of ${secret}`);
  });

  it('Turns shows who is still thinking, and holds a hint until everyone has guessed', async () => {
    const { ada, bob, page } = await inMode('turns');
    await sees(page, 'in turns of 120 seconds');
    await start(page, bob);
    await guess(page, 50);
    await sees(page, /50 Locked in 1 player still thinking.*Bob thinking/);
    expect(await page.locator('body').innerText()).not.toMatch(/too (small|large)/);

    await bob.guess(25, { turn: 1 });
    await expect.poll(() => ada.me.guesses[0].verdict).not.toBe('pending');
    const words = { too_small: 'is too small', too_large: 'is too large', correct: 'got it in 1 guess!' };
    await sees(page, words[ada.me.guesses[0].verdict]);
  });

  it('One shot speaks to the player by name, and takes a tap', async () => {
    const { bob, page } = await inMode('oneShot');
    await start(page, bob);
    await sees(page, 'Ada, please pick a number between 1 and 10');
    await page.getByRole('button', { name: '3', exact: true }).click();
    await sees(page, 'You guessed 3');
    await bob.guess(4, { turn: 1 });
    await expect.poll(() => bob.view.phase).toBe('reveal');
    const { secret } = bob.view.round;
    await sees(page, `I was thinking of ${secret}`);
    await sees(
      page,
      secret === 3 ? 'Congratulations, Ada! You guessed my number!' : 'Better luck next time, Ada',
    );
  });

  it('The ball lies once never hides the secret, and owns up in the reveal', async () => {
    const { ada, bob, page } = await inMode('lie');
    await sees(page, 'but one early hint is a lie');
    await start(page, bob);
    // One number five times over meets the lie, wherever it falls.
    const lines = [];
    for (let tries = 1; tries <= 5 && !ada.me.place; tries += 1) {
      await guess(page, 50);
      await sees(page, `${10 - tries} tries left`);
      await expect.poll(() => ada.me.guesses.length).toBe(tries);
      lines.push(await stillPossible(page).getAttribute('aria-label'));
    }
    await ada.must('endRound', { round: 1 });
    await expect.poll(() => bob.view.phase).toBe('reveal');
    const { secret, lieOnTry } = bob.view.round;
    expect(lines[0]).toBe(`Still possible: ${secret === 50 ? 50 : '0 to 49, 51 to 100'}`);
    const side = secret < 50 ? '0 to 49' : secret > 50 ? '51 to 100' : '50';
    for (const line of lines) expect(line).toContain(side);
    expect(lines.at(-1)).toBe(`Still possible: ${side}`);
    await sees(page, `The lie was on try ${lieOnTry}`);
  });

  it('The ball lies once is caught when it calls the lowest number too large', async () => {
    const { ada, bob, page } = await inMode('lie');
    await ada.must('configure', { settings: { max: 1_000_000, tries: 3 } });
    await start(page, bob);
    do {
      const tries = ada.me.guesses.length + 1;
      await guess(page, 0);
      await expect.poll(() => ada.me.guesses.length).toBe(tries);
    } while (ada.me.guesses.at(-1).verdict === 'too_small');
    await sees(page, 'You caught the lie!');
  });

  it('Big hunt zooms in as the range closes', async () => {
    const { bob, page } = await inMode('bigHunt');
    await start(page, bob);
    const ends = async () =>
      (await page.locator('.line-below span').allInnerTexts()).map((end) => Number(end.replace(/\D/g, '')));
    await expect.poll(ends).toEqual([1, 1000]);
    const secret = await bob.findSecret();
    const fences = [secret - 3, secret + 3].filter((value) => value >= 1 && value <= 1000);
    for (const [index, value] of fences.entries()) {
      await guess(page, value);
      await sees(page, `${9 - index} tries left`);
    }
    const [from, to] = await ends();
    expect(to - from).toBeLessThan(200);
    expect(from <= secret && secret <= to).toBe(true);
  });

  it('has the settings behind the presets, and names those that do not go together', async () => {
    const { bob, page } = await inMode('lie');
    await button(page, 'Settings').click();
    await textbox(page, 'Tries').fill('2');
    await sees(page, 'With a lie, “Tries” (2) must be 3 or more.');
    await textbox(page, 'Tries').fill('25');
    await textbox(page, 'Highest number').fill('1,000,000');
    await button(page, 'Save').click();
    await expect.poll(() => bob.view.settings).toMatchObject({ tries: 25, max: 1_000_000, lies: 1 });
    await sees(page, 'Find the number from 0 to 1,000,000 in 25 tries');
  });

  it('offers a bot to someone alone, and bots come, go and play', async () => {
    const { server, ada } = await aRoom();
    const page = await pageOf(ada, server.site);
    await button(page, 'Race a bot').click();
    await button(page, 'Add hard bot').click();
    await sees(page, /3 players.*medium bot.*hard bot/);
    await button(page, 'Remove').first().click();
    await sees(page, '2 players');
    await button(page, 'Start round').click();
    const botLane = page.getByRole('listitem').filter({ hasText: 'bot' });
    await botLane.getByRole('img', { name: /^[1-9]\d* tr/ }).waitFor();
  });
});
