import type { JobRole } from '../jobs/job-role.entity.js';
import type { Placement } from '../placements/placement.entity.js';
import type { DueCheckInDto } from './check-ins/check-in.dto.js';
import type { CheckIn } from './check-ins/check-in.entity.js';
import type { RunnerUpDto } from './runners-up/runner-up.dto.js';

declare module '../../core/events/event.js' {
  interface EventData {
    'check_in.due': { due: DueCheckInDto; occasion: string };
    'check_in.logged': { placement: Placement; checkIn: CheckIn; isRoundDone: boolean };
    'check_in.undone': { placement: Placement; checkIn: CheckIn };
    /** `person` is as they stood before. */
    'runner_up.brought_back': { person: RunnerUpDto };
    'runner_up.all_brought_back': { jobRole: JobRole; people: RunnerUpDto[] };
  }
}
