"""A client for `parlor env`, in the shape of PettingZoo's turn-by-turn API.

Run it to play one game at random: python3 parlor_env.py "connect4 start --vs 1"
Set PARLOR to the program's path if it is not on the PATH.
"""

import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from typing import Any


class RefusedError(Exception):
    """Parlor refused a request, and nothing has changed."""

    def __init__(self, error: dict[str, str]) -> None:
        super().__init__(error["message"])
        self.code = error["code"]


class ParlorEnv:
    """One game at a time. An action is a command, such as `chess e4`."""

    def __init__(self, start: str, *options: str) -> None:
        """`start` begins the game. `options` go to Parlor, as in `"--load", "nim.rhai"`."""
        command = [os.environ.get("PARLOR", "parlor"), *options, "env"]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._start = start
        self._now: dict[str, Any] = {}
        # How many agents have been told that the game is over.
        self._told = 0

    @property
    def agents(self) -> list[str]:
        return list(self.rewards)

    @property
    def agent_selection(self) -> str | None:
        """Who is to act. Once the game is over, each agent in turn, and then None."""
        if self._now["over"]:
            return next(iter(self.agents[self._told :]), None)
        player: str | None = self._now["player"]
        return player

    @property
    def rewards(self) -> dict[str, float]:
        """Each agent's payoff, which is 0 until the game is over."""
        return dict(self._now["payoffs"])

    def reset(self, seed: int | None = None) -> None:
        self._go(op="reset", start=self._start, seed=seed, observe=["text", "state"])

    def agent_iter(self) -> Iterator[str]:
        while (agent := self.agent_selection) is not None:
            yield agent

    def last(self) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        """The observation, reward, termination, truncation and info of the agent to act."""
        reward = self.rewards.get(self.agent_selection or "", 0)
        return self._now["state"], reward, self._now["over"], False, {"actions": self._now["actions"]}

    def step(self, action: str | None) -> None:
        """The action of an agent whose game is over is None."""
        if action is None and self._now["over"]:
            self._told += 1
        else:
            self._go(op="step", action=action)

    def render(self) -> str:
        return str(self._now["text"])

    def snapshot(self) -> int:
        return int(self._ask(op="snapshot")["id"])

    def restore(self, snapshot: int) -> None:
        self._go(op="restore", id=snapshot)

    def drop(self, snapshot: int) -> None:
        self._ask(op="drop", id=snapshot)

    def close(self) -> None:
        self._process.communicate()

    def _go(self, **request: object) -> None:
        self._now, self._told = self._ask(**request), 0

    def _ask(self, **request: object) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self._process.stdout.readline())
        if not reply["ok"]:
            raise RefusedError(reply["error"])
        return reply


def main(start: str = "tictactoe start") -> None:
    env, chance = ParlorEnv(start), random.Random(1)
    env.reset(seed=1)
    earned = {}
    for agent in env.agent_iter():
        _state, earned[agent], is_over, _truncated, info = env.last()
        env.step(None if is_over else chance.choice(info["actions"]))
    print(env.render(), earned, sep="\n")
    env.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
