import type { ReactNode } from 'react';
import { useResourceContext } from 'react-admin';
import { useCan } from './useCan';

interface CanProps {
  action: string;
  /** By default, the one on screen. */
  resource?: string;
  children: ReactNode;
}

export const Can = ({ action, resource, children }: CanProps): ReactNode =>
  useCan(action, useResourceContext({ resource }) ?? '') && children;
