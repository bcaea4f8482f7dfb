### Practice: the daily set, solving an exercise, files of puzzles, and the worksheet.

practice-today = Today’s practice
practice-more = More practice
practice-choosing = Choosing your exercises…
practice-start = { $done ->
    [0] Start
   *[other] Go on
}
practice-done = { $done } of { $count } done
practice-figure = { $figure ->
    [streak] Days in a row
    [due] Due tomorrow
   *[rating] Puzzle rating
}
practice-not-stored = That exercise could not be stored. { $cause }

## Whether each weakness is shrinking.

change-title = Is it getting better?
change-verdict = { $verdict ->
    [shrinking] Shrinking
    [growing] Growing
    [steady] No clear change
   *[too_early] Too early to say
}
change-none = { $count ->
    [0] Bring your games, and the exercises will come from your own mistakes. Each weakness is then followed here.
   *[other] No weakness stands out yet. Once one does, it is followed here.
}

## The basic endings.

endings-title = Basic endings
endings-about = Play each of them out against the computer.
endings-solved = Done

## Solving.

solving-back = Back to the practice
solving-type = Type a move
solving-move = Move
solving-hint = { $count ->
    [0] Hint
   *[other] Another hint
}
solving-reveal = Show the answer
solving-next = Next
solving-open-game = Open the game
solving-finished = { $count ->
    [0] There is nothing more here for now.
    [one] You have done { $count } exercise.
   *[other] You have done { $count } exercises.
}

## Files of puzzles. $name is a file’s.

puzzle-count = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
puzzles-title = Your own puzzles
puzzles-about = Import lichess’s puzzle CSV, or positions with their answers in EPD or PGN.
puzzles-choose = Choose a file
puzzles-rating = Reading and rating the puzzles…
puzzles-added = Added { puzzle-count } from { $name }.
puzzles-cut = The rest of the file was not read.
puzzles-refused = { $count ->
    [one] One could not be read. { $cause }
   *[other] { $count } could not be read. This is the first: { $cause }
}
puzzles-none = { $name } has no puzzle that can be read. { $cause }

## The worksheet.

worksheet-offer = A worksheet to print
worksheet-about = It has six diagrams to a page, and the answers with their reasons on a page of their own.
worksheet-make = Make a worksheet
worksheet-making = Working out the answers…
worksheet-deck = Exercises
worksheet-own = From your own games
worksheet-puzzles = Mixed puzzles
worksheet-size = How many
worksheet-up-to = Up to { $count }
worksheet-print = Print
# Before a line on which the pupil writes.
worksheet-name = Name
worksheet-answers = Answers: { $title }
