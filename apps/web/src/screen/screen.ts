import type { RoomClient } from '@hunch/client';
import type { Failure } from '@hunch/protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { wrongCode } from '../app/dead-ends.ts';
import type { Visit } from '../app/visit.ts';
import { HunchElement } from '../ui/element.ts';
import { notice } from '../ui/notice.ts';
import './show.ts';

const RETRY_MS = 5000;

export const bigScreen = (client: RoomClient, code: string, visit?: Visit): TemplateResult =>
  visit
    ? html`<hunch-show .visit=${visit}></hunch-show>`
    : html`<hunch-screen-door .client=${client} .code=${code}></hunch-screen-door>`;

/** The big screen's way in. Nobody stands by to press a button, so it keeps trying by itself. */
@customElement('hunch-screen-door')
export class ScreenDoor extends HunchElement {
  static override properties = { client: { attribute: false } };
  declare client: RoomClient;
  @property() code = '';
  @state() private refusal?: Failure;

  override firstUpdated(): void {
    document.title = 'Big screen · Hunch';
    void this.#watch();
  }

  override render(): TemplateResult {
    const { refusal } = this;
    if (refusal?.error === 'no_such_room') return wrongCode(refusal.message);
    return notice({ shaking: true }, 'Finding the room…', refusal?.message);
  }

  async #watch(): Promise<void> {
    const reply = await this.client.enter('join', { code: this.code, role: 'spectator' });
    if (reply.ok) return;
    this.refusal = reply;
    if (reply.error !== 'no_such_room') setTimeout(() => this.isConnected && void this.#watch(), RETRY_MS);
  }
}
