import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import './dialog.css';
import { iconButton } from './icons.ts';

/** Open for as long as it is rendered. `closed` is the cue to stop rendering it. */
export function dialog(heading: string, content: unknown, closed: () => void): TemplateResult {
  return html`<dialog
    class="card"
    aria-label=${heading}
    ${ref(show)}
    @close=${closed}
    @mousedown=${onBackdrop}
  >
    <div class="stack">
      <div class="dialog-head">
        <h2>${heading}</h2>
        ${iconButton('close', 'Close', ({ target }) => closeDialog(target))}
      </div>
      ${content}
    </div>
  </dialog>`;
}

/** Closes the dialog around an element, which also hands the focus back to whatever opened it. */
export function closeDialog(inside: EventTarget | null): void {
  if (inside instanceof Element) inside.closest('dialog')?.close();
}

export const openDialog = (): HTMLDialogElement | null => document.querySelector('dialog[open]');

export const closeAnyDialog = (): void => openDialog()?.close();

function show(element?: Element): void {
  // A ref is called before its element is in the document.
  queueMicrotask(() => element instanceof HTMLDialogElement && element.isConnected && element.showModal());
}

function onBackdrop({ target, currentTarget }: Event): void {
  if (target === currentTarget) closeDialog(target);
}
