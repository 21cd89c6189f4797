// Another player, a pupil or a teacher, with no browser.

export function newFriend(site) {
  let cookie = "";
  async function send(url, fields) {
    const body = fields && new URLSearchParams(fields);
    const response = await fetch(url, { method: body ? "POST" : "GET", body, headers: { cookie }, redirect: "manual" });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return response;
  }
  const addressOf = (response) => new URL(response.headers.get("location"), site).href.split(/[?#]/)[0];
  return {
    /** Starts a match, and gives its link. */
    invite: async (fields) => addressOf(await send(`${site}/new`, { opponent: "remote", ...fields })),
    /** Makes a class, and gives its link. */
    makeClass: async (fields) => addressOf(await send(`${site}/teach`, fields)),
    enter: (link, seat) => send(link, { seat }),
    offerCode: async () => (await (await send(`${site}/continue`, {})).text()).match(/\/continue\/(\w+)/)[1],
    /** Presses one of a teacher's buttons. */
    order: (link, action) => send(link, { do: action }),
    makeKey: async (link) => (await (await send(`${link}/key`, {})).text()).match(/\/continue\/(\w+)/)[1],
    /** As a pupil, presses Start and then takes from one row as many as `choose` says for the sticks that are left. */
    async work(link, choose) {
      const task = new URL((await send(link, { do: "task" })).headers.get("location"), site);
      const page = await (await send(task)).text();
      const take = choose(Number(page.match(/data-rows="(\d+)"/)[1]));
      await send(task.pathname.endsWith("/") ? `${site}/move` : task, { turn: page.match(/name="turn" value="(\d+)"/)[1], move: `row1-take${take}` });
    },
    join: (link) => send(link, { do: "join" }),
    /** Takes one stick from the first row that has any. */
    async move(link) {
      const page = await (await send(link)).text();
      await send(link, { turn: page.match(/name="turn" value="(\d+)"/)[1], move: page.match(/row\d+-take1\b/)[0] });
    },
  };
}
