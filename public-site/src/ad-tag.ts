import type { SiteContentDto } from '@firstday/backend/api';

declare global {
  interface Window {
    dataLayer?: unknown[];
  }
}

export const tagIdsOf = ({ googleAdsConversion, googleAnalyticsId }: SiteContentDto) =>
  [googleAdsConversion?.split('/')[0], googleAnalyticsId].filter((id) => typeof id === 'string');

const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params -- Google's script ignores a plain array.
  window.dataLayer?.push(arguments);
};

/** With no id set, this requests nothing. */
export function loadAdTag(content: SiteContentDto): void {
  const ids = tagIdsOf(content);
  if (!ids[0]) return;
  window.dataLayer = [];
  gtag('js', new Date());
  for (const id of ids) gtag('config', id);
  const src = `https://www.googletagmanager.com/gtag/js?id=${ids[0]}`;
  document.head.append(Object.assign(document.createElement('script'), { async: true, src }));
}

/** Says that an enquiry happened, and nothing of who made it. */
export function reportEnquiry({ googleAdsConversion, googleAnalyticsId }: SiteContentDto): void {
  if (googleAdsConversion) {
    const transactionId = crypto.getRandomValues(new Uint32Array(2)).join('-');
    gtag('event', 'conversion', {
      send_to: googleAdsConversion,
      currency: 'AUD',
      transaction_id: transactionId,
    });
  }
  if (googleAnalyticsId) gtag('event', 'generate_lead', { send_to: googleAnalyticsId });
}
