import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Router } from 'express';
import staticCompressed from 'express-static-gzip';

/** Serves the built page, whose URLs are all relative to its `<base>`. */
export function pageRoutes(folder: string, basePath: string): Router {
  const html = readFileSync(join(folder, 'index.html'), 'utf8').replace(
    '<base href="/" />',
    () => `<base href="${encodeURI(decodeURI(basePath))}" />`,
  );
  const files = (root: string, serveStatic: object) =>
    staticCompressed(root, { index: false, enableBrotli: true, orderPreference: ['br'], serveStatic });

  return Router()
    .get(['/', '/index.html', '/r/:code', '/r/:code/screen'], (_request, response) => {
      response.set('Cache-Control', 'no-cache').type('html').send(html);
    })
    .use('/assets', files(join(folder, 'assets'), { immutable: true, maxAge: '1y' }))
    .use(files(folder, {}));
}
