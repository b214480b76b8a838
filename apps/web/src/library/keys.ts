// Changing which key this browser holds. A key that it leaves is kept, so that no library is lost.

import { browserMemory, newToken } from '@hunch/client';
import { TOKEN_PATTERN, type Failure, type LibraryOverview } from '@hunch/protocol';
import { hasHostKey, HOST_KEY, hostKey } from '../services/host-key.ts';
import { t } from '../services/messages.ts';
import { refusalText } from '../services/refusals.ts';
import { tryTo } from '../services/try-to.ts';
import { confirm } from '../ui/confirm.ts';
import { api } from './api.ts';

const OTHERS = 'other-host-keys';
const REPLACING = 'replacing-host-key';

interface OtherKey {
  key: string;
  leftAt: number;
}

export const otherKeys = (): OtherKey[] => tryTo(() => JSON.parse(browserMemory.get(OTHERS) ?? '')) ?? [];

/** The page starts afresh, as all that it has read is of the other library. */
export function switchTo(key: string): void {
  const others = [{ key: hostKey(), leftAt: Date.now() }, ...otherKeys()];
  browserMemory.set(OTHERS, JSON.stringify(others.filter((other) => other.key !== key)));
  browserMemory.set(HOST_KEY, key);
  location.reload();
}

/** Takes the key that a link brought. Resolves to why not, if it is no use. */
export async function takeKey(key: string): Promise<string | undefined> {
  if (!TOKEN_PATTERN.test(key)) return t('library.badLink');
  const answer = await api<LibraryOverview>('GET', '', { key });
  if (!answer.ok) return refusalText(answer);
  if (!answer.body.exists) return t('library.badLink');
  if (!hasHostKey()) browserMemory.set(HOST_KEY, key);
  if (key === hostKey()) return undefined;
  // Its own key has been replaced, so there is no library to leave.
  const own = await api('GET', '/classes');
  if (!own.ok && own.error === 'no_key') {
    browserMemory.set(HOST_KEY, key);
    location.reload();
    return undefined;
  }
  const question = { heading: t('library.confirmSwitch'), detail: t('library.confirmSwitchDetail') };
  if (await confirm({ ...question, choices: { open: t('library.switch') } })) switchTo(key);
  return undefined;
}

/** The new key is stored before it is sent, in case the reply is lost. */
export function replaceKey(): Promise<Failure | undefined> {
  if (!browserMemory.get(REPLACING)?.startsWith(hostKey()))
    browserMemory.set(REPLACING, `${hostKey()} ${newToken()}`);
  return finishReplacing();
}

export async function finishReplacing(): Promise<Failure | undefined> {
  const [former, key] = browserMemory.get(REPLACING)?.split(' ') ?? [];
  if (!key || former !== hostKey()) return undefined;
  const answer = await api('POST', '/key', { body: { key } });
  if (answer.ok) browserMemory.set(HOST_KEY, key);
  if (answer.ok || answer.error !== 'unavailable') browserMemory.set(REPLACING, '');
  return answer.ok ? undefined : answer;
}
