import { PRESETS, SETUPS } from '@hunch/engine';
import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { connect, hostRoom, joinRoom } from '../support/guest.ts';
import { aLesson, aPicture, attempt, guessEach, Host } from '../support/library.ts';
import { startServer } from '../support/server.ts';

const READINGS = ['standings', 'record', 'translation'];

/** Two questions, and the ids of their four photos in the order in which they are due. */
async function withPhotos() {
  const { url } = await startServer();
  const host = new Host(url);
  const ids = [];
  while (ids.length < 4) ids.push((await host.must('POST', '/pictures', aPicture(100 + ids.length))).id);
  const questions = [0, 2].map((index) => ({
    question: 'How many?',
    answer: 40,
    photo: { id: ids[index], description: 'A jar' },
    revealPhoto: { id: ids[index + 1] },
  }));
  /** Which of them a guest has been told of, also in a new tab that asks for all there is. */
  const knownTo = async (guest) => {
    const tab = await connect(url, guest.token);
    await tab.must('join', { code: guest.view.code });
    for (const name of READINGS) for (const round of [1, 2]) await tab.send(name, { round, language: 'fr' });
    const heard = JSON.stringify([guest.heard, tab.heard]);
    expect(heard).not.toContain('rate_limited');
    return ids.flatMap((id, index) => (heard.includes(id) ? index : []));
  };
  return { url, host, questions, knownTo };
}

it.each(['ballpark', 'quizRace'])('gives out each photo of a pack when it is due, in %s', async (mode) => {
  const { url, questions, knownTo } = await withPhotos();
  const ada = await hostRoom(url, { ...PRESETS[mode].settings, countdownSeconds: 5 });
  const bo = await joinRoom(url, ada.view.code, 'Bo');
  await ada.must('setPack', { questions });
  await expect.poll(() => bo.view?.ownPack).toBeDefined();
  expect(await knownTo(bo)).toEqual([]);
  await ada.must('start');
  await expect.poll(() => bo.view.round?.photo).toEqual(questions[0].photo);
  expect(await knownTo(bo)).toEqual([0]);
  await ada.must('endRound', { round: 1 });
  await expect.poll(() => bo.view.record?.revealPhoto).toEqual(questions[0].revealPhoto);
  expect(await knownTo(bo)).toEqual([0, 1]);
});

it("keeps the reveal's photos from a class until its challenge closes", async () => {
  const { url, host, questions, knownTo } = await withPhotos();
  const lesson = aLesson(SETUPS.classroom);
  lesson.rounds = lesson.rounds.map((round, index) => ({ ...round, question: questions[index] }));
  const { code } = await host.must('POST', '/challenges', { lesson });
  const amy = await attempt(url, code, 'Amy');
  await expect.poll(() => amy.view).toBeDefined();
  expect(await knownTo(amy)).toEqual([]);
  await guessEach(amy, 10);
  expect(await knownTo(amy)).toEqual([0]);
  await guessEach(amy, 10);
  expect(await knownTo(amy)).toEqual([0, 2]);
  await host.must('PATCH', `/challenges/${code}`, { closed: true });
  expect(await knownTo(amy)).toEqual([0, 1, 2, 3]);
});

it('sends a large photo whole, to several at once and after one has hung up', async () => {
  const { url } = await startServer();
  const photo = Buffer.concat([aPicture(), randomBytes(900_000)]);
  const { id } = await new Host(url).must('POST', '/pictures', photo);
  const load = () => fetch(`${url}api/pictures/${id}`, { headers: { Connection: 'close' } });
  await (await load()).body.cancel();
  const isWhole = async () => photo.equals(Buffer.from(await (await load()).arrayBuffer()));
  expect(await Promise.all([isWhole(), isWhole()])).toEqual([true, true]);
});

it.each([{ id: '../library' }, 'a.jpg', { id: 'b'.repeat(30), description: 'x'.repeat(301) }])(
  "refuses a photo that is no picture's id with a short description: %#",
  async (photo) => {
    const ada = await hostRoom((await startServer()).url);
    const reply = await ada.send('setPack', { questions: [{ answer: 1, photo }] });
    expect(reply).toMatchObject({ error: 'bad_pack', params: { field: 'photo', cause: 'bad_photo' } });
  },
);
