import { type Connection, ErrorCodes, Message, ResponseError } from 'vscode-languageserver';
import type { Platform } from './platform';

const REFUSALS = {
  starting: { method: '$/fizzle/tooEarly', code: ErrorCodes.ServerNotInitialized, message: 'The server has not been initialized.' },
  stopped: { method: '$/fizzle/tooLate', code: ErrorCodes.InvalidRequest, message: 'The server has been shut down.' },
} as const;

/** A connection that, as the protocol asks, refuses requests and drops notifications before `initialize` and after `shutdown`. */
export function connect(platform: Platform): Connection {
  let state: 'starting' | 'running' | 'stopped' = 'starting';
  const admitted = (message: Message): Message | undefined => {
    if (Message.isNotification(message)) return state === 'running' || message.method === 'exit' ? message : undefined;
    if (!Message.isRequest(message)) return message;
    if (state === 'starting' && message.method === 'initialize') state = 'running';
    else if (state !== 'running') return Object.assign(message, { method: REFUSALS[state].method });
    else if (message.method === 'shutdown') state = 'stopped';
    return message;
  };
  const connection = platform.connect({
    messageStrategy: {
      handleMessage(message, next) {
        const passed = admitted(message);
        return passed && next(passed);
      },
    },
  });
  for (const { method, code, message } of Object.values(REFUSALS)) connection.onRequest(method, () => new ResponseError(code, message));
  return connection;
}
