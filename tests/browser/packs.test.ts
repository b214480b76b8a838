import { AxeBuilder } from '@axe-core/playwright';
import { checkDraft, readPackFile } from '@hunch/packs/own';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { aRoom, button, pageOf, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, LAPTOP, PHONE } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

async function atOwnPacks() {
  const { server, ada } = await aRoom({ kind: 'ballpark', source: 'pack' });
  const page = await pageOf(ada, server.site);
  await button(page, 'Your own…').click();
  return { server, ada, page };
}

const bring = (page, name, contents) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await download.path());
}

const questionsIn = async (bytes) => checkDraft((await readPackFile(new Blob([bytes]))).rows).questions;
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute('aria-label'));

async function expectAccessible(page) {
  for (const [colorScheme, viewport] of Object.entries({ light: LAPTOP, dark: PHONE })) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).include('dialog').setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.getByRole('dialog').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
}

describeInBrowser('packs', () => {
  it('offers the built-in ones only where a round has a question', async () => {
    const { server, ada } = await aRoom();
    const page = await pageOf(ada, server.site);
    expect(await button(page, 'History').count()).toBe(0);
    await ada.must('configure', { settings: { source: 'pack' } });
    await button(page, 'History').click();
    await expect.poll(() => ada.view.settings.pack).toBe('history');
    await page.getByRole('button', { name: 'History', pressed: true }).waitFor();
  });

  it("names a file's bad rows, has them mended in place, and plays the pack as text", async () => {
    const { ada, page } = await atOwnPacks();
    await bring(page, 'photo.png', '\x89PNG\r\n\x1a\n\0\0\0\0');
    await sees(page.getByRole('dialog').getByRole('alert'), 'This is a picture');
    await expectAccessible(page);

    await bring(
      page,
      'Week 3.csv',
      'topic,question,answer,max\nx,<b>Legs</b>?,eight,20\nx,Half?,3.5.0\nx,Days?,7,,9\n',
    );
    await sees(
      page,
      /passed over it: topic.*“eight” is not a number.*“3\.5\.0” is not a number.*3 rows need mending/,
    );
    await expectAccessible(page);
    await button(page, 'Use this pack').click();
    await expect.poll(() => focused(page)).toBe('Answer, row 2');
    await textbox(page, 'Answer, row 2').fill('8');
    await button(page, 'Remove row 3').click();
    await button(page, 'Leave it out').click();
    await sees(page, '2 questions are ready.');
    expect(ada.view.ownPack).toBeUndefined();

    await button(page, 'Use this pack').dblclick();
    await sees(page, 'The room plays your 2 questions');
    await ada.must('start');
    await expect.poll(() => ada.view.round?.prompt).toEqual({ text: '<b>Legs</b>?' });
  });

  it('keeps a typed pack over a reload, saves it, and can undo deleting it', async () => {
    const { page } = await atOwnPacks();
    await button(page, 'Type them in').click();
    await page.keyboard.type('=1+1\n2\nHow old is Mia?\n34');
    await textbox(page, 'Name of the pack').fill('Mia');
    await page.reload();
    await button(page, 'Your own…').click();
    await button(page, 'Delete Mia').click();
    await button(page, 'Undo deleting Mia').click();
    await button(page, 'Mia 2 questions').click();
    expect(await questionsIn(await downloaded(page, 'Save as a file'))).toEqual([
      { question: '=1+1', answer: 2 },
      { question: 'How old is Mia?', answer: 34 },
    ]);
  });

  it('takes pasted lines, and its own template', async () => {
    const { page } = await atOwnPacks();
    await textbox(page, 'Or paste cells or lines').fill('Out of 100, how tidy?\nHow brave?');
    await button(page, 'Preview').click();
    await sees(page, '2 prompts for Know me');
    await button(page, 'All packs').click();
    await bring(page, 'template.xlsx', await downloaded(page, 'Download a template'));
    await sees(page, '2 questions are ready.');
  });

  it('asks which column is which, and says what a race cannot use', async () => {
    const { ada, page } = await atOwnPacks();
    await bring(page, 'peaks.csv', 'peak,survey A,survey B\nSnowdon,1085,1085.5\nDead Sea,-430,-430.5\n');
    await sees(page.getByRole('region', { name: 'first rows' }), 'Dead Sea -430 -430.5');
    await expectAccessible(page);
    await page.getByRole('combobox', { name: 'Question column' }).selectOption('A');
    await page.getByRole('combobox', { name: 'Answer column' }).selectOption('C');
    await button(page, 'Use these columns').click();
    await sees(page, /Quiz race leaves out 2 questions.*2 questions are ready/);
    await button(page, 'Use this pack').click();
    await expect.poll(() => ada.view.ownPack?.count).toBe(2);
  });

  it('finds a mistake on a late page of a long pack, which it plays shuffled', async () => {
    const { ada, page } = await atOwnPacks();
    const lines = Array.from({ length: 210 }, (_, index) => `Sum ${index}?,${index === 170 ? 'x' : index}`);
    await bring(page, 'bank.csv', ['question,answer', ...lines].join('\n'));
    await page.getByRole('checkbox', { name: 'Shuffle' }).check();
    await button(page, 'Use this pack').click();
    await expect.poll(() => focused(page)).toBe('Answer, row 172');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('2k');
    await button(page, 'Use this pack').click();
    await expect
      .poll(() => ada.view.ownPack)
      .toMatchObject({ count: 210, shuffled: true, part: { left: 200 } });
  });

  it('sends a room the next part of a long pack, also after a reload', async () => {
    const { server, ada, page } = await atOwnPacks();
    const sums = Array.from({ length: 210 }, (_, index) => `Sum ${index}?`);
    await bring(page, 'bank.csv', ['question,answer', ...sums.map((sum) => `${sum},7`)].join('\n'));
    await button(page, 'Use this pack').click();
    await expect.poll(() => ada.view.ownPack?.count).toBe(210);
    const lobby = page.url();
    await page.goto('about:blank');

    const asked = [];
    const play = async (rounds) => {
      for (let played = 0; played < rounds; played += 1) {
        // One socket would run into its limit of requests.
        const host = await joinRoom(server.url, ada.view.code, 'Ada', ada.token);
        const { round } = await host.must('start');
        await host.must('endRound', { round });
        asked.push((await host.must('record', { round })).record.prompt.text);
        host.socket.disconnect();
      }
    };
    await play(183);
    await page.goto(lobby);
    await expect.poll(() => ada.view.ownPack.part).toEqual({ left: 200, next: 183 });
    await play(28);
    expect(asked).toEqual([...sums, sums[0]]);
  });

  it('reads, saves and sends the largest pack', async () => {
    const { ada, page } = await atOwnPacks();
    const text = (length, number) => `${number}`.padEnd(length, '李');
    const questions = Array.from({ length: 200 }, (_, answer) => ({
      question: text(140, answer),
      answer,
      fact: text(200, answer),
    }));
    await bring(
      page,
      'all.tsv',
      ['question\tanswer\tfact', ...questions.map((it) => Object.values(it).join('\t'))].join('\n'),
    );
    expect(await questionsIn(await downloaded(page, 'Save as a file'))).toEqual(questions);
    await button(page, 'Use this pack').click();
    await expect.poll(() => ada.view.ownPack?.count).toBe(200);
  });
});
