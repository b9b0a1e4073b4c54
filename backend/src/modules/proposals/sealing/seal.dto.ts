import { EXAMPLE_TIME, IdDto, Shown } from '../../../platform/http/dto.js';

export class SealedAgreementDto extends IdDto {
  @Shown('Firstday Hiring') agencyName: string;
  @Shown('Sunward Solar') clientName: string;
  @Shown('Jo Citizen') signerName: string;
  @Shown(EXAMPLE_TIME) signedAt: Date;
  @Shown(EXAMPLE_TIME) sealedAt: Date;
  @Shown('Australia/Melbourne') timeZone: string;
}

export class VerdictDto {
  @Shown(true, { description: 'False for a changed file, and for one that was never sealed here.' })
  isSealed: boolean;

  @Shown(SealedAgreementDto, { nullable: true }) agreement: SealedAgreementDto | null;
}

export class SealCertificateDto {
  @Shown('Firstday Hiring') name: string;
  @Shown(true) isSelfSigned: boolean;
  @Shown(EXAMPLE_TIME) expiresAt: Date;

  @Shown('9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08', {
    description: "The certificate's SHA-256.",
  })
  fingerprint: string;
}
