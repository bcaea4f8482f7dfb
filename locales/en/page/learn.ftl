### Learning from one’s own games: bringing them, and the insights. The findings themselves come
### from the engine’s module.

learn-tabs = Show
learn-tab = { $tab ->
    [practice] Practice
    [games] Games
   *[insights] Insights
}
learn-failed = That could not be done. { $cause }
learn-restored = Your reviewed games and your practice are back under Learn.

## A first visit.

welcome-question = What do you keep getting wrong?
welcome-step = { $step ->
    [bring] Bring your games.
    [see] See what costs you most.
   *[practise] Practise exactly that.
}
welcome-step-text = { $step ->
    [bring] The coach reviews them on this device, the newest first.
    [see] It counts the causes of your mistakes, and compares you with players of your rating.
   *[practise] Your own mistakes become a few exercises a day, and later games show whether they help.
}
welcome-bring = Bring your games
welcome-no-games = No games yet? Those that you finish against Kibitzer count too.
welcome-puzzles = Start with puzzles

## Bringing games. $name is the player’s.

site = { $site ->
    [chesscom] chess.com
   *[lichess] lichess.org
}
import-learn = Learn from these games
bring-site = Where you play
bring-name = Your user name
bring-size = Newest games
bring-fetch = Fetch my games
bring-new = Fetch new games
bring-file = Choose a PGN file
bring-drop = Or drop one on this page.
bring-private = Nothing is fetched until you ask, and only your user name is sent. The findings stay in this browser.
bring-fetching = Fetching the games of { $name } from { site }…
bring-waiting = { site } has asked for a pause. The fetch will go on by itself.
bring-seconds = { $count } s
bring-stop = Stop
bring-stopped = The fetch is stopped.
bring-kept = { $count ->
    [one] The game that had arrived is kept.
   *[other] The { $count } games that had arrived are kept.
}
bring-added = { $count ->
    [0] There are no new games of { $name }.
    [one] Added { $count } game of { $name }.
   *[other] Added { $count } games of { $name }.
}
bring-old = { $count ->
    [one] One more was here already.
   *[other] { $count } more were here already.
}
bring-others = { $count ->
    [one] One game was between other people.
   *[other] { $count } games were between other people.
}
bring-refused = { $count ->
    [one] One game was left out. { $cause }
   *[other] { $count } games were left out. This is why the first was: { $cause }
}
bring-cut = Only the newest { $count } of a file are taken.
bring-none = That file has no game with a player’s name. { $cause }
bring-whose = Which of these players are you?

## Where the games came from. $name is a player’s, or that of a file of puzzles.

source-name = { $kind ->
    [lichess] { $name } on lichess.org
    [chesscom] { $name } on chess.com
    [file] { $name }, from files
    [levels] Against Kibitzer
   *[puzzles] { $name }
}
source-size = { game-count } · updated { $date }
source-remove = Remove
source-keep = Keep
source-question = { $count ->
    [one] Remove this game, with its review and its exercises?
   *[other] Remove these { $count } games, with their reviews and their exercises?
}
sources-title = Your games
sources-none = There are none yet.
sources-levels = Games that you finish against Kibitzer are added by themselves. The backup in the Library holds all of this, and your practice.
sources-more = Bring more

## The reviews, which go on in the background.

reviewing-games = { $state ->
    [paused] Paused: { $done } of { $count } games are reviewed.
   *[running] Reviewing your games: { $done } of { $count }
}
reviewing-exercises = { $state ->
    [paused] Paused: { $done } of { $count } games have their exercises.
   *[running] Making exercises from your games: { $done } of { $count }
}
reviewing-button = { $state ->
    [paused] Go on
   *[running] Pause
}
reviewing-failed = Some games are still waiting for their review. { $cause }
reviewing-no-storage = The browser’s storage is full or blocked, so your games and your practice cannot be kept. { $cause }

## The insights.

insights-soon = The coach is reading your newest games. The first findings will be here in a few seconds.
insights-counting = Adding up your games…
insights-bring-more = Bring more games
insights-source = Games
insights-all-games = All of them
insights-weaknesses = What costs you most
insights-strengths = What you do well
insights-costs = Where the points go
# A win is one point, and a draw is half a point.
weakness-cost = { $points ->
    [one] { $points } point lost
   *[other] { $points } points lost
}
weakness-practise = Practise
weakness-practise-named = Practise: { $name }
chart-in-words = In words
example-better = Better: { $move }
example-gone = That game is no longer here.
# $pieces is a list such as “white king e1, black king e8”.
diagram = Diagram: { $pieces }
