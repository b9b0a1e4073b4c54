import { EXAMPLE_TIME, RecordDto, ResponseField } from '../../../platform/http/dto.js';
import { IdListField, InstantField } from '../../../platform/http/fields.js';

export const SIGNS = ['sender', 'message', 'phone', 'repeats', 'link'] as const;

export class SetAsideLeadDto extends RecordDto {
  @ResponseField('Jo Citizen') fullName: string;
  @ResponseField('jo@example.com') email: string;
  @ResponseField('0491 570 156', { nullable: true }) phone: string | null;
  @ResponseField('Sunward Solar', { nullable: true }) companyName: string | null;

  @ResponseField('We open in Ballarat in March.', {
    nullable: true,
    description: 'The start of the message in their first form.',
  })
  message: string | null;

  @ResponseField(['sender'], {
    enum: SIGNS,
    description:
      'Signs of spam. `sender`, `message` and `phone`: three or more set-aside leads share the IP address, message or number. `repeats`: it has sent three or more forms. `link`: it has a web address in its name or message.',
  })
  signs: (typeof SIGNS)[number][];
}

export class SetAsideSummaryDto {
  @ResponseField(2_001) total: number;

  @ResponseField([SetAsideLeadDto], {
    description: 'Those with no sign of spam. Empty if there are over 20, as none then stands out.',
  })
  unusual: SetAsideLeadDto[];

  @ResponseField(1, { description: 'How many have no sign of spam, even if over 20.' })
  unusualTotal: number;

  @ResponseField(EXAMPLE_TIME, {
    nullable: true,
    description: 'When the latest was set aside. Send it as `until`.',
  })
  latestAt: Date | null;

  @ResponseField(true, { description: 'Whether any was set aside in the last 10 minutes.' })
  isArriving: boolean;
}

export class AllSetAsideDto {
  @InstantField({ description: 'Leads that were set aside after this time are left alone.' })
  until: string;
}

export class ClearSetAsideDto extends AllSetAsideDto {
  @IdListField(undefined, { optional: true, description: 'Leads to keep instead.' })
  keep?: number[];
}

export class ClearedDto {
  @ResponseField(2_000) deleted: number;
  @ResponseField(1) kept: number;

  @ResponseField(7, {
    nullable: true,
    description: 'Restores them all, at `POST /api/admin/deleted-records/bulk-restore`.',
  })
  batchId: number | null;
}
