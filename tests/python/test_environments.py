import copy
import io
import pickle
import random

import chess
import chess.pgn
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import kibitzer
from kibitzer import pettingzoo_env
from kibitzer.gymnasium_env import ACTIONS

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
SETTINGS = [{}, {"observation": "text"}, {"chess960": True, "max_illegal": 2, "show_legal_moves": False}]


def make(**settings):
    return gymnasium.make("kibitzer/Chess-v0", **settings)


def episode(env, seed, steps=1000):
    """Of an agent that moves at random. Returns the last step."""
    rng, (observation, info) = random.Random(0), env.reset(seed=seed)
    for _ in range(steps):
        observation, reward, terminated, truncated, info = env.step(rng.choice(info["legal_moves"]))
        assert observation in env.observation_space and not truncated
        if terminated:
            break
        assert reward == 0
    return reward, info


@pytest.mark.parametrize("settings", SETTINGS)
def test_gymnasium_accepts_it(settings):
    check_env(make(color="random", **settings).unwrapped)


@pytest.mark.filterwarnings("ignore:Action space for each agent probably")
@pytest.mark.parametrize("settings", SETTINGS)
def test_pettingzoo_accepts_it(settings):
    env = pettingzoo_env.env(**settings)
    # The check plays random moves, and warns of the empty mask if they happen to end in mate.
    for seed, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seed)
    api_test(env, num_cycles=50)
    seed_test(lambda: pettingzoo_env.env(**settings), num_cycles=20)


def test_a_seed_gives_one_game_whose_result_is_the_reward():
    env = make(level=3, color="black")
    reward, info = episode(env, seed=1)
    board = chess.pgn.read_game(io.StringIO(env.unwrapped.pgn())).end().board()
    assert (board.fen(), board.result(), reward) == (info["fen"], "1-0", -1)
    assert info["outcome"] == {"result": "1-0", "reason": "checkmate"}
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step("e4")
    assert episode(make(level=7, color="black"), seed=1, steps=8)[1]["moves"] != info["moves"][:17]
    assert episode(make(level=3, color="black"), seed=1) == (reward, info)
    assert episode(env, seed=2, steps=4)[1]["moves"] != info["moves"][:9]


@pytest.mark.parametrize("opponent", [*({"level": level} for level in range(1, 11)), {"rating": 1320}])
def test_every_opponent_moves(opponent):
    env = make(fen=MATE_IN_ONE, color="black", **opponent)
    assert len(env.reset(seed=0)[1]["moves"]) == 1


def test_a_win_is_rewarded_and_so_is_a_loss_before_the_first_step():
    env = make(level=10)
    env.reset(options={"fen": MATE_IN_ONE})
    assert env.step(ACTIONS.index("a1a8"))[1:3] == (1, True)
    assert env.reset(options={"fen": MATE_IN_ONE, "color": "black"})[0]["outcome"] == "1-0"
    assert env.step(0)[1:3] == (-1, True)


def test_an_illegal_move_is_explained_and_one_too_many_forfeits():
    env = make(observation="text", max_illegal=2)
    env.reset(seed=0)
    text, reward, terminated, _, info = env.step("Ke2")
    assert (reward, terminated, info["moves"], info["refusal"]["code"]) == (0, False, [], "own_piece_on_target")
    assert info["refusal"]["message"] in text and "Legal moves: " in text
    assert "refusal" not in env.step(chess.Move.from_uci("e2e4"))[4]
    assert env.step("♞\0\ud800" * 5000)[0] in env.observation_space
    _, reward, terminated, _, info = env.step("")
    assert (reward, terminated, info["outcome"]) == (-1, True, {"result": "0-1", "reason": "forfeit"})
    assert '[Result "0-1"]' in env.unwrapped.pgn()


def test_hidden_moves_are_nowhere():
    for observation in ("view", "text"):
        assert "Nf3" not in str(make(observation=observation, show_legal_moves=False).reset())
        assert "Nf3" in str(make(observation=observation).reset())


@pytest.mark.parametrize("seed", range(4))
def test_masks_and_boards_agree_with_python_chess(seed):
    env, rng = pettingzoo_env.env(chess960=seed % 2 == 1), random.Random(seed)
    env.reset(seed=seed)
    board = chess.Board(env.last()[0]["fen"], chess960=seed % 2 == 1)
    for agent in env.agent_iter():
        seen, reward, terminated, _, info = env.last()
        assert (agent == "player_0") == board.turn and seen["fen"] == board.fen()
        pieces = {square: it.piece_type * (1 if it.color else -1) for square, it in board.piece_map().items()}
        assert list(seen["board"][::-1].flat) == [pieces.get(square, 0) for square in chess.SQUARES]
        if terminated:
            assert reward == (-1 if board.is_checkmate() else 0)
            break
        legal = np.flatnonzero(seen["action_mask"])
        assert {ACTIONS[action] for action in legal} == {move.uci() for move in board.legal_moves}
        action = rng.choice(legal)
        env.step(action)
        board.push_uci(ACTIONS[action])
    assert len(ACTIONS) == 1968 and terminated


def test_the_view_is_the_arenas(server):
    env = pettingzoo_env.env()
    env.reset()
    game = server.ask("api/games", {"white": {"agent": "player_0"}, "black": {"agent": "player_1"}})
    route, tokens = f"api/games/{game['id']}", dict(zip(env.agents, (game["tokens"][it] for it in "wb"), strict=True))
    for move in "f3 e5 g4 Qh4".split():
        server.ask(f"{route}/actions", {"type": "move", "move": move}, tokens[env.agent_selection])
        env.step(move)
        for agent, token in tokens.items():
            assert env.unwrapped.view(agent) == server.ask(f"{route}/view", token=token)
    assert env.rewards == {"player_0": -1, "player_1": 1}


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_in_a_game_plays_on_alike(duplicate):
    env = make(max_illegal=None, color="white")
    env.reset(seed=5)
    env.step("e4")
    env.step("Ke3")
    twin = duplicate(env)
    assert twin.step("Ke2")[1:] == env.step("Ke2")[1:]
    assert twin.reset(options={"color": "black"})[1] == env.reset(options={"color": "black"})[1]

    env = pettingzoo_env.env()
    env.reset()
    env.step("e4")
    twin = duplicate(env)
    twin.step("e5")
    assert (env.last()[4]["moves"], twin.last()[4]["moves"]) == (["e4"], ["e4", "e5"])


def test_games_of_a_vector_end_at_different_times():
    envs = gymnasium.make_vec("kibitzer/Chess-v0", 2, level=1)
    envs.reset(seed=0)
    _, rewards, terminated, _, _ = envs.step([ACTIONS.index("e2e4"), ACTIONS.index("e2e5")])
    assert (list(rewards), list(terminated)) == ([0, -1], [False, True])


@pytest.mark.parametrize("settings", SETTINGS)
def test_shared_memory_is_refused_since_it_would_garble_text(settings):
    with pytest.raises(ValueError, match="shared_memory=False"):
        gymnasium.make_vec("kibitzer/Chess-v0", 2, vectorization_mode="async", **settings)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"level": 11}, "level"),
        ({"rating": 100}, "rating"),
        ({"level": 1, "rating": 1000}, "either"),
        ({"color": "red"}, "red"),
        ({"observation": "pixels"}, "pixels"),
        ({"max_illegal": -1}, "max_illegal"),
        ({"fen": "nonsense"}, "FEN"),
        ({"fen": "k7/8/8/8/8/8/8/K7 w - - 0 1"}, "insufficient material"),
    ],
)
def test_a_bad_setting_is_refused_at_once(settings, words):
    with pytest.raises(kibitzer.Refusal, match=words):
        make(**settings)


def test_a_number_that_is_no_action_is_an_error():
    env = make()
    env.reset()
    for action in (-1, len(ACTIONS)):
        with pytest.raises(kibitzer.Refusal, match="action"):
            env.step(action)
