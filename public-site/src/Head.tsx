import type { SiteContentDto } from '@firstday/backend/api';
import { DEFAULT_PALETTE, neutrals } from '@firstday/backend/brand';
import { formatMoney } from '@firstday/backend/money';
import { postingOf } from './jobs/posting';
import { isIndexed, type Route } from './routes';

/** Data for a script element. With no `<` in it, nothing that it holds can close the element. */
export const scriptJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

const agencyOf = (content: SiteContentDto) => ({
  '@context': 'https://schema.org',
  '@type': 'EmploymentAgency',
  name: content.tradingName,
  url: `${content.publicUrl}/`,
  image: content.publicUrl + content.socialCardUrl,
  logo: content.brand.logo ? content.publicUrl + content.brand.logo.url : undefined,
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
  const { title, description } = { ...route, ...route.ownWords?.(content) };
  const { primary } = content.brand.palette;
  return (
    <>
      <title>{`${title} | ${content.tradingName}`}</title>
      <meta name="description" content={description} />
      <meta
        name="theme-color"
        content={primary === DEFAULT_PALETTE.primary ? neutrals.paper : primary}
      />
      <link rel="icon" href={content.iconUrl} type="image/svg+xml" />
      {isIndexed(route) && (
        <>
          <link rel="canonical" href={url} />
          <meta property="og:type" content="website" />
          <meta property="og:locale" content="en_AU" />
          <meta property="og:site_name" content={content.tradingName} />
          <meta property="og:title" content={title} />
          <meta property="og:description" content={description} />
          <meta property="og:url" content={url} />
          <meta property="og:image" content={content.publicUrl + content.socialCardUrl} />
          <meta property="og:image:width" content="1200" />
          <meta property="og:image:height" content="630" />
          <meta property="og:image:alt" content={content.landing.heroHeadline} />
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
