import { html, type TemplateResult } from 'lit';
import { t } from '../services/messages.ts';
import type { RoomState } from '../services/room-state.ts';
import { screenLink } from '../services/router.ts';
import { addressText } from '../ui/address.ts';
import { standaloneDialog } from '../ui/dialog.ts';
import { spoken } from './reach.ts';

/** The two ways to a television: this device's picture, or the television's own browser. */
export function showWaysToTelevision(
  { room: { code, controls } }: RoomState,
  link: string | undefined,
): void {
  const typeIt: TemplateResult | '' =
    link && !controls.codeHidden
      ? html`<p>${t('invite.tvBrowser')}</p>
          <p>
            <b>${addressText(spoken(`${link}/screen`))}</b>
          </p>`
      : '';
  standaloneDialog(t('invite.tv')).draw(
    html`<p>${t('invite.tvCable')}</p>
      <a class="button primary" href=${screenLink(code, controls.codeHidden)} target="_blank"
        >${t('host.openScreen')}</a
      >
      ${typeIt}`,
  );
}
