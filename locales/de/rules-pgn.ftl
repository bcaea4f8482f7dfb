pgn-in-file = { $line }: Partie { $game }: { $message }
pgn-in-text = Zeile { $line }, Partie { $game }: { $message }

pgn-input-failed = Die Eingabe kann nicht weiter gelesen werden: { $failure }.
pgn-not-pgn = „{ $text }“ ist kein PGN: Es hat keine Tags und keine Züge.
pgn-unknown-variant = Die Schachvariante „{ $name }“ wird nicht unterstützt: Kibitzer kennt Standardschach und Schach960.
pgn-tag-refused = Das Tag „{ $name }“ wird abgelehnt. { $limit }
pgn-no-first-move = „{ $word }“ beginnt eine Partie, die keinen Zug 1 und kein FEN-Tag hat.
pgn-stray-bracket = „{ $word }“ beginnt weder ein Tag noch einen Kommentar.
pgn-unknown-word = „{ $word }“ ist kein Zug, keine Zugnummer, kein Symbol und kein Ergebnis.
pgn-foreign-word = „{ $word }“ ist kein Zug. { refusal-hint-foreign-letter }
pgn-other-letters = „{ $word }“ ist kein Zug. { refusal-hint-letters }
pgn-one-too-many = „{ $word }“ ist eins zu viel. { $limit }
pgn-variation-without-move = „(“ öffnet eine Variante, aber es gibt keinen Zug, den sie ersetzen könnte.
pgn-unclosed-variation = Die Variante, die „(“ hier öffnet, wird nie geschlossen.
pgn-unclosed-comment = Der Kommentar, den „{ "{" }“ hier öffnet, wird nie geschlossen.
pgn-illegal-move = „{ $word }“ ({ pgn-whose-move }) ist illegal. { $refusal }
pgn-ambiguous-move = „{ $word }“ ({ pgn-whose-move }) ist mehrdeutig. { $refusal }
pgn-foreign-move = „{ $word }“ ({ pgn-whose-move }) ist keine englische Notation. { $refusal }
pgn-whose-move = { $depth ->
    [0] { $number }. Zug von { rules-color }
   *[other] { $number }. Zug von { rules-color }, in einer Variante
}
pgn-likely-cause = Beachte Zeile { $line }: { $warning }

pgn-limit-moves = Die Partie überschreitet die Grenze von { $limit } Zügen samt Varianten.
pgn-limit-nesting = Die Varianten überschreiten die Grenze von { $limit } Ebenen.
pgn-limit-notes = Die Partie überschreitet die Grenze von { $limit } Kommentaren und Symbolen.
pgn-limit-comment = Ein Kommentar überschreitet die Grenze von { $mebibytes } MiB.
pgn-limit-comments = Die Partie überschreitet die Grenze von { $mebibytes } MiB an Kommentaren.
pgn-limit-tags = Die Partie überschreitet die Grenze von { $limit } Tags neben den üblichen.
pgn-limit-tag = Ein Tag überschreitet die Grenze von { $bytes } Bytes für den Namen oder { $kibibytes } KiB für den Wert.
pgn-limit-epd = Eine EPD-Zeile überschreitet die Grenze von { $kibibytes } KiB.

pgn-tag-renamed = Das Tag „{ $name }“ wurde umbenannt, da ein Name nur die Buchstaben A bis Z, Ziffern und _ enthalten darf.
pgn-tag-unquoted = Dem Tag „{ $name }“ fehlen die Anführungszeichen.
pgn-tag-unclosed-quote = Dem Tag „{ $name }“ fehlt das schließende Anführungszeichen.
pgn-tag-unclosed-bracket = Dem Tag „{ $name }“ fehlt die schließende Klammer.
pgn-tag-wrapped = Das Tag „{ $name }“ geht über zwei Zeilen.
pgn-tag-repeated = Das Tag „{ $name }“ kommt mehrfach vor; es gilt „{ $value }“.
pgn-set-up-without-fen = SetUp kündigt eine FEN an, aber es gibt keine. Es gilt die Grundstellung.
pgn-chess960-without-fen = Schach960 braucht eine FEN, aber es gibt keine. Es gilt die Grundstellung.
pgn-kept-as-diagram = Die Stellung bleibt als Diagramm erhalten, das nicht spielbar ist: { $cause }.
pgn-results-differ = Das Tag Result sagt { $tagged }, aber die Züge enden mit { $written }; es gilt { $taken }.
pgn-irregular-ending = Das Tag Result sagt { $tagged }, aber die Züge enden mit „{ $written }“; es gilt { $tagged }.
pgn-irregular-tag = Das Tag Result sagt „{ $tagged }“, aber die Züge enden mit { $written }; es gilt das Tag.
pgn-tag-is-no-result = Das Tag Result „{ $tagged }“ ist kein Ergebnis; es gilt { $taken }.

pgn-prose-skipped = Text außerhalb der Partie wurde übersprungen, ab „{ $text }“.
pgn-punctuation-skipped = Verirrte Satzzeichen wurden übersprungen, zuerst „{ $text }“.
pgn-glyph-skipped = Das Symbol „{ $word }“ folgt auf keinen Zug und wurde übersprungen.
pgn-result-signal-skipped = Der illegale Königszug „{ $word }“ am Ende wurde übersprungen, da er das Ergebnissignal eines elektronischen Bretts ist.
pgn-game-without-tags = Zug 1 beginnt hier eine weitere Partie, ohne Tags.
pgn-wrong-number = Die Zugnummer { $number } steht dort, wo { $due } an der Reihe ist.
pgn-doubtful-comment = Ein Kommentar enthält „{ "{" }“ oder ein Tag. Falls sein eigenes „{ "}" }“ fehlt, wurden Züge als Teil von ihm gelesen.
pgn-continuation = Die Klammern enthalten eine Fortsetzung. Sie bleibt als Variante erhalten, die den Zug davor wiederholt.
pgn-more-warnings = Zu dieser Partie gibt es weitere Warnungen.

pgn-edit-bad-tag-name = „{ $name }“ kann kein Tag benennen: Nötig ist ein Buchstabe, dann Buchstaben, Ziffern und _.
pgn-edit-set-start-tag = Das Tag { $name } folgt aus der Ausgangsstellung und kann nicht gesetzt werden.
pgn-edit-remove-start-tag = Das Tag { $name } folgt aus der Ausgangsstellung und muss bleiben.
pgn-edit-bad-result = „{ $text }“ ist nicht 1-0, 0-1, 1/2-1/2 oder *.
pgn-edit-diagram = Dieses Diagramm ist nicht spielbar: { $cause }.
pgn-edit-pass-in-check = Ein König im Schach kann nicht aussetzen.
pgn-edit-remove-start = Die Ausgangsstellung kann nicht entfernt werden.
pgn-edit-no-such-move = Dieser Zug kommt in der Partie nicht vor.
pgn-edit-misplaced-comment = Nur der erste Zug einer Variante hat dort einen Kommentar.
pgn-edit-glyph-without-move = Ein Symbol braucht einen Zug.
