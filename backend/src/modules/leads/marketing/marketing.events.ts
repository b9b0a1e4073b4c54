export {};

declare module '../../../core/events/event.js' {
  interface EventData {
    /** Its owner has used the link that was mailed to it. */
    'address.subscription_changed': { emailHash: string; isSubscribed: boolean };
    /** Once for a file, however many it holds. */
    'address.unsubscribes_imported': undefined;
  }
}
