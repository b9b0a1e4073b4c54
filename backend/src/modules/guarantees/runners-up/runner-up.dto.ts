import { ResponseField } from '../../../platform/http/dto.js';
import { REACHED, type Reached } from '../../../shared/guarantees.js';
import { type Stage, STAGES } from '../../../shared/pipeline.js';

export class RunnerUpDto {
  @ResponseField(3) candidateId: number;
  @ResponseField(12) applicationId: number;
  @ResponseField('Sam Okafor') fullName: string;
  @ResponseField('0491 570 157', { nullable: true }) phone: string | null;
  @ResponseField('interviewing', { enum: Object.keys(REACHED) }) reached: Reached;
  @ResponseField('to_call', { enum: STAGES, description: 'Where they are now.' }) stage: Stage;
  @ResponseField('The role was filled.', { nullable: true }) rejectionReason: string | null;
  @ResponseField(false, { description: 'They were told that they were unsuccessful.' })
  wasTold: boolean;
  @ResponseField(false, { description: 'A turn-down is set, and has yet to leave.' })
  hasMailWaiting: boolean;
}
