const KEPT_MS = 7000;

/** At the end of the page from the start: screen readers ignore a live region that arrives with its first words. */
export const liveRegion = Object.assign(document.createElement('div'), { className: 'unseen' });
liveRegion.setAttribute('role', 'log');
liveRegion.setAttribute('aria-live', 'polite');

/** Tells a screen reader. Each message is a new node, so the same words twice are read twice. */
export function announce(message: string): void {
  const line = Object.assign(document.createElement('p'), { textContent: message });
  liveRegion.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
