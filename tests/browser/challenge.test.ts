import { PRESETS } from '@hunch/engine';
import { expect, it, onTestFinished, vi } from 'vitest';
import { button, guess, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, openPage, servePage } from '../support/browser.ts';
import { aLesson, ANSWERS, attempt, guessEach, Host } from '../support/library.ts';

async function aChallenge(choices) {
  const server = await servePage();
  const host = new Host(server.url);
  const { code } = await host.must('POST', '/challenges', { lesson: aLesson(), ...choices });
  return { server, host, code, link: `${server.site}c/${code}` };
}

async function begin(link, name) {
  const page = await openPage(link);
  await textbox(page, 'Your name').fill(name);
  await button(page, 'Join').click();
  await button(page, 'Start round').click();
  return page;
}

describeInBrowser('a challenge', () => {
  it('is played with no clock and through a reload, beside those who played before', async () => {
    const { server, code, link } = await aChallenge({ audience: 'friends' });
    await guessEach(await attempt(server.url, code, 'Ada'), ...ANSWERS);
    const page = await begin(link, 'Bo');
    await textbox(page, 'Your guess').fill('1');
    expect(await page.getByRole('timer').count()).toBe(0);
    await page.reload();
    await guess(page, 2);
    await sees(page, /Those who played before you.+Ada/);
    await button(page, 'Start round').click();
    await guess(page, ANSWERS[1]);
    await sees(page, /Standings 1 .*Ada 200 2 .*Bo 10\d/);
  });

  it('closes at the time that its teacher typed, and goes on when it is opened again', async () => {
    const lesson = aLesson();
    lesson.rounds[1] = { settings: PRESETS.eyeball.settings };
    const { server, host, code, link } = await aChallenge({ lesson, audience: 'class' });
    const teacher = await openPage(`${server.site}library/challenges/${code}#key=${host.key}`, {
      timezoneId: 'Asia/Tokyo',
    });
    const closingTime = teacher.getByLabel('Closing time');
    await closingTime.fill('2001-01-01T16:00');
    await closingTime.blur();
    await teacher.getByText('That closing time was not taken').waitFor();
    const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
    await closingTime.fill(`${tomorrow}T16:00`);
    await sees(teacher, /Open until .+ 4:00 PM/);
    const pupil = await begin(link, 'Amelia Khan');
    await guess(pupil, ANSWERS[0]);
    await sees(pupil, 'That round is saved');

    vi.useFakeTimers({
      toFake: ['Date'],
      now: Date.parse(`${tomorrow}T16:00+09:00`),
      shouldAdvanceTime: true,
    });
    onTestFinished(() => void vi.useRealTimers());
    await pupil.reload();
    await sees(pupil, /100 points.+This challenge has closed/);
    await teacher.reload();
    await button(teacher, 'Open it again').click();
    await button(teacher.getByRole('dialog'), 'Open it again').click();
    await button(teacher, 'Close it now').waitFor();
    await pupil.reload();
    await button(pupil, 'Start round').click();
    await pupil.getByRole('checkbox', { name: 'No picture rounds for me' }).click();
    await button(pupil, 'Skip this round').click();
    await sees(pupil, 'All done, and handed in');
  });

  it('keeps a pupil from the answers until it closes', async () => {
    const { host, code, link } = await aChallenge({ audience: 'class' });
    const page = await begin(link, 'Amelia Khan');
    await guess(page, ANSWERS[0]);
    await sees(page, 'That round is saved');
    await button(page, 'Start round').click();
    await guess(page, 1);
    await sees(page, 'All done, and handed in');
    expect(await page.locator('hunch-app').innerText()).not.toMatch(/\d points/);

    await host.must('PATCH', `/challenges/${code}`, { closed: true });
    await page.reload();
    await sees(page, /10\d points/);
    await sees(await openPage(link), 'This challenge has closed');
  });
});
