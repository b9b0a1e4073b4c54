import { setFallbackTimeZone } from '@firstday/backend/dates';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { loadAdTag } from './ad-tag';
import { App } from './App';
import type { PageContent } from './content';
import { rememberCampaign } from './forms/campaign';
import { isIndexed, routeFor } from './routes';
import { guardPointer } from './ui/pointer-guards';

const root = document.getElementById('root');
const json = document.getElementById('site-content')?.textContent;

if (root && json) {
  const content = JSON.parse(json) as PageContent;
  const route = routeFor(location.pathname, content.jobs);
  setFallbackTimeZone(content.timeZone);
  rememberCampaign();
  guardPointer();
  if (isIndexed(route)) loadAdTag(content);
  // Apart from loading, and in slices, so that the page can be scrolled and tapped meanwhile.
  setTimeout(startTransition, 0, () => hydrateRoot(root, <App route={route} content={content} />));
}
