import { dialogOnDemand } from '../../../ui/dialogOnDemand';

export const LazyRecordPanel = dialogOnDemand(
  async () => (await import('./RecordPanel')).RecordPanel,
);
