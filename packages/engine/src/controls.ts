export const ASKERS = ['everyone', 'players', 'host'] as const;

/** How the host runs the room. Unlike settings, these may change in mid-round. */
export interface Controls {
  /** Who may ask the ball. The host always may. */
  askers: (typeof ASKERS)[number];
  /** Questions are held until the host approves them. */
  approval: boolean;
  /** Everyone goes by a name that the game chose. */
  gameNames: boolean;
  /** Pages keep the code off the screen and out of the address bar. */
  codeHidden: boolean;
}

export const SETUPS = {
  party: { askers: 'everyone', approval: false, gameNames: false, codeHidden: false },
  classroom: { askers: 'players', approval: true, gameNames: true, codeHidden: false },
  stream: { askers: 'everyone', approval: true, gameNames: true, codeHidden: true },
} satisfies Record<string, Controls>;
