import { createContext } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useLoadAhead } from '../record/useLoadAhead';
import { openIn } from './address';

const RESOURCES = [
  'leads',
  'clients',
  'roles',
  'candidates',
  'applications',
  'proposals',
  'invoices',
  'bookings',
  'placements',
] as const;

export type PanelResource = (typeof RESOURCES)[number];

export interface OpenRecord {
  resource: PanelResource;
  id: number;
}

export const hasPanel = (resource: string): resource is PanelResource =>
  RESOURCES.some((one) => one === resource);

/** As it is written in the address. */
export const keyOf = ({ resource, id }: OpenRecord): string => `${resource}-${id}`;

export const pageOf = ({ resource, id }: OpenRecord): string => `/${resource}/${id}/show`;

/** The record whose panel a component is in, if it is in one. */
export const InPanel = createContext<OpenRecord | undefined>(undefined);

/** Whether links to records open the panel, as on Today. */
export const LinksOpenPanel = createContext(false);

export function recordIn(search: string): OpenRecord | undefined {
  const [, resource = '', id] = /^([a-z]+)-([1-9]\d{0,8})$/.exec(openIn(search) ?? '') ?? [];
  return hasPanel(resource) ? { resource, id: Number(id) } : undefined;
}

/** Returns a function that changes one parameter of the address, and leaves the screen where it is. */
export function useSetParameter() {
  const location = useLocation();
  const navigate = useNavigate();
  return (name: string, value: string | undefined, { replace = true } = {}) => {
    const search = new URLSearchParams(location.search);
    if (value === undefined) search.delete(name);
    else search.set(name, value);
    // react-admin leaves that flag behind when it turns a page.
    const state = { ...(location.state as object | null), _scrollToTop: false };
    void navigate({ search: search.toString() }, { replace, state });
  };
}

/**
 * The record in the side panel. Moving between records adds nothing to history, so Back closes it.
 * A screen is not shown it, and uses `PanelHost`.
 */
export function usePanel() {
  const record = recordIn(useLocation().search);
  const set = useSetParameter();
  const loadAhead = useLoadAhead();
  return {
    record,
    open: (next: OpenRecord) => {
      loadAhead(next.resource, next.id);
      set('open', keyOf(next), { replace: record !== undefined });
    },
    close: () => set('open', undefined, { replace: false }),
  };
}
