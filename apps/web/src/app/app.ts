import { browserMemory, keptToken, RoomClient, type ClientState } from '@hunch/client';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../entry/door.ts';
import '../entry/front.ts';
import '../room/room.ts';
import { announce } from '../ui/announce.ts';
import { closeAnyDialog } from '../ui/dialog.ts';
import { HunchElement } from '../ui/element.ts';
import { connectionBanner, reloadButton } from './banner.ts';
import { dismissed, outdated, wrongCode } from './dead-ends.ts';
import { PART_MISSING } from './lazy.ts';
import { narrate } from './narration.ts';
import { keepRecords } from './records.ts';
import { currentRoute } from './router.ts';

/** Holds the client, and shows the page that the address and the client's state call for. */
@customElement('hunch-app')
export class App extends HunchElement {
  @state() private route = currentRoute();
  @state() private partMissing = false;
  @state() private rewindRead?: ClientState['rewound'];
  readonly #token = keptToken(browserMemory);
  #client = this.#connect();

  constructor() {
    super();
    addEventListener('popstate', () => this.#follow());
    addEventListener(PART_MISSING, () => {
      this.partMissing = true;
      closeAnyDialog();
    });
  }

  override render(): TemplateResult {
    const { connection } = this.#client.state;
    if (connection === 'outdated') return outdated();
    return html`${connectionBanner(connection, this.#news())} ${this.#page()}`;
  }

  #news(): TemplateResult | undefined {
    if (this.partMissing) return html`This page needs a reload. Your seat is kept. ${reloadButton()}`;
    const { rewound } = this.#client.state;
    if (!rewound || rewound === this.rewindRead) return undefined;
    return html`${rewound.message}
      <button class="button primary" @click=${() => (this.rewindRead = rewound)}>OK</button>`;
  }

  #page(): unknown {
    const [client, route] = [this.#client, this.route];
    const { room, me, dismissal } = client.state;
    if (route.page === 'front') return html`<hunch-front .client=${client}></hunch-front>`;
    if (route.code === undefined) return wrongCode();
    if (room && me) return html`<hunch-room .visit=${{ ...client.state, client, room, me }}></hunch-room>`;
    if (dismissal) return dismissed(dismissal, () => this.#follow());
    return keyed(route.code, html`<hunch-door .client=${client} .code=${route.code}></hunch-door>`);
  }

  #connect(): RoomClient {
    const client = new RoomClient({ server: document.baseURI, token: this.#token });
    let before = client.state;
    client.subscribe((after) => {
      if (client === this.#client) this.#changed(before, after);
      before = after;
    });
    return client;
  }

  #changed(before: ClientState, after: ClientState): void {
    keepRecords(browserMemory, before, after);
    narrate(before, after).forEach(announce);

    this.requestUpdate();
  }

  /** Going elsewhere is like closing the tab: the seat stays, and the page starts afresh. */
  #follow(): void {
    this.route = currentRoute();
    const { room, dismissal } = this.#client.state;
    const code = this.route.page === 'front' ? undefined : this.route.code;
    if (dismissal || (room && room.code !== code)) {
      this.#client.close();
      this.#client = this.#connect();
    }
    scrollTo(0, 0);
  }
}
