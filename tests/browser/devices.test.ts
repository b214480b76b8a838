import { expect, it } from 'vitest';
import { aRoom, ask, enterRoom, guess, scout, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, openPage, PHONE } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

const width = (page) => page.evaluate(() => document.documentElement.scrollWidth);

describeInBrowser('devices', () => {
  it('keeps the hint, the line and the field in view and in place with the keyboard open', async () => {
    const { ada, link } = await aRoom();
    const bob = await enterRoom(link, 'Bob', { hasTouch: true, isMobile: true });
    const { miss, hint } = await scout(ada);
    const field = textbox(bob, 'Your guess');
    const bottomOf = async (part) => ((box) => box.y + box.height)(await part.boundingBox());
    const before = await field.boundingBox();
    await bob.getByRole('group', { name: 'Reactions' }).waitFor();
    expect(await bottomOf(bob.getByRole('listitem').filter({ hasText: 'Bob' }))).toBeLessThan(PHONE.height);
    expect(await bottomOf(textbox(bob, 'Ask the eight ball'))).toBeLessThan(PHONE.height);

    await field.fill(String(miss));
    await bob.getByRole('button', { name: 'Guess' }).tap();
    await sees(bob, hint);
    expect(await field.boundingBox()).toEqual(before);
    expect(await field.evaluate((input) => [input === document.activeElement, input.inputMode])).toEqual([
      true,
      'numeric',
    ]);
    await bob.setViewportSize({ width: 360, height: 340 });
    expect((await bob.locator('.hint').boundingBox()).y).toBeGreaterThan(0);
    expect(await bottomOf(field)).toBeLessThan(340);
  });

  it('plays by the server’s clock on a device that is hours out, and holds a guess through the countdown', async () => {
    const { ada, link } = await aRoom({ countdownSeconds: 2, roundSeconds: 600 });
    const prepare = (page) => page.clock.setSystemTime(Date.now() - 5 * 3_600_000);
    const bob = await enterRoom(link, 'Bob', { prepare });
    await ada.must('start');
    await guess(bob, '٥٠');
    await sees(bob, /9 tries left \d+ 50/);
    await expect
      .poll(async () => Number(await bob.getByRole('timer').innerText()))
      .toSatisfy((left) => left < 600 && left > 0);
  });

  it('keeps the seat over a reload where storage is blocked', async () => {
    const { ada, link } = await aRoom();
    const prepare = (page) =>
      page.addInitScript(() => {
        const get = () => {
          throw new DOMException('Blocked', 'SecurityError');
        };
        for (const storage of ['localStorage', 'sessionStorage'])
          Object.defineProperty(window, storage, { get });
      });
    const bob = await enterRoom(link, 'Bob', { prepare });
    const { secret } = await scout(ada);
    await bob.reload();
    await guess(bob, secret);
    await sees(bob, /You have got it in 1 guess!.*Fair play, checked/);
    expect(ada.view.counts.players).toBe(2);
  });

  it('leaves the Enter that ends a composition to the input method', async () => {
    const { ada, link } = await aRoom();
    const bob = await enterRoom(link, 'Bob');
    const field = textbox(bob, 'Ask the eight ball');
    await field.focus();
    const keyboard = await bob.context().newCDPSession(bob);
    await keyboard.send('Input.imeSetComposition', { text: 'ゆき', selectionStart: 2, selectionEnd: 2 });
    await keyboard.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 229,
    });
    await keyboard.send('Input.insertText', { text: '雪？' });
    await field.press('Enter');
    await expect.poll(() => ada.view.questions[1]?.question).toBe('雪？');
  });

  it('fits the front page, the door and a host’s lobby into 320 pixels', async () => {
    const { server, link } = await aRoom();
    const page = await openPage(link, { viewport: { width: 320, height: 560 } });
    await sees(page, 'You are invited');
    expect(await width(page)).toBe(320);
    await page.goto(server.site);
    await textbox(page, 'Your name').fill('Bob');
    expect(await width(page)).toBe(320);
    await textbox(page, 'Your name').press('Enter');
    await sees(page, 'Start round');
    // The widest code there can be, so that the result does not depend on the draw.
    await page.locator('.header .code').evaluate((code) => (code.lastChild.data = 'WMWMW'));
    expect(await width(page)).toBe(320);
    await page.setViewportSize(PHONE);
    expect(await width(page)).toBe(PHONE.width);
  });

  it('shows any name and question as text, and never scrolls sideways', async () => {
    const { server, ada, code, link } = await aRoom({ max: 1_000_000, tries: 30, rounds: 1 });
    const names = ['<b>x</b>', '__proto__', 'محمد', '李', '🦊', 'W'.repeat(20), '﷽'.repeat(20)];
    for (const name of names) await joinRoom(server.url, code, name);
    const bob = await enterRoom(link, 'M'.repeat(20), { viewport: { width: 320, height: 560 } });
    for (const name of names) await sees(bob, name);
    const question = `<img src=x>${'W'.repeat(49)}`;
    await ask(bob, question);
    await sees(bob, question);
    expect(await width(bob)).toBe(320);

    const { secret, miss } = await scout(ada);
    await guess(bob, miss);
    await sees(bob, '29 tries left');
    expect(await width(bob)).toBe(320);
    await guess(bob, secret);
    await sees(bob, 'You have got it');
    await ada.must('endRound', { round: 1 });
    await sees(bob, 'Final standings');
    expect(await width(bob)).toBe(320);
  });
});
