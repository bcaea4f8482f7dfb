cause-name = { $cause ->
    [allowed-mate] Matt zugelassen
    [missed-mate] Matt verpasst
    [mate-threat] Mattdrohung
    [allowed-attack] Angriff zugelassen
    [missed-attack] Angriff verpasst
    [stalemate] Patt
    [repetition] Stellungswiederholung
    [hanging-piece] Material eingestellt
    [ignored-threat] Drohung übersehen
    [moved-defender] Verteidiger weggezogen
    [bad-capture] Beim Schlagen verzählt
    [unsound-sacrifice] Inkorrektes Opfer
    [allowed-fork] Doppelangriff
    [allowed-pin] Fesselung oder Spieß
    [allowed-discovery] Abzugsangriff
    [trapped-piece] Gefangene Figur
    [allowed-tactic] Taktik zugelassen
    [missed-capture] Schlagzug verpasst
    [missed-tactic] Taktik verpasst
    [allowed-threat] Drohung zugelassen
    [missed-threat] Eigene Drohung verpasst
    [move-order] Zugfolge
    [bad-trade] Schlechter Abtausch
    [missed-trade] Abtausch verpasst
    [released-tension] Spannung aufgelöst
    [missed-pawn-break] Bauernhebel verpasst
    [allowed-pawn-break] Bauernhebel zugelassen
    [lost-castling] König in der Mitte
    [weakened-king] Geschwächter König
    [lost-time] Tempoverlust
    [passivity] Zu langsam
    [development] Entwicklung
    [lost-centre] Zentrum und Raum
    [bad-bishop] Schlechter Läufer
    [offside-piece] Figur im Abseits
    [piece-activity] Figurenaktivität
    [weak-square] Schwaches Feld
    [weak-pawn] Schwacher Bauer
    [passed-pawn] Freibauer
    [wrong-ending] Falsches Endspiel
    [king-activity] Königsaktivität
    [opposition] Opposition
    [key-squares] Schlüsselfelder
    [rule-of-the-square] Quadratregel
    [zugzwang] Zugzwang
    [breakthrough] Durchbruch
    [wrong-bishop] Falscher Läufer
    [cut-off-king] Abgeschnittener König
    [rook-behind-pawn] Turm hinter dem Bauern
    [lucena] Lucena-Stellung
    [philidor] Philidor-Stellung
    [basic-mate] Elementares Matt
    [endgame-technique] Endspieltechnik
   *[unexplained] Kein klarer Grund
}
cause-lesson = Die Lehre: { cause-advice }.
# Each follows a colon, and is a whole sentence, so it starts with a capital.
cause-advice = { $cause ->
    [allowed-mate] Prüfe vor deinem Zug jedes Schach, das dein Gegner danach geben kann
    [missed-mate] Wenn dem gegnerischen König die Felder ausgehen, prüfe zuerst jedes Schach
    [mate-threat] Zähle die Angreifer und Verteidiger der Felder neben deinem König
    [allowed-attack] Lass einen Verteidiger bei deinem König, solange gegnerische Figuren auf ihn zielen
    [missed-attack] Wenn mehr Figuren den König angreifen als verteidigen, suche einen Weg hinein
    [stalemate] Wenn einer Seite die Züge ausgehen, prüfe jeden Zug auf Patt
    [repetition] Achte auf Dauerschach und Stellungswiederholung, die jede verlorene Partie retten können
    [hanging-piece] Bevor du eine Figur loslässt, prüfe, ob sie einfach geschlagen werden kann
    [ignored-threat] Frage dich nach jedem Zug deines Gegners, was er droht
    [moved-defender] Bevor du eine Figur ziehst, frage dich, was sie gedeckt hat
    [bad-capture] Zähle alle Schlagzüge auf einem Feld, bevor du den ersten machst
    [unsound-sacrifice] Bevor du Material hergibst, vergewissere dich, was du dafür bekommst
    [allowed-fork] Halte deine Figuren gedeckt, und suche das Feld, von dem aus zwei von ihnen angegriffen werden
    [allowed-pin] Wo zwei deiner Figuren auf einer Linie stehen, achte auf Fesselung und Spieß
    [allowed-discovery] Schau durch die Figuren deines Gegners hindurch auf die dahinter
    [trapped-piece] Sorge dafür, dass jede deiner Figuren einen Rückweg hat
    [allowed-tactic] Prüfe vor deinem Zug die Schachs, Schlagzüge und Drohungen, die du zulässt
    [missed-capture] Schau bei jedem Zug, was du schlagen kannst
    [missed-tactic] Prüfe deine Schachs, Schlagzüge und Drohungen, bevor du einen ruhigen Zug spielst
    [allowed-threat] Frage dich, was die unangenehmste Antwort deines Gegners wäre
    [missed-threat] Suche den Zug, auf den dein Gegner reagieren muss
    [move-order] Wenn du eine gute Zugfolge siehst, probiere ihre Züge auch in anderer Reihenfolge
    [bad-trade] Frage dich vor einem Abtausch, wer die besseren Figuren behält
    [missed-trade] Tausche die Figur ab, die für deinen Gegner am meisten leistet
    [released-tension] Halte die Spannung, bis ihre Auflösung etwas einbringt
    [missed-pawn-break] Suche den Bauernzug, der deinen Figuren Linien öffnet
    [allowed-pawn-break] Frage dich, welchen Bauernhebel dein Gegner anstrebt, und bereite dich darauf vor
    [lost-castling] Rochiere, bevor sich das Zentrum öffnet
    [weakened-king] Überlege zweimal, bevor du einen Bauern vor deinem König ziehst
    [lost-time] Nutze jeden Zug, und stelle keine Figur dorthin, wo sie sofort vertrieben wird
    [passivity] Wenn du die Initiative ergreifen kannst, verschwende keinen Zug an etwas Langsames
    [development] Entwickle alle deine Figuren, bevor du etwas unternimmst
    [lost-centre] Behaupte deinen Anteil am Zentrum
    [bad-bishop] Stelle deine Bauern nicht auf die Farbe deines Läufers
    [offside-piece] Halte deine Figuren dort, wo sie mitspielen können
    [piece-activity] Finde deine schlechteste Figur, und gib ihr eine bessere Aufgabe
    [weak-square] Bauern können nicht zurück, also frage dich, welche Felder jeder Vorstoß aufgibt
    [weak-pawn] Bevor du die Bauernstruktur veränderst, frage dich, welche Bauern Deckung brauchen werden
    [passed-pawn] Lass deine Freibauern laufen, und stoppe die deines Gegners früh
    [wrong-ending] Berechne das Endspiel, bevor du dorthin abwickelst
    [king-activity] Bring im Endspiel deinen König ins Spiel
    [opposition] Berechne im Bauernendspiel, wer die Opposition bekommt
    [key-squares] Im Bauernendspiel geht der König voran, zu den Schlüsselfeldern des Bauern
    [rule-of-the-square] Prüfe mit der Quadratregel, ob ein König einen Bauern einholt
    [zugzwang] Zähle in einem blockierten Endspiel, wem zuerst die Züge ausgehen
    [breakthrough] Wo sich Bauern fern der Könige gegenüberstehen, suche einen Durchbruch
    [wrong-bishop] Ein Randbauer braucht den Läufer, der sein Umwandlungsfeld beherrscht
    [cut-off-king] Schneide im Turmendspiel den gegnerischen König ab, und halte deinen eigenen frei
    [rook-behind-pawn] Türme gehören hinter die Freibauern
    [lucena] Lerne die Lucena-Stellung, in der der Turm seinem König eine Brücke baut
    [philidor] Lerne die Philidor-Stellung: erst die dritte Reihe halten, dann von hinten Schach geben
    [basic-mate] Übe die elementaren Mattführungen, bis sie sitzen
    [endgame-technique] Lass dir im Endspiel Zeit, denn dort ändert ein einziger Zug das Ergebnis
   *[unexplained] Vergleiche Zug für Zug mit der besseren Variante, bis du den Unterschied siehst
}
