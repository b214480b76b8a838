import { expect, it } from 'vitest';
import { aRoom, button, pageOf, scan, sees, textbox } from '../support/browser-play.ts';
import { describeInBrowser, LAPTOP, servePage } from '../support/browser.ts';
import { hostRoom } from '../support/guest.ts';

describeInBrowser('the invitation', () => {
  it('is copied and scanned over plain http, and says that it is for this network', async () => {
    const { server, ada, link } = await aRoom();
    const page = await pageOf(ada, server.site);
    await button(page, 'Invite').click();
    const dialog = page.getByRole('dialog');
    await sees(dialog, 'Works on this network only');
    expect(await scan(dialog)).toBe(link);

    await dialog.getByRole('button', { name: 'Copy link' }).click();
    await sees(dialog, 'Link copied.');
    await page.keyboard.press('Escape');
    await textbox(page, 'Ask the eight ball').press('ControlOrMeta+V');
    expect(await textbox(page, 'Ask the eight ball').inputValue()).toBe(link);
  });

  it('carries a network address for a host on localhost, who can pick another', async () => {
    const { server, ada, code } = await aRoom();
    // Tests listen on loopback alone, so the machine's networks are made up. Nothing connects to them.
    const lan = ['http://192.168.1.20:3000/', 'http://10.0.0.7:3000/'];
    const prepare = (page) => page.route('**/addresses.json', (route) => route.fulfill({ json: { lan } }));
    const page = await pageOf(ada, server.url, { prepare, viewport: LAPTOP });
    expect(await scan(page)).toBe(`${lan[0]}r/${code}`);
    await page.getByRole('combobox').selectOption(lan[1]);
    await page.reload();
    expect(await scan(page)).toBe(`${lan[1]}r/${code}`);
  });

  it('carries the public URL if there is one, and is shared where the browser can', async () => {
    const server = await servePage({ publicUrl: 'https://games.example.org/' });
    const ada = await hostRoom(server.url);
    const prepare = (page) =>
      page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data.url)));
    const page = await pageOf(ada, server.site, { prepare });
    await button(page, 'Share').click();
    expect(await page.evaluate(() => window.shared)).toBe(`https://games.example.org/r/${ada.view.code}`);
    expect(await page.getByText('this network only').count()).toBe(0);
  });
});
