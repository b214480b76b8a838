import { DEFAULT_SETTINGS, LESSON_LIMITS, PRESETS, SETUPS, type Lesson, type Settings } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Entry } from '../library/collection.ts';
import { keptPacks } from '../packs/kept-packs.ts';
import { questionFileField, QuestionImport, type Imported } from '../packs/question-import.ts';
import { t } from '../services/messages.ts';
import { HunchElement } from '../ui/element.ts';
import { submitting, typedIn } from '../ui/forms.ts';
import { browse } from '../ui/file-field.ts';
import { icon } from '../ui/icons.ts';
import { once } from '../ui/tap-guard.ts';
import { toggle } from '../ui/toggle.ts';
import { newLesson } from './built-in.ts';
import { roundsFrom } from './from-questions.ts';
import { checkRound, draftOf, draftsOf, type RoundDraft } from './round-draft.ts';
import { roundFields, select } from './round-fields.ts';
import type { KeptLesson } from './kept-lessons.ts';

const CHOICES = {
  roundSeconds: [60, 90, 120, 180, 300, 600],
  turnSeconds: [15, 20, 30, 45, 60, 120],
  teams: [0, 2, 3, 4, 5, 6],
};

/** Edits a lesson, and tells `changed` of each state of it, mistakes included, so that closing it loses nothing. */
@customElement('hunch-lesson-editor')
export class LessonEditor extends HunchElement {
  @property({ attribute: false }) original!: KeptLesson;
  @property({ attribute: false }) changed!: (kept: KeptLesson) => void;
  @property({ attribute: false }) done!: () => void;
  /** What was passed over in the file that the lesson was made from. */
  @property({ attribute: false }) notes: string[] = [];
  /** The same, for questions that were added to it. */
  @state() private laterNotes: string[] = [];
  @state() private lesson!: Lesson;
  @state() private drafts: RoundDraft[] = [];
  readonly #packs = keptPacks.watch(this);
  readonly #import = new QuestionImport(this, (imported) => this.#add(imported));

  override willUpdate(): void {
    if (this.hasUpdated) return;
    this.lesson = this.original.lesson;
    this.drafts = this.original.drafts ?? draftsOf(this.lesson);
  }

  override render(): TemplateResult {
    const { name, controls } = this.lesson;
    const settings = { ...DEFAULT_SETTINGS, ...this.lesson.settings };
    const hasRoom = this.#roundsLeft > 0;
    const addRound = () => this.#setDrafts([...this.drafts, draftOf({ settings: PRESETS.classic.settings })]);
    return html`<form class="stack" @submit=${submitting(() => this.#finish())}>
      ${this.notes.map(note)}
      <label class="labelled">
        ${t('lessons.title')}
        <input
          class="field"
          dir="auto"
          maxlength=${LESSON_LIMITS.name}
          .value=${live(name)}
          @input=${(event: Event) => this.#change({ name: typedIn(event) })}
        />
      </label>
      <ol class="lesson-rounds stack">
        ${this.drafts.map((draft, index) => this.#round(draft, index))}
      </ol>
      <div class="row">
        <button type="button" class="button small" ?disabled=${!hasRoom} @click=${once(addRound)}>
          ${icon('plus')} ${t('lessons.addRound')}
        </button>
        <button type="button" class="button small" ?disabled=${!hasRoom} @click=${browse}>
          ${icon('plus')} ${t('lessons.addFile')}
        </button>
        ${questionFileField((file) => this.#import.read(file))}
        ${hasRoom ? this.#packs.entries.map((pack) => this.#packButton(pack)) : ''}
      </div>
      ${this.#import.render()} ${this.laterNotes.map(note)}
      <div>
        ${toggle(html`${t('lessons.classroom')}`, controls.gameNames, (on) => this.#change({ controls: on ? SETUPS.classroom : SETUPS.party }))}
        ${toggle(html`${t('lessons.skill')}`, settings.scoring === 'skill', (on) => this.#set({ scoring: on ? 'skill' : 'speed' }))}
      </div>
      <div class="lesson-fields">
        ${(['roundSeconds', 'turnSeconds', 'teams'] as const).map((key) => this.#choice(key, settings[key]))}
      </div>
      <button class="button primary">${t('lessons.done')}</button>
    </form>`;
  }

  #round(draft: RoundDraft, index: number): TemplateResult {
    const replace = (...next: RoundDraft[]) =>
      this.#setDrafts(this.drafts.flatMap((other) => (other === draft ? next : other)));
    const remove = this.drafts.length > 1 ? () => replace() : undefined;
    return roundFields(draft, { lesson: this.lesson, number: index + 1, change: replace, remove });
  }

  #packButton({ id, name, count }: Entry): TemplateResult {
    const add = async () => {
      const pack = await keptPacks.read(id);
      const refusal = pack && this.#add({ rows: pack.rows, notes: [] });
      if (refusal) this.laterNotes = [refusal];
    };
    return html`<button type="button" class="button small" @click=${once(add)}>
      ${icon('plus')} ${t('lessons.addPack', { count: Math.min(count, this.#roundsLeft), name })}
    </button>`;
  }

  get #roundsLeft(): number {
    return LESSON_LIMITS.rounds - this.#chosenDrafts.length;
  }

  /** The round that a new lesson comes with gives way to questions, unless it has been changed. */
  get #chosenDrafts(): RoundDraft[] {
    return JSON.stringify(this.drafts) === JSON.stringify(draftsOf(newLesson(''))) ? [] : this.drafts;
  }

  #add(imported: Imported): string | undefined {
    const taken = roundsFrom(imported, this.#roundsLeft);
    if (typeof taken === 'string') return taken;
    this.laterNotes = taken.notes;
    this.#setDrafts([...this.#chosenDrafts, ...taken.rounds.map(draftOf)]);
    return undefined;
  }

  #choice(key: keyof typeof CHOICES, chosen: number): TemplateResult {
    return select(t(`lessons.setting.${key}`), CHOICES[key], chosen, String, (value) =>
      this.#set({ [key]: value }),
    );
  }

  #set(changes: Partial<Settings>): void {
    this.#change({ settings: { ...this.lesson.settings, ...changes } });
  }

  #setDrafts(drafts: RoundDraft[]): void {
    this.drafts = drafts;
    this.#change({});
  }

  #change(changes: Partial<Lesson>): void {
    const lesson = { ...this.lesson, ...changes };
    const rounds = this.drafts.map((draft) => checkRound(draft, lesson));
    const isPlayable = rounds.every((round) => typeof round !== 'string');
    this.lesson = isPlayable ? { ...lesson, rounds } : lesson;
    this.changed({ id: this.original.id, lesson: this.lesson, drafts: isPlayable ? undefined : this.drafts });
  }

  #finish(): void {
    const problem = this.querySelector<HTMLElement>('.lesson-rounds .problem');
    if (problem) problem.focus();
    else this.done();
  }
}

const note = (words: string) =>
  html`<p class="lesson-note small" role="status">${icon('warning')} ${words}</p>`;
