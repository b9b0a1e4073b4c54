import type { Response } from 'express';
import type { PersonalDataDto } from './privacy.dto.js';

/** Indented, as it is for a person to read. */
export function sendDownload(response: Response, name: string, data: PersonalDataDto): void {
  response.attachment(`personal-data-${name}.json`).send(JSON.stringify(data, null, 2));
}
