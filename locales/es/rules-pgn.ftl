pgn-in-file = { $line }: partida { $game }: { $message }
pgn-in-text = Línea { $line }, partida { $game }: { $message }

pgn-input-failed = No se puede seguir leyendo la entrada: { $failure }.
pgn-not-pgn = «{ $text }» no es PGN: no tiene etiquetas ni jugadas.
pgn-unknown-variant = No se admite la modalidad «{ $name }»: Kibitzer conoce el ajedrez estándar y el Ajedrez 960.
pgn-tag-refused = Se rechaza la etiqueta «{ $name }». { $limit }
pgn-no-first-move = «{ $word }» empieza una partida que no tiene jugada 1 ni etiqueta FEN.
pgn-stray-bracket = «{ $word }» no abre ni una etiqueta ni un comentario.
pgn-unknown-word = «{ $word }» no es una jugada, un número de jugada, un símbolo ni un resultado.
pgn-foreign-word = «{ $word }» no es una jugada. { refusal-hint-foreign-letter }
pgn-other-letters = «{ $word }» no es una jugada. { refusal-hint-letters }
pgn-one-too-many = «{ $word }» ya no cabe. { $limit }
pgn-variation-without-move = «(» abre una variante, pero no hay ninguna jugada a la que sustituya.
pgn-unclosed-variation = La variante que «(» abre aquí nunca se cierra.
pgn-unclosed-comment = El comentario que «{ "{" }» abre aquí nunca se cierra.
pgn-illegal-move = «{ $word }» ({ pgn-whose-move }) es ilegal. { $refusal }
pgn-ambiguous-move = «{ $word }» ({ pgn-whose-move }) es ambigua. { $refusal }
pgn-foreign-move = «{ $word }» ({ pgn-whose-move }) no es notación inglesa. { $refusal }
pgn-whose-move = { $depth ->
    [0] jugada { $number } de las { rules-color }
   *[other] jugada { $number } de las { rules-color }, en una variante
}
pgn-likely-cause = Fíjate en la línea { $line }: { $warning }

pgn-limit-moves = La partida supera el límite de { $limit } jugadas, variantes incluidas.
pgn-limit-nesting = Las variantes superan el límite de { $limit } niveles de anidamiento.
pgn-limit-notes = La partida supera el límite de { $limit } comentarios y símbolos.
pgn-limit-comment = Un comentario supera el límite de { $mebibytes } MiB.
pgn-limit-comments = La partida supera el límite de { $mebibytes } MiB de comentarios.
pgn-limit-tags = La partida supera el límite de { $limit } etiquetas, aparte de las estándar.
pgn-limit-tag = Una etiqueta supera el límite de { $bytes } bytes para su nombre o de { $kibibytes } KiB para su valor.
pgn-limit-epd = Una línea de EPD supera el límite de { $kibibytes } KiB.

pgn-tag-renamed = Se ha cambiado el nombre de la etiqueta «{ $name }», pues un nombre solo admite las letras de la A a la Z, cifras y _.
pgn-tag-unquoted = A la etiqueta «{ $name }» le faltan las comillas.
pgn-tag-unclosed-quote = A la etiqueta «{ $name }» le faltan las comillas de cierre.
pgn-tag-unclosed-bracket = A la etiqueta «{ $name }» le falta el corchete de cierre.
pgn-tag-wrapped = La etiqueta «{ $name }» ocupa dos líneas.
pgn-tag-repeated = La etiqueta «{ $name }» está repetida; vale «{ $value }».
pgn-set-up-without-fen = SetUp anuncia un FEN, pero no lo hay. Se toma la posición inicial habitual.
pgn-chess960-without-fen = El Ajedrez 960 necesita un FEN, pero no lo hay. Se toma la posición inicial habitual.
pgn-kept-as-diagram = La posición se conserva como un diagrama que no se puede jugar: { $cause }.
pgn-results-differ = La etiqueta Result dice { $tagged }, pero las jugadas acaban en { $written }; vale { $taken }.
pgn-irregular-ending = La etiqueta Result dice { $tagged }, pero las jugadas acaban en «{ $written }»; vale { $tagged }.
pgn-irregular-tag = La etiqueta Result dice «{ $tagged }», pero las jugadas acaban en { $written }; vale la etiqueta.
pgn-tag-is-no-result = La etiqueta Result «{ $tagged }» no es un resultado; vale { $taken }.

pgn-prose-skipped = Se ha omitido texto ajeno a la partida, desde «{ $text }».
pgn-punctuation-skipped = Se han omitido signos sueltos, empezando por «{ $text }».
pgn-glyph-skipped = El símbolo «{ $word }» no sigue a ninguna jugada, y se ha omitido.
pgn-result-signal-skipped = Se ha omitido la jugada ilegal de rey «{ $word }» del final, por ser la señal del resultado de un tablero electrónico.
pgn-game-without-tags = La jugada 1 empieza aquí otra partida, sin etiquetas.
pgn-wrong-number = Aparece el número de jugada { $number } donde toca el { $due }.
pgn-doubtful-comment = Un comentario contiene «{ "{" }» o una etiqueta. Si le falta su «{ "}" }», se han leído jugadas como parte de él.
pgn-continuation = Los paréntesis contienen una continuación. Se conserva como una variante que repite la jugada anterior.
pgn-more-warnings = Hay más avisos en esta partida.

pgn-edit-bad-tag-name = «{ $name }» no puede ser el nombre de una etiqueta: debe empezar por una letra y seguir con letras, cifras o _.
pgn-edit-set-start-tag = La etiqueta { $name } se deduce de la posición inicial, y no se puede cambiar.
pgn-edit-remove-start-tag = La etiqueta { $name } se deduce de la posición inicial, y debe quedarse.
pgn-edit-bad-result = «{ $text }» no es 1-0, 0-1, 1/2-1/2 ni *.
pgn-edit-diagram = Este diagrama no se puede jugar: { $cause }.
pgn-edit-pass-in-check = Un rey en jaque no puede pasar el turno.
pgn-edit-remove-start = No se puede quitar la posición inicial.
pgn-edit-no-such-move = Esa jugada no está en la partida.
pgn-edit-misplaced-comment = Solo la primera jugada de una variante lleva un comentario ahí.
pgn-edit-glyph-without-move = Un símbolo necesita una jugada.
