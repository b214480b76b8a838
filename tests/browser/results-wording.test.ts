import { expect, it } from 'vitest';
import { aRoomFor, guessIn, startRound } from '../support/browser-landing.ts';
import { button, pageOf, sees } from '../support/browser-play.ts';
import { describeInBrowser, openPage, PROJECTOR } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

async function openScreen(link) {
  const screen = await openPage(`${link}/screen`, { viewport: PROJECTOR });
  await screen.getByRole('img', { name: 'QR code' }).waitFor();
  return screen;
}

describeInBrowser('what a round says of itself', () => {
  it('counts the players and the winners who do not fit on the podium', async () => {
    const { server, ada, code, link } = await aRoomFor('turns', { source: 'pack', rounds: 1 });
    const guests = [ada];
    while (guests.length < 45) guests.push(await joinRoom(server.url, code, `Guest ${guests.length}`));
    await startRound(ada);
    await guessIn(1, ...guests.map((guest) => [guest, 1989]));
    await sees(await pageOf(ada, server.site), /Guest 39 and 5 more 1st/);
    const screen = await openPage(`${link}/screen`, { viewport: PROJECTOR });
    await sees(screen, /Guest 38 and 6 more 1st/);
  });

  it('labels the hit on the big screen, and not the near miss beside it', async () => {
    const { ada, link } = await aRoomFor('classic', { source: 'pack' });
    const screen = await openScreen(link);
    await startRound(ada);
    for (const value of [1900, 2020, 1988, 1989]) await ada.guess(value);
    await screen.locator('.secret-flag').waitFor();
    expect(await screen.locator('.hunt-chart text').allTextContents()).toEqual(['1900', '2020']);
    await sees(screen.locator('.secret-flag'), '1989');
  });

  it('keeps a place from the phone while the big screen builds up to an estimate’s answer', async () => {
    const { server, ada, link } = await aRoomFor('eyeball', { quick: true });
    const page = await pageOf(ada, server.site);
    await openScreen(link);
    await expect.poll(() => ada.view.counts.screens).toBe(1);
    await startRound(ada);
    // A page that missed the round shows its result at once.
    await page.getByRole('textbox', { name: 'Your guess' }).waitFor();
    await guessIn(1, [ada, 50]);
    await sees(page, 'Eyes on the big screen');
    expect(await page.locator('.match-look-up').innerText()).not.toContain('Found it');
  });

  it('offers the ball no impossible hint, and keeps the marker of someone who stands up', async () => {
    const { server, ada, code } = await aRoomFor('beTheBall');
    const [bob, cy] = [await joinRoom(server.url, code, 'Bob'), await joinRoom(server.url, code, 'Cy')];
    const ball = await pageOf(ada, server.site);
    await startRound(ada);
    const [end, impossible] = ada.me.secret === 0 ? [100, 'Higher'] : [0, 'Lower'];
    await guessIn(1, [bob, end], [cy, end]);
    await cy.must('standUp');
    await sees(ball, 'there is only one way to go');
    expect(await button(ball, impossible).isDisabled()).toBe(true);
    await expect.poll(() => ada.view.departed).toHaveProperty(cy.id);
    await sees(ball.locator('hunch-landing-line'), 'Cy');
    for (let turn = 1; turn <= 5; turn += 1) {
      if (turn > 1) await guessIn(turn, [bob, end]);
      await ada.must('tell', { round: 1, turn, lie: false });
    }
    await sees(ball, 'That was your last hint');
  });
});
