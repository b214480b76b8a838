import { browserMemory, keptToken, RoomClient, type ClientState } from '@hunch/client';
import { ContextConsumer, ContextProvider } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../entry/join-form.ts';
import { clientContext } from '../services/contexts.ts';
import { updateHistory } from '../services/device-history.ts';
import { drawing, reportFailure } from '../services/failures.ts';
import { languageContext } from '../services/language.ts';
import { lazy } from '../services/lazy.ts';
import { t } from '../services/messages.ts';
import { refusalText } from '../services/refusals.ts';
import type { RoomState } from '../services/room-state.ts';
import { currentRoute, showInAddress } from '../services/router.ts';
import { updateSeats } from '../services/seats.ts';
import { inPageLanguage } from '../services/translated-state.ts';
import { HunchElement } from '../ui/element.ts';
import { dismissed, hiddenLink, outdated, wrongCode } from '../ui/error-pages.ts';
import { loading } from '../ui/loading.ts';
import { toast } from '../ui/toast.ts';
import { connectionBanner } from './banner.ts';
import './front.ts';
import type { RoomProvider } from './room-provider.ts';
import { Updater } from './updater.ts';

const providerPart = lazy(() => import('./room-provider.ts'));
const roomPart = lazy(() => import('./room/room.ts'));
const challengePart = lazy(() => import('./challenge/challenge.ts'));
const libraryPart = lazy(() => import('./library/library.ts'));
const screenPart = lazy(() => import('./screen/connect.ts'));

/** Holds the client, and shows the page that the address and the client's state call for. */
@customElement('hunch-app')
export class App extends HunchElement {
  @state() private route = currentRoute();
  @state() private rewindRead?: ClientState['rewound'];
  /** Loaded on entering a room. */
  @state() private roomProvider?: RoomProvider;
  readonly #token = keptToken(browserMemory);
  /** The client's state in the page's language. */
  #state!: ClientState;
  #roomState?: RoomState;
  readonly #updater = new Updater(() => this.#roomState ?? this.#client.state);
  readonly #clientProvider = new ContextProvider(this, { context: clientContext });
  #translate!: (state: ClientState) => void;
  #client = this.#connect();

  constructor() {
    super();
    addEventListener('popstate', () => this.#follow());
    // The room is fetched while a name is typed, so that neither the first load nor the way in waits for it.
    for (const first of ['pointerdown', 'input'])
      addEventListener(first, () => [providerPart, roomPart].forEach((part) => part.warm()), { once: true });
    const callback = () => this.#translate(this.#client.state);
    new ContextConsumer(this, { context: languageContext, subscribe: true, callback });
  }

  override willUpdate(): void {
    const isScreen = this.route.page === 'screen';
    this.#roomState = this.roomProvider?.provide(this.#client, this.#state, this.#roomState, isScreen);
  }

  override render(): TemplateResult {
    const { connection } = this.#client.state;
    if (connection === 'outdated') return outdated();
    return html`${connectionBanner(connection, this.route.page === 'screen', this.#news())} ${this.#page()}`;
  }

  override updated(): void {
    const { room } = this.#client.state;
    if (room) showInAddress(room.code, room.controls.codeHidden);
  }

  #news(): TemplateResult | undefined {
    const { rewound } = this.#client.state;
    if (!rewound || rewound === this.rewindRead) return undefined;
    return html`<span>${t('app.rewound')}</span>
      <button class="button primary" @click=${() => (this.rewindRead = rewound)}>${t('app.ok')}</button>`;
  }

  #page(): unknown {
    const [client, route] = [this.#client, this.route];
    const { dismissal } = client.state;
    if (route.page === 'front') return html`<hunch-front></hunch-front>`;
    if (route.page === 'library')
      return libraryPart.render(() => html`<hunch-library .route=${route}></hunch-library>`, loading());
    if (route.page === 'challenge')
      return challengePart.render(
        ({ challenge }) => challenge(route.code, client.state, this.#roomState),
        loading(),
      );
    if (route.code === undefined) return route.hidden ? hiddenLink(route.page) : wrongCode();
    if (dismissal?.reason === 'removed')
      return html`<hunch-removed .code=${route.code} .comeBack=${() => this.#follow()}></hunch-removed>`;
    if (dismissal) return dismissed(dismissal, () => this.#follow());
    const { page, code } = route;
    const roomState = this.#roomState;
    if (page === 'screen')
      return screenPart.render(({ bigScreen }) => bigScreen(code, roomState !== undefined));
    if (client.state.room)
      return roomPart.render(() => (roomState ? html`<hunch-room></hunch-room>` : loading()), loading());
    return keyed(code, html`<hunch-join-form .code=${code}></hunch-join-form>`);
  }

  #connect(): RoomClient {
    // The big screen is often the host's own browser, and must not be the host.
    const token = this.route.page === 'screen' ? keptToken(browserMemory, 'screen-token') : this.#token;
    const client = new RoomClient({ server: document.baseURI, token, memory: browserMemory });
    [this.#state, this.#roomState] = [client.state, undefined];
    const show = (state: ClientState) => client === this.#client && drawing(() => this.#changed(state));
    this.#translate = inPageLanguage(client, show);
    client.subscribe(this.#translate);
    this.#clientProvider.setValue(client);
    return client;
  }

  #changed(after: ClientState): void {
    const before = this.#state;
    this.#state = after;
    if (this.route.page !== 'screen') {
      updateHistory(browserMemory, before, after);
      updateSeats(browserMemory, before, after);
    }
    if (after.room && !before.room) void this.#loadRoomProvider();
    if (after.connection === 'online' && before.connection !== 'online') void this.#updater.check();
    if (after.lateRefusal && after.lateRefusal !== before.lateRefusal) toast(refusalText(after.lateRefusal));
    this.requestUpdate();
  }

  async #loadRoomProvider(): Promise<void> {
    const part = await providerPart.load().catch(() => reportFailure('missing'));
    if (part) this.roomProvider ??= new part.RoomProvider(this);
  }

  /** Going elsewhere is like closing the tab: the seat stays, and the page starts afresh. */
  #follow(): void {
    const wasScreen = this.route.page === 'screen';
    this.route = currentRoute();
    const { room, dismissal } = this.#client.state;
    const code = 'code' in this.route ? this.route.code : undefined;
    if (dismissal || (room && room.code !== code) || wasScreen !== (this.route.page === 'screen')) {
      this.#client.close();
      this.#client = this.#connect();
    }
    scrollTo(0, 0);
  }
}
