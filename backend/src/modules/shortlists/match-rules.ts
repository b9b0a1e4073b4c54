import { ConflictException } from '@nestjs/common';
import type { Actor } from '../../core/access/actor.js';
import { hasEnded } from '../jobs/role-rules.js';
import type { Match } from './match.entity.js';
import type { OfferDto } from './offer.dto.js';

/** They have pulled out, have been or are being turned down, or have taken another job. */
export const isUnavailable = ({ isOut, placedElsewhere }: Match): boolean =>
  isOut || placedElsewhere !== null;

export const isUndecided = ({ status }: Match): boolean =>
  status !== 'reject' && status !== 'hired';

export const mayMeet = (match: Match): boolean =>
  isUndecided(match) && !isUnavailable(match) && !hasEnded(match.jobRole.status);

export const mayBook = (match: Match): boolean => match.invitedAt !== null && mayMeet(match);

/** In words that suit a client and staff alike. */
export function assertAvailable(match: Match): void {
  if (isUnavailable(match))
    throw new ConflictException(
      `${match.candidate.fullName} is no longer available for this role.`,
    );
}

export const openOfferOf = ({ offer }: Match): OfferDto | undefined =>
  offer?.status === 'open' ? offer : undefined;

/** Whoever holds the candidate's own link. */
export const candidateActor = ({ candidate }: Match): Actor => ({
  type: 'visitor',
  name: candidate.fullName,
});
