import envPaths from 'env-paths';

/** Where this system keeps a user's data for an application. */
export const userDataFolder = (): string => envPaths('hunch', { suffix: '' }).data;
