import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import chess
import chess.variant
import pytest

import kibitzer

SCHOLAR = "e4 e5 Bc4 Nc6 Qh5"


def board_after(moves, fen=chess.STARTING_FEN):
    board = chess.Board(fen)
    for san in moves.split():
        board.push_san(san)
    return board


def random_board(seed):
    rng = random.Random(seed)
    board = chess.Board.from_chess960_pos(rng.randrange(960)) if seed % 3 == 0 else chess.Board()
    for _ in range(rng.randrange(70)):
        board.push(rng.choice(list(board.legal_moves)))
        if board.is_game_over():
            board.pop()
    return board


@pytest.mark.parametrize("seed", range(12))
def test_every_legal_move_is_scored_against_the_best(seed):
    board = random_board(seed)
    scores = kibitzer.score_moves(board, nodes=2000)
    assert {(it.uci, it.san) for it in scores} == {(move.uci(), board.san(move)) for move in board.legal_moves}
    assert len(scores) == board.legal_moves.count() and scores[0].loss == 0
    assert [it.loss for it in scores] == sorted(it.loss for it in scores)
    for it in scores:
        assert it.loss == pytest.approx(scores[0].chances - it.chances, abs=0.021)
        assert it.san.endswith("#") == (it.eval.get("mate") == (1 if board.turn else -1))
        line = board.copy(stack=False)
        for san in it.line:
            line.push_san(san)
    for it in (scores[0], scores[-1]):
        assert (it.cause is not None) == (it.judgement in ("inaccuracy", "mistake", "blunder"))


def test_the_scores_are_those_of_the_route(server):
    scores = kibitzer.score_moves(moves="f3 e5", nodes=3000)
    assert [dict(it) for it in scores] == server.ask("api/score-moves", {"moves": "f3 e5", "nodes": 3000})["moves"]


def test_neither_threads_nor_the_order_of_calls_change_a_score():
    def worst(board):
        scores = kibitzer.score_moves(board, nodes=3000)
        return [(it.uci, it.eval, it.line) for it in scores], scores[-1].cause

    boards = [random_board(seed) for seed in range(4)]
    in_turn = [worst(board) for board in boards]
    kibitzer.explain(boards[0], nodes=1000, rating=800)
    assert [worst(board) for board in reversed(boards)] == in_turn[::-1]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(worst, boards * 2)) == in_turn * 2


def test_a_written_move_finds_its_score_or_is_refused():
    scores = kibitzer.score_moves(moves=SCHOLAR, nodes=3000)
    found = scores.of("Nf6")
    assert found is scores.of("g8f6") is scores.of(chess.Move.from_uci("g8f6")) is scores[scores.index(found)]
    assert (found.judgement, found.cause, found.line) == ("blunder", "allowed_mate", ["Nf6", "Qxf7#"])
    assert "cause='allowed_mate'" in repr(found)
    with pytest.raises(kibitzer.Refusal) as raised:
        scores.of("f6")
    assert (raised.value.code, raised.value.squares) == ("pinned", ["h5"])


def test_scores_pickle_before_and_after_a_cause_is_read():
    scores = kibitzer.score_moves(moves=SCHOLAR, nodes=1000)
    early = pickle.loads(pickle.dumps(scores))
    assert scores.of("Nf6").cause == early.of("Nf6").cause == "allowed_mate"
    assert pickle.loads(pickle.dumps(scores[-1])) == scores[-1] != scores[-2]


def test_a_boards_moves_count_for_repetitions_also_past_an_unclaimed_draw():
    for circles in (2, 3):
        board = board_after("Kd8 Qf3 Kc8 Qd1 " * circles + "Kd8", "4k3/pppp4/8/8/8/8/PPPP4/3QK3 b - - 0 1")
        assert not board.is_game_over()
        assert kibitzer.score_moves(board, 3000).of("Qf3").chances == 50
        assert kibitzer.score_moves(board.fen(), 3000).of("Qf3").chances > 85


def test_a_board_is_taken_as_it_stands_after_a_null_move_or_an_edit():
    passed, edited = board_after("e4 -- d4"), board_after("e4 e5")
    edited.turn = chess.BLACK
    for board in (passed, edited):
        scored = {it.uci for it in kibitzer.score_moves(board, 1)}
        assert scored == {move.uci() for move in board.legal_moves}


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ({"position": "8/8 w"}, "invalid_fen", "rank"),
        ({"moves": "f3 e5 g4 Qh4"}, "game_over", "checkmate"),
        ({"moves": "f3 e5 g4 Qh4 a3"}, "game_over", "move 3. a3"),
        ({"position": "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"}, "game_over", "stalemate"),
        ({"moves": ["e4", "Ke7"]}, "own_piece_on_target", "move 1... Ke7"),
        ({"nodes": 0}, "invalid_input", "nodes"),
        ({"nodes": -5}, "invalid_input", "-5"),
        ({"position": chess.variant.AtomicBoard()}, "invalid_input", "atomic"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, code, words):
    with pytest.raises(kibitzer.Refusal, match=words) as raised:
        kibitzer.score_moves(**arguments)
    assert raised.value.code == code


@pytest.mark.parametrize("arguments", [{"position": None}, {"position": b"x"}, {"nodes": "5"}, {"moves": [4]}])
def test_a_wrong_type_is_a_type_error(arguments):
    with pytest.raises(TypeError):
        kibitzer.score_moves(**arguments)


def test_what_is_dropped_from_a_fen_is_warned_of_at_the_callers_line():
    with pytest.warns(UserWarning, match="astling") as warnings:
        kibitzer.score_moves("4k3/pppp4/8/8/8/8/PPPP4/4K3 w KQ - 0 1", 1)
    assert warnings[0].filename == __file__
