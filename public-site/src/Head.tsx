import type { SiteContentDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import type { Route } from './routes';

/** Data for a script element. With no `<` in it, nothing that it holds can close the element. */
export const scriptJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

export function Head({ route, content }: { route: Route; content: SiteContentDto }) {
  return (
    <>
      <title>{`${route.title} | ${content.tradingName}`}</title>
      <meta name="description" content={route.description} />
      <meta name="theme-color" content={colours.paper} />
      <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
    </>
  );
}
