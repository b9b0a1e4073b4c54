import { dialogOnDemand } from '../../ui/dialogOnDemand';

export const TurnDownDialog = dialogOnDemand(
  async () => (await import('./TurnDownForm')).TurnDownForm,
);
