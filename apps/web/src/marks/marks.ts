import type { ResultRow } from '@hunch/engine';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../services/messages.ts';
import { refusalText } from '../services/refusals.ts';
import { translateResults } from '../services/translator.ts';
import { download } from '../ui/download.ts';
import { ClientElement } from '../ui/element.ts';
import { icon } from '../ui/icons.ts';
import { toast } from '../ui/toast.ts';
import { showReport } from './report.ts';
import { marksWorkbook } from './workbook.ts';

/** A match's results for a teacher: as a workbook, or as a report to print. */
@customElement('hunch-marks')
export class Marks extends ClientElement {
  @property({ attribute: false }) fileName!: () => Promise<string>;
  @state() private busy = false;

  override render(): TemplateResult {
    return html`<div class="host-actions">
      <button
        class="button small"
        aria-disabled=${this.busy}
        @click=${() => this.#withMarks(this.#saveWorkbook)}
      >
        ${icon('download')} ${t('marks.workbook')}
      </button>
      <button
        class="button small"
        aria-disabled=${this.busy}
        @click=${() => this.#withMarks((rows, leftOut) => showReport(rows, { leftOut }))}
      >
        ${icon('chart')} ${t('marks.report')}
      </button>
    </div>`;
  }

  async #withMarks(use: (rows: ResultRow[], leftOut: number) => unknown): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      const reply = await this.client.request('marks', {});
      if (!reply.ok) toast(refusalText(reply));
      else if (reply.rows === 0) toast(t('host.noResults.current'));
      else await use(await translateResults(this.client, JSON.parse(reply.json)), reply.leftOut);
    } finally {
      this.busy = false;
    }
  }

  readonly #saveWorkbook = async (rows: ResultRow[], leftOut: number): Promise<void> => {
    download(await marksWorkbook(rows), `${await this.fileName()}.xlsx`);
    if (leftOut > 0) toast(t('host.leftOut', { count: leftOut }));
  };
}
