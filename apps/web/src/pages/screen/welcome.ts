import type { RoomView } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { addressChoice } from '../../invite/address-choice.ts';
import type { InvitationAddress } from '../../invite/addresses.ts';
import { reachNote, spoken } from '../../invite/reach.ts';
import { rich, t } from '../../services/messages.ts';
import { addressText } from '../../ui/address.ts';
import { fittedName } from '../../ui/fitted-name.ts';
import { icon } from '../../ui/icons.ts';
import { qrCode } from '../../ui/qr.ts';
import './welcome.css';

/** How to join: the address, the code and the QR code, unless the host hides them. */
export function welcome({ code, controls, locked }: RoomView, address: InvitationAddress): TemplateResult {
  if (controls.codeHidden && !controls.onAir) {
    return html`<section class="card panel welcome welcome-hidden">
      ${icon('mask')}
      <h2>${t('screen.codeHidden')}</h2>
      <p>${t('screen.askForLink')}</p>
    </section>`;
  }
  const { base, reach } = address;
  const link = address.linkTo(code);
  const note = locked ? t('screen.locked') : reachNote(reach);
  return html`<section class="card panel welcome">
    <h2>
      ${rich(locked ? 'screen.watchAt' : 'screen.playAt', { address: addressText(spoken(base ?? '')) })}
    </h2>
    <p class="code">${code}</p>
    <div class="welcome-qr">${link ? qrCode(link) : ''}</div>
    ${note ? html`<p class="welcome-note muted">${icon(locked ? 'lock' : 'wifi')} ${note}</p>` : ''}
    ${addressChoice(address)}
  </section>`;
}

/** The same in one line, for latecomers. */
export function joinLine({ code, controls, locked }: RoomView, { base }: InvitationAddress): unknown {
  if ((controls.codeHidden && !controls.onAir) || base === undefined) return '';
  const parts = { address: fittedName(spoken(base)), code: html`<b class="code">${code}</b>` };
  return locked ? html`${icon('lock')} ${rich('screen.watchLine', parts)}` : rich('screen.playLine', parts);
}
