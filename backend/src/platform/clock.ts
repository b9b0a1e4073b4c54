/** The only source of the time, so that tests and the demo can move it. */
export class Clock {
  now(): Date {
    return new Date();
  }

  in(milliseconds: number): Date {
    return new Date(this.now().getTime() + milliseconds);
  }
}

/** Runs at the real clock's pace, from wherever it was last set. */
export class MovableClock extends Clock {
  private offset = 0;

  override now(): Date {
    return new Date(Date.now() + this.offset);
  }

  set(instant: Date): void {
    this.offset = instant.getTime() - Date.now();
  }

  advance(milliseconds: number): void {
    this.offset += milliseconds;
  }
}
