/**
 * The triggers that one character is in or has passed through, in the order met. The game has been
 * told of the first `toldCount`, and is owed an exit for each. Entries beyond `count` are stale.
 */
export class Visits<Trigger extends { readonly id: number }> {
  readonly triggers: Trigger[] = [];
  count = 0;
  toldCount = 0;

  indexOf(trigger: Trigger): number {
    for (let at = 0; at < this.count; at++) if (this.triggers[at] === trigger) return at;
    return -1;
  }

  /** Adds a trigger unless it is there. Those from `tiesStart` on were met at once, and go by id. */
  add(trigger: Trigger, tiesStart: number): void {
    if (this.indexOf(trigger) >= 0) return;
    const { triggers } = this;
    let at = this.count++;
    for (; at > tiesStart && triggers[at - 1].id > trigger.id; at--) {
      triggers[at] = triggers[at - 1];
    }
    triggers[at] = trigger;
  }

  removeAt(index: number): void {
    if (index < this.toldCount) this.toldCount--;
    this.count--;
    for (let at = index; at < this.count; at++) this.triggers[at] = this.triggers[at + 1];
  }
}
