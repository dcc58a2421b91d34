import { Espruino, type ToolsConnection } from './globals';
import 'espruino/core/serial.js';

const Connection = Espruino.Core.Serial!.connection.constructor as new () => ToolsConnection;

/**
 * Sends files to Storage in EspruinoTools' packets. EspruinoTools paces its writes by timers, which a browser slows to one
 * a second in a hidden tab. The two methods here leave those timers out, so that the board's answers set the pace.
 */
export class FileSender extends Connection {
  constructor(
    private readonly send: (text: string) => Promise<void>,
    private readonly timeoutMs: number,
  ) {
    super();
  }

  override write(text: string, onWritten?: () => void): Promise<void> {
    onWritten?.();
    return this.send(text);
  }

  override espruinoSendPacket(type: string, data: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const onAck = (): void => {
        this.removeListener('ack', onAck);
        resolve();
      };
      this.on('ack', onAck);
      super.espruinoSendPacket(type, data, { timeout: this.timeoutMs }).catch(reject);
    });
  }
}
