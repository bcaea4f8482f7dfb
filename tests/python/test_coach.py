import gzip
import io
import pickle

import chess
import chess.pgn
import pytest

import kibitzer

GAME = '[White "Anna"]\n[WhiteElo "1200"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n'
FORK = "r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 1"


def test_explain_gives_the_commands_result(command):
    told = kibitzer.explain(FORK, "Nc7+", nodes=3000)
    assert told == command("explain", "--fen", FORK, "--nodes", "3000", "Nc7+")
    assert (told.best.san, told.is_fault, told.reasons[0].fact.type) == ("Nc7+", False, "wins_material")
    assert not hasattr(told, "nothing")

    board = chess.pgn.read_game(io.StringIO("1. e4 e5 2. Bc4 Nc6 3. Qh5")).end().board()
    told = kibitzer.explain(board, board.parse_san("Nf6"), depth=3, rating=900)
    assert told == command("explain", "--moves", "e4 e5 Bc4 Nc6 Qh5", "--depth", "3", "--rating", "900", "Nf6")
    assert pickle.loads(pickle.dumps(told)).cause == "allowed_mate"


def test_predict_gives_the_commands_result(command):
    found = kibitzer.predict(rating=1400, moves="e4 e5 Nf3")
    assert found == command("predict", "--moves", "e4 e5 Nf3", "--rating", "1400")
    assert pickle.loads(pickle.dumps(found)).moves[0].san == "Nc6"


def test_review_gives_the_commands_result(command):
    found = kibitzer.review(GAME, nodes=2000, rating=2000)
    assert found == command("review", "-", "--nodes", "2000", "--rating", "2000", given=GAME)
    assert found.moves == kibitzer.review(chess.pgn.read_game(io.StringIO(GAME)), 2000, rating=2000).moves
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, copy.turning_points, copy.moves[5].cause, copy.tags.White) == (found, [5], "allowed_mate", "Anna")
    assert found.opening.eco == "C23" and kibitzer.review(f'[FEN "{FORK}"] 1. Nc7+', 1).opening is None


@pytest.mark.parametrize("move", ["Ne4", "Qd8", "hello", "O-O"])
def test_a_refusal_is_the_commands_and_pickles(command, move):
    moves = "d4 e6 c4 Bb4+ Nc3 Nf6"
    with pytest.raises(kibitzer.Refusal) as raised:
        kibitzer.explain(move=move, moves=moves)
    expected = {"article": None, "candidates": []} | command("explain", "--moves", moves, move)["error"]
    copy = pickle.loads(pickle.dumps(raised.value))
    assert vars(copy) == expected and str(copy) == expected["message"]


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (lambda: kibitzer.review(""), "invalid_pgn", "no game"),
        (lambda: kibitzer.review(GAME * 2), "invalid_pgn", "read_games"),
        (lambda: kibitzer.review("1. e4 Nf9"), "invalid_pgn", "Nf9"),
        (lambda: kibitzer.review(GAME, nodes=5, depth=5), "invalid_input", "either"),
        (lambda: kibitzer.explain(depth=101), "invalid_input", "depth"),
        (lambda: kibitzer.predict(rating=70_000), "invalid_input", "rating"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, code, words):
    with pytest.raises(kibitzer.Refusal, match=words) as raised:
        call()
    assert raised.value.code == code


def test_a_compressed_file_is_read_past_a_bad_game(tmp_path):
    path, refusals = tmp_path / "games.pgn.gz", []
    path.write_bytes(gzip.compress("\n".join([GAME, "1. e5 *\n", GAME.replace("Anna", "Zoë")]).encode("latin1")))
    games = list(kibitzer.read_games(path, encoding="latin1", on_error=refusals.append))
    read = [chess.pgn.read_game(io.StringIO(game)) for game in games]
    assert [(it.headers["White"], it.end().ply()) for it in read] == [("Anna", 7), ("Zoë", 7)]
    assert [it.code for it in refusals] == ["invalid_pgn"]
    with pytest.raises(kibitzer.Refusal, match="game 2"):
        list(kibitzer.read_games(path))
    assert list(kibitzer.read_games(io.StringIO("".join(games)))) == games
    with pytest.raises(FileNotFoundError, match="none.pgn"):
        next(kibitzer.read_games(tmp_path / "none.pgn"))
