strategy-pawn-storm = Die Könige stehen auf verschiedenen Flügeln, also zählt das Tempo: Der Plan von { coach-side } ist, die Bauern gegen { coach-piece.den } vorzutreiben und eine Linie gegen ihn zu öffnen.
strategy-minority-attack = Der Plan von { coach-side } ist der Minoritätsangriff: den b-Bauern nach { $lever } vorstoßen und auf { $square } abtauschen, sodass ein schwacher Bauer zum Belagern bleibt.
strategy-meet-minority = Der Gegner wird am Damenflügel angreifen, also ist der Plan von { coach-side }, das Feld { $post } zu nutzen und die Figuren gegen den König zu richten.
strategy-own-isolani = Der Isolani auf { $square } gibt { coach-side } Raum, ist aber im Endspiel schwach: Der Plan ist, die Figuren auf dem Brett zu halten, { $post } zu nutzen und anzugreifen oder den Bauern vorzustoßen.
strategy-against-isolani = Der Plan von { coach-side } ist das Spiel gegen den Isolani auf { $square }: ihn auf { $post } blockieren, Figuren tauschen und ihn dann belagern.
strategy-chain = Das Zentrum ist geschlossen, also ist der Plan von { coach-side }, die Bauernkette an ihrer Basis auf { $square } anzugreifen, mit einem Bauern auf { $lever }.
strategy-central-king = Der König auf { $square } kann nicht mehr rochieren, also ist der Plan von { coach-side }, das Zentrum zu öffnen und die Türme dorthin zu bringen.
strategy-passed-pawn = Der Plan von { coach-side } ist, den Freibauern auf { $square } vorzutreiben, während die Figuren ihm den Weg frei machen.
strategy-blockade = Der Plan von { coach-side } ist, den Freibauern auf { $square } zu stoppen: erst { $post } halten und dann den Bauern umzingeln.
strategy-majority = { coach-side } hat am { coach-wing } die Bauernmehrheit, und der Plan ist, sie vorzuschieben, bis ein Freibauer entsteht.
strategy-weak-pawn = Kein Bauer kann den Bauern auf { $square } decken, also ist der Plan von { coach-side }, ihn auf der halboffenen Linie zu belagern.
strategy-open-file = Die { $file }-Linie ist die einzige offene, also ist der Plan von { coach-side }, sie mit den Türmen zu besetzen und auf ihr einzudringen.
strategy-simplify = { coach-side } hat { coach-points } Vorsprung, also ist der Plan, Figuren zu tauschen, die Bauern zu behalten und das Endspiel zu gewinnen.
strategy-develop = { $castle ->
   *[true] Der Plan von { coach-side } ist, die Entwicklung abzuschließen und zu rochieren, damit jede Figur mitspielt.
    [false] Der Plan von { coach-side } ist, die Entwicklung abzuschließen und die Türme zu verbinden, damit jede Figur mitspielt.
}
strategy-break = Der Plan von { coach-side } ist der Bauernhebel auf { $lever }, der den Bauern auf { $square } angreift und den Figuren Linien öffnet.
strategy-outpost = Kein gegnerischer Bauer kann { $post } angreifen, also ist der Plan von { coach-side }, einen Springer dorthin zu bringen.
strategy-king-walk = Im Endspiel kämpft der König mit, also ist der Plan von { coach-side }, ihn zum Zentrum zu führen.
strategy-improve = Der Plan von { coach-side } ist, ein besseres Feld für { coach-piece.den } zu finden, denn { coach-role.er } hat am wenigsten zu tun.

strategy-step = { $ready ->
   *[true] Der nächste Schritt ist { $move }.
    [false] Aber zuerst kommt { $move }.
}
