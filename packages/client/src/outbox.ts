import type { Reply, RequestName } from '@hunch/protocol';

export interface Letter {
  name: RequestName;
  payload: object;
}

interface Waiting {
  letter: Letter;
  fingerprint: string;
  reply: Promise<Reply>;
  resolve(reply: Reply): void;
}

/** The requests on which the server has yet to give its last word, oldest first. */
export class Outbox {
  #waiting: Waiting[] = [];

  constructor(private readonly onChange: (letters: Letter[]) => void) {}

  get letters(): Letter[] {
    return this.#waiting.map(({ letter }) => letter);
  }

  /** The same request again while the first still waits is a double tap, and shares its reply. */
  add(name: RequestName, content: object, id?: string): Promise<Reply> {
    const fingerprint = JSON.stringify([name, content]);
    const last = this.#waiting.at(-1);
    if (last?.fingerprint === fingerprint) return last.reply;

    let resolve: Waiting['resolve'] = () => {};
    const reply = new Promise<Reply>((settle) => (resolve = settle));
    this.#waiting.push({ letter: { name, payload: { ...content, id } }, fingerprint, reply, resolve });
    this.onChange(this.letters);
    return reply;
  }

  /** Takes out the letters that `matches` picks, and gives their senders `reply`. */
  settle(reply: Reply, matches: (letter: Letter) => boolean): void {
    const settled = this.#waiting.filter(({ letter }) => matches(letter));
    if (settled.length === 0) return;
    this.#waiting = this.#waiting.filter((waiting) => !settled.includes(waiting));
    for (const waiting of settled) waiting.resolve(reply);
    this.onChange(this.letters);
  }
}
