import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';

const NULLABLE = { nullable: true };
const A_REFUSAL = 'The store did not write an object: it answered AccessDenied.';

class BackupDto {
  @ResponseField('firstday-nightly-2027-01-15.backup') name: string;
  @ResponseField(1_250_000) bytes: number;
  @ResponseField(EXAMPLE_TIME) takenAt: Date;
}

export class BackupRunDto {
  @ResponseField(EXAMPLE_TIME, { description: 'When it began.' }) at: Date;
  @ResponseField('2027-01-14T223000Z-9f2c') backup: string;
  @ResponseField(2_140) objects: number;
  @ResponseField(431_000_000, { description: 'The whole backup.' }) bytes: number;

  @ResponseField(120_000, { optional: true, description: 'What the store did not have already.' })
  sentBytes?: number;
}

export class BackupStoreDto {
  @ResponseField('https://s3.example.com/agency/firstday') address: string;
  @ResponseField(['qmcac8p2'], { description: 'How each public key ends.' }) keys: string[];
  @ResponseField(1) everyHours: number;
  @ResponseField(30) keepDays: number;
  @ResponseField(BackupRunDto, NULLABLE) lastSent: BackupRunDto | null;

  @ResponseField(BackupRunDto, {
    ...NULLABLE,
    description: 'The last in which every object matched its digest. Nothing is decrypted.',
  })
  lastCheck: BackupRunDto | null;

  @ResponseField(A_REFUSAL, NULLABLE) sendError: string | null;
  @ResponseField(A_REFUSAL, NULLABLE) checkError: string | null;
  @ResponseField(A_REFUSAL, NULLABLE) pruneError: string | null;
}

export class BackupsDto {
  @ResponseField('/srv/firstday/data/backups') folder: string;
  @ResponseField(7, { description: 'How many nightly backups are kept.' }) nightsKept: number;
  @ResponseField([BackupDto], { description: 'Newest first.' }) backups: BackupDto[];
  @ResponseField('ENOSPC: no space left on device', NULLABLE) lastError: string | null;

  @ResponseField(BackupRunDto, { ...NULLABLE, description: 'The last that was read to its end.' })
  lastCheck: BackupRunDto | null;

  @ResponseField('It is damaged: it ends early.', NULLABLE) checkError: string | null;

  @ResponseField(BackupStoreDto, { ...NULLABLE, description: 'Null if no store is set.' })
  store: BackupStoreDto | null;
}
