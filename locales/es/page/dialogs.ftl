new-game-from-here = Jugar desde esta posición
new-game = Nueva partida
random = Al azar
new-game-both = Ambos
new-game-custom = Otro
new-game-depth-hint = { $depth ->
    [one] Calcula media jugada, y todas las capturas.
   *[other] Calcula { $depth } medias jugadas, y todas las capturas.
}
new-game-level-hint = { $scale ->
   *[lichess] { level-name }: unos { $rating } en lichess, y juega como la gente de ese nivel.
    [engines] { level-name }: unos { $rating } entre motores.
}
new-game-rating = Elo
new-game-rating-hint = Juega como la gente que tiene este Elo en lichess.
new-game-level = Nivel { $level }, { level-name }, { $rating }
new-game-depth = Prof. { $depth }

import-too-large = Eso supera los { $megabytes } MB que la página lee de una vez. Divídelo primero.
import-nothing = Ahí no hay ninguna partida ni posición.
import-choose-encoding = Algunos bytes no se pueden descodificar, así que los nombres y los comentarios pueden estar mal. Elige la codificación con la que se guardó el archivo.
import-reading = Leyendo…
import-unreadable-file = No se ha podido leer { $name }. ¿Es una carpeta?
import-compressed = { $name } está comprimido. Descomprímelo primero.
import-too-many = Eso supera las { game-count } que la página lista de una vez. Divídelo primero.
import-game = Partida { $number }
import-some-unreadable = { $count ->
    [one] No se ha podido leer { $count } de ellas. La lista dice por qué.
   *[other] No se han podido leer { $count } de ellas. La lista dice por qué.
}
import-keep-all = Guardar todas en la biblioteca
import-keep-too-many = Admite como máximo { game-count } de una vez.
import-not-kept = La biblioteca no las ha guardado todas. { $cause }
import-keeping = Guardando… { $done } de { $count }
import-kept = Has guardado { game-count }.
import-had-already = La biblioteca ya tenía { game-count }.
import-may-be-cleared = El navegador puede vaciar la biblioteca, así que conserva el archivo o haz una copia de seguridad.
import-encoding = { $encoding ->
   *[utf-8] UTF-8
    [windows-1252] Europa occidental (Latin-1, ChessBase)
    [windows-1250] Europa central
    [windows-1251] Cirílico
    [koi8-r] Cirílico (KOI8-R)
    [windows-1253] Griego
    [windows-1254] Turco
    [windows-1257] Báltico
    [macintosh] Mac Roman
    [gbk] Chino (GBK)
    [shift_jis] Japonés (Shift JIS)
    [utf-16le] UTF-16
}
search-games = Buscar por jugador, evento o fecha

editor-placed = { piece-title } en { $square }.
editor-emptied = { $square } está vacía.
editor-title = Prepara una posición
editor-ended = Aquí no puede empezar una partida: { $ending }
editor-unplayable = Todavía no se puede jugar
editor-ready = Está lista para jugar o analizar

note-glyph = { $glyph ->
    [3] Jugada brillante
    [1] Buena jugada
    [5] Jugada interesante
    [6] Jugada dudosa
    [2] Error
    [4] Error grave
    [7] Jugada única
    [146] Novedad
    [18] Ventaja decisiva blanca
    [16] Ventaja blanca
    [14] Ligera ventaja blanca
    [10] Igualdad
    [13] Posición confusa
    [15] Ligera ventaja negra
    [17] Ventaja negra
    [19] Ventaja decisiva negra
   *[other] Símbolo { $glyph }
}
note-before = Comentario antes de { $move }
note-after = Comentario a { $move }
note-at-start = Comentario al inicio
note-after-variation = Comentario tras esta variante
note-copy-of = { $event } (copia)
note-copy = Copia

tag-hint = { $name ->
    [Date] AAAA.MM.DD
    [Result] 1-0, 0-1 o 1/2-1/2
   *[other] { "" }
}
tag-new-name = Nombre de la nueva etiqueta
tag-name = Nombre
tag-new-value = Valor de la nueva etiqueta
tag-value = Valor
tag-bad-date = Escribe la fecha como año, mes y día, por ejemplo 1960.03.15, no «{ $text }».
