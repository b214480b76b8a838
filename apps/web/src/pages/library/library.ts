import type { LibraryOverview } from '@hunch/protocol';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { lessonFrom } from '../../lessons/from-questions.ts';
import { keptLessons } from '../../lessons/kept-lessons.ts';
import '../../lessons/lessons.ts';
import { api, type Answer } from '../../library/api.ts';
import { newItemId } from '../../library/draft.ts';
import { keyOffer } from '../../library/key-link.ts';
import { finishReplacing, takeKey } from '../../library/keys.ts';
import { keptPacks } from '../../packs/kept-packs.ts';
import '../../packs/own-packs.ts';
import type { Imported } from '../../packs/question-import.ts';
import { hasHostKey } from '../../services/host-key.ts';
import { language } from '../../services/language.ts';
import { t } from '../../services/messages.ts';
import { refusalText } from '../../services/refusals.ts';
import { followLink, navigate } from '../../services/router.ts';
import { ClientElement } from '../../ui/element.ts';
import { languageButton } from '../../ui/language-button.ts';
import { loading } from '../../ui/loading.ts';
import { logo } from '../../ui/logo.ts';
import { Poller } from '../../ui/poller.ts';
import { attempt, toast } from '../../ui/toast.ts';
import { keySection, lockedOut } from './key-section.ts';
import './library.css';
import { challengeList, classList, resultList } from './lists.ts';
import { loadMarkbook } from './markbook.ts';
import { action, type Library } from './parts.ts';
import { loadChallenge, loadResult } from './report.ts';

const SECTIONS = ['lessons', 'packs', 'classes', 'results', 'challenges', 'key'] as const;
type Section = (typeof SECTIONS)[number];

/** The page of one class, result or challenge. */
type Detail = (library: Library) => TemplateResult;

const DETAILS: Partial<Record<Section, (id: string) => Promise<Answer<Detail>>>> = {
  classes: loadMarkbook,
  results: loadResult,
  challenges: loadChallenge,
};

const EMPTY: Answer<LibraryOverview> = {
  ok: true,
  body: { exists: false, bytes: 0, packs: [], lessons: [], classes: [], results: [], challenges: [] },
};

/** How often a challenge's report looks for those who have played since. */
const ASK_EVERY_MS = 10_000;
const LISTED_AT_A_TIME = 30;

@customElement('hunch-library')
export class LibraryPage extends ClientElement {
  /** A new one on every visit, also to the same path. */
  @property({ attribute: false }) route!: { path: string };
  @state() private overview?: Answer<LibraryOverview>;
  @state() private detail?: Answer<Detail>;
  @state() private linkProblem?: string;
  @state() private listed = LISTED_AT_A_TIME;
  readonly #collections = [keptLessons.watch(this), keptPacks.watch(this)];
  #latestLoad = 0;
  #loadedIn = language();

  constructor() {
    super();
    new Poller(this, ASK_EVERY_MS, async () => this.#place.section === 'challenges' && this.#load(true));
  }

  get #place(): { section: Section; id?: string } {
    const [name, id] = this.route.path.split('/');
    return { section: SECTIONS.find((section) => section === name) ?? 'lessons', id };
  }

  override willUpdate(changed: PropertyValues): void {
    // A report's questions and names are translated as it is read.
    if (this.#loadedIn !== language()) void this.#load(true);
    if (!changed.has('route')) return;
    [this.detail, this.linkProblem, this.listed] = [undefined, undefined, LISTED_AT_A_TIME];
    void this.#arrive();
  }

  override updated(): void {
    // What had the focus may have been deleted, or led here.
    if (document.activeElement === document.body)
      this.querySelector<HTMLElement>('h2[tabindex]')?.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const { section } = this.#place;
    document.title = `${t(`library.section.${section}`)} · ${t('front.library')}`;
    const tab = (name: Section) =>
      html`<a class="choice" href="library/${name}" aria-current=${name === section} @click=${followLink}>
        ${t(`library.section.${name}`)}
      </a>`;
    return html`<main class="stack">
      <header class="row spread">
        <h1><a href="./" @click=${followLink}>${logo()}</a> ${t('front.library')}</h1>
        ${languageButton()}
      </header>
      <nav aria-label=${t('front.library')}>${SECTIONS.map(tab)}</nav>
      ${this.linkProblem ? html`<p class="card problem" role="alert">${this.linkProblem}</p>` : ''}
      ${this.#main()}
    </main>`;
  }

  #main(): unknown {
    const { overview, detail } = this;
    const { section, id } = this.#place;
    if (!overview || (id && DETAILS[section] && !detail)) return loading();
    if (!overview.ok && overview.error === 'no_key') return lockedOut(overview);
    const failure = [overview, detail].find((answer) => answer?.ok === false);
    if (failure || !overview.ok)
      return html`<div class="card row spread">
        <p role="alert">${failure && refusalText(failure)}</p>
        ${action(t('library.retry'), () => this.#arrive(), '')}
      </div>`;

    const reload = () => this.#load(true);
    const library: Library = {
      ...overview.body,
      reload,
      change: (request) => attempt(request).finally(reload),
    };
    if (detail?.ok) return detail.body(library);
    const lists = [library.classes, library.results, library.challenges];
    const hasAnything = [...lists, ...this.#collections.map(({ entries }) => entries)].flat().length > 0;
    return html`${hasAnything && section !== 'key' ? keyOffer(this) : ''}
      <section class="card stack">
        <h2 tabindex="-1">${t(`library.section.${section}`)}</h2>
        ${this.#section(section, library)}
      </section>`;
  }

  #section(section: Section, library: Library): unknown {
    if (section === 'lessons') return html`<hunch-lessons class="stack"></hunch-lessons>`;
    if (section === 'packs')
      return html`<hunch-own-packs class="stack" .makeLesson=${makeLesson}></hunch-own-packs>`;
    if (section === 'key') return keySection(library, this.client);
    if (section === 'classes') return classList(library);
    const more = () => (this.listed += LISTED_AT_A_TIME);
    return html`${(section === 'results' ? resultList : challengeList)(library, this.listed)}
    ${library[section].length > this.listed ? action(t('library.more'), more) : ''}`;
  }

  async #arrive(): Promise<void> {
    const key = new URLSearchParams(location.hash.slice(1)).get('key');
    if (key !== null) {
      // It must not stay in the address bar, or in the history.
      history.replaceState(history.state, '', location.pathname + location.search);
      this.linkProblem = await takeKey(key);
    }
    await finishReplacing();
    await this.#load();
  }

  /** Read again in an outage, what is on the page stays there. */
  async #load(isAgain = false): Promise<void> {
    const { section, id } = this.#place;
    const load = (this.#latestLoad += 1);
    this.#loadedIn = language();
    const [overview, detail] = await Promise.all([
      hasHostKey() ? api<LibraryOverview>('GET', '') : EMPTY,
      id ? DETAILS[section]?.(id) : undefined,
    ]);
    const isOutage = [overview, detail].some(
      (answer) => answer?.ok === false && answer.error === 'unavailable',
    );
    if (load === this.#latestLoad && !(isAgain && isOutage))
      [this.overview, this.detail] = [overview, detail];
  }
}

function makeLesson(pack: Imported): void {
  const made = lessonFrom(pack);
  if (typeof made === 'string') return toast(made);
  keptLessons.keep({ id: newItemId(), lesson: made.lesson });
  navigate('library/lessons');
  if (made.notes.length > 0) toast(made.notes.join(' '));
}
