import { EXAMPLE_TIME, IdDto, ResponseField } from '../../../platform/http/dto.js';

export class SealedAgreementDto extends IdDto {
  @ResponseField('Firstday Hiring') agencyName: string;
  @ResponseField('Sunward Solar') clientName: string;
  @ResponseField('Jo Citizen') signerName: string;
  @ResponseField(EXAMPLE_TIME) signedAt: Date;
  @ResponseField(EXAMPLE_TIME) sealedAt: Date;
  @ResponseField('Australia/Melbourne') timeZone: string;
}

export class VerdictDto {
  @ResponseField(true, {
    description: 'False for a changed file, and for one that was never sealed here.',
  })
  isSealed: boolean;

  @ResponseField(SealedAgreementDto, { nullable: true }) agreement: SealedAgreementDto | null;
}

export class SealCertificateDto {
  @ResponseField('Firstday Hiring') name: string;
  @ResponseField(true) isSelfSigned: boolean;
  @ResponseField(EXAMPLE_TIME) expiresAt: Date;

  @ResponseField('9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08', {
    description: "The certificate's SHA-256.",
  })
  fingerprint: string;
}
