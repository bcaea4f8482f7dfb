edit-impossible = Diese Stellung ist nicht möglich: { $cause }.
edit-diagram = Dieses Diagramm ist nicht spielbar: { $cause }.
edit-other-start = Die beiden Partien beginnen in verschiedenen Stellungen.
edit-recorded-result = Eine aufgezeichnete Partie behält ihr Ergebnis. Bearbeite eine Kopie, um es zu ändern.
edit-recorded-move = Dieser Zug gehört zur Aufzeichnung. Bearbeite eine Kopie, um ihn zu löschen.
edit-recorded-without-moves = Diese Partie wurde ohne Zug entschieden. Bearbeite eine Kopie, um Züge zu probieren.
edit-no-move = Hier gibt es keinen Zug.

read-no-game = In diesem Text steht keine Partie.
read-warning = Zeile { $line }: { $warning }
read-more-warnings = Und noch { $count } mehr.
read-damaged-save = Die gespeicherte Partie ist nicht lesbar: { $cause }.
read-wrong-result = Das Ergebnis der Arena folgt nicht aus den Zügen.
read-wrong-openings = Das ist nicht die Liste der Eröffnungen.

asked-no-start = Diese Ausgangsstellung gibt es nicht.
asked-no-level = Diese Stufe gibt es nicht.
asked-no-move = Diesen Zug gibt es nicht.
asked-no-legal-move = Es gibt keinen legalen Zug.
