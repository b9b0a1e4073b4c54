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
  return {
    status: route.status ?? 200,
    isPrivate: route.isPrivate ?? false,
    isTagged: isIndexed(route) && tagIdsOf(content).length > 0,
    html: template.replace(/<!--(head|body)-->/g, (_, part: keyof typeof parts) => parts[part]),
  };
}
