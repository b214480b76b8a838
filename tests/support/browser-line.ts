import type { Page } from 'playwright-core';

/** Stands between a page and the server. Give `line.attach` to a device as its `prepare`. */
export class FaultyLine {
  /** Nothing gets through, and nothing is closed either, as when a phone leaves the Wi-Fi. */
  dead = false;
  /** Rewrites a frame on its way to the page, or with `undefined`, loses it. */
  toPage: (frame: string) => string | undefined = (frame) => frame;
  /** Every frame that the page has sent. */
  readonly sent: string[] = [];
  #current?: { send(frame: string): void; close(): Promise<void> };

  readonly attach = async (page: Page): Promise<void> => {
    await page.route(/transport=polling/, (route) => route.abort());
    await page.routeWebSocket(/socket\.io/, (near) => {
      if (this.dead) return void near.close();
      const far = near.connectToServer();
      this.#current = near;
      near.onMessage((frame) => {
        this.sent.push(String(frame));
        if (!this.dead) far.send(frame);
      });
      far.onMessage((frame) => {
        const passed = this.dead ? undefined : this.toPage(String(frame));
        if (passed !== undefined) near.send(passed);
      });
    });
  };

  /** Closes the line, and keeps it dead. */
  async cut(): Promise<void> {
    this.dead = true;
    await this.#current?.close();
  }

  /** Tells the page something as if the server had. */
  inject(event: string, payload: unknown): void {
    this.#current?.send(`42${JSON.stringify([event, payload])}`);
  }
}
