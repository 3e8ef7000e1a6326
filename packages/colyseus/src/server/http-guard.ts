import type { IncomingHttpHeaders, IncomingMessage, Server } from 'node:http';

/** The largest body of a request to join, in bytes. */
const LARGEST_BODY = 16_384;
const METHODS = new Set(['GET', 'HEAD', 'POST', 'OPTIONS']);

/**
 * Turns away the requests that Colyseus's routes cannot take. Those read a body of any size, and end the process on a
 * request from which no `Request` can be made. Call it once the routes are bound.
 */
export function guardRequests(server: Server): void {
  const routes = server.listeners('request');
  server.removeAllListeners('request').on('request', (request, response) => {
    const status = refusalOf(request);
    request.headers['x-forwarded-proto'] &&= schemeOf(request.headers);
    if (status) response.writeHead(status, { connection: 'close' }).end();
    else for (const route of routes) route.call(server, request, response);
  });
}

/** The status with which to refuse a request, if any. */
export function refusalOf({ method = '', url = '', headers }: IncomingMessage): number | undefined {
  const length = Number(headers['content-length'] ?? 0);
  if (!METHODS.has(method)) return 405;
  if (headers['transfer-encoding'] !== undefined) return 411;
  if (length > (method === 'POST' ? LARGEST_BODY : 0)) return 413;
  const address = URL.parse(`${schemeOf(headers)}://${headers.host}${url}`);
  return url.startsWith('/') && address && address.username + address.password === '' ? undefined : 400;
}

/** Each proxy of a chain may add its own to the list. The first is the client's. */
function schemeOf(headers: IncomingHttpHeaders): string {
  return String(headers['x-forwarded-proto'] ?? 'http').split(',')[0]!;
}
