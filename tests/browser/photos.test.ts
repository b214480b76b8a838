import { AxeBuilder } from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { aRoom, button, pageOf, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, openPage, servePage } from '../support/browser.ts';
import { joinRoom } from '../support/guest.ts';

/** EXIF that says to turn the picture a quarter clockwise, and that it was taken at 51° 30′ north. */
const EXIF = Buffer.from(
  [
    'ffe1 0064 457869660000 4d4d002a00000008',
    '0002 0112 0003 00000001 00060000 8825 0004 00000001 00000026 00000000',
    '0002 0001 0002 00000002 4e000000 0002 0005 00000003 00000044 00000000',
    '00000033 00000001 0000001e 00000001 00000000 00000001',
  ]
    .join('')
    .replaceAll(' ', ''),
  'hex',
);

/** 4,000 by 3,000 as stored. Its left half is red, and is the top once it is upright. */
async function cameraPhoto(page) {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    for (const [index, fillStyle] of ['red', 'blue'].entries())
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(index * 2000, 0, 2000, 3000);
    return canvas.toDataURL('image/jpeg').split(',')[1];
  });
  const plain = Buffer.from(base64, 'base64');
  return Buffer.concat([plain.subarray(0, 2), EXIF, plain.subarray(2)]);
}

async function choose(page, label, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, label).first().click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

/** As the browser delivers a file that is pasted or dropped there. */
const deliver = (target, type, bytes) =>
  target.evaluate(
    (element, [name, base64]) => {
      const data = new DataTransfer();
      const contents = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      data.items.add(new File([contents], 'jar.jpg', { type: 'image/jpeg' }));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      element.dispatchEvent(new (name === 'drop' ? DragEvent : ClipboardEvent)(name, init));
    },
    [type, bytes.toString('base64')],
  );

async function saved(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  return readFileSync(await download.path());
}

/** Its size, and the colour of its top right corner. */
const looksOf = (page, name) =>
  page
    .getByRole('img', { name })
    .last()
    .evaluate(async (image) => {
      await image.decode();
      const context = document.createElement('canvas').getContext('2d');
      context.drawImage(image, 0, 0, 10, 10);
      const [red] = context.getImageData(8, 1, 1, 1).data;
      return [image.naturalWidth, image.naturalHeight, red > 200 ? 'red' : 'blue'];
    });

const UPRIGHT = [1200, 1600, 'red'];

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('dialog').setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

async function atOwnPacks() {
  const room = await aRoom({ kind: 'ballpark', source: 'pack', quick: true });
  const page = await pageOf(room.ada, room.server.site);
  await button(page, 'Your own…').click();
  return { ...room, page };
}

describeInBrowser("a host's photo", () => {
  it('is made small, upright and placeless, travels in a pack to another Hunch, and is played', async () => {
    const { page: home } = await atOwnPacks();
    const photo = await cameraPhoto(home);
    await button(home, 'Type them in').click();
    await textbox(home, 'Question, row 1').fill('How many sweets?');
    await textbox(home, 'Answer, row 1').fill('212');
    await choose(home, 'Add a photo', 'IMG_1.HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'));
    await sees(home, 'export it as JPEG');
    await choose(home, 'Add a photo', 'IMG_1.jpg', photo);
    await textbox(home, 'Describe the photo').fill('A full jar');
    await deliver(textbox(home, 'Answer, row 1'), 'paste', photo);
    await textbox(home, 'Describe the reveal’s photo').fill('The sweets in rows');
    await expectAccessible(home);
    const file = await saved(home);
    // Chosen once and pasted once, it is stored once.
    const sent = Object.values(JSON.parse(file).photos).map((base64) => Buffer.from(base64, 'base64'));
    expect([photo, ...sent].map((bytes) => bytes.includes('Exif'))).toEqual([true, false]);

    const { page, ada, link } = await atOwnPacks();
    await choose(page, 'Choose a file', 'Jars.hunch.json', file);
    await button(page, 'Use this pack').click();
    await expect.poll(() => ada.view.ownPack?.count).toBe(1);
    const screen = await openPage(`${link}/screen`, { viewport: { width: 1280, height: 720 } });
    await ada.must('start');
    expect([await looksOf(page, 'A full jar'), await looksOf(screen, 'A full jar')]).toEqual([
      UPRIGHT,
      UPRIGHT,
    ]);
    await button(page, 'Enlarge').click();
    await expectAccessible(page);
    await button(page, 'Close').click();
    await ada.must('endRound', { round: 1 });
    expect(await looksOf(screen, 'The sweets in rows')).toEqual(UPRIGHT);
    expect(await looksOf(page, 'The sweets in rows')).toEqual(UPRIGHT);
  });

  it('is dropped on a round, and travels in its lesson', async () => {
    const [home, school] = [await openPage((await servePage()).site), await servePage()];
    await button(home, 'Lessons').click();
    await button(home, 'New lesson').click();
    await home.getByRole('combobox', { name: 'Round 1' }).selectOption('Ballpark');
    await deliver(textbox(home, 'Your own question'), 'drop', await cameraPhoto(home));
    await textbox(home, 'Describe the photo').fill('A full jar');
    await textbox(home, 'Answer').fill('212');
    await button(home, 'Done').click();

    const teacher = await openPage(school.site);
    await button(teacher, 'Lessons').click();
    await choose(teacher, 'Open a file', 'Jars.hunch.json', await saved(home));
    await teacher
      .getByRole('listitem')
      .filter({ hasText: 'Save as a file' })
      .getByText('Open a room')
      .click();
    await teacher.waitForURL(/\/r\//);
    const pupil = await joinRoom(school.url, teacher.url().slice(-5), 'Amy');
    await button(teacher, 'Start round').click();
    await expect.poll(() => pupil.view.round?.photo?.description).toBe('A full jar');
    expect((await fetch(`${school.url}api/pictures/${pupil.view.round.photo.id}`)).status).toBe(200);
  });
});
