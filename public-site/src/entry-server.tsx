import { propertiesOf } from '@firstday/backend/brand';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { tagIdsOf } from './ad-tag';
import { App } from './App';
import type { PageContent } from './content';
import { Head, scriptJson } from './Head';
import { isIndexed, routeFor } from './routes';

export { indexedPaths } from './routes';

export const canonicalPathOf = (path: string) => routeFor(path).path;

/** Fills `template`, the built `index.html`, with the finished page. */
export function render(path: string, content: PageContent, template: string) {
  const route = routeFor(path, content.jobs);
  const parts = {
    head: renderToStaticMarkup(<Head route={route} content={content} />),
    body:
      `<div id="root">${renderToString(<App route={route} content={content} />)}</div>` +
      `<script type="application/json" id="site-content">${scriptJson(content)}</script>`,
  };
  // An attribute is there for the first paint, and the content policy allows it.
  const style = Object.entries(propertiesOf(content.brand.palette))
    .map(([name, hex]) => `${name}:${hex}`)
    .join(';');
  return {
    status: route.status ?? 200,
    isPrivate: route.isPrivate ?? false,
    isTagged: isIndexed(route) && tagIdsOf(content).length > 0,
    html: template
      .replace('<html', `<html style="${style}"`)
      .replace(/<!--(head|body)-->/g, (_, part: keyof typeof parts) => parts[part]),
  };
}
