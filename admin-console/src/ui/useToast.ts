import type { ReactNode } from 'react';
import { useNotify } from 'react-admin';

export function useToast() {
  const notify = useNotify();
  const show =
    (type: 'success' | 'error') => (title: string, detail?: ReactNode, autoHideDuration?: number) =>
      notify(title, { type, detail, autoHideDuration });
  return { success: show('success'), failure: show('error') };
}
