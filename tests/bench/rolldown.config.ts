// Little more than stripping the types, so that the peers run on plain Node, as Hunch does.
export default {
  input: { main: './main.ts', colyseus: './peers/colyseus.ts', 'socket-io': './peers/socket-io.ts' },
  external: [/^@colyseus\//, 'msgpackr', 'socket.io'],
  platform: 'node',
  output: { dir: 'dist', cleanDir: true },
};
