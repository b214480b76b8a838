import { expect, it } from 'vitest';
import {
  aRoom,
  ask,
  button,
  partyButton,
  enterRoom,
  pageOf,
  scout,
  sees,
  textbox,
} from '../support/browser-play.ts';
import { describeInBrowser, openPage, servePage } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

async function toolsOf(host, site, tab) {
  const page = await pageOf(host, site);
  await button(page, 'Host tools').click();
  if (tab) await page.getByRole('button', { name: tab, exact: true }).click();
  return page;
}

async function classWithQuestions(count) {
  const room = await aRoom({ shakeSeconds: 15 });
  await room.ada.must('moderate', { controls: { approval: true } });
  for (let pupil = 1; pupil <= count; pupil += 1)
    await (
      await joinRoom(room.server.url, room.code, `Pupil ${pupil}`)
    ).must('ask', { question: `Question ${pupil}?` });
  return room;
}

/** Taps a button, and the same spot again in the very moment when the page's text comes to match `answer`. */
async function doubleTap(target, answer) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };
  const page = target.page();
  await page.evaluate(
    ([{ x, y }, pattern]) => {
      window.secondTap = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!pattern.test(document.body.textContent)) return;
          observer.disconnect();
          resolve(document.elementFromPoint(x, y).closest('button')?.click());
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    },
    [spot, answer],
  );
  await page.mouse.click(spot.x, spot.y);
  await page.evaluate(() => window.secondTap);
}

const approveButtons = (page) => page.getByRole('button', { name: 'Approve', exact: true });
const published = ({ view }) => Object.values(view.questions).map(({ question }) => question);

describeInBrowser('a host’s stray tap', () => {
  it('on Create a room does not reach the lobby', async () => {
    const page = await openPage((await servePage()).site);
    await textbox(page, 'Your name').fill('Ada');
    const afterTap = await button(page, 'Create a room').evaluate((create: HTMLElement) => {
      create.click();
      return getComputedStyle(document.body).pointerEvents;
    });
    expect(afterTap).toBe('none');
    await button(page, 'Start round').click({ trial: true });
  });

  it('approves one question and not the next, whose row stays put until the pointer leaves', async () => {
    const { server, ada } = await classWithQuestions(3);
    const page = await toolsOf(ada, server.site);
    await approveButtons(page).last().click({ trial: true });
    const before = await approveButtons(page).last().boundingBox();
    await doubleTap(approveButtons(page).first(), /Seen by the room/);
    await page.waitForFunction(() => !document.querySelector('.tap-guard'));
    expect(await approveButtons(page).last().boundingBox()).toEqual(before);
    expect(published(ada)).toEqual(['Question 1?']);

    await page.mouse.move(0, 0);
    await expect.poll(async () => (await approveButtons(page).last().boundingBox()).y).toBeLessThan(before.y);
  });

  it('removes a pupil without restoring them, and no arrival moves the row', async () => {
    const { server, ada, code } = await aRoom();
    await joinRoom(server.url, code, 'Bob');
    await joinRoom(server.url, code, 'Cleo');
    const page = await toolsOf(ada, server.site, 'People');
    await button(page, 'Remove Bob').hover();
    const below = page.getByRole('listitem').filter({ hasText: /Ada\s+0 points/ });
    const { y } = await below.boundingBox();
    await joinRoom(server.url, code, 'Dee');
    await sees(page.getByRole('dialog'), 'Dee');
    await doubleTap(button(page, 'Remove Bob'), /Restore/);
    await button(page, 'Restore Bob').click({ trial: true });
    expect((await below.boundingBox()).y).toBeCloseTo(y, 0);
    expect(ada.view.counts.players).toBe(3);
  });

  it('on Party asks what becomes of held questions', async () => {
    const { server, ada } = await classWithQuestions(12);
    const page = await toolsOf(ada, server.site, 'Room');
    await partyButton(page).click();
    const question = page.getByRole('dialog', { name: '12 questions are still waiting for you' });
    await sees(question, 'room for 10. If you show them, the newest 2 are deleted');
    await button(page, 'Cancel').click();
    await page.getByRole('checkbox', { name: 'Approve questions', checked: true }).click();
    expect(ada.me.held).toHaveLength(12);
    await button(page, 'Delete all 12').click();
    await expect.poll(() => [ada.view.controls.approval, ada.me.held]).toEqual([false, undefined]);
    expect(published(ada)).toEqual([]);
  });

  it('on Party shows held questions to the room only if the host says so', async () => {
    const { server, ada } = await classWithQuestions(2);
    const page = await toolsOf(ada, server.site, 'Room');
    await partyButton(page).click();
    await button(page, 'Show 2 to the room').click();
    await expect.poll(() => published(ada)).toEqual(['Question 1?', 'Question 2?']);
  });

  it('on End this round only asks, and one on the answer closes the tools and starts no other round', async () => {
    const { server, ada } = await aRoom();
    await ada.must('start');
    const page = await toolsOf(ada, server.site);
    await button(page, 'End this round').dblclick({ delay: 30 });
    await button(page, 'End it now').click({ trial: true });
    expect(ada.view.phase).toBe('racing');
    await doubleTap(button(page, 'End it now'), /^(?!.*Who may ask)/s);
    await button(page, 'Start round').click({ trial: true });
    expect(ada.view).toMatchObject({ phase: 'reveal', round: { number: 1 } });
  });
});

describeInBrowser('a player’s stray tap', () => {
  it('does not give up their seat in mid-round unasked', async () => {
    const { ada, link } = await aRoom();
    const bob = await enterRoom(link, 'Bob');
    await ada.must('start');
    await sees(bob, '10 tries left');
    await button(bob, 'Give up my seat').click();
    await button(bob, 'Watch anyway').click({ trial: true });
    expect(ada.view.counts.players).toBe(2);
    await button(bob, 'Watch anyway').click();
    await expect.poll(() => ada.view.counts.players).toBe(1);
  });
});

describeInBrowser('what a host does to someone', () => {
  it('is told to an asker whose question is deleted', async () => {
    const { ada, link } = await classWithQuestions(0);
    const bob = await enterRoom(link, 'Bob');
    await ask(bob, 'Is it lunch yet?');
    await expect.poll(() => ada.me.held).toHaveLength(1);
    await ada.must('deleteQuestion', { number: ada.me.held[0].number });
    await sees(bob, 'The host has deleted your question.');
    await ask(bob, 'Is it break yet?');
    await sees(bob, 'Your question waits for the host.');
  });

  it('can be undone: a restored pupil is offered the way back, and the export tells of a removed one', async () => {
    const { server, ada, link } = await aRoom();
    const bob = await enterRoom(link, 'Bob');
    await scout(ada);
    await ada.must('endRound', { round: 1 });
    const playerId = Object.keys(ada.view.players).find((id) => id !== ada.id);
    await ada.must('remove', { playerId });
    await sees(bob, 'You are out of this room');
    const page = await toolsOf(ada, server.site);
    await button(page, 'This match').click();
    await sees(page, 'The file leaves out the rows of 1 removed player.');
    await ada.must('lock', { locked: true });
    expect(await button(bob, 'Go back in').count()).toBe(0);

    await ada.must('restore', { playerId });
    await button(bob, 'Go back in').click();
    await expect.poll(() => ada.view.players[playerId]?.present).toBe(true);
  });

  it('can be undone: the room goes back to a host without a seat', async () => {
    const { server, ada, code } = await aRoom();
    const bob = await joinRoom(server.url, code, 'Bob');
    await ada.must('standUp');
    await ada.must('handOver', { playerId: bob.id });
    const page = await toolsOf(bob, server.site, 'People');
    await sees(page, 'Ada former host, watching');
    await button(page, 'Hand over to Ada').click();
    await button(page, 'Make host').click();
    await expect.poll(() => bob.view.hostId).toBe(ada.id);
  });
});
