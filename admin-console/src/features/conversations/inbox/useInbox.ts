import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useRecords } from '../../../api/records';
import { useProfile } from '../../../ui/lookups';

export const VIEWS = {
  mine: 'Mine',
  unassigned: 'Unassigned',
  all: 'All',
  everything: 'Every email',
  drafts: 'Drafts',
} as const;
export type View = keyof typeof VIEWS;

const PAGE = 30;

/** The view and the search are in the address, so that Back and bookmarks work. */
export function useInbox() {
  const [search, setSearch] = useSearchParams();
  const view = (Object.keys(VIEWS) as View[]).find((one) => one === search.get('view')) ?? 'all';
  const q = search.get('q') ?? '';
  const me = useProfile().data?.id;
  const [perPage, setPerPage] = useState(PAGE);
  const filter = {
    ...(q && { q }),
    ...(view !== 'everything' && { awaitsAnswer: true }),
    ...(view === 'mine' && { assignedTo: me }),
    ...(view === 'unassigned' && { assignedTo: null }),
  };
  const list = useRecords(
    'conversations',
    { filter, sort: { field: 'lastMessageAt', order: 'DESC' }, pagination: { page: 1, perPage } },
    {
      placeholderData: keepPreviousData,
      enabled: me !== undefined && view !== 'drafts',
    },
  );
  return {
    view,
    q,
    list,
    query: search.size > 0 ? `?${search.toString()}` : '',
    showMore: () => setPerPage(perPage + PAGE),
    /** A search looks through every email, answered or not. */
    searchFor: (text: string) =>
      setSearch({ view: 'everything', ...(text && { q: text }) }, { replace: q !== '' }),
  };
}

export type Inbox = ReturnType<typeof useInbox>;
