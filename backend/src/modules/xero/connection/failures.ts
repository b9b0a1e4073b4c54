/** The ways in which a call to Xero does not succeed. Each message is for staff. */
export abstract class XeroFailure extends Error {}

/** No answer, or none that makes sense. A write may have been made all the same. */
export class Unavailable extends XeroFailure {}

/** Xero no longer lets Firstday in. */
export class AccessRefused extends XeroFailure {}

/** One document cannot go across until somebody changes something. */
export class Refused extends XeroFailure {}

/** The rate limit, which is no fault. */
export class Limited extends XeroFailure {
  constructor() {
    super('Xero has asked Firstday to wait before it calls again.');
  }
}

/** The owner disconnected, or chose another organisation, while the work was under way. */
export class Disconnected extends XeroFailure {
  constructor() {
    super('Xero is not connected.');
  }
}
