import type { PublicJobDto, SiteContentDto } from '@firstday/backend/api';
import { createContext, use } from 'react';

/** The pages under `/jobs` also get their adverts. */
export type PageContent = SiteContentDto & { jobs?: PublicJobDto[] };

export const ContentContext = createContext<PageContent | null>(null);

export function useContent(): PageContent {
  const content = use(ContentContext);
  if (!content) throw new Error('The site content is read outside <App>.');
  return content;
}

/** The owner may have removed all that the Success Stories section shows. */
export const hasStories = ({ testimonials, figures, caseStudies }: SiteContentDto) =>
  testimonials.length > 0 || figures.length > 3 || caseStudies.length > 0;

export const telHref = (phone: string) => `tel:${phone.replace(/[^\d+]/g, '')}`;
