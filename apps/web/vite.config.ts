import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { messages } from '../../packages/messages/tooling/vite-plugin.ts';
import oldestBrowsers from './oldest-browsers.json' with { type: 'json' };
import { lowerViewportUnits, unsupportedNotices } from './tooling/old-browsers.ts';

const target = process.env.HUNCH_DEV_SERVER;
/**
 * What both pages start from, and helpers that are each smaller than a request's headers. As files of their own they
 * would queue, since plain http takes six requests at a time.
 */
const SHARED =
  /[/\\](styles.index\.css|(mount|logo|answers|clipboard|confetti|constants|element|forms|loading|motion|random|refusal|saved-keys|stats|text|ticker)\.ts|(live|decorate|query|toSetter|classPrivateMethodInitSpec)\.js)$/;

/** The parts of a guess field, as one file for the same reason. */
const GUESSING = /[/\\](guess-field|move-note|keyboard|typed-number)\.(ts|css)$/;

/** And the rules of a hunt with cards, which the front page does without. */
const HUNTING = /[/\\](candidates|basics.hints|daily.figures|position|saved-games|summary)\.ts$/;

export default defineConfig({
  // Relative to the <base> that the server fills in, so one build serves below any path.
  base: './',
  build: {
    target: Object.entries(oldestBrowsers).map((browser) => browser.join('')),
    // The daily puzzle is a page of its own, so that it loads no socket and waits for no second round of requests.
    rolldownOptions: {
      input: ['index.html', 'daily.html'],
      output: {
        codeSplitting: {
          groups: [
            { name: 'shared', test: SHARED },
            { name: 'guessing', test: GUESSING },
            { name: 'hunting', test: HUNTING },
          ],
        },
      },
    },
    modulePreload: { polyfill: false },
  },
  css: { postcss: { plugins: [lowerViewportUnits] } },
  plugins: [
    messages(),
    unsupportedNotices,
    compression({ algorithms: ['gzip', 'brotliCompress'], include: /\.(js|json|css|svg)$/ }),
  ],
  server: {
    // The Host header passes through, because the server compares it with the socket's Origin.
    proxy: target
      ? {
          '/socket.io': { target, ws: true },
          '/api': { target },
          '/addresses.json': { target },
          '/daily/': { target, bypass: () => '/daily.html' },
        }
      : {},
  },
});
