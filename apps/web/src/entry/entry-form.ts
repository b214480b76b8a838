import { browserMemory } from '@hunch/client';
import { readName } from '@hunch/engine';
import type { Failure } from '@hunch/protocol';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { t } from '../services/messages.ts';
import { refusalText } from '../services/refusals.ts';
import { ClientElement } from '../ui/element.ts';
import { form, typedIn } from '../ui/forms.ts';
import { guardFromTaps } from '../ui/tap-guard.ts';
import './entry.css';
import './note.css';

/** What the front page and the join form share: a name, one request at a time, and a problem beside its field. */
export class EntryForm extends ClientElement {
  @state() protected name = browserMemory.get('name') ?? '';
  @state() protected problem?: { field: 'name' | 'code'; message: string };
  @state() protected waiting = false;

  protected nameField(): TemplateResult {
    return html`<label class="labelled">
        ${t('entry.name')}
        <input
          class="field"
          name="name"
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="go"
          spellcheck="false"
          aria-describedby="name-problem"
          aria-invalid=${this.problem?.field === 'name'}
          .value=${live(this.name)}
          @input=${(event: Event) => ([this.name, this.problem] = [typedIn(event), undefined])}
        />
      </label>
      ${this.problemWith('name')}`;
  }

  /** A form of the name alone. `send` gets it once it reads as one. */
  protected nameForm(
    note: string,
    action: string,
    send: (name: string) => Promise<{ ok: true } | Failure>,
  ): TemplateResult {
    const submit = async () => {
      const name = this.requireName();
      if (name === undefined || this.waiting) return;
      const reply = await this.whileWaiting(send(name));
      if (!reply.ok) this.complain('name', refusalText(reply));
    };
    return form(
      submit,
      html`${this.nameField()} ${note ? html`<p class="entry-note">${note}</p>` : ''}
        <button class="button primary" aria-busy=${this.waiting}>${action}</button>`,
    );
  }

  protected problemWith(field: 'name' | 'code'): TemplateResult | '' {
    if (this.problem?.field !== field) return '';
    return html`<p id="${field}-problem" class="problem small" role="alert">
      <bdi>${this.problem.message}</bdi>
    </p>`;
  }

  protected complain(field: 'name' | 'code', message: string): void {
    this.problem = { field, message };
    this.querySelector<HTMLElement>(`[name=${field}]`)?.focus();
  }

  /** The name, kept for next time, or nothing after a complaint about it. */
  protected requireName(): string | undefined {
    const read = readName(this.name);
    if (!read.ok) {
      this.complain('name', this.name === '' ? t('entry.nameMissing') : refusalText(read));
      return undefined;
    }
    browserMemory.set('name', read.name);
    return read.name;
  }

  protected get hasName(): boolean {
    return this.name.trim() !== '';
  }

  protected async whileWaiting<Reply extends { ok: true } | Failure | undefined>(
    request: Promise<Reply>,
  ): Promise<Reply> {
    // The room takes the form's place, and the second of two taps would choose whatever is there.
    guardFromTaps(document.body);
    [this.waiting, this.problem] = [true, undefined];
    const reply = await request;
    this.waiting = false;
    return reply;
  }
}
