export type OnProgress = (share: number) => void;

/** How far each long request has got, by an id that its caller chose. Only this process knows. */
export class Progress {
  private readonly percents = new Map<string | undefined, number>();

  of(id: string): number | null {
    return this.percents.get(id) ?? null;
  }

  /** Returns a function for the stage of the work that runs from one percentage to another. */
  stage(id: string | undefined, from: number, to: number): OnProgress {
    return (share) => this.percents.set(id, Math.floor(from + share * (to - from)));
  }

  end(id: string | undefined): void {
    this.percents.delete(id);
  }
}
