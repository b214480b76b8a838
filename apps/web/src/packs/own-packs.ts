import { browserMemory } from '@hunch/client';
import { draftOf } from '@hunch/packs/own';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Entry } from '../library/collection.ts';
import { savingNote } from '../library/saving-note.ts';
import { maskOf } from '../services/mask.ts';
import { t } from '../services/messages.ts';
import { RoomElement } from '../ui/element.ts';
import { submitting } from '../ui/forms.ts';
import { browse } from '../ui/file-field.ts';
import { icon } from '../ui/icons.ts';
import './editor.ts';
import './own-packs.css';
import { questionFileField, QuestionImport, type Imported } from './question-import.ts';
import { removeButton } from './remove-button.ts';
import { saveAsFile } from './save.ts';
import { keptPacks, newPack, type KeptPack } from './kept-packs.ts';

const PASTED = 'pasted-questions';

/** The ways to bring a pack, and those in the library. Each leads to the editor. */
@customElement('hunch-own-packs')
export class OwnPacks extends RoomElement {
  /** Given on the library's page, which has no room to use a pack in. */
  @property({ attribute: false }) makeLesson?: (pack: Imported) => void;
  /** They stay listed until the dialog closes, so that a stray tap can be undone. */
  @state() private deleted: { pack: KeptPack; place: number }[] = [];
  @state() private editing?: { pack: KeptPack; notes?: string[] };
  @state() private pasted = browserMemory.get(PASTED) ?? '';
  readonly #kept = keptPacks.watch(this);
  readonly #import = new QuestionImport(this, ({ name, rows, notes }) => {
    this.editing = { pack: newPack(name ?? t('packs.untitled'), rows), notes };
    if (name === undefined) this.pasted = '';
  });

  override render(): TemplateResult {
    if (this.editing) {
      const editor = html`<hunch-pack-editor
        .makeLesson=${this.makeLesson}
        .pack=${this.editing.pack}
        .notes=${this.editing.notes ?? []}
        @dragover=${allowDrop}
        @drop=${this.#drop}
        @back=${this.#back}
      ></hunch-pack-editor>`;
      return html`${savingNote(this.#kept)} ${keyed(this.editing.pack.id, editor)}`;
    }
    return html`${savingNote(this.#kept)}
      <div class="own-packs" @dragover=${allowDrop} @drop=${this.#drop}>
        ${this.#ways()} ${this.#keptPacks()}
      </div>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has('pasted')) browserMemory.set(PASTED, this.pasted);
    if (changed.get('editing') && !this.editing) this.querySelector('button')?.focus();
  }

  #ways(): TemplateResult {
    const type = () => (this.editing = { pack: newPack(t('packs.untitled'), []) });
    return html`<section class="stack">
      <p class="muted">${t('packs.intro')}</p>
      ${!this.makeLesson && maskOf(this.roomState) ? html`<p class="pack-note">${icon('warning')} ${t('packs.onAir')}</p>` : ''}
      <div class="own-ways">
        <button class="button indigo" @click=${browse}>${icon('share')} ${t('packs.file')}</button>
        ${questionFileField((file) => this.#import.read(file))}
        <button class="button" @click=${type}>${icon('plus')} ${t('packs.type')}</button>
      </div>
      ${this.#import.render()}
      <form class="stack" @submit=${submitting(() => this.#import.read(this.pasted))}>
        <label class="labelled">
          ${t('packs.paste')}
          <textarea
            class="field"
            rows="3"
            dir="auto"
            placeholder=${t('packs.pasteExample')}
            .value=${this.pasted}
            @input=${({ target }: Event) => (this.pasted = (target as HTMLTextAreaElement).value)}
          ></textarea>
        </label>
        <div class="row spread">
          <button class="button small">${t('packs.preview')}</button>
          <button type="button" class="button quiet small" @click=${saveTemplate}>
            ${icon('download')} ${t('packs.template')}
          </button>
        </div>
      </form>
    </section>`;
  }

  #keptPacks(): TemplateResult {
    const { deleted } = this;
    const entries = this.#kept.entries.filter(({ id }) => deleted.every(({ pack }) => pack.id !== id));
    for (const { pack, place } of [...deleted].sort((a, b) => a.place - b.place))
      entries.splice(place, 0, { id: pack.id, name: pack.name, count: 0 });
    const item = ({ id, name, count }: Entry, place: number) => {
      const isDeleted = deleted.some(({ pack }) => pack.id === id);
      return html`<li>
        <button class="own-pack" ?disabled=${isDeleted} @click=${() => this.#edit(id)}>
          <b><bdi>${name}</bdi></b>
          <small class="muted">${isDeleted ? t('packs.deleted') : t('packs.rows', { count })}</small>
        </button>
        ${removeButton(isDeleted, t(isDeleted ? 'packs.restore' : 'packs.delete', { name }), () => void this.#toggle(id, place))}
      </li>`;
    };
    return html`<section class="stack">
      <h3 class="eyebrow">${t('packs.kept')}</h3>
      ${entries.length === 0 ? html`<p class="muted small">${t('packs.noneKept')}</p>` : ''}
      <ul class="stack">
        ${repeat(entries, ({ id }) => id, item)}
      </ul>
    </section>`;
  }

  async #edit(id: string): Promise<void> {
    const pack = await this.#kept.open(id);
    this.editing = pack && { pack };
  }

  async #toggle(id: string, place: number): Promise<void> {
    const undone = this.deleted.find(({ pack }) => pack.id === id);
    const pack = undone?.pack ?? (await this.#kept.open(id));
    if (!pack) return;
    const others = this.deleted.filter((other) => other.pack.id !== id);
    this.deleted = undone ? others : [...others, { pack, place }];
    if (undone) this.#kept.keep(pack);
    else this.#kept.forget(pack);
  }

  #drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    // Otherwise the browser would leave the room to show the file.
    event.preventDefault();
    // The editor has no place for a refusal or a question.
    if (this.editing) this.#back();
    void this.#import.read(file);
  };

  #back = (): void => {
    this.editing = undefined;
  };
}

const allowDrop = (event: DragEvent) => event.preventDefault();

function saveTemplate(): Promise<void> {
  const examples = [
    {
      question: t('packs.exampleQuestion'),
      answer: 64,
      min: 10,
      max: 200,
      unit: t('packs.exampleUnit'),
      fact: t('packs.exampleFact'),
    },
    { question: t('packs.examplePlain'), answer: 3600 },
  ];
  return saveAsFile(t('packs.templateName'), draftOf(examples));
}
