subject = { $subject ->
   *[move] { $move }
    [also] { $move } también
    [it] La jugada
    [later] Más adelante en la variante, { $move }
    [after] Tras { $before }, { $move }
    [if] Si { $before }, { $move }
    [then] Entonces { $move }
    [even-so] Aun así, { $move }
    [allowed] { $played } permite { $move }, que
    [missed] { $played } deja escapar { $move }, que
    [better] Era mejor { $move }, que
    [preferred] El motor prefiere { $move }, que
    [hinted] Juega { $move }, que
    [alternative] { castle-comparison }:
    [threatened] Las { $threatener } amenazan { $move }, que
    [new-threat] El plan cambia, porque las { $threatener } amenazan { $move }, que
}
stop = { $result ->
   *[none] { "." }
    [won] , y gana { $material }.
    [won-in-the-end] , y al final gana { $material }.
    [regained] , y recupera { $material }.
    [net] , y sale del cambio ganando { $material }.
    [mate] , y fuerza mate en { $mate }.
    [no-mate] , y así evita el mate.
}

move-allowed-mate = { $played } permite { $move }.
move-missed-mate = { $played } deja escapar { $move }.
move-better-unexplained = Era mejor { $move }.
move-preferred-unexplained = El motor prefiere { $move }.
move-hinted-unexplained = Juega { $move }.
move-concedes = Después, incluso con el mejor juego, las { coach-side } ganan { $material }.
move-standing = { $only ->
   *[no] Tras { $move }, { standing }.
    [legal] { $move } es la única jugada legal, y { standing }.
    [good] { $move } es la única jugada buena, y { standing }.
}
standing = { $state ->
   *[level] la posición está más o menos igualada
    [drawn] la posición es de tablas con el mejor juego
    [better] las { coach-side } están mejor
    [winning] las { coach-side } tienen ventaja decisiva
    [mating] las { coach-side } tienen un mate forzado
}

win-material = { $result ->
   *[won] { subject } gana { $material }.
    [regained] { subject } recupera { $material }.
    [net] { subject } sale del cambio ganando { $material }.
}
win-mate = { $mate ->
    [1] { subject } da jaque mate.
   *[other] { subject } fuerza mate en { $mate }.
}
