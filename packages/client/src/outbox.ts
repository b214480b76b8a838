import type { Failure, Reply, RequestName } from '@hunch/protocol';

const RETRY_MS = 700;

export interface Letter {
  name: RequestName;
  payload: object;
}

interface Waiting extends Letter {
  fingerprint: string;
  reply: Promise<Reply>;
  settle(reply: Reply): void;
}

/** Resolves to the reply that settles a letter, or to nothing if it must be sent again. */
type Post = (letter: Letter) => Promise<Reply | undefined>;

/** Sends requests one at a time and in order, each until the server has given its last word on it. */
export class Outbox {
  #waiting: Waiting[] = [];
  #sending = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly post: Post,
    private readonly onChange: (letters: Letter[]) => void,
  ) {}

  /** The same request again while the first still waits is a double tap, and shares its reply. */
  add(name: RequestName, content: object, id?: string): Promise<Reply> {
    const fingerprint = JSON.stringify([name, content]);
    const last = this.#waiting.at(-1);
    if (last?.fingerprint === fingerprint) return last.reply;

    let settle!: Waiting['settle'];
    const reply = new Promise<Reply>((resolve) => (settle = resolve));
    this.#keep([...this.#waiting, { name, payload: { ...content, id }, fingerprint, reply, settle }]);
    this.flush();
    return reply;
  }

  flush(): void {
    const [next] = this.#waiting;
    if (!next || this.#sending) return;
    clearTimeout(this.#retry);
    this.#sending = true;
    void this.post(next).then((reply) => {
      this.#sending = false;
      if (reply) {
        this.#keep(this.#waiting.filter((letter) => letter !== next));
        next.settle(reply);
      }
      if (this.#waiting[0] === next) this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      else this.flush();
    });
  }

  /** Gives up on the letters that `matches` picks. */
  abandon(failure: Failure, matches: (letter: Letter) => boolean = () => true): void {
    const abandoned = this.#waiting.filter(matches);
    this.#keep(this.#waiting.filter((letter) => !matches(letter)));
    if (this.#waiting.length === 0) clearTimeout(this.#retry);
    for (const letter of abandoned) letter.settle(failure);
  }

  #keep(waiting: Waiting[]): void {
    this.#waiting = waiting;
    this.onChange(waiting.map(({ name, payload }) => ({ name, payload })));
  }
}
