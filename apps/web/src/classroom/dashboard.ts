import type { ClassView } from '@hunch/engine';
import type { Failure } from '@hunch/protocol';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { addTimeButton } from '../host/add-time.ts';
import { correctName } from '../host/rename.ts';
import { reportLink } from '../library/room-filing.ts';
import { hostButtonsOfKind } from '../rounds/kinds.ts';
import { translateNames } from '../services/game-names.ts';
import { t } from '../services/messages.ts';
import { showsPlay } from '../services/on-show.ts';
import { refusalText } from '../services/refusals.ts';
import { pauseButton } from '../setup/pause-button.ts';
import { RoomElement } from '../ui/element.ts';
import { Poller } from '../ui/poller.ts';
import { classList, classTally } from './class-list.ts';
import './dashboard.css';
import './talk.ts';

/** Being stuck is a matter of time, which no event tells of. */
const REFRESH_MS = 1500;

/** The teacher's own part of the page: how the class is getting on, and between rounds what to talk about. */
@customElement('hunch-teacher-dashboard')
export class TeacherDashboard extends RoomElement {
  @state() private class?: ClassView;
  @state() private failure?: Failure;

  constructor() {
    super();
    new Poller(this, REFRESH_MS, () => this.#refresh());
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('roomState') && changed.get('roomState')?.room.phase !== this.roomState.room.phase)
      void this.#refresh();
  }

  override render(): TemplateResult {
    const { roomState } = this;
    const { rows = [], total = 0, rounds = [] } = this.class ?? {};
    const showsNames = !this.roomState.memory.get('names-folded');
    const running = showsPlay(roomState);
    const { library, hostsForTeacher } = roomState.me;
    const hasReport = roomState.room.record?.matchOver && library && !hostsForTeacher;
    const rename = (row: (typeof rows)[number]) =>
      correctName(roomState.client, row).then(() => this.#refresh());
    const talk = html`<hunch-talk
      class="card stack"
      .pupils=${showsNames ? rows : rows.map(({ typedName: _typedName, ...row }) => row)}
      .rounds=${rounds}
    ></hunch-talk>`;
    return html`${!running && rounds.some(({ topics }) => topics.length > 0) ? talk : ''}
      <section class="card stack" aria-labelledby="class-heading">
        <div class="dashboard-head row">
          <h2 id="class-heading">${t('classroom.heading', { total })}</h2>
          ${running ? html`<div class="row">${pauseButton(roomState)} ${addTimeButton(roomState)} ${hostButtonsOfKind(roomState)}</div>` : ''}
          ${hasReport && !running ? reportLink(library.resultId) : ''}
        </div>
        ${this.failure ? html`<p class="problem small">${refusalText(this.failure)}</p>` : ''}
        ${running ? classTally(rows) : ''}
        <details ?open=${showsNames} @toggle=${(event: Event) => this.#fold(event)}>
          <summary class="muted small">${t('classroom.private')}</summary>
          ${classList(rows, running, roomState.me.isTeacher && rename)}
          ${total > rows.length ? html`<p class="muted small">${t('ui.andMore', { count: total - rows.length })}</p>` : ''}
        </details>
      </section>`;
  }

  /** A teacher whose own screen is on the wall folds the names away, and they must stay so. */
  #fold({ target }: Event): void {
    this.roomState.memory.set(
      'names-folded',
      target instanceof HTMLDetailsElement && target.open ? '' : 'yes',
    );
    this.requestUpdate();
  }

  async #refresh(): Promise<void> {
    const reply = await this.roomState.client.request('progress', {});
    this.failure = reply.ok ? undefined : reply;
    if (reply.ok) this.class = translateNames(reply);
  }
}
