import { type MutateOptions, useMutation, type UseMutationOptions } from '@tanstack/react-query';
import { useState } from 'react';

/** A mutation that ignores a repeat of a call that is under way. A disabled button comes too late. */
export function useSingleMutation<Result, Input = void>(
  options: UseMutationOptions<Result, Error, Input>,
) {
  const mutation = useMutation(options);
  const [running] = useState(() => new Set<unknown>());
  function mutate(input: Input, callbacks?: MutateOptions<Result, Error, Input>) {
    const key = input instanceof Blob ? input : JSON.stringify(input);
    if (running.has(key)) return;
    running.add(key);
    const release = () => running.delete(key);
    mutation.mutateAsync(input, callbacks).then(release, release);
  }
  return { ...mutation, mutate };
}
