import type { PlacedElsewhereDto, PlacementDto } from '@firstday/backend/api';
import { formatCalendarDate } from '@firstday/backend/dates';

/** Follows "placed as". */
export const describePlacement = ({ roleTitle, clientName, startDate }: PlacedElsewhereDto) =>
  `${roleTitle} at ${clientName}, from ${formatCalendarDate(startDate)}`;

export const nameOf = ({ candidateName }: PlacementDto) => candidateName ?? 'An erased candidate';
