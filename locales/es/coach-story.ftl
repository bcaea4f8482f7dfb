# An opening's name stands without an article, as its gender is not known here.
book-opening = { $variation ->
    [none] { $family }
   *[other] { $family }, { $variation }
}
book-label = Jugada teórica
book-move = { $move } es una jugada teórica ({ book-opening }).
book-left = { $move } se sale de la teoría ({ book-opening }).

story-move = { $color ->
   *[White] { $number }. { $move }
    [Black] { $number }... { $move }
}
story-opening = La partida siguió la teoría ({ book-opening }) hasta que las { coach-side } se apartaron con { story-move }.
story-all-book = La partida siguió la teoría ({ book-opening }) de principio a fin.
story-standing = { $prospects ->
    [winning] las blancas tenían ventaja decisiva
    [better] las blancas estaban mejor
   *[level] las opciones estaban igualadas
    [worse] las negras estaban mejor
    [lost] las negras tenían ventaja decisiva
}
story-start = La partida empezó fuera de la teoría, en una posición en la que { story-standing }.
story-from = { $from ->
    [winning] una posición ganada
    [better] una posición ventajosa
   *[level] una posición igualada
    [worse] una posición inferior
    [lost] una posición perdida
}
story-to = { $to ->
    [better] una solo ventajosa
   *[level] una igualada
    [worse] una inferior
    [lost] una perdida
}
story-turn = { $swung ->
   *[false] La partida cambió con { story-move }, que llevó a las { coach-side } de { story-from } a { story-to }.
    [true] Las { coach-side } habían dominado, pero la partida cambió con { story-move }, que las llevó de { story-from } a { story-to }.
}
story-slip = La jugada más costosa fue { story-move }, que las { coach-side } hicieron en { story-from }.
story-steady = Ninguna jugada decidió la partida por sí sola, y al final { story-standing }.
story-great-move = La jugada para recordar es { story-move }, la única buena en su posición.
story-no-lesson = No hay ningún error del que aprender, así que repásala por sus planes.
story-lesson = { $count ->
    [1] La lección para las { coach-side }, a partir de { story-move }: { cause-advice }.
   *[other] La lección para las { coach-side }, a partir de { story-move } y de { story-others }: { cause-advice }.
}
story-others = { $count ->
    [2] otra jugada parecida
   *[other] otras jugadas parecidas
}
