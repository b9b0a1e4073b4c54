import type { SiteContentDto } from '@firstday/backend/api';
import { createContext, use } from 'react';

export const ContentContext = createContext<SiteContentDto | null>(null);

export function useContent(): SiteContentDto {
  const content = use(ContentContext);
  if (!content) throw new Error('The site content is read outside <App>.');
  return content;
}

export const telHref = (phone: string) => `tel:${phone.replace(/[^\d+]/g, '')}`;
