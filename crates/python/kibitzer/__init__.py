"""Kibitzer, the chess program that says why.

>>> import kibitzer
>>> worst = kibitzer.score_moves(moves="f3 e5")[-1]
>>> worst.san, worst.judgement, worst.cause
('g4', 'blunder', 'allowed_mate')

Every function gives the same result on every run, and releases the GIL. Importing the package also makes
`kibitzer/Chess-v0` known to Gymnasium. The environment for two agents is in `kibitzer.pettingzoo_env`.
"""

from kibitzer import _native, _registration
from kibitzer._coach import explain, predict, read_games, review
from kibitzer._results import Explanation, Judgement, PredictedMove, Prediction, Refusal, Result, Review
from kibitzer._scoring import ScoredMove, Scores, score_moves

__all__ = [
    "Explanation",
    "Judgement",
    "PredictedMove",
    "Prediction",
    "Refusal",
    "Result",
    "Review",
    "ScoredMove",
    "Scores",
    "explain",
    "predict",
    "read_games",
    "review",
    "score_moves",
]
__version__: str = _native.VERSION

_registration.register()
