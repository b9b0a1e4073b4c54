import type { MouseEvent } from 'react';

/** A click on a row's own link or button is for that alone, and must not open the row too. */
export const stopRowClick = (event: MouseEvent) => event.stopPropagation();
