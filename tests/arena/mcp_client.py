"""Plays a game and asks the coach with the official MCP client: mcp_client.py KIBITZER URL"""

import asyncio
import os
import random
import sys

from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

TOOLS = ["new_game", "view", "act", "analyse", "explain", "castling", "score_moves", "review"]


async def play(server, mode):
    async with Client(server, mode=mode) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result
            return result.structured_content

        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools] == TOOLS
        assert not any("$ref" in str(tool.input_schema) for tool in tools)

        game = await call("new_game", white={"agent": "official"}, black={"level": 4})
        seat = {"id": game["id"], "token": game["tokens"]["w"]}
        refused = await client.call_tool("act", {**seat, "move": "Qh5"})
        assert refused.is_error and "path_blocked" in refused.content[0].text
        assert (await call("explain", **seat, move="e4", nodes=2000))["summary"]
        assert (await call("castling", **seat, nodes=2000))["kingside"]["legality"] == "illegal"
        assert len((await call("analyse", **seat, lines=3, nodes=2000))["lines"]) == 3

        view = await call("view", **seat)
        while not view["outcome"]:
            view = await call("act", **seat, move=random.choice(view["legalMoves"]), ply=view["ply"])
        assert len((await call("review", id=game["id"], nodes=200))["moves"]) == view["ply"]
        print(view["outcome"]["result"])


random.seed(1)
process = StdioServerParameters(command=sys.argv[1], args=["mcp", "--log", "off"], env=dict(os.environ))
for mode in ["auto", "legacy"]:
    asyncio.run(play(stdio_client(process), mode))
    asyncio.run(play(f"{sys.argv[2]}/mcp", mode))
