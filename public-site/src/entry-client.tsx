import type { SiteContentDto } from '@firstday/backend/api';
import { hydrateRoot } from 'react-dom/client';
import { App } from './App';
import { rememberCampaign } from './forms/campaign';
import { routeFor } from './routes';

const root = document.getElementById('root');
const content = document.getElementById('site-content')?.textContent;

if (root && content) {
  rememberCampaign();
  hydrateRoot(
    root,
    <App route={routeFor(location.pathname)} content={JSON.parse(content) as SiteContentDto} />,
  );
}
