import { PACK_LIMITS, RACE_MAX, type PackField, type Photos } from '@hunch/engine';
import {
  cellIn,
  checkDraft,
  emptyCells,
  isFilled,
  isUnfitForRaces,
  retyped,
  type DraftRow,
} from '@hunch/packs/own';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../services/messages.ts';
import { refusalText } from '../services/refusals.ts';
import { notation } from '../services/typed-number.ts';
import { closeDialog } from '../ui/dialog.ts';
import { RoomElement } from '../ui/element.ts';
import { typedIn } from '../ui/forms.ts';
import { icon } from '../ui/icons.ts';
import { once } from '../ui/tap-guard.ts';
import { attempt, toast } from '../ui/toast.ts';
import { toggle } from '../ui/toggle.ts';
import './editor.css';
import { roundsToFit } from './rounds-to-fit.ts';
import { BASIC_FIELDS, DETAIL_FIELDS, editorRow } from './editor-row.ts';
import { pager, ROWS_A_PAGE } from './pager.ts';
import type { Imported } from './question-import.ts';
import { saveAsFile } from './save.ts';
import { keptPacks, type KeptPack } from './kept-packs.ts';

const NAME_LIMIT = 60;
/** A pack of several pages takes long to store, so that waits for a pause in the typing. */
const PAUSE_MS = 500;

/** The preview of a pack, which is also where it is typed and mended. Every change is kept. */
@customElement('hunch-pack-editor')
export class PackEditor extends RoomElement {
  @property({ attribute: false }) pack!: KeptPack;
  /** What the reader passed over. */
  @property({ attribute: false }) notes: string[] = [];
  /** Given on the library's page, which has no room to use the pack in. */
  @property({ attribute: false }) makeLesson?: (pack: Imported) => void;

  @state() private name = '';
  @state() private rows: DraftRow[] = [];
  /** Row numbers. They stay in the table until it closes, so that a stray tap can be undone. */
  @state() private removed: number[] = [];
  @state() private showsDetails = false;
  /** The row whose question is being typed. It is too early to miss its answer. */
  @state() private unfinished?: number;
  /** The cell that is being typed in. Its row has the number in the English form. */
  @state() private typing?: { row: number; field: PackField; text: string };
  @state() private page = 0;
  @state() private shuffle = false;
  @state() private refusal?: string;
  @state() private sending = false;
  #keepTimer?: ReturnType<typeof setTimeout>;
  /** The rows as they were opened, or last sent to the room. */
  #unedited = '';

  get #rowsInUse(): DraftRow[] {
    return this.rows.filter((row) => isFilled(row) && !this.removed.includes(row.row));
  }

  get #isInUse(): boolean {
    if (this.makeLesson) return false;
    const { room, me, memory } = this.roomState;
    return room.ownPack?.authorId === me.playerId && memory.get('pack-in-use') === this.pack.id;
  }

  get #roomShuffles(): boolean {
    return this.roomState.room.ownPack?.shuffled === true;
  }

  /** The room has this pack, but not as it now stands. */
  get #isCorrection(): boolean {
    return this.#isInUse && JSON.stringify(this.#rowsInUse) !== this.#unedited;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pagehide', this.#keepNow);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pagehide', this.#keepNow);
    this.#keepNow();
    if (this.#isCorrection) void this.#correct();
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('pack')) {
      this.name = this.pack.name;
      this.rows = this.pack.rows;
      this.removed = [];
      this.showsDetails = this.rows.some(hasDetails);
      this.shuffle = this.#isInUse && this.#roomShuffles;
      this.#unedited = JSON.stringify(this.#rowsInUse);
    }
    if (['name', 'rows', 'removed'].some((key) => changed.has(key))) {
      this.refusal = undefined;
      this.#keepSoon();
      this.#offerEmptyRow();
    }
  }

  override firstUpdated(): void {
    this.querySelector<HTMLElement>(this.pack.rows.length > 0 ? '.pack-status' : 'textarea')?.focus({
      preventScroll: true,
    });
  }

  override render(): TemplateResult {
    const inUse = this.#rowsInUse;
    const { questions, size, ...checked } = checkDraft(inUse);
    const problems = checked.problems.filter(
      ({ row, cause }) => row !== this.unfinished || cause !== 'no_answer',
    );
    const count = new Set(problems.map(({ row }) => row)).size;
    const trouble =
      this.refusal ??
      (size && size.cause !== 'empty'
        ? t(`pack.${size.cause}`, size)
        : count > 0 && t('packs.toMend', { count }));
    const ready = questions[0] && questions[0].answer === undefined ? 'packs.prompts' : 'packs.questions';
    const fields = this.showsDetails ? [...BASIC_FIELDS, ...DETAIL_FIELDS] : BASIC_FIELDS;

    const unfit = inUse.filter(isUnfitForRaces).length;
    const { typing, page } = this;
    const pages = pager(this.rows, page, problems, (next) => this.#turnTo(next));

    const rowView = (draft: DraftRow) =>
      editorRow(draft, {
        fields,
        problems: problems.filter(({ row }) => row === draft.row),
        isRemoved: this.removed.includes(draft.row),
        textOf: (field) =>
          typing?.row === draft.row && typing.field === field
            ? typing.text
            : cellIn(draft, field, notation()),
        leave: () => (this.typing = undefined),
        type: (field, text) => this.#type(draft, field, text),
        setPhotos: (changes) => this.#setPhotos(draft, changes),
        toggle: () => this.#toggle(draft),
        dropBeyond: () => this.#dropBeyond(draft),
      });
    return html`<div class="pack-editor stack ${this.showsDetails ? 'detailed' : ''}">
      ${this.#head()}
      ${this.notes.map((note) => html`<p class="pack-note small">${icon('warning')} ${note}</p>`)} ${pages}
      <div class="pack-row pack-columns eyebrow" aria-hidden="true">
        ${fields.map((field) => html`<span .style=${`grid-area:${field}`}>${t(`packs.${field}`)}</span>`)}
      </div>
      <ol class="pack-rows">
        ${repeat(this.rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE), ({ row }) => row, rowView)}
      </ol>
      ${pages}
      ${unfit > 0 ? html`<p class="muted small">${t('packs.unfitForRaces', { count: unfit, limit: RACE_MAX })}</p>` : ''}
      <div class="pack-foot row">
        <p class="pack-status ${trouble ? 'problem' : 'muted'}" role="status" tabindex="-1">
          ${trouble || t(ready, { count: questions.length })}
        </p>
        <button class="button small" @click=${() => saveAsFile(this.name || t('packs.untitled'), inUse)}>
          ${icon('download')} ${t('packs.save')}
        </button>
        <button class="button small primary" aria-busy=${this.sending} @click=${once(() => this.#use())}>
          ${t(this.makeLesson ? 'packs.makeLesson' : 'packs.use')}
        </button>
      </div>
    </div>`;
  }

  #head(): TemplateResult {
    return html`<div class="pack-head">
      <label class="labelled small">
        ${t('packs.name')}
        <input
          class="field"
          dir="auto"
          maxlength=${NAME_LIMIT}
          .value=${this.name}
          @input=${(event: Event) => (this.name = typedIn(event))}
        />
      </label>
      <button class="button quiet small" @click=${() => this.dispatchEvent(new Event('back'))}>
        ${t('packs.back')}
      </button>
      <div class="pack-switches small">
        ${this.makeLesson ? '' : toggle(t('packs.shuffle'), this.shuffle, (on) => void (this.shuffle = on))}
        ${this.showsDetails && this.rows.some(hasDetails) ? '' : toggle(t('packs.details'), this.showsDetails, (on) => void (this.showsDetails = on))}
      </div>
    </div>`;
  }

  #keepSoon(): void {
    clearTimeout(this.#keepTimer);
    if (this.rows.length > ROWS_A_PAGE) this.#keepTimer = setTimeout(this.#keepNow, PAUSE_MS);
    else this.#keep();
  }

  readonly #keepNow = (): void => {
    if (this.#keepTimer) this.#keep();
  };

  #keep(): void {
    clearTimeout(this.#keepTimer);
    this.#keepTimer = undefined;
    const pack = { id: this.pack.id, name: this.name.trim() || t('packs.untitled'), rows: this.#rowsInUse };
    if (pack.rows.length === 0) keptPacks.forget(pack);
    else keptPacks.keep(pack);
  }

  /** The table grows as it is typed in. */
  #offerEmptyRow(): void {
    const last = this.rows.at(-1);
    if ((last && !isFilled(last)) || this.#rowsInUse.length >= PACK_LIMITS.questions) return;
    this.rows = [...this.rows, { row: (last?.row ?? 0) + 1, cells: emptyCells() }];
  }

  #replace(draft: DraftRow): void {
    this.rows = this.rows.map((other) => (other.row === draft.row ? draft : other));
  }

  #type(draft: DraftRow, field: PackField, text: string): void {
    if (!isFilled(draft)) this.unfinished = draft.row;
    this.typing = { row: draft.row, field, text };
    this.#replace(retyped(draft, field, text, notation()));
  }

  /** The row may have been typed in while a photo was on its way. */
  #setPhotos({ row }: DraftRow, changes: Photos): void {
    this.rows = this.rows.map((draft) => (draft.row === row ? { ...draft, ...changes } : draft));
  }

  #toggle({ row }: DraftRow): void {
    const others = this.removed.filter((other) => other !== row);
    this.removed = this.removed.includes(row) ? others : [...others, row];
  }

  #turnTo(page: number): void {
    this.page = page;
    this.querySelector('.pack-pager')?.scrollIntoView({ block: 'nearest' });
  }

  #dropBeyond(row: DraftRow): void {
    const { beyond: _beyond, ...draft } = row;
    this.#replace(draft);
    this.querySelector<HTMLElement>(`[data-row="${draft.row}"] textarea`)?.focus();
  }

  async #correct(): Promise<void> {
    const { questions, problems, size } = checkDraft(this.#rowsInUse);
    if (size || problems.length > 0) return toast(t('packs.notCorrected'));
    if (await attempt(this.roomState.client.send('setPack', { questions, corrects: true })))
      toast(t('packs.corrected'));
  }

  async #use(): Promise<void> {
    if (this.sending) return;
    this.unfinished = undefined;
    const { questions, problems, size } = checkDraft(this.#rowsInUse);
    if (size || problems.length > 0) {
      const faulty = this.rows.findIndex(({ row }) => row === problems[0]?.row);
      if (faulty >= 0) this.page = Math.floor(faulty / ROWS_A_PAGE);
      await this.updateComplete;
      const first = size ? 'textarea' : '[aria-invalid="true"], .pack-problems button';
      return this.querySelector<HTMLElement>(first)?.focus();
    }

    if (this.makeLesson) return this.makeLesson({ name: this.name, rows: this.#rowsInUse, notes: [] });

    this.sending = true;
    const { room, client } = this.roomState;
    const corrects =
      this.#isCorrection && room.settings.pack === 'own' && this.shuffle === this.#roomShuffles;
    const reply = await client.send('setPack', { questions, corrects, shuffle: this.shuffle });
    this.sending = false;
    if (!reply.ok) return void (this.refusal = refusalText(reply));
    this.roomState.memory.set('pack-in-use', this.pack.id);
    this.#unedited = JSON.stringify(this.#rowsInUse);
    const rounds = corrects ? undefined : roundsToFit(room, reply.count);
    if (rounds) await attempt(client.send('configure', { settings: { rounds } }));
    closeDialog(this);
    toast(t('packs.inUse', { name: this.name, count: reply.count }));
  }
}

const hasDetails = ({ cells }: DraftRow) => DETAIL_FIELDS.some((field) => cells[field] !== '');
