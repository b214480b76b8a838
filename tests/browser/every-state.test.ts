import { AxeBuilder } from '@axe-core/playwright';
import { expect, it } from 'vitest';
import { TOURS } from '../support/browser-tour.ts';
import { describeInBrowser, LAPTOP, PHONE } from '../support/browser.ts';

/** What a laptop's window holds at 200% zoom, and at 400%. */
const ZOOMED = [640, 320].map((width) => ({ width, height: width * 0.625 }));

async function inspect(page, state) {
  for (const viewport of ZOOMED) {
    await page.setViewportSize(viewport);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${state} scrolls sideways`).toBe(viewport.width);
  }
  for (const [colorScheme, viewport] of Object.entries({ light: LAPTOP, dark: PHONE })) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
      .setLegacyMode()
      .analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await page.evaluate(() => document.getAnimations().length), `${state} moves`).toBe(0);
}

describeInBrowser('every state', () => {
  it.each(Object.keys(TOURS))(
    'of the %s’s page passes axe in both themes, fits when zoomed, and keeps still when asked',
    async (name) => {
      expect.hasAssertions();
      await TOURS[name]({ reducedMotion: 'reduce' }, inspect);
    },
    180_000,
  );
});
