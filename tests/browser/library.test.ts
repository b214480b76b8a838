import { AxeBuilder } from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import readWorkbook from 'read-excel-file/node';
import { expect, it, onTestFinished, vi } from 'vitest';
import { button, guess, scan, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, LAPTOP, openPage, PHONE, servePage } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';
import { aLesson, ANSWERS, aPicture, attempt, guessEach, Host, playRound } from '../support/library.ts';

const TERM_MS = 100 * 24 * 60 * 60_000;
const REFUSED = /status of 4\d\d/;

/** As the page of release ac30a30 left it, after two lessons were made and a CSV file was brought in. */
const EARLIER = JSON.parse(
  readFileSync(new URL('../fixtures/browser-storage/packs-and-lessons.json', import.meta.url), 'utf8'),
);

const link = (page, name) => page.getByRole('link', { name });
const item = (page, name) => page.getByRole('listitem', { name });
const dialog = (page) => page.getByRole('dialog').last();
const linkShown = (page) => dialog(page).locator('.shared-url').innerText();
const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
const keysOfDocuments = async (page) => Object.keys(await stored(page)).filter((key) => /:.+:/.test(key));
const hostAt = async (server, page) => new Host(server.url, (await stored(page))['hunch:host-key']);
const lessonNames = async (host) => (await host.get('/lessons')).lessons.map(({ name }) => name).sort();

function holding(server, items) {
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  return { storageState: { cookies: [], origins: [{ origin: new URL(server.site).origin, localStorage }] } };
}

async function expectAccessible(page) {
  for (const [colorScheme, viewport] of Object.entries({ dark: PHONE, light: LAPTOP })) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThan(1);
  }
}

describeInBrowser('the library', () => {
  it('has a lesson prepared at home, taught at school and sent to an absent pupil, and the marks a term later', async () => {
    const server = await servePage();
    const home = await openPage(server.site, { viewport: LAPTOP });
    await link(home, 'Library').click();
    await link(home, 'Classes').click();
    await button(home, 'New class').click();
    await textbox(home, 'Name').fill('7B');
    await button(home, 'Save').click();
    await button(home, 'Add pupils').click();
    await textbox(home, 'Their names').fill('Amelia Khan\nBo Li\nCy Diaz');
    await home.keyboard.press('Escape');
    await button(home, 'Add pupils').click();
    await button(home, 'Save').click();
    await button(home, 'Cy Diaz').waitFor();
    await link(home, 'Lessons').click();
    await button(home, 'New lesson').click();
    await textbox(home, 'Name of the lesson').fill('Week 3');
    await textbox(home, 'A fixed secret').fill('75');
    await button(home, 'Done').click();
    await sees(item(home, 'Week 3'), 'saved');
    await button(home, 'Show the link').click();
    const keyLink = await linkShown(home);
    expect(await scan(dialog(home))).toBe(keyLink);

    const school = await openPage(keyLink, { viewport: LAPTOP });
    await button(item(school, 'Week 3'), 'Open a room').click();
    expect(school.url()).not.toContain('key=');
    await button(school, '7B').click();
    await school.waitForURL(/\/r\//);
    const present = [];
    for (const name of ['Amelia K', 'bo li'])
      present.push(await joinRoom(server.url, school.url().slice(-5), name));
    await button(school, 'Start round').click();
    await expect.poll(() => present[0].view.round?.startsAt < Date.now()).toBe(true);
    await present[1].guess(1, { round: 1 });
    for (const pupil of present) await pupil.guess(75, { round: 1 });
    await button(school, 'Challenge a friend').waitFor();
    const report = await link(school, 'Open in the library').getAttribute('href');

    await school.goto(`${server.site}library/results`);
    await link(school, /Week 3 7B/).click();
    expect(school.url()).toBe(server.site + report);
    await button(school, 'Print').click();
    await button(school.getByRole('dialog', { name: 'Week 3 · 7B' }), 'Close').click();
    await sees(school, /2 of 3 Missing: Amelia Khan, Cy Diaz Names not on the list: 1/);
    await button(school, 'Set as homework').click();
    await dialog(school).getByRole('option', { name: '7B', selected: true }).waitFor({ state: 'attached' });
    await button(school, 'Make the link').click();
    await sees(dialog(school), 'only on this Wi-Fi');
    const absent = await openPage(await linkShown(school));
    await textbox(absent, 'Your name').fill('Cy Diaz');
    await button(absent, 'Join').click();
    await button(absent, 'Start round').click();
    await guess(absent, 75);
    await sees(absent, 'All done, and handed in');

    await Promise.all([school.close(), absent.close()]);
    await home.goto('about:blank');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + TERM_MS, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await server.restart();
    await home.goto(`${server.site}library/classes`);
    await link(home, '7B').click();
    await button(home, 'Match the names').click();
    await button(home, 'Join them').click();
    await home.locator('h2:focus').waitFor();
    await button(home, 'Amelia Khan').click();
    await button(home, 'Separate Amelia K again').click();
    await button(home, 'Amelia K not on the list').click();
    await home.getByRole('combobox', { name: 'same pupil as' }).selectOption('Amelia Khan');
    await button(home, 'Join them').click();
    await button(home, 'not on the list').waitFor({ state: 'detached' });
    await expectAccessible(home);
    const [download] = await Promise.all([home.waitForEvent('download'), button(home, 'Workbook').click()]);
    const [{ data }] = await readWorkbook(readFileSync(await download.path()));
    const mark = expect.toSatisfy((points) => points > 0);
    expect(download.suggestedFilename()).toMatch(/^Markbook 7B \d{4}-\d\d-\d\d\.xlsx$/);
    expect(data).toEqual([
      [
        'Name',
        expect.stringMatching(/^Week 3 [\d-]+$/),
        expect.stringMatching(/^Week 3 .+homework/),
        'Notes',
      ],
      ['Amelia Khan', mark, null, null],
      ['Bo Li', mark, null, null],
      ['Cy Diaz', null, mark, null],
    ]);
  }, 180_000);

  it('makes a lesson of a pack, and of nothing else', async () => {
    const server = await servePage();
    const page = await openPage(`${server.site}library/packs`, { viewport: LAPTOP });
    await button(page, 'Type them in').click();
    await page.keyboard.type('Half of 5?\n2.5');
    await textbox(page, 'Name of the pack').fill('Halves');
    await button(page, 'Make a lesson of it').dblclick();
    await sees(item(page, 'Halves'), /1 round · saved/);
    await button(page, 'New lesson').click();
    await button(page, 'from Halves').click();
    await button(page, 'Done').press('Enter');
    await button(page, 'New lesson').and(page.locator(':focus')).waitFor();
    await sees(item(page, 'My lesson'), /1 round · saved/);
  });

  it('reports who has done a challenge and who is struggling, flags a double, and deletes marks', async () => {
    const server = await servePage();
    const host = new Host(server.url);
    await host.must('PUT', '/classes/c', {
      name: '7B',
      pupils: ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ name })),
    });
    const { code } = await host.must('POST', '/challenges', { lesson: aLesson(), classId: 'c' });
    const attempts = [
      ['Ada', ...ANSWERS],
      ['Bo', ANSWERS[0], 1],
      ['bo', ...ANSWERS],
      ['Cy', 1],
    ];
    for (const [name, ...guesses] of attempts)
      await guessEach(await attempt(server.url, code, name), ...guesses);

    const page = await openPage(`${server.site}library/challenges/${code}#key=${host.key}`);
    const finding = (name) => page.getByRole('region', { name });
    await sees(finding('Done it'), '3 of 5 Not finished: Cy Missing: Di');
    await sees(finding('Struggling'), '1 Cy');
    await sees(finding('Hardest'), /How many in jar/);
    await expectAccessible(page);
    await button(page, 'Correct the name Cy').click();
    await textbox(page, 'Name').fill('Abe');
    await button(dialog(page), 'Save').click();
    await sees(finding('Done it'), 'Not finished: Abe');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Workbook').click()]);
    const [{ data }] = await readWorkbook(readFileSync(await download.path()));
    expect(data.map((row) => row.at(-1))).toEqual(['Round 2', null, 100, 100, 0]);
    await button(page, 'Close it now').click();
    await button(dialog(page), 'Close it now').click();
    await sees(page, '· Closed');

    const german = await openPage(`${page.url()}?lang=de#key=${host.key}`);
    await sees(german, 'Ada Glücklicher Fuchs');

    await link(page, 'Markbook').click();
    await sees(page.getByRole('row', { name: /^Bo/ }), /\d+ \d+ Same name twice/);
    await button(page, /^Bo/).click();
    await button(page, 'Delete this pupil’s marks').click();
    await button(dialog(page), 'Delete').click();
    await page.getByRole('row', { name: /^Bo/ }).waitFor({ state: 'detached' });
    expect((await host.get(`/challenges/${code}`)).attempts.map(({ typedName }) => typedName)).toEqual([
      'Ada',
      'Abe',
    ]);
  }, 120_000);

  it('takes in what the last release kept in the browser, which keeps it until then', async () => {
    const server = await servePage();
    const unreadable = { 'hunch:pack:later': '{"version":2}' };
    const page = await openPage(server.site, {
      ...holding(server, { ...EARLIER, ...unreadable }),
      outages: true,
      prepare: (blank) => blank.route('**/api/**', (route) => route.abort()),
    });
    await button(page, 'Lessons').click();
    await sees(page, /Not saved to your library yet.+Week 3/);
    expect(await stored(page)).toMatchObject(EARLIER);

    await page.unrouteAll();
    await page.reload();
    await expect.poll(() => keysOfDocuments(page)).toEqual(Object.keys(unreadable));
    const host = await hostAt(server, page);
    for (const [key, text] of Object.entries(EARLIER)) {
      const [, kind, id] = key.split(':');
      expect(await host.get(`/${kind}s/${id}`)).toEqual(JSON.parse(text));
    }
    await page.goto(`${server.site}library/packs`);
    await button(page, /^Café quiz/).click();
    await sees(page, /1 row/);
  });

  it("keeps an edit through a lost reply and a reload, and beside another device's", async () => {
    const server = await servePage();
    const host = new Host(server.url);
    await host.must('PUT', '/lessons/a', aLesson());
    const device = { outages: true, expectedErrors: REFUSED };
    const page = await openPage(`${server.site}library#key=${host.key}`, device);
    await button(item(page, 'Estimates'), 'Edit').click();
    await page.route(
      '**/lessons/a',
      async (route) => {
        await host.must('PUT', '/lessons/a', route.request().postData());
        await route.abort();
      },
      { times: 1 },
    );
    await textbox(page, 'Name of the lesson').fill('Jars');
    await sees(page, 'Not saved to your library yet');
    await textbox(page, 'Name of the lesson').fill('Jars of beans');
    await page.reload();
    await sees(item(page, 'Jars of beans'), 'saved');
    expect(await lessonNames(host)).toEqual(['Jars of beans']);

    await button(item(page, 'Jars of beans'), 'Edit').click();
    await textbox(page, 'Name of the lesson').waitFor();
    await host.must('PUT', '/lessons/a', { ...aLesson(), name: 'Theirs' });
    await textbox(page, 'Name of the lesson').fill('Mine');
    await sees(page, 'also changed in another tab or on another device');
    await textbox(page, 'Name of the lesson').fill('Mine, again');
    await expect.poll(() => lessonNames(host)).toEqual(['Mine, again', 'Theirs']);
  });

  it('asks for the host password, and before a link replaces its key, and loses neither library', async () => {
    const server = await servePage({ hostPassword: 'sésame ouvre' });
    const other = new Host(server.url);
    await other.send('PUT', '/lessons/a', aLesson(), {
      'Hunch-Password': encodeURIComponent('sésame ouvre'),
    });
    const page = await openPage(`${server.site}library`, { expectedErrors: REFUSED });
    await button(page, 'New lesson').click();
    await page.getByLabel('Host password').fill('sésame ouvre');
    await button(page, 'Continue').click();
    await button(page, 'Done').click();
    await sees(item(page, 'My lesson'), 'saved');

    await page.goto(`${server.site}library#key=${other.key}`);
    await button(page, 'Switch library').click();
    await item(page, 'Estimates').waitFor();
    const elsewhere = await openPage(`${server.site}library#key=${other.key}`, { expectedErrors: REFUSED });
    await item(elsewhere, 'Estimates').waitFor();
    await link(page, 'Key').click();
    await sees(page, 'two years');
    await button(page, 'Replace key').click();
    await button(dialog(page), 'Replace key').click();
    const [, key] = (await linkShown(page)).split('#key=');
    await link(elsewhere, 'Packs').click();
    await sees(elsewhere, 'This library has a new key');
    await elsewhere.goto(`${server.site}library#key=${key}`);
    await item(elsewhere, 'Estimates').waitFor();
    expect((await other.send('GET', '')).status).toBe(401);
    expect(await lessonNames(new Host(server.url, key))).toEqual(['Estimates']);

    await button(page, 'Close').click();
    await Promise.all([page.waitForEvent('load'), button(page, 'Switch library').click()]);
    await link(page, 'Lessons').click();
    await item(page, 'My lesson').waitFor();
  });

  it('deletes the photos that nothing uses, and then itself', async () => {
    const server = await servePage();
    const host = new Host(server.url);
    const { id } = await host.must('POST', '/pictures', aPicture(100));
    await host.must('POST', '/pictures', aPicture(200));
    await host.must('PUT', '/packs/a', { name: 'Jars', questions: [{ question: 'How many?', picture: id }] });
    const page = await openPage(`${server.site}library/key#key=${host.key}`);
    await button(page, 'Delete unused photos').click();
    await button(dialog(page), 'Delete').click();
    await page.getByText('Photos deleted: 1').waitFor();
    expect((await host.get('/pictures')).pictures).toMatchObject([{ id }]);

    await button(page, 'Delete the library').click();
    await Promise.all([page.waitForEvent('load'), button(dialog(page), 'Delete').click()]);
    expect((await host.get()).exists).toBe(false);
  });

  it('gives a room back, files its match under a class, and makes a challenge of it', async () => {
    const server = await servePage();
    const host = new Host(server.url);
    const { teacher, pupils, code } = await host.teach(['Ada']);
    await playRound(teacher, pupils);
    const page = await openPage(`${server.site}library/key#key=${host.key}`);
    await button(page, 'Get a room back').click();
    await dialog(page).getByRole('textbox').fill(code.toLowerCase());
    await button(page, 'Continue').click();
    await button(page, 'Challenge a friend').click();
    expect(await linkShown(page)).toBe(`${server.site}c/${(await host.get()).challenges[0].code}`);
    await button(page, 'Close').click();

    await button(page, 'Host tools').click();
    await button(page, 'New class').click();
    await textbox(dialog(page), 'Name').fill('7B');
    await button(dialog(page), 'Save').click();
    await expect.poll(async () => (await host.get()).results[0].classId).toBeDefined();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Workbook').click()]);
    expect(download.suggestedFilename()).toMatch(/^Halving 7B [\d-]+\.xlsx$/);
  });
});
