import type { SiteContentDto } from '@firstday/backend/api';
import { colours } from '@firstday/backend/brand';
import { formatMoney } from '@firstday/backend/money';
import { postingOf } from './jobs/posting';
import { isIndexed, type Route } from './routes';

const socialCard = '/assets/social-card.png';

/** Data for a script element. With no `<` in it, nothing that it holds can close the element. */
export const scriptJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

const agencyOf = (content: SiteContentDto) => ({
  '@context': 'https://schema.org',
  '@type': 'EmploymentAgency',
  name: content.tradingName,
  url: `${content.publicUrl}/`,
  image: content.publicUrl + socialCard,
  telephone: content.phone,
  email: content.email,
  taxID: content.abn ?? undefined,
  address: {
    '@type': 'PostalAddress',
    streetAddress: content.address,
    addressRegion: content.state,
    addressCountry: 'AU',
  },
  areaServed: { '@type': 'Country', name: 'Australia' },
  openingHours: `Mo-Fr ${content.opensAt}-${content.closesAt}`,
  priceRange: `${formatMoney(content.defaultFeeCents)} a hire`,
});

export function Head({ route, content }: { route: Route; content: SiteContentDto }) {
  const url = content.publicUrl + route.path;
  return (
    <>
      <title>{`${route.title} | ${content.tradingName}`}</title>
      <meta name="description" content={route.description} />
      <meta name="theme-color" content={colours.paper} />
      <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
      {isIndexed(route) && (
        <>
          <link rel="canonical" href={url} />
          <meta property="og:type" content="website" />
          <meta property="og:locale" content="en_AU" />
          <meta property="og:site_name" content={content.tradingName} />
          <meta property="og:title" content={route.title} />
          <meta property="og:description" content={route.description} />
          <meta property="og:url" content={url} />
          <meta property="og:image" content={content.publicUrl + socialCard} />
          <meta property="og:image:width" content="1200" />
          <meta property="og:image:height" content="630" />
          <meta property="og:image:alt" content="A shortlist of candidates landing in a calendar" />
          <meta name="twitter:card" content="summary_large_image" />
          <script
            type="application/ld+json"
            dangerouslySetInnerHTML={{
              __html: scriptJson(route.job ? postingOf(route.job, content) : agencyOf(content)),
            }}
          />
        </>
      )}
    </>
  );
}
