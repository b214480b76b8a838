export interface Workload {
  title: string;
  rooms: number;
  players: number;
  spectators: number;
  /** `race`: each player guesses once a second. `cheer`: spectators also predict once and react every 5 seconds. */
  activity: 'idle' | 'race' | 'cheer';
  /** The peers run it too. */
  compared: boolean;
}

const race = { rooms: 1, players: 8, spectators: 0, activity: 'race', compared: true } as const;

export const WORKLOADS: Record<string, Workload> = {
  rooms: { ...race, title: '250 rooms of 8', rooms: 250 },
  hall: { ...race, title: 'one room of 500', players: 500 },
  crowd: { ...race, title: '8 players, 5,000 spectators', spectators: 5000 },
  idle: { ...race, title: '10,000 idle in rooms of 8', rooms: 1250, activity: 'idle' },
  cheer: {
    ...race,
    title: '8 players, 5,000 who react',
    spectators: 5000,
    activity: 'cheer',
    compared: false,
  },
  'few-rooms': { ...race, title: '25 rooms of 8', rooms: 25, compared: false },
  'small-crowd': { ...race, title: '8 players, 500 spectators', spectators: 500, compared: false },
};
