import { EXAMPLE_TIME, ResponseField } from '../../../platform/http/dto.js';
import { Satisfies, TextField } from '../../../platform/http/fields.js';
import { CurrentPasswordDto } from '../../auth/auth.dto.js';

const IsSigningSecret = () =>
  Satisfies((text: string) => /^whsec_[\w+/=]+$/.test(text), 'must start with whsec_');

export class ConnectStripeDto extends CurrentPasswordDto {
  @Satisfies(
    (text: string) => /^[rs]k_(live|test)_\w+$/.test(text),
    'must start with sk_live_, rk_live_, sk_test_ or rk_test_',
  )
  @TextField('rk_test_example', { max: 255, description: 'A secret key, or a restricted one.' })
  secretKey: string;
}

export class SigningSecretDto extends CurrentPasswordDto {
  @IsSigningSecret()
  @TextField('whsec_example', { description: 'Of a webhook endpoint that you made in Stripe.' })
  signingSecret: string;
}

export class StripeAccountDto {
  @ResponseField(1) id: number;
  @ResponseField('Firstday Hiring (acct_1Example)') name: string;
  @ResponseField(true, { description: 'False in test mode.' }) isLive: boolean;
  @ResponseField(true) hasWebhook: boolean;

  @ResponseField('Stripe said: Invalid URL', {
    nullable: true,
    description: 'Why no webhook endpoint could be made.',
  })
  endpointFailure: string | null;

  @ResponseField(EXAMPLE_TIME, { nullable: true, description: 'The last verified webhook.' })
  webhookAt: Date | null;

  @ResponseField(EXAMPLE_TIME, { description: 'The last call that succeeded.' }) answeredAt: Date;
  @ResponseField(EXAMPLE_TIME, { nullable: true }) failedAt: Date | null;
  @ResponseField('Stripe could not be reached', { nullable: true }) failure: string | null;

  @ResponseField(['INV-0012'], {
    description: 'Invoices with an open checkout, or a debit, refund or dispute under way.',
  })
  unsettled: string[];
}

export class StripeSettingsDto {
  @ResponseField(StripeAccountDto, { nullable: true }) account: StripeAccountDto | null;

  @ResponseField([StripeAccountDto], {
    description: 'Disconnected accounts, while they are still asked about what is unsettled.',
  })
  former: StripeAccountDto[];

  @ResponseField('https://example.com/api/stripe/webhook') webhookUrl: string;
}
