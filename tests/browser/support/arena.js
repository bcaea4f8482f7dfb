/** Agents, for the page to meet. */

export function arenaAt(url) {
  async function post(route, body, token = '') {
    const options = { method: 'POST', headers: { authorization: `Bearer ${token}` } };
    return (
      await fetch(`${url}api/games${route}`, { ...options, body: JSON.stringify(body) })
    ).json();
  }

  return {
    create: (terms) => post('', { white: { agent: 'Ann' }, black: { agent: 'Bob' }, ...terms }),

    /** Sends moves such as "e4 e5" by turns, legal or not. */
    async play({ id, tokens }, moves, first = 'w') {
      for (const [ply, move] of moves.split(' ').entries()) {
        const color = (ply % 2 === 0) === (first === 'w') ? 'w' : 'b';
        await post(`/${id}/actions`, { type: 'move', move }, tokens[color]);
      }
    },
  };
}
