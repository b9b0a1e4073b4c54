import { HttpException, NotFoundException } from '@nestjs/common';
import { ApiPropertyOptional } from '@nestjs/swagger';
import { ResponseField } from './dto.js';

export class ErrorDto {
  @ResponseField(400) statusCode: number;
  @ResponseField('Full name is required', { description: 'A sentence for people.' })
  message: string;

  @ApiPropertyOptional({
    type: 'object',
    additionalProperties: { type: 'string' },
    example: { fullName: 'Full name is required' },
    description: 'What is wrong with each field, when fields are at fault.',
  })
  errors?: Record<string, string>;
}

/** A refusal that names the fields at fault, so that a form can show each beside its input. */
export class FieldErrors extends HttpException {
  constructor(
    readonly errors: Record<string, string>,
    status = 400,
  ) {
    super([...new Set(Object.values(errors))].join('. '), status);
  }
}

export const notFound = (noun: string) =>
  new NotFoundException(`That ${noun} does not exist or has been removed.`);
