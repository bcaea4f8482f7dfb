output-error = error:
output-warning = aviso:
output-article = artículo { $article } de la FIDE
progress-searching = Calculando
progress-moves = { $done } de { $all } jugadas, quedan { $time }
progress-bytes = { $done } de { $all }, quedan { $time }

notation-as-read = Con --notation { $notation }, es { $moves }.
notation-other = O añade --notation { $notation }.

position-to-move = Juegan las { rules-color }
position-in-check = Juegan las { rules-color }, en jaque
position-fen = FEN
position-opening = Apertura
position-moves = Jugadas
position-legal = Legales
position-at-move = jugada { $number } { $text }
position-not-a-move = Eso es una posición, no una jugada. Indícala como --fen "FEN".

analyse-over = La partida ha terminado. { $outcome }.
analyse-effort = profundidad { $depth }, { $nodes } nodos

tally = Lectura: { $games }, con { $plies }; rechazadas: { $refused }
tally-games = { $count ->
    [one] { $shown } partida
   *[other] { $shown } partidas
}
tally-plies = { $count ->
    [one] { $shown } media jugada
   *[other] { $shown } medias jugadas
}
file-unreadable = { $file }: No se puede leer el archivo: { $cause }.
file-empty = { $file }: No hay partidas: está vacío, o solo tiene comentarios.

explain-why = ¿Por qué esta jugada?
explain-why-not = ¿Por qué no?
explain-weakens = ¿Qué debilita?
explain-threat = ¿Qué se amenazaba?
explain-people = ¿Qué juega la gente?
explain-plan = ¿Cuál es el plan?
explain-candidates = ¿Cómo lo has decidido?
# Each heading stands over its column, so the spaces count.
explain-columns = jugada  forzante       prioridad  prof.  eval.
explain-forcing = { $kind ->
   *[check] jaque
    [capture] captura
    [threat] amenaza
    [promotion] corona
}

predict-no-move = No hay ninguna jugada legal.
predict-others = { $count ->
    [one] Otra jugada tiene el { $percent } %.
   *[other] Otras { $count } jugadas se reparten el { $percent } %.
}

report-right = Derecho:
report-legality = Legalidad:
report-execution = Ejecución:
report-assessment = Valoración:
report-state = { $state ->
    [retained] conservado
    [lost] perdido
    [legal] legal
    [illegal] ilegal
    [undetermined] sin determinar
    [proposed] propuesta
    [completed] completada
    [rejected] rechazada
    [favourable] favorable
    [neutral] neutral
    [unfavourable] desfavorable
    [unresolved] sin resolver
   *[unknown] no se sabe
}
report-right-as-above = El derecho, como se indica arriba.
report-journey = { $role ->
   *[king] rey de { $from } a { $to }
    [rook] torre de { $from } a { $to }
}

reviewing-unreadable = no se puede leer { $file }
reviewing-empty = { $file } no tiene partidas: está vacío, o solo tiene comentarios
reviewing-left-out = { $file }: una partida se escribe sin su revisión: { $cause }

html-language = es
html-title = Revisión de Kibitzer
html-game-count = { $count } partidas
html-games = Partidas
html-side = { $color ->
   *[White] Blancas
    [Black] Negras
}
html-no-moves = Esta partida no tiene jugadas.
html-accuracy = Precisión
html-inaccuracies = Imprecisiones
html-mistakes = Errores
html-blunders = Errores graves
html-graph = Opciones de victoria de las blancas tras cada jugada
html-diagram = La posición antes de { $move }: { $fen }
html-avoidable = { $count ->
    [one] Empieza por esta, que un jugador algo más fuerte habría evitado:
   *[other] Empieza por estas, que un jugador algo más fuerte habría evitado:
}
html-turning-point = punto de inflexión
html-every-move = Todas las jugadas

file-undecoded = { $file }: Algunos bytes no son texto { $encoding }, y se han leído como �. Indica la codificación del archivo con --encoding, por ejemplo latin1 o windows-1251.
file-cause = { $kind ->
    [missing] no existe el archivo o la carpeta
    [forbidden] no hay permiso
    [folder] es una carpeta
   *[other] { $cause }
}
archive-unsupported = es un archivo { $kind ->
    [xz] xz
    [sevenzip] 7z
    [rar] RAR
   *[tar] tar
}; descomprímelo primero, o usa .gz, .zst, .bz2 o .zip
archive-damaged = sus datos { $format } están dañados o incompletos ({ $cause })
archive-checksum = la suma de comprobación es incorrecta
archive-no-games = el archivo zip no contiene ningún .pgn, .epd ni .fen
archive-unreadable = { $reason ->
    [password] el archivo zip necesita una contraseña; descomprímelo primero
    [settings] Ajustes
    [method] el archivo zip usa una compresión distinta de Deflate; descomprímelo primero
   *[members] el archivo zip supera el límite de { $limit } archivos; descomprímelo primero
}
archive-window = su ventana de Zstandard supera el límite de { $mebibytes } MiB; pásalo así: zstd --long=31 -dc ARCHIVO | kibitzer ORDEN -
write-failed = no se puede escribir { $file }: { $cause }
write-disk = es un disco
write-link-loop = es un bucle de enlaces simbólicos
write-over-input = eso sobrescribiría { $file }, que se está leyendo
write-into-input = la salida va a { $file }, que se está leyendo. Indica otro archivo
write-other-kind = el archivo que hay ahí es de otro tipo (se esperaba { $kind }), y se deja como está. Indica otro, o bórralo primero

standings-column = { $column ->
    [rating] { "   " }Elo
    [interval] Intervalo 95 %
    [games] Partidas
    [won] Ganadas
    [drawn] Tablas
    [lost] Perdidas
   *[accuracy] Precisión
}
standings-unaided = Sin ayuda
standings-aided = Con { $aids }
standings-aid = { $aid ->
    [legal-moves] las jugadas legales a la vista
    [retries] reintentos
   *[coach] el entrenador
}
standings-anchor = referencia
standings-interval = { $low } a { $high }
standings-unanchored = { "*" } En torno a 1500, solo entre sus rivales. Añade un nivel integrado como referencia.
standings-total = Partidas: { $games }. Referencias: los niveles de la escala { $ladder }.
standings-swept = { $bound ->
   *[higher] Todas las partidas acabaron igual, así que el Elo puede ser mucho mayor.
    [lower] Todas las partidas acabaron igual, así que el Elo puede ser mucho menor.
}
standings-repeated = Partidas repetidas, que no estrechan el intervalo: { $count }
standings-forfeits = Descalificaciones: { $count }
standings-illegal = Ilegales: { $codes }
standings-unmarked = Respuestas sin jugada marcada: { $count }
standings-replies = Respuestas: { $replies }, de { $ms } ms cada una. Tokens: { $read } leídos, { $written } escritos
standings-unrated = { $cause ->
   *[terms] Partidas no valoradas, por partir de un FEN elegido o ser contra su propio nombre: { $count }
    [no-move] Partidas no valoradas, porque un bando nunca movió: { $count }
    [unfair-start] Partidas no valoradas, porque la apertura está desequilibrada o es un final: { $count }
}
standings-cost = Coste: { $cost }
standings-solved = Problemas resueltos: { $solved } de { $attempted } ({ $rate } %). Elo de problemas: { $rating }, con un intervalo del 95 % de { $low } a { $high }
standings-none-attempted = Aún no se ha intentado ningún problema.
standings-estimated = Problemas cuyo Elo es una estimación nuestra: { $count }
standings-themes = Sus temas más frecuentes: { $themes }
standings-spent = Las peticiones han costado { $cost } en total.
standings-match = { $first } contra { $second }: { $elo } Elo, con un intervalo del 95 % de { $low } a { $high }. Pares de partidas: { $pairs }.
standings-pairs = Pares en los que { $first } hizo 0, ½, 1, 1½ y 2 puntos: { $counts }.
standings-sprt = { $verdict ->
    [passed] SPRT [{ $elo0 }, { $elo1 }]: superado.
    [failed] SPRT [{ $elo0 }, { $elo1 }]: no superado.
    [repeating] SPRT [{ $elo0 }, { $elo1 }]: sin decidir, porque las partidas solo se repiten. Dale más aperturas.
   *[undecided] SPRT [{ $elo0 }, { $elo1 }]: sin decidir.
}
standings-llr = El logaritmo de la razón de verosimilitud es { $llr }, y los límites son { $lower } y { $upper }.
standings-ending = { $ending ->
    [illegal_moves] Jugadas ilegales
    [no_move] No dio ninguna jugada
    [timeout] Sin tiempo
    [resignation] Abandono prematuro
    [not_reviewed] Sin revisar
   *[other] Ningún error concreto
}

tournament-games = Partidas jugadas: { $count }.
tournament-endings = Cómo terminaron las partidas:
tournament-swept = { $bound ->
   *[higher] Resolvió todos los problemas, así que el Elo puede ser mucho mayor.
    [lower] No resolvió ningún problema, así que el Elo puede ser mucho menor.
}
tournament-unfinished = Este torneo no ha terminado. Partidas o problemas pendientes: { $count }.
tournament-heading = { $part ->
   *[ratings] Elo
    [cross] Cuadro de resultados
    [puzzles] Problemas
    [themes] Aciertos por tema
    [cost] Coste frente a Elo
    [conduct] Fallos de formato y jugadas ilegales
    [settings] Ajustes
    [method] Método
}
tournament-column = { $column ->
   *[player] Jugador
    [score] Ganadas–tablas–perdidas
    [solved] Resueltos
    [puzzle-rating] Elo de problemas
    [theme] Tema
    [replies] Respuestas
    [read] Tokens leídos
    [written] Tokens escritos
    [reasoning] De ellos, de razonamiento
    [latency] Segundos por respuesta
    [cost] Coste
    [per-game] Coste por partida
    [per-puzzle] Coste por problema
    [unread] Respuestas sin jugada
    [illegal] Jugadas ilegales
    [forfeits] Descalificaciones
    [cause] Causa
    [games] Partidas perdidas
    [puzzles] Problemas fallados
    [faults] Errores
    [chances] Opciones perdidas en 100 jugadas
}
tournament-cross = Cada casilla da los puntos del jugador de la fila, sobre las partidas contra el de la columna.
tournament-no-cost = No se conoce ningún coste. Puede indicarlo el proveedor del modelo, o pueden darse sus precios en el archivo del torneo.
tournament-faultless = Todas las respuestas dieron una jugada legal.
tournament-why = { $of ->
   *[games] Por qué pierde { $player }
    [puzzles] Por qué falla problemas { $player }
}
tournament-lost = { $of ->
   *[games] Perdió { $lost } de { $played }. Cada derrota se cuenta bajo la causa que la decidió. Los errores son sus imprecisiones, errores y errores graves en todas sus partidas.
    [puzzles] Falló { $lost } de { $played }. Cada uno se cuenta bajo la causa de su jugada equivocada.
}
tournament-game = Partida { $game }, contra { $opponent }
tournament-puzzle = Problema { $puzzle }
tournament-arrows = La flecha roja es la jugada realizada, y la verde la mejor.
tournament-method-ratings = Los Elo son los más verosímiles según el modelo de Elo, con los rivales integrados de la escala { $ladder } fijos en el suyo. Los intervalos solo cubren el azar. Los jugadores con otras ayudas no son comparables.
tournament-method-review = Las causas son las del entrenador de Kibitzer, versión { $version }, con { $nodes } nodos por posición. Las opciones son las de ganar, en puntos sobre 100.
tournament-unreviewed = Las partidas no se revisaron, así que no hay causas de los errores.

progress-games = { $done } de { $all } partidas, quedan { $time }
progress-fetching = Partidas nuevas de { $site }: { $count }
learning-no-games = No hay partidas de las que aprender.
learning-no-site-games = El jugador { $name } no tiene partidas terminadas en { $site }.
learning-no-such-player = Ninguna partida tiene un jugador llamado { $name }. Los nombres más frecuentes son { $names }.
learning-no-names = Ninguna partida tiene un jugador llamado { $name }. Las partidas no nombran a sus jugadores.
learning-nameless = Las partidas no nombran a sus jugadores, así que se supone que llevas las blancas.
learning-tied = Varios nombres aparecen en igual número de partidas, así que se supone que eres { $name }. Indica otro con --player.
learning-others = { $count ->
    [one] Se omite una partida, porque { $name } no la jugó.
   *[other] Se omiten { $count } partidas, porque { $name } no las jugó.
}
learning-doubles = { $count ->
    [one] Se omite una partida, porque está repetida.
   *[other] Se omiten { $count } partidas, porque están repetidas.
}
learning-empty = { $count ->
    [one] Se omite una partida, porque no tiene jugadas.
   *[other] Se omiten { $count } partidas, porque no tienen jugadas.
}
learning-entry = { $file }: Entrada { $number }:
learning-store = no se puede usar { $file } para guardar partidas y revisiones
learning-store-newer = lo escribió un Kibitzer más reciente
learning-store-foreign = es otro tipo de base de datos
learning-not-kept = No se guarda nada de esta ejecución: { $cause }
insights-title = Diagnóstico de { $player }
insights-weaknesses = Lo que más puntos te cuesta
insights-strengths = Lo que haces bien
insights-chart-text = Este gráfico en texto
insights-diagram = Una posición de ajedrez: { $fen }
insights-practise = Para practicar estas posiciones, pasa las mismas partidas a: kibitzer exercises
insights-puzzles = Una lista de problemas no tiene partidas de las que aprender. Pásala a: kibitzer exercises
exercises-none = Ningún error de estas partidas tiene una respuesta lo bastante clara para un ejercicio.
exercises-none-chosen = Ningún ejercicio tiene ese tema y ese Elo, de un total de { $count }.
worksheet-title = Ejercicios de ajedrez
worksheet-name = Nombre:
worksheet-answers = Soluciones
worksheet-rating = Elo { $rating }
