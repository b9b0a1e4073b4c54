import { useListContext } from 'react-admin';
import { usePanelOrder } from './orders';
import { useSetParameter } from './usePanel';

/** Lets the panel step through the list in context, and turn its pages. */
export function ListOrder(): null {
  const { resource, data, page, perPage, total, isPlaceholderData } = useListContext<{
    id: number;
  }>();
  const set = useSetParameter();
  usePanelOrder(resource, isPlaceholderData ? undefined : data, {
    offset: (page - 1) * perPage,
    total,
    turn: (step) => set('page', String(page + step)),
  });
  return null;
}
