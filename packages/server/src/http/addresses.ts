import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

/** Bridges, containers and VPNs, which a phone on the Wi-Fi can seldom reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|tap|wg|zt|tailscale|vEthernet|VMware|Virtual)/i;

export const isLoopback = (host: string): boolean =>
  /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/i.test(host);

export const isEveryInterface = (host?: string): boolean => !host || host === '0.0.0.0' || host === '::';

export function urlOf(host: string, port: number, basePath: string): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}${basePath}`;
}

/** The addresses at which phones may reach a server that listens on `host`, likeliest first. */
export function lanHosts(
  host: string | undefined,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  if (host && !isEveryInterface(host)) return isLoopback(host) ? [] : [host];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}
