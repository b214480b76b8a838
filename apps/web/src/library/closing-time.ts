import { html, type TemplateResult } from 'lit';
import { t } from '../services/messages.ts';
import { toast } from '../ui/toast.ts';

/** As a date field has it, in this device's time zone: 2027-01-31T16:00. */
export const localTime = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

type FieldEvent = Event & { target: HTMLInputElement };

/** `set` hears of no time that is past or half typed. Leaving one in the field is complained of, and a form refuses it. */
export const closingTimeField = (at: number | undefined, set: (at?: number) => unknown): TemplateResult =>
  html`<label class="labelled">
    ${t('library.closesAt')}
    <input
      class="field"
      type="datetime-local"
      min=${localTime(Date.now())}
      max="9999-12-31T23:59"
      value=${at === undefined ? '' : localTime(at)}
      @change=${({ target }: FieldEvent) => target.validity.valid && set(new Date(target.value).getTime() || undefined)}
      @blur=${({ target }: FieldEvent) => target.validity.valid || toast(t('library.badClosingTime'))}
    />
  </label>`;
