import { hasPrivateNames, isStream } from '@hunch/engine';
import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { EntryForm } from '../entry/entry-form.ts';
import { roomContext } from '../services/contexts.ts';
import { t } from '../services/messages.ts';
import { isHost, type RoomState } from '../services/room-state.ts';
import { announce } from '../ui/announce.ts';
import { confirm } from '../ui/confirm.ts';
import { dialog } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { attempt } from '../ui/toast.ts';

/** From watching to playing, and back. */
@customElement('hunch-seat')
export class Seat extends EntryForm {
  @consume({ context: roomContext, subscribe: true }) roomState?: RoomState;
  /** The form keeps the promise that it opened with, whatever the host changes meanwhile. */
  @state() private naming?: 'public' | 'private';

  override render(): TemplateResult {
    const plays = this.roomState?.me.role === 'player';
    const note = this.naming === 'private' ? t('entry.privateName') : '';
    const form = () => this.nameForm(note, t('audience.sitDown'), (name) => this.#join(name));
    return html`<section class="seat ${plays ? 'taken' : ''}" aria-label=${t('audience.seat')}>
        ${plays ? '' : html`<p class="row muted">${icon('eye')} ${t('audience.watching')}</p>`}
        <button
          class="button small ${plays ? 'quiet' : 'indigo'}"
          @click=${() => (plays ? this.#standUp() : this.#sit())}
        >
          ${plays ? t('audience.giveUpSeat') : t('audience.takeSeat')}
        </button>
      </section>
      ${this.naming ? dialog(t('audience.takeSeat'), form(), () => (this.naming = undefined)) : ''}`;
  }

  get #isHunting(): boolean {
    const { room, me } = this.roomState ?? {};
    return room?.phase === 'racing' && me !== undefined && me.place === undefined && me.triesLeft > 0;
  }

  async #standUp(): Promise<void> {
    if (this.#isHunting) {
      const choices = { yes: t('audience.giveUpAnyway') };
      if (!(await confirm({ heading: t('audience.giveUpRound'), detail: t('room.leaveRoundNote'), choices })))
        return;
    }
    if (await attempt(this.client.send('standUp', {}))) announce(t('audience.nowWatching'));
  }

  async #sit(): Promise<void> {
    if (!this.roomState) return;
    const { room, me } = this.roomState;
    const getsGameName = room.controls.gameNames && !(isStream(room.controls) && isHost(this.roomState));
    if (hasPrivateNames(room.controls) && me.badge === undefined) this.naming = 'private';
    else if (getsGameName || me.badge !== undefined) await attempt(this.#join());
    else if (me.name) await attempt(this.#join(me.name));
    else this.naming = 'public';
  }

  async #join(name?: string) {
    const reply = await this.client.enter('join', {
      code: this.roomState?.room.code ?? '',
      name,
      role: 'player',
      private: this.naming === 'private',
    });
    if (!reply.ok) return reply;
    announce(t('audience.nowSeated'));
    this.querySelector('dialog')?.close();
    return reply;
  }
}
