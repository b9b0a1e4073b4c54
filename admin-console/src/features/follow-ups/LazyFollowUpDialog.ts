import { dialogOnDemand } from '../../ui/dialogOnDemand';

export const LazyFollowUpDialog = dialogOnDemand(
  async () => (await import('./FollowUpDialog')).FollowUpDialog,
);
