import { EXAMPLE_TIME, Shown } from '../../platform/http/dto.js';

/** Where clients pay. All three are set together, or none is. */
export class BankDetails {
  @Shown('Firstday Hiring Pty Ltd', { nullable: true }) accountName: string | null;
  @Shown('000-000', { nullable: true }) bsb: string | null;
  @Shown('12345678', { nullable: true }) accountNumber: string | null;
}

export class BankDetailsDto extends BankDetails {
  @Shown('bank') id: string;
  @Shown(EXAMPLE_TIME) updatedAt: Date;
}

export const NO_BANK: BankDetails = { accountName: null, bsb: null, accountNumber: null };
