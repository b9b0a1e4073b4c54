/**
 * A flow is one kind of work. It may have:
 * - `setUp()`, run once before the faults;
 * - `story(n, turn)`, what one caller does. `n` is unique, and `turn` counts this flow's stories;
 * - `share`, how many of its stories are told for one of another flow's;
 * - `evidence()`, the tables of what was seen outside the product;
 * - `rules`, as `checks.js` describes them, and `counts`, none of which may be 0.
 */
import { Conversations } from './conversations.js';
import { Interviews } from './interviews.js';
import { Mail } from './mail.js';
import { Payments } from './payments.js';
import { Sales } from './sales.js';
import { Sequences } from './sequences.js';
import { Webhooks } from './webhooks.js';
import { Xero } from './xero.js';

export const FLOWS = [Sales, Conversations, Sequences, Interviews, Payments, Xero, Webhooks, Mail];
