import type { ReactNode } from 'react';
import type { PageProps } from '../../ui/Page';

/** What the desk shows around a person, the end of the queue or a wait. */
export interface Framed {
  frame: Pick<PageProps, 'back' | 'actions'>;
  notices: ReactNode;
}
