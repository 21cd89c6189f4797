// The site behind a proxy that sends whoever is not signed in to another origin.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { it } from "node:test";
import { hurried, launch, newPlayer, press, rowsOf, startGame } from "./support/browser.js";
import { startServer } from "./support/system.js";

async function serve(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

it("a move after the sign-in has lapsed leads to the sign-in page, and back to the game", async (t) => {
  const [site, browser] = await Promise.all([startServer(), launch("chromium")]);
  t.after(() => Promise.all([browser.close(), site.stop()]));
  let pass = "first";
  const signIn = await serve(t, ({ url }, response) => {
    response.writeHead(200, { "content-type": "text/html", "set-cookie": `pass=${pass}; Path=/` });
    response.end(`<main><a href="${proxy}${url}">Sign in</a></main>`);
  });
  const proxy = await serve(t, (incoming, response) => {
    const { url, method, headers } = incoming;
    if (!headers.cookie?.includes(`pass=${pass}`)) return response.writeHead(302, { location: signIn + url }).end();
    const forwarded = request(site.url + url, { method, headers }, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    incoming.pipe(forwarded.on("error", () => response.destroy()));
  });

  const page = await hurried(await newPlayer(browser));
  await page.goto(proxy);
  await press(page, "Sign in");
  await startGame(page, proxy, "rows=3,4&opponent=friend");
  const { data } = await (await page.createCDPSession()).send("Page.getAppManifest");
  assert.equal(JSON.parse(data).display, "standalone");

  pass = "second";
  await press(page, "Take 1 from row 1");
  assert.equal(new URL(page.url()).origin, signIn);
  await press(page, "Sign in");
  await press(page, "Take 1 from row 1");
  assert.deepEqual(await rowsOf(page), [2, 4]);
});
