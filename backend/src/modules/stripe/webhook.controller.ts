import { Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SkipThrottle } from '@nestjs/throttler';
import type { Request } from 'express';
import { Public } from '../../core/access/access.js';
import { SuccessDto } from '../../platform/http/dto.js';
import { Operation } from '../../platform/http/operation.js';
import { STRIPE_WEBHOOK_PATH } from '../../shared/stripe.js';
import { NOT_VERIFIED, StripeWebhookService } from './webhook.service.js';

@ApiTags('Paying online')
@Controller()
export class StripeWebhookController {
  constructor(private readonly webhook: StripeWebhookService) {}

  @Post(STRIPE_WEBHOOK_PATH)
  @Public()
  @SkipThrottle()
  @Operation('Take an event from Stripe', SuccessDto, {
    description: 'For Stripe alone, which signs the body in the `Stripe-Signature` header.',
    errors: { 400: NOT_VERIFIED },
  })
  async receive(@Req() request: Request): Promise<SuccessDto> {
    await this.webhook.receive(request.body, request.get('Stripe-Signature'));
    return { success: true, message: 'Received.' };
  }
}
