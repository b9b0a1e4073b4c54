import { EXAMPLE_TIME, ResponseField } from '../../platform/http/dto.js';

/** Where clients pay. All three are set together, or none is. */
export class BankDetails {
  @ResponseField('Firstday Hiring Pty Ltd', { nullable: true }) accountName: string | null;
  @ResponseField('000-000', { nullable: true }) bsb: string | null;
  @ResponseField('12345678', { nullable: true }) accountNumber: string | null;
}

export class BankDetailsDto extends BankDetails {
  @ResponseField('bank') id: string;
  @ResponseField(EXAMPLE_TIME) updatedAt: Date;
}

export const NO_BANK: BankDetails = { accountName: null, bsb: null, accountNumber: null };
