import { LIBRARY_LIMITS, type Markbook, type MarkbookRow, type SchoolClass } from '@hunch/protocol';
import { html } from 'lit';
import { api, type Answer } from '../../library/api.ts';
import { t } from '../../services/messages.ts';
import { standaloneDialog } from '../../ui/dialog.ts';
import { form } from '../../ui/forms.ts';
import { toast } from '../../ui/toast.ts';
import { toggle } from '../../ui/toggle.ts';
import { aliasesOf, joined, separated, withNames, type Likeness } from './class-list.ts';
import { action, mayDelete, type Library } from './parts.ts';

export interface OpenClass extends Markbook, SchoolClass {
  path: string;
  library: Library;
  /** Refused if the class has changed since it was read. */
  save: (changes: Partial<SchoolClass>) => Promise<Answer<object>>;
}

const { nameLength, pupilsInClass } = LIBRARY_LIMITS;

/** By class. A tap beside the dialog closes it, and must not lose thirty names. */
const unsavedNames = new Map<string, string>();

export function addPupils({ path, library, pupils: listed }: OpenClass): void {
  const { draw, close } = standaloneDialog(t('library.addPupils'));
  const typed = () => unsavedNames.get(path) ?? '';
  // Names can be added to any version, so what was typed survives a change made elsewhere.
  const addToLatest = async () => {
    const latest = await api<SchoolClass>('GET', path);
    if (!latest.ok) return latest;
    const pupils = withNames(latest.body.pupils, typed());
    return api('PUT', path, { body: { ...latest.body, pupils }, etag: latest.etag });
  };
  const add = async () => {
    const all = withNames(listed, typed());
    if (all.length > pupilsInClass || all.some(({ name }) => name.length > nameLength))
      toast(t('library.listLimits', { pupils: pupilsInClass, length: nameLength }));
    else if (await library.change(addToLatest())) {
      unsavedNames.delete(path);
      close();
    }
  };
  draw(
    form(
      add,
      html`<label class="labelled">
          ${t('library.oneALine')}
          <textarea
            class="field"
            rows="8"
            dir="auto"
            required
            autofocus
            .style=${'height:auto'}
            .value=${typed()}
            @input=${({ target }: Event) => unsavedNames.set(path, (target as HTMLTextAreaElement).value)}
          ></textarea>
        </label>
        <button class="button primary">${t('library.save')}</button>`,
    ),
  );
}

export function offerToJoin({ library, pupils, save }: OpenClass, likenesses: Likeness[]): void {
  const { draw, close } = standaloneDialog(t('library.matchNames'));
  const chosen = new Set(likenesses);
  const choice = (likeness: Likeness) =>
    toggle(
      t('library.likeness', { ...likeness }),
      true,
      (on) => void chosen[on ? 'add' : 'delete'](likeness),
    );
  const join = () => {
    const next = [...chosen].reduce((all, { name, pupil }) => joined(all, name, pupil), pupils);
    close();
    return library.change(save({ pupils: next }));
  };
  draw(
    form(
      join,
      html`<div>${likenesses.map(choice)}</div>
        <button class="button primary">${t('library.join')}</button>`,
    ),
  );
}

export function showPupil(
  { path, library, pupils, rows, save }: OpenClass,
  { name, listed }: MarkbookRow,
): void {
  const { container, draw, close } = standaloneDialog(name);
  // The dialog closes first, or a refusal would be shown in it, and go with it.
  const change = (request: Promise<Answer<unknown>>) => (close(), library.change(request));
  const relist = (next: SchoolClass['pupils']) => change(save({ pupils: next }));
  const join = () => relist(joined(pupils, name, container.querySelector('select')?.value ?? ''));
  const erase = async () => {
    if (await mayDelete(t('library.deleteMarksOf', { name }), t('library.eraseDetail')))
      await change(api('POST', `${path}/erase`, { body: { name } }));
  };
  const others = rows.map((row) => row.name).filter((other) => other !== name);
  const joining = html`<div class="send-row">
    <label class="labelled">
      ${t('library.samePupilAs')}
      <select class="field" required>
        <option></option>
        ${others.map((other) => html`<option value=${other}>${other}</option>`)}
      </select>
    </label>
    <button class="button primary">${t('library.join')}</button>
  </div>`;
  draw([
    others.length > 0 ? form(join, joining) : '',
    aliasesOf(pupils, name).map((alias) =>
      action(t('library.separate', { name: alias }), () => relist(separated(pupils, alias)), ''),
    ),
    listed ? '' : action(t('library.addToList'), () => relist(withNames(pupils, name)), ''),
    action(t('library.deleteMarks'), erase),
  ]);
}
