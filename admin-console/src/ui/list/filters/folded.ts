import { createContext } from 'react';

/** True where filters are put away. Each then shows only as a chip, and only while it applies. */
export const Folded = createContext(false);
