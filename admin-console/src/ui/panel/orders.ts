/** The runs of records on screen, which the panel steps through: a list's page, or a board's column. */
import { useEffect, useEffectEvent, useId, useSyncExternalStore } from 'react';

export type Step = 1 | -1;

export interface Order {
  key: string;
  resource: string;
  ids: number[];
  /** How many come before these. */
  offset: number;
  total: number;
  /** Loads those beyond one end of `ids`. */
  turn?: (step: Step) => unknown;
}

let orders: Order[] = [];
const listeners = new Set<() => void>();

function replace(key: string, ...added: Order[]) {
  orders = [...orders.filter((order) => order.key !== key), ...added];
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useOrders = (): Order[] => useSyncExternalStore(subscribe, () => orders);

/** Offers records to the panel's Next and Previous. While they are undefined, the last offer stands. */
export function usePanelOrder(
  resource: string,
  records: { id: number }[] | undefined,
  {
    offset = 0,
    total = records?.length ?? 0,
    turn,
  }: Partial<Pick<Order, 'offset' | 'total' | 'turn'>> = {},
): void {
  const key = useId();
  const listed = records && JSON.stringify(records.map(({ id }) => id));
  const onTurn = useEffectEvent((step: Step) => turn?.(step));
  useEffect(() => {
    if (!listed) return;
    const ids = JSON.parse(listed) as number[];
    replace(key, { key, resource, ids, offset, total, turn: (step) => onTurn(step) });
  }, [key, resource, listed, offset, total]);
  useEffect(() => () => replace(key), [key]);
}
