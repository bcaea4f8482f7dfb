"""Board facts worked out with python-chess alone."""

from collections import Counter

import chess

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
ROLES = {chess.piece_symbol(role): role for role in POINTS}
COLORS = {"w": chess.WHITE, "b": chess.BLACK}
SIDES = {"w": "White", "b": "Black"}
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
CENTRE = chess.SquareSet(chess.BB_CENTER)


def name_of(role):
    return chess.piece_name(ROLES[role])


def after(board, move):
    board = board.copy(stack=False)
    board.push(move)
    return board


def played(board, move):
    """The same, keeping the game's earlier moves."""
    board = board.copy()
    board.push(move)
    return board


def passed(board):
    assert not board.is_check(), "nobody passes in check"
    return after(board, chess.Move.null())


def rank_of(square, color):
    return chess.square_rank(square) + 1 if color else 8 - chess.square_rank(square)


def file_of(letter):
    return chess.SquareSet(chess.BB_FILES[chess.FILE_NAMES.index(letter)])


def lead(board, color):
    return sum(POINTS[it.piece_type] * (1 if it.color == color else -1) for it in board.piece_map().values())


def surplus(board, color):
    counts = Counter()
    for piece in board.piece_map().values():
        counts[piece.piece_type] += 1 if piece.color == color else -1
    return counts


def gain_on(board, square, ceiling=99):
    """What the side to move wins by captures on a square, trying every order of them."""
    best = 0
    skipped = board.ep_square is not None and square == board.ep_square + (-8 if board.turn else 8)
    for move in [
        *board.generate_legal_moves(to_mask=chess.BB_SQUARES[square] & board.occupied_co[not board.turn]),
        *(board.generate_legal_ep() if skipped else []),
    ]:
        if best >= ceiling:
            break
        won = POINTS[board.piece_type_at(square) or chess.PAWN] + (POINTS[move.promotion] - 1 if move.promotion else 0)
        if won > best:
            best = max(best, won - gain_on(after(board, move), move.to_square, won - best))
    return best


def exchange(board, move):
    next_board = after(board, move)
    return lead(next_board, board.turn) - lead(board, board.turn) - gain_on(next_board, move.to_square)


def is_en_prise(board, square):
    color = board.color_at(square)
    if board.turn != color:
        return gain_on(board, square) > 0
    if not board.is_check():
        return gain_on(passed(board), square) > 0
    cheaper = any(
        POINTS[board.piece_type_at(it)] < POINTS[board.piece_type_at(square)]
        for it in board.attackers(not color, square)
    )
    return cheaper or board.is_attacked_by(not color, square) and not board.is_attacked_by(color, square)


def x_rays(board, by, front, behind):
    """Whether `by` attacks `front`, and would attack `behind` without it."""
    without = board.copy(stack=False)
    without.remove_piece_at(front)
    return front in board.attacks(by) and behind in without.attacks(by) - board.attacks(by)


def scope(board, square):
    return len(board.attacks(square) - chess.SquareSet(board.occupied_co[board.color_at(square)]))


def pawns_near(board, color, square, files):
    return [
        it for it in board.pieces(chess.PAWN, color) if abs(chess.square_file(it) - chess.square_file(square)) in files
    ]


def can_guard(board, color, square):
    return any(rank_of(it, color) < rank_of(square, color) for it in pawns_near(board, color, square, [1]))


def is_passed(board, square):
    color = board.color_at(square)
    in_front = [
        it for it in pawns_near(board, not color, square, [0, 1]) if rank_of(it, color) > rank_of(square, color)
    ]
    return board.piece_type_at(square) == chess.PAWN and not in_front


def minors_at_home(board, color):
    return [
        it for it in board.pieces(chess.KNIGHT, color) | board.pieces(chess.BISHOP, color) if rank_of(it, color) == 1
    ]


def ring(board, color):
    return chess.SquareSet(chess.BB_KING_ATTACKS[board.king(color)])


def shelter(board, color):
    king = board.king(color)
    return sum(rank_of(it, color) - rank_of(king, color) in (1, 2) for it in pawns_near(board, color, king, [0, 1]))


def besiegers(board, color):
    enemies = chess.SquareSet(board.occupied_co[not color] & ~board.pawns & ~board.kings)
    return sum(bool(board.attacks(it) & ring(board, color)) for it in enemies)


def bare_files(board, color):
    """How many of the files at its king have no pawn of its own."""
    file = chess.square_file(board.king(color))
    files = [it for it in (file - 1, file, file + 1) if 0 <= it < 8]
    return sum(not board.pieces(chess.PAWN, color) & chess.BB_FILES[it] for it in files)


def attacking_lines(board, color):
    return besiegers(board, color) + bare_files(board, color)


def exposure(board, color):
    return attacking_lines(board, color) - shelter(board, color)


def flights(board, color):
    """The squares off the first rank to which its king could step."""
    free = [it for it in ring(board, color) if rank_of(it, color) > 1 and board.color_at(it) != color]
    return [it for it in free if not board.is_attacked_by(not color, it)]


def is_lost_within(board, moves):
    """Whether the side to move is mated after at most so many more of the winner's moves."""
    if board.is_checkmate():
        return True
    replies = list(board.legal_moves)
    return moves > 0 and bool(replies) and all(can_mate(after(board, it), moves) for it in replies)


def can_mate(board, moves):
    checks = [it for it in board.legal_moves if board.gives_check(it)]
    quiet = [it for it in board.legal_moves if it not in checks] if moves > 1 else []
    return any(is_lost_within(after(board, it), moves - 1) for it in checks + quiet)


def has_flaw(board, color, flaw):
    pawns = board.pieces(chess.PAWN, color)
    if flaw["kind"] == "doubled":
        return len(pawns & file_of(flaw["file"])) >= 2
    square = chess.parse_square(flaw["square"])
    neighbours = pawns_near(board, color, square, [1])
    if flaw["kind"] == "backward":
        return square in pawns and neighbours and all(rank_of(it, color) > rank_of(square, color) for it in neighbours)
    return square in pawns and not neighbours


def in_front(square, color):
    return square + (8 if color else -8)


def files_apart(one, other):
    return abs(chess.square_file(one) - chess.square_file(other))


def shade_of(square):
    return chess.SquareSet(
        chess.BB_LIGHT_SQUARES if chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES else chess.BB_DARK_SQUARES
    )


def bears_on_king(board, square):
    """Whether a piece attacks a square next to the enemy king, stands near it, or has a file towards it."""
    color = board.color_at(square)
    king = board.king(not color)
    is_on_file = board.piece_type_at(square) in (chess.ROOK, chess.QUEEN) and files_apart(square, king) <= 1
    return (
        bool(board.attacks(square) & ring(board, not color)) or chess.square_distance(square, king) <= 2 or is_on_file
    )


def has_minority(board, color):
    """Whether it has fewer pawns on the a- to d-files, and none on the c-file."""
    ours, theirs = (
        [it for it in board.pieces(chess.PAWN, side) if chess.square_file(it) < 4] for side in (color, not color)
    )
    return len(ours) < len(theirs) and not file_of("c") & board.pieces(chess.PAWN, color)
