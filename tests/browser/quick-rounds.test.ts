import { expect, it } from 'vitest';
import { aRoomFor, guessIn, startRound } from '../support/browser-landing.ts';
import { button, enterRoom, guess, pageOf, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

/** Ada hosts a quick round. Bob has the page, and there is no big screen. */
async function threeIn(preset) {
  const room = await aRoomFor(preset, { quick: true });
  const [bob, cleo] = [
    await joinRoom(room.server.url, room.code, 'Bob'),
    await joinRoom(room.server.url, room.code, 'Cleo'),
  ];
  return { ...room, bob, cleo, page: await pageOf(bob, room.server.site) };
}

describeInBrowser('a quick round', () => {
  it('takes any guess at an open question and a backing, and unfolds on a phone by itself', async () => {
    const { ada, cleo, page, link } = await threeIn('ballpark');
    await ada.must('setPack', { questions: [{ question: 'How many bees?', answer: 3_000_000 }] });
    await startRound(ada);
    await sees(page, /How many bees\?.+No range/);
    expect(await page.getByRole('slider').count()).toBe(0);
    const fan = await enterRoom(link);
    await guess(fan, '6 million');
    await sees(fan, 'joins the audience’s guess');
    await guess(page, '1.5 million');
    await guessIn(1, [ada, 300], [cleo, 4_000_000]);
    expect(await button(page, '1,500,000 Your guess').isDisabled()).toBe(true);
    await button(page, '4,000,000 Cleo').click();
    await sees(fan, 'The guessers are backing a friend');
    await sees(page, 'You backed 4,000,000 Waiting for Ada, Cleo.');
    for (const guest of [ada, cleo]) await guest.must('back', { round: 1, value: 1_500_000 });

    const backers = await page.waitForFunction(
      () => document.querySelector('.backers') && document.body.innerText,
    );
    expect(await backers.jsonValue()).not.toMatch(/3,000,000|Standings/);
    await sees(page, /The answer is 3,000,000.+2× too low 🎯 Near the answer 50 🤝 Backed the best 60 \+110/);
    await sees(fan, 'Audience 6,000,000 2× too high 🎯 Near the answer 50 +50');
  });

  it('of thirty still names the nearest guess and the two ends on the big screen', async () => {
    const { server, ada, code, link } = await aRoomFor('ballpark', { quick: true });
    await ada.must('setPack', { questions: [{ question: 'How many bees?', answer: 4015 }] });
    const guests = [];
    for (let n = 1; n < 30; n += 1) guests.push(await joinRoom(server.url, code, `Guest ${n}`));
    const screen = await openPage(`${link}/screen`, { viewport: { width: 1280, height: 720 } });
    await startRound(ada);
    await sees(screen, 'Waiting for');
    await guessIn(1, [ada, 12], ...guests.map((guest, index) => [guest, 4001 + index]));
    await ada.must('endRound', { round: 1 });
    for (const pin of ['Ada 12', 'Guest 15 4015', 'Guest 29 4029'])
      await sees(screen.locator('.landing-outcome .pins'), pin);
  });

  it('of Know me takes a guess that was set while the setter chose, through a reload', async () => {
    const { ada, bob, page } = await threeIn('knowMe');
    await ada.must('setPack', { questions: [{ question: 'How many naps?', min: 0, max: 10 }] });
    await startRound(ada);
    await sees(page, /Ada is answering in secret.+Back the best guess for more points/);
    await guess(page, 2.5);
    await sees(page, 'Your guess is set.');
    await page.reload();
    await sees(page, 'Your guess is set.');
    await ada.must('choose', { round: 1, text: '3' });
    await expect.poll(() => bob.me.guesses).toEqual([{ value: 2.5, verdict: 'pending' }]);
  });

  it('gives no place for a guess that scored nothing', async () => {
    const { ada, page } = await threeIn('ballpark');
    await ada.must('setPack', { questions: [{ question: 'How many bees?', answer: 3_000_000 }] });
    await startRound(ada);
    await guess(page, 1);
    await sees(page, '1 is in.');
    await ada.must('endRound', { round: 1 });
    await sees(page, 'The answer is 3,000,000');
    expect(await page.locator('.outcome-points').count()).toBe(0);
  });

  it('of On a scale takes a clue, and a dial that is dragged or turned by keyboard', async () => {
    const { server, ada, bob, cleo, page } = await threeIn('onAScale');
    const setter = await pageOf(ada, server.site);
    await startRound(ada);
    await button(setter, 'Give me another scale').click();
    await expect.poll(() => ada.me.maySwap).toBeUndefined();
    await sees(setter, `${ada.me.secret} ${ada.view.round.ends.join(' ')}`);
    await sees(page, /Ada is writing a clue \d+ \? /);
    await textbox(setter, 'Your clue').fill('Route 66');
    await setter.keyboard.press('Enter');
    await setter.locator('[aria-invalid=true]').waitFor();
    await textbox(setter, 'Your clue').fill('Cold soup');
    await setter.keyboard.press('Enter');

    await sees(page, 'Ada: “Cold soup”');
    await sees(setter, 'Tap to peek at the spot.');
    const { x, y, width, height } = await page.locator('.dial-face').boundingBox();
    await page.mouse.move(x + width / 2, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 60, y + height - 60);
    await page.mouse.up();
    await page.getByRole('slider').press('ArrowRight');
    await button(page, 'Guess').click();
    await expect.poll(() => bob.me.guesses).toEqual([{ value: 76, verdict: 'pending' }]);
    const { secret } = ada.me;
    await guessIn(1, [cleo, 10]);
    await sees(page, `The spot was ${secret}`);
  });
});
