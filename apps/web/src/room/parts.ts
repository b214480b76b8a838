import { lazy } from '../app/lazy.ts';

export const revealPart = lazy(() => import('../reveal/reveal.ts'));
export const audiencePart = lazy(() => import('../audience/audience.ts'));
export const qrPart = lazy(() => import('../ui/qr.ts'));
export const settingsPart = lazy(() => import('../setup/settings-form.ts'));
export const figuresPart = lazy(() => import('../figures/figures.ts'));
