/** What one source asks of a value. */
export class Wish {
  value = 0;
  /** From 0 to 1. */
  weight = 0;
  priority = 0;
  /** The entity of the volume or the locked target that asks. */
  source: object | null = null;
}

/**
 * Mixes wishes for one value, whatever their order. Those of equal priority share what is left to them
 * by their weights, and each priority leaves to the lower ones only the weight that it does not take.
 */
export class Wishes {
  /** After `resolve`: how much of the value the wishes decide, from 0 to 1, and their mean. */
  weight = 0;
  value = 0;
  /** The first `count` of these were made in this frame. */
  readonly list: Wish[] = [];
  count = 0;

  clear(): void {
    this.count = 0;
  }

  add(value: number, weight: number, priority: number, source: object | null = null): void {
    const wish = (this.list[this.count++] ??= new Wish());
    wish.value = value;
    wish.weight = weight;
    wish.priority = priority;
    wish.source = source;
  }

  resolve(): this {
    const { list, count } = this;
    let left = 1;
    let sum = 0;
    let above = Infinity;
    for (let done = 0; done < count;) {
      let level = -Infinity;
      for (let i = 0; i < count; i++) if (list[i].priority < above) level = Math.max(level, list[i].priority);
      let levelWeight = 0;
      let levelSum = 0;
      for (let i = 0; i < count; i++) {
        if (list[i].priority !== level) continue;
        levelWeight += list[i].weight;
        levelSum += list[i].weight * list[i].value;
        done++;
      }
      sum += (left * levelSum) / Math.max(1, levelWeight);
      left *= 1 - Math.min(1, levelWeight);
      above = level;
    }
    this.weight = 1 - left;
    this.value = this.weight > 0 ? sum / this.weight : 0;
    return this;
  }
}
