# An opening's name stands without an article, as its gender is not known here.
book-opening = { $variation ->
    [none] { $family }
   *[other] { $family }, { $variation }
}
book-label = Theoriezug
book-move = { $move } ist ein Theoriezug ({ book-opening }).
book-left = { $move } verlässt die Theorie ({ book-opening }).

story-move = { $color ->
   *[White] { $number }. { $move }
    [Black] { $number }... { $move }
}
story-opening = Die Partie folgte der Theorie ({ book-opening }), bis { coach-side } mit { story-move } abwich.
story-all-book = Die Partie folgte bis zum Schluss der Theorie ({ book-opening }).
story-standing = { $prospects ->
    [winning] stand Weiß auf Gewinn
    [better] stand Weiß besser
   *[level] waren die Chancen gleich
    [worse] stand Schwarz besser
    [lost] stand Schwarz auf Gewinn
}
story-start = Die Partie begann außerhalb der Theorie, und in der Ausgangsstellung { story-standing }.
story-from = { $from ->
    [winning] einer Gewinnstellung
    [better] einer besseren Stellung
   *[level] einer ausgeglichenen Stellung
    [worse] einer schlechteren Stellung
    [lost] einer verlorenen Stellung
}
story-to = { $to ->
    [better] eine nur noch bessere
   *[level] eine ausgeglichene
    [worse] eine schlechtere
    [lost] eine verlorene
}
story-turn = { $swung ->
   *[false] Die Partie kippte mit { story-move }: Aus { story-from } wurde für { coach-side } { story-to }.
    [true] { coach-side } hatte die Oberhand gehabt, doch die Partie kippte mit { story-move }: Aus { story-from } wurde { story-to }.
}
story-slip = Am teuersten war der Zug { story-move }, den { coach-side } in { story-from } spielte.
story-steady = Kein einzelner Zug entschied die Partie, und am Ende { story-standing }.
story-great-move = Der Zug zum Merken ist { story-move }, der einzige gute in seiner Stellung.
story-no-lesson = Es gibt keinen Fehler, aus dem zu lernen wäre, also spiele die Partie wegen ihrer Pläne nach.
story-lesson = { $count ->
    [1] Die Lehre für { coach-side } aus { story-move }: { cause-advice }.
   *[other] Die Lehre für { coach-side } aus { story-move } und { story-others }: { cause-advice }.
}
story-others = { $count ->
    [2] einem ähnlichen Zug
   *[other] ähnlichen Zügen
}
