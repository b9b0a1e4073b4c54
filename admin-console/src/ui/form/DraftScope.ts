import { createContext, use } from 'react';
import { useLocation } from 'react-router-dom';

/** Tells a form from others like it on one screen: which line of a list, and which dialog. */
export const DraftScope = createContext('');

export const useDraftName = (name: string) =>
  `${useLocation().pathname} ${use(DraftScope)} ${name}`;
