### The command line's reports for a player, and the labels around the coach's sentences in them.
### The keys of $color are White and Black. A $cause comes from the rules or from the system.

output-error = error:
output-warning = warning:
output-article = FIDE article { $article }
progress-searching = Searching
progress-moves = { $done } of { $all } moves, { $time } left
progress-bytes = { $done } of { $all }, { $time } left

## After a refusal, where --lang and --notation name different letters.

notation-as-read = With --notation { $notation }, that is { $moves }.
notation-other = Or add --notation { $notation }.

## kibitzer position

position-to-move = { $color } to move
position-in-check = { $color } to move, in check
position-fen = FEN
position-opening = Opening
position-moves = Moves
position-legal = Legal
position-at-move = move { $number } { $text }
position-not-a-move = That is a position, not a move. Give it as --fen "FEN".

## kibitzer analyse

analyse-over = The game is over. { $outcome }.
analyse-effort = depth { $depth }, { $nodes } nodes

## kibitzer pgn. $shown is $count with its separators.

tally = { $games } read, with { $plies }; { $refused } refused
tally-games = { $count ->
    [one] { $shown } game
   *[other] { $shown } games
}
tally-plies = { $count ->
    [one] { $shown } half-move
   *[other] { $shown } half-moves
}
file-unreadable = { $file }: The file cannot be read: { $cause }.
file-empty = { $file }: There are no games: it is empty, or only comments.

## kibitzer explain

explain-why = Why this move?
explain-why-not = Why not?
explain-weakens = What does it weaken?
explain-threat = What was threatened?
explain-people = What do people play?
explain-plan = What is the plan?
explain-candidates = How did you decide?
# Each heading stands over its column, so the spaces count.
explain-columns = move    forcing         priority  depth   eval
explain-forcing = { $kind ->
   *[check] check
    [capture] capture
    [threat] threat
    [promotion] promotion
}

## kibitzer predict

predict-no-move = There is no legal move.
predict-others = { $count ->
    [one] One other move has { $percent }%.
   *[other] { $count } other moves share { $percent }%.
}

## kibitzer castling

report-right = Right:
report-legality = Legality:
report-execution = Execution:
report-assessment = Assessment:
report-state = { $state ->
    [retained] retained
    [lost] lost
    [legal] legal
    [illegal] illegal
    [undetermined] undetermined
    [proposed] proposed
    [completed] completed
    [rejected] rejected
    [favourable] favourable
    [neutral] neutral
    [unfavourable] unfavourable
    [unresolved] unresolved
   *[unknown] unknown
}
report-right-as-above = The right, as above.
report-journey = { $role ->
   *[king] king { $from } to { $to }
    [rook] rook { $from } to { $to }
}

## kibitzer review

reviewing-unreadable = { $file } cannot be read
reviewing-empty = { $file } has no games: it is empty, or only comments
reviewing-left-out = { $file }: a game is written without its review: { $cause }

## kibitzer review --html

html-language = en
html-title = Kibitzer review
html-game-count = { $count } games
html-games = Games
html-side = { $color }
html-no-moves = This game has no moves.
html-accuracy = Accuracy
html-inaccuracies = Inaccuracies
html-mistakes = Mistakes
html-blunders = Blunders
html-graph = White’s winning chances after each move
html-diagram = The position before { $move }: { $fen }
html-avoidable = { $count ->
    [one] Start with this, which a somewhat stronger player would have avoided:
   *[other] Start with these, which a somewhat stronger player would have avoided:
}
html-turning-point = turning point
html-every-move = Every move

## Reading and writing files. Most of these are a $cause that follows a colon.

file-undecoded = { $file }: Some bytes are not { $encoding } text, and were read as �. Name the file's encoding with --encoding, such as latin1 or windows-1251.
# $cause is the system's English. Another language has its own words for missing, forbidden and folder.
file-cause = { $kind ->
   *[other] { $cause }
}
archive-unsupported = it is { $kind ->
    [xz] an xz
    [sevenzip] a 7z
    [rar] a RAR
   *[tar] a tar
} archive; unpack it first, or use .gz, .zst, .bz2 or .zip
archive-damaged = its { $format } data is damaged or cut short ({ $cause })
archive-checksum = the checksum is wrong
archive-no-games = the zip archive has no .pgn, .epd or .fen file
archive-unreadable = { $reason ->
    [password] the zip archive needs a password; unpack it first
    [settings] Settings
    [method] the zip archive has another compression than Deflate; unpack it first
   *[members] the zip archive passes the limit of { $limit } files; unpack it first
}
archive-window = its Zstandard window passes the limit of { $mebibytes } MiB; pipe it in with: zstd --long=31 -dc FILE | kibitzer COMMAND -
write-failed = { $file } cannot be written: { $cause }
write-disk = it is a disk
write-link-loop = it is a loop of symbolic links
write-over-input = that would overwrite { $file }, which is read
write-into-input = the output goes to { $file }, which is read. Name another file
# $kind is PGN, HTML, or a few words of English.
write-other-kind = the file there is not { $kind }, and is left as it is. Name another, or delete it first

## kibitzer tournament

# A column is as wide as its title, so the spaces count.
standings-column = { $column ->
    [rating] Rating
    [interval] { "  " }95% interval
    [games] Games
    [won] { "  " }Won
    [drawn] Drawn
    [lost] { " " }Lost
   *[accuracy] Accuracy
}
standings-unaided = Unaided
standings-aided = With { $aids }
standings-aid = { $aid ->
    [legal-moves] legal moves shown
    [retries] retries
   *[coach] the coach
}
standings-anchor = anchor
standings-interval = { $low } to { $high }
standings-unanchored = { "*" } Around 1500, among its opponents only. Add a built-in level to anchor it.
standings-total = Games: { $games }. Anchors: the levels of ladder { $ladder }.
standings-swept = { $bound ->
   *[higher] Every game went one way, so the rating may be far higher.
    [lower] Every game went one way, so the rating may be far lower.
}
standings-repeated = Repeated games, which do not narrow the interval: { $count }
standings-forfeits = Forfeits: { $count }
standings-illegal = Illegal: { $codes }
standings-unmarked = Replies that marked no move: { $count }
standings-replies = Replies: { $replies }, { $ms } ms each. Tokens: { $read } read, { $written } written
standings-unrated = { $cause ->
   *[terms] Games not rated, from a chosen FEN or against its own name: { $count }
    [no-move] Games not rated, as a side never moved: { $count }
    [unfair-start] Games not rated, as the opening is lopsided or an ending: { $count }
}
standings-cost = Cost: { $cost }
standings-solved = Solved { $solved } of { $attempted } puzzles ({ $rate }%). Puzzle rating: { $rating }, with a 95% interval of { $low } to { $high }
standings-none-attempted = No puzzle has been attempted yet.
standings-estimated = Puzzles whose rating is our estimate: { $count }
standings-themes = Its commonest themes: { $themes }
standings-spent = The requests have cost { $cost } in all.
standings-match = { $first } against { $second }: { $elo } Elo, with a 95% interval of { $low } to { $high }. Pairs of games: { $pairs }.
standings-pairs = Pairs in which { $first } scored 0, ½, 1, 1½ and 2 points: { $counts }.
standings-sprt = { $verdict ->
    [passed] SPRT [{ $elo0 }, { $elo1 }]: passed.
    [failed] SPRT [{ $elo0 }, { $elo1 }]: failed.
    [repeating] SPRT [{ $elo0 }, { $elo1 }]: undecided, as the games only repeat. Give it more openings.
   *[undecided] SPRT [{ $elo0 }, { $elo1 }]: undecided.
}
standings-llr = The log-likelihood ratio is { $llr }, and the bounds are { $lower } and { $upper }.
standings-ending = { $ending ->
    [illegal_moves] Illegal moves
    [no_move] Gave no move
    [timeout] Out of time
    [resignation] Resigned too early
    [not_reviewed] Not reviewed
   *[other] No single fault
}

## kibitzer tournament --html

tournament-games = Games played: { $count }.
tournament-endings = How the games ended:
tournament-swept = { $bound ->
   *[higher] Every puzzle was solved, so the rating may be far higher.
    [lower] No puzzle was solved, so the rating may be far lower.
}
tournament-unfinished = This tournament is not finished. Games or puzzles still to play: { $count }.
tournament-heading = { $part ->
   *[ratings] Ratings
    [cross] Cross table
    [puzzles] Puzzles
    [themes] Solve rate by theme
    [cost] Cost against rating
    [conduct] Format failures and illegal moves
    [settings] Settings
    [method] Method
}
tournament-column = { $column ->
   *[player] Player
    [score] Won–drawn–lost
    [solved] Solved
    [puzzle-rating] Puzzle rating
    [theme] Theme
    [replies] Replies
    [read] Tokens read
    [written] Tokens written
    [reasoning] Of those, reasoning
    [latency] Seconds a reply
    [cost] Cost
    [per-game] Cost of a game
    [per-puzzle] Cost of a puzzle
    [unread] Replies without a move
    [illegal] Illegal moves
    [forfeits] Forfeits
    [cause] Cause
    [games] Games lost
    [puzzles] Puzzles failed
    [faults] Faults
    [chances] Chances lost in 100 moves
}
tournament-cross = Each cell has the points of the row’s player, out of the games against the column’s.
tournament-no-cost = No cost is known. A model’s provider may report it, or its prices can be given in the tournament’s file.
tournament-faultless = Every answer gave a legal move.
tournament-why = { $of ->
   *[games] Why { $player } loses
    [puzzles] Why { $player } fails puzzles
}
tournament-lost = { $of ->
   *[games] It lost { $lost } of { $played }. Each loss is counted under the one cause that decided it. Faults are its inaccuracies, mistakes and blunders in all of its games.
    [puzzles] It failed { $lost } of { $played }. Each is counted under the cause of its wrong move.
}
tournament-game = Game { $game }, against { $opponent }
tournament-puzzle = Puzzle { $puzzle }
tournament-arrows = The red arrow is the move that was played, and the green one the best move.
tournament-method-ratings = Ratings are the most likely ones under Elo’s model, with the built-in opponents of ladder { $ladder } held at theirs. The intervals cover chance alone. Players with other aids are not comparable.
tournament-method-review = The causes are those of Kibitzer’s coach, version { $version }, at { $nodes } nodes a position. Chances are winning chances, in points out of 100.
tournament-unreviewed = The games were not reviewed, so there are no causes of faults.

## kibitzer insights and kibitzer exercises. $name and $names come in quotes. $site is lichess or chess.com.

progress-games = { $done } of { $all } games, { $time } left
progress-fetching = New games from { $site }: { $count }
learning-no-games = There are no games to learn from.
learning-no-site-games = The player { $name } has no finished games on { $site }.
learning-no-such-player = No game has a player named { $name }. The commonest names are { $names }.
learning-no-names = No game has a player named { $name }. The games name no players.
learning-nameless = The games name no players, so you are taken to be White.
learning-tied = Several names are in as many games, so you are taken to be { $name }. Name another with --player.
learning-others = { $count ->
    [one] One game is left out, because { $name } did not play in it.
   *[other] { $count } games are left out, because { $name } did not play in them.
}
learning-doubles = { $count ->
    [one] One game is left out, because it is there twice.
   *[other] { $count } games are left out, because they are there twice.
}
learning-empty = { $count ->
    [one] One game is left out, because it has no moves.
   *[other] { $count } games are left out, because they have no moves.
}
# A sentence follows it.
learning-entry = { $file }: Entry { $number }:
# A colon and one of the next two follow it.
learning-store = cannot use { $file } to keep games and reviews
learning-store-newer = a newer Kibitzer wrote it
learning-store-foreign = it is another kind of database
learning-not-kept = Nothing is kept from this run: { $cause }
insights-title = Insights for { $player }
insights-weaknesses = What costs you most
insights-strengths = What you do well
insights-chart-text = This chart as text
insights-diagram = A chess position: { $fen }
insights-practise = To practise these positions, give the same games to: kibitzer exercises
insights-puzzles = A list of puzzles has no games to learn from. Give it to: kibitzer exercises
exercises-none = No mistake in these games has an answer that is clear enough for an exercise.
exercises-none-chosen = No exercise has that theme and rating, out of { $count }.
worksheet-title = Chess exercises
worksheet-name = Name:
worksheet-answers = Answers
worksheet-rating = Rating { $rating }
