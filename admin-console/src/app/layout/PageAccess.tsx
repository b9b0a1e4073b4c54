import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useCan } from '../../ui/useCan';
import { AccessDeniedPage } from './AccessDeniedPage';

function actionOf(path: string[]) {
  if (path.includes('import')) return 'import';
  return path.includes('merge') || path.includes('duplicates') ? 'merge' : 'list';
}

/** Checks the address before its page loads anything. It does not redirect, so Back still works. */
export function PageAccess({ children }: { children: ReactNode }) {
  const [resource = 'today', ...rest] = useLocation()
    .pathname.toLowerCase()
    .split('/')
    .filter(Boolean);

  return useCan(actionOf(rest), resource) ? children : <AccessDeniedPage />;
}
