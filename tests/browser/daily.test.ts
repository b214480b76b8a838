import { AxeBuilder } from '@axe-core/playwright';
import { isoDateOf, puzzleOf } from '@hunch/engine';
import { HUNDRED, playOut, yesNumbers } from '@hunch/engine/cards';
import { drawPictures } from '@hunch/pictures';
import { expect, it } from 'vitest';
import { layoutFaults, setTextSize } from '../support/browser-layout.ts';
import { button, guess, textbox } from '../support/browser-play.ts';
import { describeInBrowser, LAPTOP, openPage, PHONE, servePage } from '../support/browser.ts';

/** 2027-01-05. */
const DAY = 370;
const { hand, secret } = puzzleOf(DAY);
const MISSES = HUNDRED.filter((number) => number !== secret).slice(0, 4);

/** A phone in London whose clock stands at the given time. */
async function openDaily({ path = 'daily', time = '2027-01-05T12:00Z', basePath, prepare, ...device } = {}) {
  const { site } = await servePage({ basePath });
  const page = await openPage(site + path, {
    timezoneId: 'Europe/London',
    ...device,
    prepare: (page) => Promise.all([page.clock.setFixedTime(new Date(time)), prepare?.(page)]),
  });
  return { page, site };
}

const sees = (page, words) =>
  expect
    .poll(async () => (await page.locator('hunch-daily').innerText()).replace(/\s+/g, ' '))
    .toMatch(words);
const card = (page, index) =>
  page.getByRole('group', { name: 'Question cards' }).getByRole('button').nth(index);
const numbersIn = async (page, name) =>
  (await page.getByRole('gridcell', { name }).allInnerTexts()).map(Number);
const isInView = async (locator) => {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= PHONE.height;
};

describeInBrowser('the daily puzzle', () => {
  it('is one tap from the front page, below a base path too, and is won by touch and shared on plain http', async () => {
    const { page, site } = await openDaily({ path: '', basePath: '/party/', hasTouch: true });
    const door = page.getByRole('link', { name: 'Today’s puzzle' });
    expect(await isInView(door)).toBe(true);
    await door.tap();
    await sees(page, 'Puzzle #370');
    expect(await isInView(button(page, 'Guess'))).toBe(true);

    const way = playOut(hand, secret);
    for (const move of way.slice(0, 3)) {
      const possible = await numbersIn(page, /^\d+$/);
      await card(page, hand.indexOf(move.card)).tap();
      expect(await numbersIn(page, 'would get a yes')).toEqual(
        possible.filter((n) => yesNumbers(move.card).has(n)),
      );
      await card(page, hand.indexOf(move.card)).tap();
      await expect
        .poll(() => card(page, hand.indexOf(move.card)).innerText())
        .toMatch(move.yes ? /Yes$/ : /No$/);
    }
    for (const move of way.slice(3)) {
      await page.getByRole('gridcell', { name: String(move.value), exact: true }).tap();
      await button(page, 'Guess').tap();
    }
    await sees(
      page,
      /You have got it in \d guess.*Share Streak 1 Best 1 Played 1 Won 1 Lost 0.*Next puzzle in 12:00:00.*One good way/,
    );
    expect(await isInView(button(page, 'Share'))).toBe(true);

    await page.evaluate(() => addEventListener('copy', ({ target }) => (window.copied = target.value)));
    await button(page, 'Share').tap();
    expect((await page.evaluate(() => window.copied)).split('\n')).toEqual([
      expect.stringMatching(/^Hunch #370 🎱 \d\/4$/u),
      expect.stringMatching(/^🟢🟢🟢🟩*🎯$/u),
      `${site}daily`,
    ]);
  });

  it('loads within 100 kB, with no socket and no socket.io', async () => {
    const [responses, sockets] = [[], []];
    const prepare = (page) =>
      page.on('response', (one) => responses.push(one)).on('websocket', (one) => sockets.push(one));
    const { page } = await openDaily({ prepare });
    await textbox(page, 'Your guess').waitFor();
    await page.waitForLoadState('networkidle');
    const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
    expect(responses.map((response) => response.url()).join()).toContain('.woff2');
    expect(
      sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0),
    ).toBeLessThan(100_000);
    for (const response of responses)
      expect(response.url() + (await response.text())).not.toContain('socket.io');
    expect(sockets).toEqual([]);
  });

  it('is played by keyboard, and tells a screen reader each answer', async () => {
    const { page } = await openDaily({ viewport: LAPTOP });
    const log = page.getByRole('log');
    await textbox(page, 'Your guess').press('Shift+Tab');
    await page.keyboard.press('Enter');
    await expect.poll(() => log.innerText()).toContain(`${yesNumbers(hand[5]).size} would get a yes`);
    await page.keyboard.press('Enter');
    await expect
      .poll(() => log.innerText())
      .toMatch(
        yesNumbers(hand[5]).has(secret) ? /is a yes\.\s+\d+ numbers left/ : /is a no\.\s+\d+ numbers left/,
      );

    const toGrid = Array.from({ length: 6 }, () => 'Shift+Tab');
    for (const key of [...toGrid, 'PageUp', 'ArrowUp', 'ArrowDown', 'End', 'ArrowRight', 'Enter'])
      await page.keyboard.press(key);
    expect(await textbox(page, 'Your guess').inputValue()).toBe('21');
    await page.keyboard.press('Enter');
    await expect.poll(() => log.innerText()).toContain(secret > 21 ? 'too small' : 'too large');
  });

  it('holds a card’s answer back while the ball shakes, and counts hurried taps once', async () => {
    const { page } = await openDaily({
      reducedMotion: 'no-preference',
      prepare: (page) => page.clock.install(),
    });
    await textbox(page, 'Your guess').waitFor();
    await page.clock.pauseAt(new Date('2027-01-05T13:00Z'));
    await card(page, 0).click({ clickCount: 4 });
    await sees(page, /The ball is thinking.*3 cards/);
    expect(await page.locator('.ball.shaking').count()).toBe(1);
    await page.clock.runFor(1000);
    await sees(page, '2 cards');
  });

  it('charges nothing for a slip, and gives no new tries after a reload or in a second tab', async () => {
    const { page, site } = await openDaily();
    await guess(page, MISSES[0]);
    for (const [slip, why] of [
      ['fish', 'whole number'],
      [101, 'from 1 to 100'],
      [MISSES[0], 'tried that number'],
    ]) {
      await guess(page, slip);
      await sees(page, why);
    }
    await page.reload();
    await sees(page, '3 guesses');

    const second = await page.context().newPage();
    await second.goto(`${site}daily`);
    await guess(second, MISSES[1]);
    await sees(page, '2 guesses');
    await guess(page, MISSES[2]);
    await sees(second, '1 guess');
    await guess(second, MISSES[3]);
    for (const tab of [page, second])
      await sees(
        tab,
        new RegExp(`Better luck next time! I was thinking of ${secret} .*Played 1 Won 0 Lost 1`),
      );
  });

  it('finishes a puzzle that midnight interrupts, counts it, and then offers the new one', async () => {
    const { page } = await openDaily({ time: '2027-01-05T23:59Z' });
    await guess(page, MISSES[0]);
    await page.clock.setFixedTime(new Date('2027-01-06T00:01Z'));
    await page.reload();
    await sees(page, 'Puzzle #370');
    await guess(page, secret);
    await page.getByRole('link', { name: 'Play today’s puzzle' }).click();
    await sees(page, 'Puzzle #371');
    await guess(page, puzzleOf(DAY + 1).secret);
    await sees(page, 'Streak 2');
  });

  it('goes by the device’s calendar, and moves on when an idle tab is shown the next day', async () => {
    const { page } = await openDaily({ timezoneId: 'Pacific/Kiritimati' });
    await sees(page, 'Puzzle #371');
    await page.clock.setFixedTime(new Date('2027-01-06T12:00Z'));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await sees(page, 'Puzzle #372');
  });

  it('resumes where storage is blocked, and says what that means for the streak', async () => {
    const block = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    const { page } = await openDaily({ prepare: (page) => page.addInitScript(block) });
    await guess(page, MISSES[0]);
    await page.reload();
    await sees(page, '3 guesses');
    await guess(page, secret);
    await sees(page, /Streak 1 .*blocks storage/);
  });

  it('plays an earlier day from the archive, outside the streak', async () => {
    const { page, site } = await openDaily();
    await button(page, 'Earlier puzzles').click();
    expect(await page.getByRole('dialog').getByRole('link').count()).toBe(5);
    await button(page, 'Earlier month').click();
    await page.getByRole('link', { name: 'December 31, 2026' }).click();
    await sees(page, 'Puzzle #365');
    expect(page.url()).toBe(`${site}daily/2026-12-31`);
    await guess(page, puzzleOf(365).secret);
    await sees(page, /Streak 0 Best 0 Played 1 .*do not count towards your streak/);
    await button(page, 'Earlier puzzles').click();
    await page.getByRole('link', { name: 'December 31, 2026, found' }).waitFor();
  });

  it.each([
    ['2027-01-06', 'Puzzle #371 opens on January 6, 2027'],
    ['2025-12-31', 'No such puzzle'],
    ['2026-02-30', 'No such puzzle'],
  ])('refuses %s kindly, and leads to today’s', async (date, words) => {
    const { page } = await openDaily({ path: `daily/${date}` });
    await sees(page, words);
    await page.getByRole('link', { name: 'Play today’s puzzle' }).click();
    await sees(page, 'Puzzle #370');
  });

  it('passes axe in both themes and fits 320 pixels, in play, in the result and in the archive', async () => {
    const { page } = await openDaily({ viewport: { width: 320, height: 640 } });
    async function inspect() {
      expect(await layoutFaults(page)).toEqual([]);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await new AxeBuilder({ page })
          .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
          .setLegacyMode()
          .analyze();
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ).toEqual([]);
      }
    }
    await card(page, 0).dblclick();
    await guess(page, MISSES[0]);
    await card(page, 1).click();
    await inspect();
    await guess(page, secret);
    await inspect();
    await setTextSize(page, 200);
    expect(await layoutFaults(page)).toEqual([]);
    await setTextSize(page, 100);
    await button(page, 'Earlier puzzles').click();
    await inspect();
  });
});

describeInBrowser('Today’s five', () => {
  const PICTURES = drawPictures(5, DAY);
  const isDrawn = (page) =>
    page
      .locator('hunch-picture canvas')
      .evaluate((canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
      );

  it('is played to a score, a line to share and a streak that the front page shows', async () => {
    const { page, site } = await openDaily();
    await guess(page, secret);
    await page.getByRole('link', { name: 'Today’s five' }).click();
    await button(page, 'Show the first picture').click();
    expect(await isInView(button(page, 'Guess'))).toBe(true);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await guess(page, 'lots');
    await sees(page, /Picture 1 of 5.*Type a/);
    for (const [index, { answer }] of PICTURES.entries()) {
      await guess(page, answer);
      await sees(page, new RegExp(`It is ${answer}.*100 points`));
      await button(page, index < 4 ? 'Next picture' : 'See your score').click();
    }
    await sees(page, /You scored 500 of 500 Hunch #370 👀 500\/500 (🌕){5} Share Streak 1/u);
    expect(await layoutFaults(page)).toEqual([]);
    await page.goto(site);
    for (const name of ['Today’s puzzle', 'Today’s five'])
      await expect.poll(() => page.getByRole('link', { name }).innerText()).toContain('1-day streak');
  });

  it('keeps the proof up after a double tap on Guess', async () => {
    const { page } = await openDaily({ path: `daily/${isoDateOf(DAY)}?five` });
    await button(page, 'Show the first picture').click();
    await page.getByRole('textbox', { name: 'Your guess' }).fill('60');
    await button(page, 'Guess').dblclick();
    await sees(page, /Picture 1 of 5.*You said 60/);
  });

  it('hides a picture until it is asked for and when its time is up, also after a reload', async () => {
    const day = [DAY, DAY - 1, DAY - 2].find(
      (each) => !drawPictures(1, each)[0].picture.layers.some(({ brief }) => brief),
    );
    const { page } = await openDaily({ path: `daily/${isoDateOf(day)}?five` });
    expect(await isDrawn(page)).toBe(false);
    await button(page, 'Show the first picture').click();
    await expect.poll(() => isDrawn(page)).toBe(true);
    await page.clock.setFixedTime(new Date('2027-01-05T12:00:15Z'));
    await page.reload();
    await sees(page, 'Gone.');
    expect(await isDrawn(page)).toBe(false);
  });
});
