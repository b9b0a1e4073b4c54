import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { fieldErrorsOf } from '../../api/http';
import { useReload } from '../useAction';
import { useToast } from '../useToast';
import { isStale, problemOf, reasonFor } from './failures';

export function useSaving<T>(
  failure: string,
  success: (record: T, sent: object | undefined) => string,
  next: (record: T) => string | undefined,
) {
  const toast = useToast();
  const reload = useReload();
  const navigate = useNavigate();
  const [problem, setProblem] = useState<string>();
  const [saves, setSaves] = useState(0);
  const mutationOptions = {
    onSuccess(record: T, { data }: { data?: object }) {
      setProblem(undefined);
      toast.success(success(record, data));
      const path = next(record);
      if (path) void navigate(path, { replace: true });
      else setSaves((count) => count + 1);
      void reload();
    },
    onError(error: unknown) {
      toast.failure(failure, reasonFor(error));
      setProblem(problemOf(error));
      if (isStale(error) || !fieldErrorsOf(error)) void reload();
    },
  };
  return { problem, saves, mutationOptions };
}
