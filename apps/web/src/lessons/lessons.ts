import type { Lesson } from '@hunch/engine';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Entry } from '../library/collection.ts';
import { newItemId } from '../library/draft.ts';
import { keyOffer } from '../library/key-link.ts';
import { setHomework } from '../library/new-challenge.ts';
import { savingNote } from '../library/saving-note.ts';
import { questionFileField, QuestionImport } from '../packs/question-import.ts';
import { t } from '../services/messages.ts';
import { confirm } from '../ui/confirm.ts';
import { dialog } from '../ui/dialog.ts';
import { ClientElement } from '../ui/element.ts';
import { browse } from '../ui/file-field.ts';
import { icon } from '../ui/icons.ts';
import { guardFromTaps, once } from '../ui/tap-guard.ts';
import { BUILT_IN_LESSONS, builtInLesson, newLesson } from './built-in.ts';
import './editor.ts';
import { openLessonFile, saveAsFile } from './file.ts';
import { lessonFrom } from './from-questions.ts';
import './lessons.css';
import { openLesson } from './open.ts';
import { keptLessons, type KeptLesson } from './kept-lessons.ts';

type Action = [label: string, act: () => unknown];
type WithLesson = (use: (lesson: Lesson) => unknown) => unknown;

/** The library's lessons and the built-in ones. Each opens a room, or is set as homework. */
@customElement('hunch-lessons')
export class Lessons extends ClientElement {
  /** With this, it is a dialog. */
  @property({ attribute: false }) closed?: () => void;
  @state() private editing?: KeptLesson;
  @state() private problem = '';
  @state() private opening = false;
  readonly #kept = keptLessons.watch(this);
  #notes: string[] = [];
  readonly #questions = new QuestionImport(this, (imported) => {
    const taken = lessonFrom(imported);
    if (typeof taken === 'string') return taken;
    this.#notes = taken.notes;
    return this.#create(taken.lesson);
  });

  override render(): TemplateResult {
    const { editing } = this;
    const content = editing
      ? html`<hunch-lesson-editor
          .original=${editing}
          .notes=${this.#notes}
          .changed=${(item: KeptLesson) => this.#kept.keep(item)}
          .done=${() => this.#showList()}
        ></hunch-lesson-editor>`
      : this.#list();
    const whole = html`${savingNote(this.#kept)}
      <p class="problem" role="alert">${this.problem}</p>
      ${content}`;
    return this.closed ? dialog(t('lessons.heading'), whole, this.closed) : whole;
  }

  override updated(changed: PropertyValues): void {
    if (changed.get('editing') && !this.editing) this.querySelector('button')?.focus();
  }

  #list(): TemplateResult {
    const builtIn = BUILT_IN_LESSONS.map((key) =>
      this.#card(t(`lessons.name.${key}`), t(`lessons.about.${key}`), (use) => use(builtInLesson(key)), [
        [t('lessons.copy'), () => this.#create(builtInLesson(key))],
      ]),
    );
    const kept = this.#kept.entries.map((entry) => this.#keptCard(entry));
    return html`<div class="row">
        <button class="button small" @click=${once(() => this.#create(newLesson(t('lessons.untitled'))))}>
          ${icon('plus')} ${t('lessons.new')}
        </button>
        <button class="button small" @click=${browse}>${icon('share')} ${t('lessons.openFile')}</button>
        ${questionFileField((file) => this.#import(file))}
      </div>
      <p class="muted small">${t('lessons.fileKinds')}</p>
      ${this.#questions.render()} ${this.closed && kept.length > 0 ? keyOffer(this) : ''}
      <ul class="lesson-list stack">
        ${kept} ${builtIn}
      </ul>`;
  }

  #keptCard(entry: Entry): TemplateResult {
    const { id, name, count, unfinished, savedAt } = entry;
    const withLesson: WithLesson = async (use) => {
      const item = await this.#kept.open(id);
      // Another device may have left it unfinished since it was listed.
      if (item?.drafts) this.editing = item;
      else if (item) await use(item.lesson);
    };
    const edit: Action = [t('lessons.edit'), async () => (this.editing = await this.#kept.open(id))];
    const remove: Action = [t('lessons.delete'), () => this.#delete(entry)];
    if (unfinished) return this.#card(name, t('lessons.unfinished'), undefined, [edit, remove]);
    const about = [t('lessons.rounds', { count }), savedAt ? t('library.savedAt', { date: savedAt }) : []];
    const save: Action = [t('lessons.saveFile'), () => withLesson(saveAsFile)];
    return this.#card(name, about.flat().join(' · '), withLesson, [edit, save, remove]);
  }

  #card(name: string, about: string, withLesson: WithLesson | undefined, actions: Action[]): TemplateResult {
    const ways =
      withLesson &&
      html`<button
          class="button primary small"
          aria-disabled=${this.opening}
          @click=${() => withLesson((lesson) => this.#open(lesson))}
        >
          ${icon('play')} ${t('lessons.openRoom')}
        </button>
        <button class="button small" @click=${once(() => withLesson((lesson) => setHomework({ lesson })))}>
          ${t('library.setHomework')}
        </button>`;
    return html`<li class="stack" aria-label=${name}>
      <div>
        <h3><bdi>${name}</bdi></h3>
        <p class="muted small">${about}</p>
      </div>
      <div class="row">
        ${ways}
        ${actions.map(([label, act]) => html`<button class="button quiet small" @click=${once(act)}>${label}</button>`)}
      </div>
    </li>`;
  }

  async #open(lesson: Lesson): Promise<void> {
    if (this.opening) return;
    this.opening = true;
    this.opening = await openLesson(this.client, lesson);
  }

  #showList(): void {
    this.editing = undefined;
    this.#notes = [];
    guardFromTaps(document.body);
  }

  #create(lesson: Lesson): void {
    this.editing = { id: newItemId(), lesson };
    this.#kept.keep(this.editing);
  }

  async #delete(entry: Entry): Promise<void> {
    const heading = t('lessons.confirmDelete', { name: entry.name });
    if (
      !(await confirm({
        heading,
        detail: t('lessons.deleteDetail'),
        choices: { delete: t('lessons.delete') },
      }))
    )
      return;
    this.#kept.forget(entry);
  }

  /** A file that is no lesson may be one of questions. */
  async #import(file: File): Promise<void> {
    const lesson = await openLessonFile(file);
    this.problem = typeof lesson === 'string' ? lesson : '';
    if (typeof lesson === 'object') this.#kept.keep({ id: newItemId(), lesson });
    else if (lesson === undefined) await this.#questions.read(file);
  }
}
