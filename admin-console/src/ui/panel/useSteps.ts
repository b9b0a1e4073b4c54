import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { neighbourOf } from './neighbour';
import { type Order, type Step, useOrders } from './orders';
import { type OpenRecord, recordIn, usePanel } from './usePanel';

const figure = (value: number) => value.toLocaleString('en-AU');

/** Next and Previous for the open record. It is undefined if nothing on screen has listed it. */
export function useSteps({ resource, id }: OpenRecord) {
  const { open } = usePanel();
  const orders = useOrders().filter((one) => one.resource === resource);
  const [last, setLast] = useState<{ id: number; order: Order }>();
  const seen = last?.id === id ? last.order : undefined;
  // A card that is moved to another column still leads on to the rest of its old one.
  const order =
    orders.find(({ key }) => key === seen?.key) ?? orders.find(({ ids }) => ids.includes(id));
  if (order?.ids.includes(id) && order !== seen) setLast({ id, order });

  const neighbour = (step: Step) => order && neighbourOf(id, step, order, seen);
  const waiting = useRef<{ id: number; step: Step }>(undefined);
  function go(step: Step) {
    if (!order) return;
    // A second press can come before the first is drawn, when only the address has moved on.
    const latest = recordIn(location.search);
    const from = latest?.resource === resource && order.ids.includes(latest.id) ? latest.id : id;
    const next = neighbourOf(from, step, order, seen);
    if (typeof next === 'number') open({ resource, id: next });
    else if (next) {
      waiting.current = { id: from, step };
      order.turn?.(step);
    }
  }
  const arrive = useEffectEvent(() => {
    const next = waiting.current?.id === id && neighbour(waiting.current.step);
    waiting.current = undefined;
    if (typeof next === 'number') open({ resource, id: next });
  });
  useEffect(() => arrive(), [order]);

  if (!order) return undefined;
  const at = order.ids.indexOf(id);
  const total = figure(order.total);
  return {
    position: at < 0 ? `${total} in the list` : `${figure(order.offset + at + 1)} of ${total}`,
    neighbour,
    go,
  };
}
