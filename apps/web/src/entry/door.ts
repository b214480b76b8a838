import { browserMemory } from '@hunch/client';
import type { DoorView, Role } from '@hunch/engine';
import type { Failure } from '@hunch/protocol';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { reloadButton } from '../app/banner.ts';
import { dismissed, wrongCode } from '../app/dead-ends.ts';
import { recordOf } from '../app/records.ts';
import { showInAddress } from '../app/router.ts';
import { ball } from '../ui/ball.ts';
import { holdWhileComposing, submitting } from '../ui/forms.ts';
import { icon } from '../ui/icons.ts';
import { logo } from '../ui/logo.ts';
import { notice } from '../ui/notice.ts';
import { EntryForm } from './entry-form.ts';

/** A room's address before joining. Whoever has been in the room goes straight through. */
@customElement('hunch-door')
export class Door extends EntryForm {
  @property() code = '';
  @state() private door?: DoorView;
  @state() private refusal?: Failure;

  override firstUpdated(): void {
    document.title = 'Come in · Hunch';
    void this.#knock();
  }

  override render(): TemplateResult {
    const { door, refusal } = this;
    if (refusal?.error === 'no_such_room') return wrongCode(refusal.message);
    if (refusal?.error === 'removed') return dismissed({ reason: 'removed', message: refusal.message });
    if (refusal)
      return notice(
        { answer: 'Not right now.' },
        'The door is stuck',
        html`<p role="alert">${refusal.message}</p>
          ${reloadButton()}`,
      );
    if (!door) return notice({ shaking: true }, 'Finding your room…');

    return html`<main class="entry">
      <header class="entry-hero">
        ${ball({ shaking: this.waiting })}
        <div>
          <h1>${logo()}</h1>
          <p>You are invited to ${door.codeHidden ? 'play' : html`room <b class="code">${this.code}</b>`}</p>
        </div>
      </header>
      <form
        class="card stack"
        @submit=${submitting(() => this.#enter('player'))}
        @keydown=${holdWhileComposing}
      >
        ${door.locked ? html`<p class="entry-note">${icon('lock')} This room is locked, but you can watch.</p>` : ''}
        ${door.gameNames ? html`<p class="entry-note">The game picks a name for you here.</p>` : this.nameField()}
        ${door.gameNames ? this.problemWith('name') : ''}
        <button class="button large ${door.locked ? '' : 'primary'}">Join</button>
        <button
          type="button"
          class="button ${door.locked ? 'primary' : ''}"
          @click=${() => this.#enter('spectator')}
        >
          ${icon('eye')} Just watch
        </button>
      </form>
    </main>`;
  }

  async #knock(): Promise<void> {
    const { client, code } = this;
    const door = await client.enter('peek', { code });
    if (!door.ok) return void (this.refusal = door);
    showInAddress(code, door.codeHidden);
    const watching = recordOf(browserMemory, code)?.watching;
    if (door.known || watching !== undefined) {
      // A seat comes back whatever the role says, and nobody is given one unasked.
      const reply = await client.enter('join', { code, name: watching || undefined, role: 'spectator' });
      if (!reply.ok) this.refusal = reply;
    } else this.door = door;
  }

  async #enter(role: Role): Promise<void> {
    const needsName = !this.door?.gameNames && (role === 'player' || this.hasName);
    const name = needsName ? this.requireName() : undefined;
    if (this.waiting || (needsName && name === undefined)) return;
    const reply = await this.whileWaiting(this.client.enter('join', { code: this.code, name, role }));
    if (reply.ok) return;
    if (reply.error === 'no_such_room' || reply.error === 'removed') this.refusal = reply;
    else this.complain('name', reply.message);
    // The host has changed the rule on names since the door was drawn.
    if (reply.error === 'bad_name') void this.#knock();
  }
}
