import type { SiteContentDto } from '@firstday/backend/api';
import { hydrateRoot } from 'react-dom/client';
import { loadAdTag } from './ad-tag';
import { App } from './App';
import { rememberCampaign } from './forms/campaign';
import { isIndexed, routeFor } from './routes';

const root = document.getElementById('root');
const json = document.getElementById('site-content')?.textContent;

if (root && json) {
  const content = JSON.parse(json) as SiteContentDto;
  const route = routeFor(location.pathname);
  rememberCampaign();
  if (isIndexed(route)) loadAdTag(content);
  hydrateRoot(root, <App route={route} content={content} />);
}
