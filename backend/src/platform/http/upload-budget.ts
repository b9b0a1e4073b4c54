interface Claim {
  sender: string;
  bytes: number;
}

/**
 * Caps the memory that uploads in flight may hold. One sender may hold half of it. An upload that
 * does not fit waits with its body unread, and a smaller one may pass it.
 */
export class UploadBudget {
  private readonly held = new Set<Claim>();
  private readonly waiting = new Map<Claim, () => void>();

  constructor(private readonly bytes: number) {}

  /** Returns the function that gives the room back, or nothing if none came free in time. */
  reserve(sender: string, bytes: number, timeout: number): Promise<(() => void) | undefined> {
    const claim = { sender, bytes };
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.waiting.delete(claim);
        resolve(undefined);
      }, timeout).unref();
      this.waiting.set(claim, () => {
        clearTimeout(timer);
        resolve(() => {
          this.held.delete(claim);
          this.admit();
        });
      });
      this.admit();
    });
  }

  private admit() {
    for (const [claim, start] of this.waiting) {
      const all = [...this.held, claim];
      const own = all.filter(({ sender }) => sender === claim.sender);
      if (sizeOf(all) > this.bytes || sizeOf(own) > this.bytes / 2) continue;
      this.waiting.delete(claim);
      this.held.add(claim);
      start();
    }
  }
}

const sizeOf = (claims: Claim[]) => claims.reduce((sum, { bytes }) => sum + bytes, 0);
