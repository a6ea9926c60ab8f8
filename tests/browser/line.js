// A bad line between a browser and the server: a TCP relay on loopback.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test as base } from "./fixtures.js";

class Line {
  /** Milliseconds, half of them each way. */
  roundTrip = 0;
  /** @type {"open" | "cut" | "silent"} */
  #state = "open";
  #sockets = new Set();
  #relay;

  async start(serverUrl) {
    const port = Number(new URL(serverUrl).port);
    this.#relay = createServer({ noDelay: true }, (near) => {
      if (this.#state === "cut") return near.destroy();
      const far = connect({ port, host: "127.0.0.1", noDelay: true });
      this.#carry(near, far);
      this.#carry(far, near);
    });
    await once(this.#relay.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#relay.address().port}`;
    return this;
  }

  #carry(from, to) {
    // A chain keeps the order, even if the delay is changed under way.
    let earlier = Promise.resolve();
    const pass = (deliver) => {
      if (this.#state === "silent") return;
      const due = new Promise((resume) => setTimeout(resume, this.roundTrip / 2));
      earlier = Promise.all([earlier, due]).then(deliver);
    };
    this.#sockets.add(from);
    from.on("data", (bytes) => pass(() => to.write(bytes)));
    from.on("close", () => pass(() => to.end()));
    from.on("error", () => {});
  }

  #closeAll() {
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  /** Closes every connection, and each new one. */
  cut() {
    this.#state = "cut";
    this.#closeAll();
  }

  /** Drops all that is sent, and closes nothing. */
  silence() {
    this.#state = "silent";
  }

  /** The old connections have lost bytes, so only new ones work. */
  mend() {
    this.#closeAll();
    this.#state = "open";
  }

  async stop() {
    this.cut();
    await once(this.#relay.close(), "close");
  }
}

export const test = base.extend({
  /** A page is behind it if its `baseURL` is `line.url`. */
  line: async ({ server }, use) => {
    const line = await new Line().start(server.url);
    await use(line);
    await line.stop();
  },
});
