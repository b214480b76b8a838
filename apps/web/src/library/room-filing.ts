import { html, type TemplateResult } from 'lit';
import { t } from '../services/messages.ts';
import type { RoomState } from '../services/room-state.ts';
import { icon } from '../ui/icons.ts';
import { attempt } from '../ui/toast.ts';
import { api } from './api.ts';
import { listClasses } from './class-choice.ts';
import { fileName, titleOf } from './file-name.ts';

/** For Host tools: the class that the room's marks go to, and the way to them. */
export function roomFiling({ client, me: { library } }: RoomState): TemplateResult | '' {
  if (!library) return '';
  const { resultId } = library;
  const choose = async (classId?: string) => {
    // A match that is over has left the room's hands.
    if ((await attempt(client.send('fileUnder', { classId }))) && resultId)
      await attempt(api('PATCH', `/results/${resultId}`, { body: { classId: classId ?? null } }));
  };
  return html`<hunch-class-choice .classId=${library.classId} .choose=${choose}></hunch-class-choice>
    ${reportLink(resultId)}`;
}

export const reportLink = (resultId?: string): TemplateResult =>
  html`<a class="button small" href="library/results${resultId ? `/${resultId}` : ''}" target="_blank">
    ${icon('chart')} ${t('library.inLibrary')}
  </a>`;

export async function fileNameIn({ room, me }: RoomState): Promise<string> {
  const classId = me.library?.classId;
  const schoolClass = classId ? (await listClasses()).find(({ id }) => id === classId) : undefined;
  return fileName(titleOf(room.playlist ?? {}), schoolClass?.name, Date.now());
}
