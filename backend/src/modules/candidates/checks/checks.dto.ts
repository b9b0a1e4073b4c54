import { ResponseField } from '../../../platform/http/dto.js';
import { WORK_STATUSES, type WorkStatus } from '../../../shared/checks.js';
import { DocumentDto } from './documents/document.dto.js';
import { RefereeDto, ReferenceRequestDto } from './references/reference.dto.js';
import { RightToWorkCheckDto } from './right-to-work/check.dto.js';

export class ChecksDto {
  @ResponseField('unrestricted', {
    enum: WORK_STATUSES,
    description: 'What the latest check says today.',
  })
  rightToWork: WorkStatus;

  @ResponseField([RightToWorkCheckDto], { description: 'The latest first.' })
  rightToWorkChecks: RightToWorkCheckDto[];

  @ResponseField([ReferenceRequestDto], { description: 'Those that they have yet to answer.' })
  referenceRequests: ReferenceRequestDto[];

  @ResponseField([RefereeDto]) referees: RefereeDto[];
  @ResponseField([DocumentDto]) documents: DocumentDto[];
}
