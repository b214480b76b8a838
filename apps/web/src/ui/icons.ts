import { html, type TemplateResult } from 'lit';
import { once } from './tap-guard.ts';

const PATHS = {
  up: 'M12 20V5M5 11l7-7 7 7',
  down: 'M12 4v15M5 13l7 7 7-7',
  check: 'M4 13l5 5L20 6',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  camera: 'M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .1 0',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M19 19h1v1',
  help: 'M12 2.5a9.5 9.5 0 1 0 .1 0M9.2 9.5a2.8 2.8 0 1 1 4.3 2.4Q12 12.7 12 14M12 17.3v.1',
  globe: 'M12 3a9 9 0 1 0 .1 0M3 12h18M12 3q-8 9 0 18 8-9 0-18',
  calendar: 'M4 5h16v15H4zM4 10h16M8 3v4M16 3v4',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  leave: 'M10 4H5v16h5M10 12h11M17 8l4 4-4 4',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  eye: 'M2 12q10-14 20 0-10 14-20 0M12 10a2 2 0 1 0 .1 0',
  warning: 'M12 3l10 18H2zM12 10v4M12 17.5v.1',
  seal: 'M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM9 12l2 2 4-4',
  crown: 'M4 19L3 7l5.5 4L12 4l3.5 7L21 7l-1 12z',
  mask: 'M2 12q10-14 20 0-10 14-20 0M4 20L20 4',
  screen: 'M3 4h18v12H3zM8 20h8M12 16v4',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  download: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  sound: 'M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12',
  silence: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
  sun: 'M12 8a4 4 0 1 0 .1 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 19l-1.5-1.5M5 19l1.5-1.5M19 5l-1.5 1.5',
  wifi: 'M3 9q9-8 18 0M7 13.5q5-4.5 10 0M12 18v.1',
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

export const iconButton = (name: IconName, label: string, act: (event: Event) => unknown): TemplateResult =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} @click=${once(act)}>
    ${icon(name)}
  </button>`;
