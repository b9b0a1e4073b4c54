import { IsIn, Matches } from 'class-validator';
import { isRecipient, recipientsIn } from './age-recipients.js';
import {
  Address,
  InTurn,
  isOrigin,
  isSecureOrLocal,
  Optional,
  RequiredWith,
  Rule,
  WholeNumber,
} from './variable-rules.js';

export const NIGHTLY_BACKUPS = 7;

const PartOfStore = RequiredWith(
  [
    'BACKUP_S3_ENDPOINT',
    'BACKUP_S3_BUCKET',
    'BACKUP_S3_ACCESS_KEY',
    'BACKUP_S3_SECRET',
    'BACKUP_RECIPIENTS',
  ],
  '$property is not set. A backup store needs all of BACKUP_S3_ENDPOINT, BACKUP_S3_BUCKET, BACKUP_S3_ACCESS_KEY, BACKUP_S3_SECRET and BACKUP_RECIPIENTS.',
);

/** The variables of nightly backups and of the store. */
export class BackupVariables {
  @Optional() BACKUP_DIR?: string;
  @WholeNumber(0, NIGHTLY_BACKUPS) BACKUP_KEEP_NIGHTLY = NIGHTLY_BACKUPS;

  @PartOfStore
  @InTurn(
    Address('https', 'http'),
    Rule('origin', isOrigin, 'BACKUP_S3_ENDPOINT must have only a host and a port.'),
    Rule(
      'secure',
      isSecureOrLocal,
      'BACKUP_S3_ENDPOINT must start with https:// unless it is on this machine.',
    ),
  )
  BACKUP_S3_ENDPOINT?: string;

  @Matches(/^[\w-]+$/, {
    message: 'BACKUP_S3_REGION must be a name such as ap-southeast-2, not "$value".',
  })
  BACKUP_S3_REGION = 'us-east-1';

  @PartOfStore
  @Matches(/^(?!.*\.\.)[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, {
    message: 'BACKUP_S3_BUCKET must be 3 to 63 small letters, digits, dots and hyphens.',
  })
  BACKUP_S3_BUCKET?: string;

  @Matches(/^\/?(\w[\w.-]*\/)*\w[\w.-]*\/?$/, {
    message: 'BACKUP_S3_PREFIX must be a folder such as agency/live, not "$value".',
  })
  BACKUP_S3_PREFIX = 'firstday';

  @PartOfStore
  @Matches(/^[!-~]+$/, { message: 'BACKUP_S3_ACCESS_KEY must have no spaces or accents.' })
  BACKUP_S3_ACCESS_KEY?: string;

  @PartOfStore BACKUP_S3_SECRET?: string;

  @IsIn(['true', 'false'], { message: 'BACKUP_S3_PATH_STYLE must be true or false, not "$value".' })
  BACKUP_S3_PATH_STYLE = 'true';

  @WholeNumber(1, 600) BACKUP_S3_TIMEOUT = 60;

  @PartOfStore
  @InTurn(
    Rule(
      'public',
      (text: string) => !/AGE-SECRET-KEY/i.test(text),
      'BACKUP_RECIPIENTS holds a private key, which must stay off this server. Use its public key, which starts with age1.',
    ),
    Rule(
      'recipients',
      (text: string) => recipientsIn(text).length > 0 && recipientsIn(text).every(isRecipient),
      'BACKUP_RECIPIENTS must be age public keys, with commas between. One is mistyped or cut short. To make one, run: firstday store key FILE',
    ),
  )
  BACKUP_RECIPIENTS?: string;

  @WholeNumber(1, 24) BACKUP_EVERY_HOURS = 1;
  @WholeNumber(1, 3_650) BACKUP_KEEP_DAYS = 30;
}
