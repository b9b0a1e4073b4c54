import { dialogOnDemand } from '../../ui/dialogOnDemand';

/** Loaded when first opened, to keep Luxon out of the first script. */
export const LazyCallDialog = dialogOnDemand(async () => (await import('./CallDialog')).CallDialog);
