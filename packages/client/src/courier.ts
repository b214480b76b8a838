import { readName } from '@hunch/engine';
import { fail, LEFT, type Dismissal, type Payload, type Reply, type RequestName } from '@hunch/protocol';
import type { Line } from './line.ts';
import type { Mirror } from './mirror.ts';
import { Outbox, type Letter } from './outbox.ts';
import { rejoin, type Claim } from './rejoin.ts';

const RETRY_MS = 700;

export const CLOSED = fail('unavailable', 'The connection was closed.');

const enters = ({ name }: Letter) => name === 'create' || name === 'join';
const needsRoom = (letter: Letter) => !enters(letter) && letter.name !== 'peek';

/** Does one thing at a time, each until it is settled: first getting back into the room, then the outbox. */
export class Courier {
  readonly outbox = new Outbox((outbox) => this.mirror.update({ outbox }));
  /** Present from when the server loses sight of us until it has let us back in. */
  #claim?: Claim;
  /** As typed at the door. `me.name` will not do, since it may be one that the game chose. */
  #name?: string;
  #busy = false;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly line: Line,
    private readonly mirror: Mirror,
  ) {}

  get isRejoining(): boolean {
    return this.#claim !== undefined;
  }

  /** Notes our place now, before views that no longer show it can arrive. */
  stakeClaim(): void {
    const { room, me } = this.mirror.state;
    if (room && me) this.#claim ??= { code: room.code, role: me.role, name: this.#name ?? me.name };
  }

  async work(): Promise<void> {
    clearTimeout(this.#retry);
    if (this.#busy) return;
    this.#busy = true;
    let settled = true;
    while (settled && this.line.isUp) {
      const [letter] = this.outbox.letters;
      if (this.#claim) settled = await this.#reclaim(this.#claim, letter);
      else if (letter) settled = await this.#post(letter);
      else break;
    }
    this.#busy = false;
    if (!settled && this.line.isUp) this.#retry = setTimeout(() => void this.work(), RETRY_MS);
  }

  close(): void {
    clearTimeout(this.#retry);
    this.outbox.settle(CLOSED, () => true);
  }

  exit(dismissal: Dismissal): void {
    this.#claim = undefined;
    this.mirror.forgetArrival();
    this.outbox.settle({ ok: true }, ({ name }) => name === 'leave');
    this.outbox.settle(fail('not_in_room', dismissal.message), needsRoom);
    const outside = { room: undefined, me: undefined, audience: undefined };
    this.mirror.update({ ...outside, dismissal, connection: 'online' });
  }

  async #reclaim(claim: Claim, next: Letter | undefined): Promise<boolean> {
    const reply = await rejoin(this.line, claim, next);
    if (!reply || !this.line.isUp) return false;
    if (reply.ok) {
      this.#claim = undefined;
      if (reply.alreadyLeft) this.exit(LEFT);
      else this.mirror.update({ connection: 'online' });
    } else if (reply.error === 'removed' || reply.error === 'no_such_room') {
      this.exit({ reason: reply.error === 'removed' ? 'removed' : 'gone', message: reply.message });
    } else this.mirror.update({ connection: reply.error === 'unavailable' ? 'unavailable' : 'busy' });
    return !this.#claim;
  }

  async #post(letter: Letter): Promise<boolean> {
    const reply = await this.line.request(letter.name, letter.payload as Payload<RequestName>);
    if (!reply) return false;
    const unavailable = !reply.ok && reply.error === 'unavailable';
    if (this.line.isUp) this.mirror.update({ connection: unavailable ? 'unavailable' : 'online' });
    if (unavailable || isTooSoon(letter, reply)) return false;

    if (reply.ok && enters(letter)) this.#entered(letter.payload);
    this.outbox.settle(reply, (other) => other === letter);
    return true;
  }

  #entered({ name = '' }: { name?: string }): void {
    if (readName(name).ok) this.#name = name;
    // A claim on the room that we came from must not take us back there.
    this.#claim = undefined;
    if (!this.line.isUp) this.stakeClaim();
  }
}

/** In a room the limit lifts in a moment. At the door it may last an hour, so the person is told. */
const isTooSoon = (letter: Letter, reply: Reply) =>
  !reply.ok && reply.error === 'rate_limited' && needsRoom(letter);
