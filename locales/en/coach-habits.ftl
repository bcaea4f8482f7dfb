### What people play. A share of the players is $count in $of, unless it is an $extreme; its $count is then 1.
### They have the learner's $own rating, or else this $rating.

habit-level = { $own ->
    [true] at your level
   *[false] rated { $rating }
}
habit-of = { $of ->
    [2] two
    [3] three
    [4] four
    [5] five
    [7] seven
    [10] ten
    [20] twenty
    [50] fifty
   *[100] a hundred
}
habit-players = { $extreme ->
    [few] Hardly any player { habit-level }
    [all] Nearly every player { habit-level }
   *[no] { $count ->
        [one] About one player in { habit-of } { habit-level }
        [9] About nine players in { habit-of } { habit-level }
       *[other] About { coach-count } players in { habit-of } { habit-level }
    }
}

habit-plays = { $count ->
    [one] { habit-players } plays { $move } here.
   *[other] { habit-players } play { $move } here.
}
habit-finds = { $count ->
    [one] { habit-players } finds { $move }.
   *[other] { habit-players } find { $move }.
}
# These two go with a hint, and name no move.
habit-plays-this = { $count ->
    [one] { habit-players } chooses this.
   *[other] { habit-players } choose this.
}
habit-finds-this = { $count ->
    [one] { habit-players } finds this.
   *[other] { habit-players } find this.
}
habit-avoids = { $count ->
    [one] { habit-players } avoids an error of this size.
   *[other] { habit-players } avoid an error of this size.
}
habit-easier = { $count ->
    [one] { $move } is about as good as { $best }, and easier to find. { habit-players } plays it.
   *[other] { $move } is about as good as { $best }, and easier to find. { habit-players } play it.
}
habit-capture = { $count ->
    [one] { $move } is tempting, but it does not work. { habit-players } plays it.
   *[other] { $move } is tempting, but it does not work. { habit-players } play it.
}
habit-rare-capture = { $move } seems to win material, but it does not work.
habit-trap = { $count ->
    [one] { $move } looks natural, but it walks into a trap. { habit-players } falls into it.
   *[other] { $move } looks natural, but it walks into a trap. { habit-players } fall into it.
}
