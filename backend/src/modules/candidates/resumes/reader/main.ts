/** A process of its own that reads one resume, so that no file can stall or crash the server. */
import { serve } from '../../../../platform/capped/serve.js';
import { linesOf } from './extract.js';
import { type Outcome, Unreadable } from './outcome.js';

await serve(async function* (bytes, { mediaType }: { mediaType: string }): AsyncGenerator<Outcome> {
  try {
    const lines = await linesOf(bytes, mediaType);
    yield { text: lines.map(({ text }) => text).join('\n'), lines };
  } catch (error) {
    yield { problem: error instanceof Unreadable ? error.message : 'The file is damaged.' };
  }
});
