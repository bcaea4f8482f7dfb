### The verb comes right after { subject }. So where English goes on with a relative clause, a
### sentence ends, and the next begins with Das.

subject = { $subject ->
   *[move] { $move }
    [also] Hinzu kommt: { $move }
    [it] Der Zug
    [later] Später in der Variante folgt { $move }. Das
    [after] Nach { $before } folgt { $move }. Das
    [if] Falls { $before }, so folgt { $move }. Das
    [then] Dann folgt { $move }. Das
    [even-so] Trotzdem folgt { $move }. Das
    [allowed] { $played } erlaubt { $move }. Das
    [missed] { $played } verpasst { $move }. Das
    [better] Besser war { $move }. Das
    [preferred] Die Engine bevorzugt { $move }. Das
    [hinted] Spiele { $move }. Das
    [alternative] { castle-comparison }. Das
    [threatened] { $threatener } droht { $move }. Das
    [new-threat] Der Plan ändert sich, denn { $threatener } droht { $move }. Das
}
# The dash serves after a main clause and after a subordinate one.
stop = { $result ->
   *[none] { "." }
    [won] { " " }– und gewinnt { $material }.
    [won-in-the-end] { " " }– und gewinnt am Ende { $material }.
    [regained] { " " }– und gewinnt { $material } zurück.
    [net] { " " }– und gewinnt beim Abtausch { $material }.
    [mate] { " " }– und erzwingt Matt in { $mate }.
    [no-mate] { " " }– und verhindert so das Matt.
}

move-allowed-mate = { $played } erlaubt { $move }.
move-missed-mate = { $played } verpasst { $move }.
move-better-unexplained = Besser war { $move }.
move-preferred-unexplained = Die Engine bevorzugt { $move }.
move-hinted-unexplained = Spiele { $move }.
move-concedes = Auch bei bestem Spiel gewinnt { coach-side } danach { $material }.
move-standing = { $only ->
   *[no] Nach { $move } { standing }.
    [legal] { $move } ist der einzige legale Zug, und danach { standing }.
    [good] { $move } ist der einzige gute Zug, und danach { standing }.
}
standing = { $state ->
   *[level] ist die Stellung etwa ausgeglichen
    [drawn] ist die Stellung bei bestem Spiel remis
    [better] steht { coach-side } besser
    [winning] steht { coach-side } auf Gewinn
    [mating] kann { coach-side } das Matt erzwingen
}

win-material = { $result ->
   *[won] { subject } gewinnt { $material }.
    [regained] { subject } gewinnt { $material } zurück.
    [net] { subject } gewinnt beim Abtausch { $material }.
}
win-mate = { $mate ->
    [1] { subject } setzt matt.
   *[other] { subject } erzwingt Matt in { $mate }.
}
