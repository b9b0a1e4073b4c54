import { useState } from 'react';
import { messageOf } from '../../api/http';
import { useReload } from '../useAction';
import { useToast } from '../useToast';

/** Shows a move at once, and takes it back if saving it fails. */
export function useMoving<T extends { id: number }>() {
  const toast = useToast();
  const reload = useReload();
  const [moving, setMoving] = useState<T[]>([]);

  async function move(moved: T, save: () => Promise<unknown>, failure: string) {
    const settle = () => setMoving((all) => all.filter((one) => one !== moved));
    setMoving((all) => [moved, ...all.filter(({ id }) => id !== moved.id)]);
    try {
      await save();
    } catch (error) {
      toast.failure(failure, messageOf(error));
      settle();
    }
    await reload();
    settle();
  }

  return { moving, move };
}

/** A column's cards: those on their way in, then its own less any on their way out. */
export const cardsOf = <T extends { id: number }>(
  loaded: T[],
  moving: T[],
  belongs: (card: T) => boolean,
) =>
  [
    ...moving.filter(belongs),
    ...loaded.filter(({ id }) => !moving.some((card) => card.id === id)),
  ].filter(
    // A new record shifts the pages, so one card can arrive in two of them.
    (card, index, all) => all.findIndex(({ id }) => id === card.id) === index,
  );
