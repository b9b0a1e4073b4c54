import type { Placement } from './placement.entity.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'placement.confirmed': { placement: Placement };
    /** Follows `placement.confirmed`, once the candidate and the role have been updated. */
    'placement.took_effect': { placement: Placement };
    /** Its start date or its fee. */
    'placement.changed': {
      placement: Placement;
      isFeeChanged: boolean;
      isStartChanged: boolean;
      isPaymentTimeChanged: boolean;
    };
    'placement.withdrawn': { placement: Placement };
    'placement.claimed': { placement: Placement; reason: string };
    /** Follows `placement.claimed`, once the role is open. `leftOutIds` are of candidates. */
    'placement.claim_took_effect': { placement: Placement; leftOutIds: number[] };
    'placement.fee_waived': { placement: Placement };
    'placement.deleted': { placement: Placement };
  }
}
